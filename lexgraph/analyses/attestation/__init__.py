"""Attestation: which entries of the lexicons the occurrences of a corpus realise."""
