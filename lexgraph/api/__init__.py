"""The parts of `Lexicon`, one topic a module."""
