"""The search page."""

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from lexgraph.formats import records
from lexgraph.web.links import url
from lexgraph.web.visit import Visit

router = APIRouter()


@router.get("/search")
def search(visit: Visit, q: str = "", go: bool = False) -> Response:
    found = records(visit.lexicon.search(q)) if q.strip() else []
    if go and (len(found) == 1 or [row["verb"] for row in found].count(q.strip()) == 1):
        return RedirectResponse(url("/verb/", found[0]["id"]), 303)
    return visit.page("search", q=q, found=found)
