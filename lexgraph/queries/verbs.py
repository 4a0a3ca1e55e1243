"""The verb that a user means by what they typed."""

from lexgraph.errors import UsageError, unknown
from lexgraph.graph.engine import Reader, column


def find_verb(graph: Reader, text: str) -> str:
    """The id of a verb that is given by its lemma, or as `fr:toucher`."""
    key = "id" if ":" in text else "lemma"
    for spelling in dict.fromkeys([text, text.lower()]):
        ids = column(graph, f"MATCH (v:Verb {{{key}: $text}}) RETURN v.id", text=spelling)
        if len(ids) > 1:
            choices = " or ".join(sorted(ids))
            raise UsageError(f"'{text}' is a verb in several languages. Write {choices}.")
        if ids:
            return ids[0]
    known = column(graph, f"MATCH (v:Verb) RETURN v.{key} AS known")
    raise unknown("verb", text, known, "Give the lemma, as in a dictionary.")
