"""The views. Each asks its questions and hands the answers to a template."""

from contextlib import suppress

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from lexgraph.errors import LimitError, NotFoundError, UsageError
from lexgraph.formats import records
from lexgraph.queries import find_query
from lexgraph.web.answers import PAGE, Answer
from lexgraph.web.links import url
from lexgraph.web.visit import Visit

SHORT = 8
CATEGORIES = ("total", "partitive", "mixed")
AUDITS = {
    "suggestions": "Missing frames",
    "implications": "Near-implications",
    "uncovered_verbs": "Verbs in no class",
    "uncovered_frames": "Frames in no class",
    "one_resource_verbs": "In one resource only",
    "dangling_links": "Broken links",
}

router = APIRouter()


@router.get("/")
def home(visit: Visit) -> Response:
    questions = ("sources", "classifications", "corpora")
    return visit.page("home", **{name: visit.ask(name) for name in questions})


@router.get("/search")
def search(visit: Visit, q: str = "", go: bool = False) -> Response:
    found = records(visit.lexicon.search(q)) if q.strip() else []
    if go and (len(found) == 1 or [row["verb"] for row in found].count(q.strip()) == 1):
        return RedirectResponse(url("/verb/", found[0]["id"]), 303)
    return visit.page("search", q=q, found=found)


@router.get("/verb/{lemma:path}")
def verb(visit: Visit, lemma: str) -> Response:
    try:
        frames = visit.lexicon.verb(lemma, limit=SHORT + 1)
    except UsageError as error:
        if isinstance(error, NotFoundError):
            raise
        return RedirectResponse(url("/search", q=lemma), 303)  # a verb in several languages
    sections = {
        title: Answer(frame, SHORT if "limit" in frame.attrs["parameters"] else None)
        for title, frame in frames.items()
    }
    verb_id = next((each.parameters["verb"] for each in sections.values()), lemma)
    return visit.page("verb", verb=verb_id, sections=sections)


@router.get("/objects")
def objects(visit: Visit, min_count: str = "10") -> Response:
    options = visit.passed_to("objects") | {"min_count": min_count}
    everything = visit.lexicon.objects(**options)
    answer = Answer(everything)
    columns = {
        category: sorted(
            (row for row in answer.rows if row["category"] == category),
            key=lambda row: -row["partitive"] - row["total"],
        )
        for category in CATEGORIES
    }
    return visit.page("objects", answer=answer, columns=columns, shown=PAGE)


@router.get("/objects/{lemma:path}")
def verb_objects(visit: Visit, lemma: str) -> Response:
    return visit.page(
        "verb_objects",
        counts=visit.ask("objects", verb=lemma, min_count=0),
        nouns=visit.first(12, "object_nouns", verb=lemma),
        frames=visit.first(12, "case_frames", verb=lemma),
        examples=visit.first(20, "object_examples", verb=lemma),
    )


@router.get("/senses/{lemma:path}")
def senses(visit: Visit, lemma: str) -> Response:
    return visit.page(
        "senses",
        senses=visit.ask("senses", verb=lemma),
        outline=visit.ask("sense_outline", verb=lemma),
    )


@router.get("/families")
def families(visit: Visit, language: str = "") -> Response:
    languages = [row["language"] for row in visit.ask("clusterings").rows]
    if not languages or language not in ("", *languages):
        raise NotFoundError(f"No {language} corpus has been clustered. Run `lexgraph build`.")
    language = language or languages[0]
    return visit.page(
        "families",
        languages=languages,
        families=visit.paged("families", language=language),
        outline=visit.kept(language, lambda: visit.ask("family_outline", language=language)),
    )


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
    listed = visit.first(SHORT, "classes", tables=table)
    diagram = None
    with suppress(LimitError):
        diagram = visit.lexicon.export_svg(
            table, listed.parameters["classification"], listed.class_url
        )
    return visit.page("classes", table=visit.ask("ladl_table"), listed=listed, diagram=diagram)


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
        parents=visit.ask("superclasses", **about),
        children=visit.ask("subclasses", **about),
        linking=linking,
        roles=visit.ask("roles"),
        notes=visit.ask("notes", **{"class": class_id}),
    )


@router.get("/report")
def report(visit: Visit) -> Response:
    tables = visit.ask("classes_per_table")
    name = tables.parameters["classification"]
    figures = visit.kept(("report", name), lambda: visit.lexicon.report(classification=name))
    if visit.wants_csv:
        return visit.download("report", figures)
    plot = visit.kept(("plot", name), lambda: visit.lexicon.report_plot(name))
    return visit.page("report", figures=records(figures), plot=plot, tables=tables)


@router.get("/audit")
def audit(visit: Visit, check: str = "suggestions") -> Response:
    if check not in AUDITS:
        raise NotFoundError(f"There is no check '{check}'. The checks are {', '.join(AUDITS)}.")
    return visit.page("audit", checks=AUDITS, answer=_one_page(visit, check))


@router.get("/notes")
def notes(visit: Visit) -> Response:
    return visit.page("notes", notes=visit.paged("notes"), lost=visit.ask("lost_notes"))


@router.get("/query")
def queries(visit: Visit) -> Response:
    names = visit.lexicon.queries()["query"]
    shown = [find_query(name) for name in names if not name.startswith("browser_")]
    return visit.page("queries", queries=shown)


@router.get("/query/{name}")
def query(visit: Visit, name: str) -> Response:
    question = find_query(name)
    given = {key: value for key, value in visit.given.items() if key != "format"}
    if visit.wants_csv:
        whole = {"limit": "all"} if question.takes("limit") else {}
        return visit.download(name, visit.lexicon.query(name, **whole | given))
    if not given and any(parameter.required for parameter in question.parameters):
        return visit.page("query", query=question, answer=None)
    return visit.page("query", query=question, answer=_one_page(visit, name, **given))


def _one_page(visit: Visit, name: str, /, **given: str) -> Answer:
    if not find_query(name).takes("limit"):
        return visit.ask(name, **given)
    return visit.paged(name, **{k: v for k, v in given.items() if k not in ("skip", "limit")})
