"""The multiword unit that a user means by what they typed."""

from lexgraph.errors import UsageError, unknown
from lexgraph.graph.engine import Reader, column
from lexgraph.queries.verbs import find_language


def stored_unit(graph: Reader, text: str) -> tuple[str, str] | None:
    """The ids of the verb and of the unit that is typed as `se trouver` or `fr:se trouver`."""
    language, _, name = " ".join(text.split()).rpartition(":")
    found = graph.rows(
        "MATCH (u:Unit) WHERE toLower(u.name) = $name RETURN u.language, u.verb, u.id",
        {"name": name.strip().lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")},
    ).values
    if found and language:
        found = [row for row in found if row[0] == find_language(graph, language)]
    if len(found) > 1:
        choices = " or ".join(sorted(unit for *_, unit in found))
        raise UsageError(f"'{text}' is a unit in several languages. Write {choices}.")
    return next(((f"{code}:{verb}", unit) for code, verb, unit in found), None)


def find_unit(graph: Reader, text: str) -> str:
    if found := stored_unit(graph, text):
        return found[1]
    known = column(graph, "MATCH (u:Unit) RETURN u.name AS name")
    raise unknown("unit", text, known, "`lexgraph units` lists them.")
