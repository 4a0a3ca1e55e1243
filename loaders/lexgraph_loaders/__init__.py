"""Readers of lexicon and corpus formats: a file in, tables out."""
