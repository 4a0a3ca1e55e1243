"""Entries in open formats. Each module has `write(entries, language)`, which gives the text."""
