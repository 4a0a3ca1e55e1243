"""The pages of the audit and the notes."""

from fastapi import APIRouter
from fastapi.responses import Response

from lexgraph.errors import NotFoundError
from lexgraph.queries.catalogue import find_query
from lexgraph.web.visit import Visit

AUDITS = {
    "suggestions": "Missing frames",
    "missing_frames": "Frames of the corpus only",
    "missing_verbs": "Verbs of the corpus only",
    "unattested_entries": "Entries never seen",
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
    stored = set(visit.kept("analyses", lambda: visit.lexicon.query("analyses"))["kind"])
    checks = {
        name: label
        for name, label in AUDITS.items()
        if find_query(name).needs != "attestation" or "attestation" in stored
    }
    return visit.page("audit", checks=checks, answer=visit.one_page(check))


@router.get("/notes")
def notes(visit: Visit) -> Response:
    return visit.page("notes", notes=visit.paged("notes"), lost=visit.ask("lost_notes"))
