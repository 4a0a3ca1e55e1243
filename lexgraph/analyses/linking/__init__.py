"""Linking: which thematic role each complement of each frame realises."""
