"""The valency lexicon that a language's corpora establish."""
