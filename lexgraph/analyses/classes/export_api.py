"""Classes, their hierarchy and their context in open formats."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexgraph.analyses.classes.api import (
    classification_language,
    context_pairs,
    stored_classification,
)
from lexgraph.errors import LimitError, UsageError
from lexgraph.store.context import Store
from lexgraph.store.outputs import save_all
from lexgraph.valency.frames import complements_of, frame_id, slots_of

if TYPE_CHECKING:
    from lexgraph.analyses.classes.exports import LinkedClasses

# Past this a diagram is too tall to read, and too slow for a browser.
MAX_DRAWN_CLASSES = 5000

_ROLES = """MATCH (l:Linking {variant: ''})-[:OF_CLASS]->(c:VerbClass {classification: $name})
    WHERE l.status IN ['proposed', 'set']
    WITH c.id AS id, l.frame AS frame, l.ladl_table AS ladl, l.place AS place, l.role AS role
    ORDER BY place SKIP 0
    RETURN id, frame, ladl, collect(place), collect(role)"""
# The commonest construction of a label comes last.
_LABELLED = """MATCH (v:Verb {language: $language})-[:HAS_ENTRY]->(e:Entry),
          (e)-[h:HAS_CONSTRUCTION]->(c:Construction)
    RETURN h.name AS name, c.id AS construction, count(*) AS entries
    ORDER BY entries, construction"""


def export_verbnet(
    store: Store, table: str | None = None, classification: str | None = None
) -> str:
    """The classes, or those of one LADL table, as XML that `add("verbnet", …)` reads back."""
    from lexgraph.analyses.classes.exports import verbnet_xml

    return verbnet_xml(_linked_classes(store, table, classification))


def export_verbnet_folder(
    store: Store, folder: str | Path, table: str | None = None, classification: str | None = None
) -> list[Path]:
    """Writes a file for each top class, which VerbNet's schema accepts and NLTK reads."""
    from lexgraph.analyses.classes.verbnet_files import verbnet_files

    files = verbnet_files(_linked_classes(store, table, classification))
    # Readers take every file in the folder, so those of two exports would mix.
    if others := sorted({path.name for path in Path(folder).glob("*.xml")} - files.keys()):
        raise UsageError(
            f"{folder} holds XML files that are not of this export, such as {others[0]}. "
            "Move them away, or give another folder."
        )
    return save_all(store, folder, files)


def _linked_classes(store: Store, table: str | None, classification: str | None) -> "LinkedClasses":
    from lexgraph.analyses.classes.exports import LinkedClasses

    name, _ = stored_classification(store, classification)
    roles = defaultdict(list)
    for key, frame, _, places, names in store.graph.rows(_ROLES, {"name": name}).values:
        roles[key, frame].append(tuple(zip(places, names, strict=True)))
    rows, language = _subtree(store, table, name), classification_language(store, name)
    labels = {frame for row in rows for frame in row["frames"] if not complements_of(frame)}
    usual = store.graph.rows(_LABELLED, {"language": language}).values if labels else []
    spelt = {
        label: frame_id(slot.forms[0] for slot in slots_of(construction))
        for label, construction, _ in usual
        if label in labels
    }
    return LinkedClasses(rows, language, roles, spelt)


def export_context(store: Store, classification: str | None = None) -> str:
    """The verbs and their attributes in Burmeister's .cxt format."""
    from lexgraph.fca.context import Context

    name, _ = stored_classification(store, classification)
    return Context.from_names(context_pairs(store, name)).cxt()


def export_graphml(
    store: Store, table: str | None = None, classification: str | None = None
) -> str:
    """The hierarchy of the classes, or of one LADL table's, as GraphML."""
    from lexgraph.analyses.classes.exports import graphml

    return graphml(_subtree(store, table, classification))


def export_svg(
    store: Store,
    table: str | None = None,
    classification: str | None = None,
    link: Callable[[str], str] | None = None,
) -> str:
    """The hierarchy as a diagram. `link` gives the address that a class opens, from its id."""
    from lexgraph.analyses.classes.diagram import hierarchy_svg

    rows = _subtree(store, table, classification)
    if len(rows) > MAX_DRAWN_CLASSES:
        raise LimitError(
            f"A diagram holds up to {MAX_DRAWN_CLASSES:,} classes, not {len(rows):,}. "
            "Draw one table with --table, or export GraphML."
        )
    return hierarchy_svg(rows, f"The classes of table {table}" if table else "Classes", link)


def _subtree(store: Store, table: str | None, classification: str | None) -> list[dict[str, Any]]:
    query, values = store.bound("subtree", {"table": table, "classification": classification})
    return store.graph.rows(query.cypher, values).dicts()
