"""What alignment, attestation and linking share: entries as arrays, and the pairing of slots."""
