"""An open lexicon: its sources, its analyses, and changes to it as a whole."""
