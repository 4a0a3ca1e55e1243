"""Classes in the formats of other tools. Both take the rows of the `subtree` query."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lexgraph.analyses.classes.diagram import Row, kind
from lexgraph.analyses.classes.markup import XML_DECLARATION, add, serialised, well_formed
from lexgraph.valency.frames import FRENCH_REFLEXIVE, REFLEXIVE, complements_of
from lexgraph.valency.notation import IMPLIED_PREPOSITIONS

# The roles of a frame's complements, by their places in it.
Linking = tuple[tuple[int, str], ...]
# By class and frame: a linking for each of the class's tables.
Roles = Mapping[tuple[str, str], Sequence[Linking]]

_PHRASES = {"VPinf": "VINF", "Ssub": "P"}


class LinkedClasses(NamedTuple):
    rows: Sequence[Row]
    language: str
    roles: Roles
    spelt_labels: Mapping[str, str]
    """For a frame that is a label, such as `NP V NP`, its usual frame in the common notation."""


def graphml(rows: Sequence[Row]) -> str:
    """An edge goes from a class to each of its parents."""
    import networkx as nx

    graph = nx.DiGraph()
    for row in rows:
        lists = {key: "; ".join(row[key]) for key in ("tables", "frames", "features", "verbs")}
        label = row["name"] or "; ".join([*row["tables"], *row["frames"]])
        facts = {"size": row["size"], "stability": row["stability"], "kind": kind(row)}
        graph.add_node(row["id"], label=label, **lists, **facts)
        graph.add_edges_from((row["id"], parent) for parent in row["parents"])
    return well_formed("\n".join(nx.generate_graphml(graph))) + "\n"


def verbnet_xml(classes: LinkedClasses) -> str:
    """All classes in one file, with frames in their own notation and attributes of lexgraph's."""
    rows, language, roles, spelt_labels = classes
    root = Element("VERBNET")
    subclasses: dict[str, Element] = {}
    parents = tree_parents(rows)
    for row in rows:
        parent = parents[row["id"]]
        if parent:
            element = add(subclasses[parent["id"]], "VNSUBCLASS", ID=row["id"])
        else:
            element = add(root, "VNCLASS", ID=row["id"], **{"xml:lang": language})
        extras = {"name": row["name"], "ladl": " et ".join(row["tables"])}
        extras |= {"features": "; ".join(row["features"]), "stability": str(row["stability"])}
        element.attrib |= {name: value for name, value in extras.items() if value}
        members, grid, frames = (add(element, tag) for tag in ("MEMBERS", "THEMROLES", "FRAMES"))
        subclasses[row["id"]] = add(element, "SUBCLASSES")
        for verb in row["verbs"]:
            add(members, "MEMBER", name=verb)
        own = _linked_frames(row, roles)
        for role in sorted({role for _, linking in own for _, role in linking}):
            add(grid, "THEMROLE", type=role)
        for frame, linking in added_frames(row, parent, roles):
            described = add(frames, "FRAME")
            add(described, "DESCRIPTION", primary=frame)
            _syntax(add(described, "SYNTAX"), spelt_labels.get(frame, frame), dict(linking))
    return XML_DECLARATION + serialised(root)


def tree_parents(rows: Sequence[Row]) -> dict[str, Row | None]:
    """VerbNet is a tree, so a class stands under its smallest parent only."""
    by_id = {row["id"]: row for row in rows}
    return {
        row["id"]: min(map(by_id.__getitem__, row["parents"]), key=_size, default=None)
        for row in rows
    }


def added_frames(row: Row, parent: Row | None, roles: Roles) -> list[tuple[str, Linking]]:
    """The frames, with their roles, that a class does not inherit."""
    return sorted(_linked_frames(row, roles) - (_linked_frames(parent, roles) if parent else set()))


def _linked_frames(row: Row, roles: Roles) -> set[tuple[str, Linking]]:
    return {
        (frame, each) for frame in row["frames"] for each in roles.get((row["id"], frame), [()])
    }


def _size(row: Row) -> int:
    return int(row["size"])


def _syntax(syntax: Element, frame: str, roles: Mapping[int, str]) -> None:
    verb = add(syntax, "VERB")
    for place, slot in enumerate(complements_of(frame)):
        function = slot.function
        if slot in (REFLEXIVE, FRENCH_REFLEXIVE):
            verb.set("pronominal", "true")
            continue
        if marker := slot.marker or IMPLIED_PREPOSITIONS.get(function):
            add(syntax, "PREP", value=marker)
        elif function == "P-OBJ":
            add(syntax, "PREP")
        phrase = add(syntax, _PHRASES.get(slot.category, "NP"), function=function)
        if role := roles.get(place):
            phrase.set("value", role)
        if function == "SUJ" or "subj" in function:
            syntax.remove(phrase)
            syntax.insert(0, phrase)
