"""A verb's page."""

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from lexgraph.errors import NotFoundError, UsageError
from lexgraph.formats import records
from lexgraph.web.answers import SHORT, Answer
from lexgraph.web.links import url
from lexgraph.web.visit import Visit

router = APIRouter()


@router.get("/verb/{lemma:path}")
def verb(visit: Visit, lemma: str) -> Response:
    try:
        frames = visit.lexicon.verb(lemma, limit=SHORT + 1)
    except UsageError as error:
        if isinstance(error, NotFoundError):
            raise
        return RedirectResponse(url("/search", q=lemma), 303)  # a verb in several languages
    overview = frames.pop("overview", None)
    sections = {
        title: Answer(frame, SHORT if "limit" in frame.attrs["parameters"] else None)
        for title, frame in frames.items()
    }
    verb_id = next((each.parameters["verb"] for each in sections.values()), lemma)
    readings = []
    if overview is not None:
        readings, verb_id = records(overview), overview.attrs["parameters"]["verb"]
    return visit.page("verb", verb=verb_id, readings=readings, sections=sections)
