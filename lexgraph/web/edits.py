"""What the forms change. Each records one note, and leads back to the page that it was on."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from fastapi import APIRouter, BackgroundTasks, Depends, Form
from fastapi.responses import RedirectResponse, Response

from lexgraph.web.visit import Visit

Field = Annotated[str, Form()]
Decision = Annotated[Literal["accept", "reject"], Form()]


def _prepare_the_next(visit: Visit, afterwards: BackgroundTasks) -> None:
    afterwards.add_task(visit.lexicon.prepare_write)


router = APIRouter(prefix="/edit", dependencies=[Depends(_prepare_the_next)])


@router.post("/name")
def name(visit: Visit, class_id: Field, text: Field = "") -> Response:
    visit.lexicon.name_class(class_id, text)
    return _back(visit)


@router.post("/comment")
def comment(visit: Visit, text: Field = "", class_id: Field = "", verb: Field = "") -> Response:
    visit.lexicon.comment(text, class_id=class_id, verb=verb)
    return _back(visit, "#notes")


@router.post("/role")
def role(
    visit: Visit,
    class_id: Field,
    complement: Field,
    role: Field,
    decision: Decision,
    frame: Field = "",
    table: Field = "",
) -> Response:
    record = visit.lexicon.set_role if decision == "accept" else visit.lexicon.reject_role
    record(class_id, complement, role, frame=frame, table=table)
    return _back(visit, "#linking")


@router.post("/match")
def match(visit: Visit, first: Field, second: Field, decision: Decision) -> Response:
    record = visit.lexicon.confirm_match if decision == "accept" else visit.lexicon.reject_match
    record(first, second)
    return _back(visit, "#readings")


@router.post("/frame")
def frame(visit: Visit, verb: Field, frame: Field, decision: Decision) -> Response:
    record = visit.lexicon.add_frame if decision == "accept" else visit.lexicon.reject_frame
    record(verb, frame)
    return _back(visit, "#suggestions")


@router.post("/undo")
def undo(visit: Visit, number: Annotated[int, Form()]) -> Response:
    visit.lexicon.undo(number)
    return _back(visit, "#notes")


@router.post("/move")
def move(visit: Visit, number: Annotated[int, Form()]) -> Response:
    visit.lexicon.move_note(number)
    return _back(visit)


@router.post("/update")
def update(visit: Visit) -> Response:
    visit.lexicon.build()
    return RedirectResponse("/", 303)  # the page's class may have gone


def _back(visit: Visit, anchor: str = "") -> Response:
    page = urlsplit(visit.request.headers.get("referer", "/notes"))
    path = "/" + page.path.lstrip("/\\")
    return RedirectResponse(path + (f"?{page.query}" if page.query else "") + anchor, 303)
