"""Spellings under which names are compared."""

import unicodedata


def fold(text: str) -> str:
    """The text without case, accents or ligatures: what a forgiving search compares."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.replace("œ", "oe").replace("æ", "ae")
