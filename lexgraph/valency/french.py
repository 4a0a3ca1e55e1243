"""Names that the class exports take from here."""

from lexgraph.valency.frames import complements_of
from lexgraph.valency.notation import IMPLIED_PREPOSITIONS

__all__ = ["IMPLIED_PREPOSITIONS", "complements_of"]
