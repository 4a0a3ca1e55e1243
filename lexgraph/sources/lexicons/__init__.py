"""Each format of lexicon, from a loader's tables to nodes and edges."""
