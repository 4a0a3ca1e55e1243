"""Alignment: which entries of two lexicons describe the same sense."""
