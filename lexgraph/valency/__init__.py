"""Frames, slots and their notations. Nothing here reads a file of data or the graph."""
