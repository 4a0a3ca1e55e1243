"""Argumenthood, senses, verb families and sketches, from a language's corpora."""
