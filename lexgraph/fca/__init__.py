"""Formal concept analysis: arrays in, arrays out, no linguistics."""
