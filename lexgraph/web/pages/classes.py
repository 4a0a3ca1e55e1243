"""The pages of classes and their report."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from fastapi.responses import Response

from lexgraph.errors import LimitError, NotFoundError
from lexgraph.formats import records
from lexgraph.valency.notation import notation_of
from lexgraph.valency.words import in_words
from lexgraph.web.answers import PAGE, SHORT
from lexgraph.web.visit import Visit

router = APIRouter()


@router.get("/classes")
def classes(visit: Visit, table: str = "") -> Response:
    if not table:
        tables = visit.ask("classes_per_table")
        return visit.page(
            "tables",
            tables=tables,
            classifications=visit.ask("classifications"),
            largest=visit.first(SHORT if tables else PAGE, "classes"),
        )
    listed = visit.first(SHORT, "classes", tables=[table])
    diagram = None
    with suppress(LimitError):
        diagram = visit.lexicon.export_svg(
            table, listed.parameters["classification"], listed.class_url
        )
    [name] = listed.parameters["tables"]
    definition = visit.ask("ladl_table")
    return visit.page("classes", name=name, table=definition, listed=listed, diagram=diagram)


@router.get("/class/{class_id}")
def verb_class(visit: Visit, class_id: str) -> Response:
    about = {"class": class_id}
    found = visit.ask("class", **about)
    if not found:
        raise NotFoundError(f"This classification has no class '{class_id}'.")
    about["classification"] = found.parameters["classification"]
    linking = None
    with suppress(NotFoundError):
        linking = visit.ask("class_linking", **about)
    return visit.page(
        "class",
        found=found,
        words=_in_words(visit, found.rows[0]),
        parents=visit.ask("superclasses", **about),
        children=visit.ask("subclasses", **about),
        linking=linking,
        roles=visit.ask("roles"),
        notes=visit.ask("notes", **{"class": class_id}),
    )


def _in_words(visit: Visit, row: Mapping[str, Any]) -> list[str]:
    """The class's frames, told with one of its verbs. Labels have no words."""
    [language] = (
        each["language"]
        for each in visit.ask("classifications").rows
        if each["name"] == row["classification"]
    )
    frames = (frame for frame in row["frames"] if notation_of(frame) != "label")
    return [in_words(row["verbs"][0], frame, language) for frame in frames]


@router.get("/report")
def report(visit: Visit) -> Response:
    tables = visit.ask("classes_per_table")
    name = tables.parameters["classification"]
    figures = visit.kept(("report", name), lambda: visit.lexicon.report(classification=name))
    if visit.wants_csv:
        return visit.download("report", figures)
    plot = visit.kept(("plot", name), lambda: visit.lexicon.report_plot(name))
    return visit.page("report", figures=records(figures), plot=plot, tables=tables)
