"""The search page, whose list is also that of the suggestions under the box."""

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from lexgraph.formats import records
from lexgraph.web.links import url
from lexgraph.web.visit import Visit

router = APIRouter()

SUGGESTIONS = 20
MOST_SHOWN = 1000


@router.get("/search")
def search(visit: Visit, q: str = "", go: bool = False, every: bool = False) -> Response:
    """`every` lists more than the suggestions. So does `go`, unless one verb is clearly meant."""
    if not q.strip():
        return visit.page("search", q="", found=[], total=0, more=False)
    answer = visit.lexicon.search(q, MOST_SHOWN if go or every else SUGGESTIONS)
    found = records(answer)
    sure = [row for row in found if row["match"] == "whole"] or found
    if go and len(sure) == 1 and sure[0]["match"] != "similar":
        return RedirectResponse(url("/verb/", sure[0]["id"]), 303)
    return visit.page(
        "search", q=q, found=found, total=answer.attrs["total"], more=not (go or every)
    )
