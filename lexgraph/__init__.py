"""A verb lexicon in a graph database."""
