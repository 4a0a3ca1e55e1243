"""The pages of the audit and the notes."""

from fastapi import APIRouter
from fastapi.responses import Response

from lexgraph.errors import NotFoundError
from lexgraph.web.visit import Visit

AUDITS = {
    "suggestions": "Missing frames",
    "implications": "Near-implications",
    "uncovered_verbs": "Verbs in no class",
    "uncovered_frames": "Frames in no class",
    "one_resource_verbs": "In one resource only",
    "dangling_links": "Broken links",
}

router = APIRouter()


@router.get("/audit")
def audit(visit: Visit, check: str = "suggestions") -> Response:
    if check not in AUDITS:
        raise NotFoundError(f"There is no check '{check}'. The checks are {', '.join(AUDITS)}.")
    return visit.page("audit", checks=AUDITS, answer=visit.one_page(check))


@router.get("/notes")
def notes(visit: Visit) -> Response:
    return visit.page("notes", notes=visit.paged("notes"), lost=visit.ask("lost_notes"))
