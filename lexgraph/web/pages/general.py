"""The home page, and a page for any stored question."""

from fastapi import APIRouter
from fastapi.responses import Response

from lexgraph.queries.catalogue import find_query
from lexgraph.web.visit import Visit

router = APIRouter()


@router.get("/")
def home(visit: Visit) -> Response:
    questions = ("sources", "classifications", "corpora")
    return visit.page("home", **{name: visit.ask(name) for name in questions})


@router.get("/query")
def queries(visit: Visit) -> Response:
    names = visit.lexicon.queries()["query"]
    shown = [find_query(name) for name in names if not name.startswith("browser_")]
    stored = {None, *visit.lexicon.query("analyses")["kind"]}
    return visit.page("queries", queries=[each for each in shown if each.needs in stored])


@router.get("/query/{name}")
def query(visit: Visit, name: str) -> Response:
    question = find_query(name)
    given = {key: value for key, value in visit.given.items() if key != "format"}
    if visit.wants_csv:
        whole = {"limit": "all"} if question.takes("limit") else {}
        return visit.download(name, visit.lexicon.query(name, **whole | given))
    if not given and any(parameter.required for parameter in question.parameters):
        return visit.page("query", query=question, answer=None)
    return visit.page("query", query=question, answer=visit.one_page(name, **given))
