"""The lexicographer's own entries: drafted from the evidence, edited, kept and exported."""
