"""The lexicographer's own entries: the editor, an entry's sentences, and the list of them all."""

import base64
import hashlib
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, BackgroundTasks, Depends, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.datastructures import FormData

from lexgraph.curation.entries import api, claims
from lexgraph.curation.entries.claims import Occurrence
from lexgraph.curation.entries.entry import Entry
from lexgraph.curation.entries.exports import page as printed
from lexgraph.curation.entries.frames import read_frame
from lexgraph.curation.entries.lookup import NoEntryError
from lexgraph.curation.entries.patterns import read_pattern
from lexgraph.curation.entries.revisions import ENTRY_JSON, ConflictError
from lexgraph.curation.entries.wording import pattern_in_words
from lexgraph.errors import LexgraphError, UsageError
from lexgraph.formats import records
from lexgraph.web import entry_form
from lexgraph.web.answers import PAGE, Answer
from lexgraph.web.guard import HEADERS
from lexgraph.web.links import url
from lexgraph.web.visit import Visit

GROUPS, HEADS, CANDIDATES, CHANGES = 15, 16, 3, 30
MAX_FIELDS, MAX_FIELD_SIZE = 50_000, 2**25
_DOWNLOADS = {
    "tei": ("xml", "application/tei+xml"),
    "dmlex": ("json", "application/json"),
    "sheet": ("csv", "text/csv"),
}

Field = Annotated[str, Form()]


def _prepare_the_next(visit: Visit, afterwards: BackgroundTasks) -> None:
    if visit.request.method == "POST":
        afterwards.add_task(visit.lexicon.prepare_write)


async def _whole_form(request: Request) -> FormData:
    return await request.form(max_files=0, max_fields=MAX_FIELDS, max_part_size=MAX_FIELD_SIZE)


router = APIRouter(dependencies=[Depends(_prepare_the_next)])


@dataclass(frozen=True)
class _Offer:
    """A group of occurrences, as the page offers it to a sense."""

    pattern: str
    words: str
    count: int
    example: Occurrence


@router.get("/entries")
def entries(visit: Visit) -> Response:
    return visit.page(
        "entries",
        progress=records(visit.lexicon.entry_progress()),
        entries=visit.paged("entries"),
        unwritten=visit.first(20, "unwritten_entries"),
        changes=visit.first(8, "entry_changes"),
    )


@router.get("/entry/{headword:path}")
def entry(visit: Visit, headword: str) -> Response:
    try:
        return _editor(visit, visit.lexicon.entry(headword))
    except NoEntryError as error:
        return visit.page("no_entry", entry=error.blank, **_history(visit, error.blank))


@router.post("/entry/{headword:path}")
def save(visit: Visit, form: Annotated[FormData, Depends(_whole_form)]) -> Response:
    shown = entry_form.shown_entry(form)
    try:
        visit.lexicon.save_entry(entry_form.applied(form, shown, visit.lexicon))
    except ConflictError as conflict:
        return _editor(visit, conflict.entry or shown, 409, conflict=conflict)
    except LexgraphError as error:  # the page comes back with all that was typed
        return _editor(visit, shown, 400, problem=str(error), typed=form)
    return RedirectResponse(url("/entry/", shown.id), 303)


@router.get("/entries/sentences")
def sentences(
    visit: Visit, headword: str, sense: str = "", pattern: str = "", q: str = "", skip: int = 0
) -> Response:
    """Those of a sense, or the `aside` ones, or else those that no sense covers."""
    entry = visit.lexicon.entry(headword)
    found = visit.lexicon.entry_evidence(entry).coverage(entry)
    number = entry.number(sense)
    if sense and not number and sense != entry_form.ASIDE:
        raise UsageError(f"That sense of {entry.headword} has been merged or deleted.")
    listed = found.senses[number - 1] if number else found.excluded if sense else found.uncovered
    if pattern.strip():
        listed = [each for each in listed if each.fits(read_pattern(pattern))]
    listed = [each for each in listed if q.strip().casefold() in each.text.casefold()]
    skip = max(skip, 0)
    return visit.page(
        "entry_sentences",
        **_form_of(entry),
        number=number,
        listed=claims.ranked(listed)[skip : skip + PAGE],
        count=len(listed),
        skip=skip,
        size=PAGE,
    )


@router.post("/entries/draft")
def draft(
    visit: Visit, verb: Field = "", top: Annotated[int, Form()] = 0, language: Field = ""
) -> Response:
    verbs = [verb] if verb.strip() else []
    made = visit.lexicon.draft_entries(*verbs, top=top or None, language=language.strip() or None)
    if not verbs:
        return RedirectResponse(url("/entries", language=language), 303)
    named = [f"{row['language']}:{row['headword']}" for row in records(made)]
    typed = f"{language.strip()}:{verb}" if language.strip() and ":" not in verb else verb
    return RedirectResponse(url("/entry/", next(iter(named), typed)), 303)


@router.post("/entries/undo")
def undo(visit: Visit, headword: Field, revision: Annotated[int, Form()]) -> Response:
    visit.lexicon.undo_entry(headword, revision)
    return RedirectResponse(url("/entry/", headword), 303)


@router.post("/entries/delete")
def delete(visit: Visit, headword: Field, revision: Annotated[int, Form()]) -> Response:
    visit.lexicon.delete_entry(visit.lexicon.entry(headword, revision=revision))
    return RedirectResponse(url("/entry/", headword), 303)


@router.get("/entries/export")
def export(visit: Visit, format: api.Format, headword: str = "", language: str = "") -> Response:
    verbs = [headword] if headword else []
    text = visit.lexicon.export_entries(format, *verbs, language=language or None)
    if format == "page":
        # The page is the same as the exported file, and so has its style sheet in it.
        digest = base64.b64encode(hashlib.sha256(printed.style().encode()).digest()).decode()
        policy = f"{HEADERS['Content-Security-Policy']}; style-src 'sha256-{digest}'"
        return HTMLResponse(text, headers={"Content-Security-Policy": policy})
    suffix, media_type = _DOWNLOADS[format]
    return Response(
        text.encode("utf-8-sig" if format == "sheet" else "utf-8"),
        media_type=f"{media_type}; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="entries.{suffix}"'},
    )


def _editor(visit: Visit, entry: Entry, status: int = 200, **trouble: Any) -> Response:
    evidence = visit.lexicon.entry_evidence(entry)
    found = evidence.coverage(entry)
    linked = {
        key for e in (entry, *evidence.others) for sense in e.senses for key in sense.readings
    }

    def offers(groups: list[claims.Group]) -> list[_Offer]:
        return [
            _Offer(
                str(group.pattern),
                pattern_in_words(entry, group.pattern, group.occurrences),
                len(group.occurrences),
                *claims.best(group.occurrences, 1),
            )
            for group in groups
        ]

    def candidates(number: int) -> list[Occurrence]:
        pinned = {example.text for example in entry.sense(number).examples}
        return claims.best(
            (o for o in found.senses[number - 1] if o.text not in pinned), CANDIDATES
        )

    return visit.page(
        "entry",
        status,
        **_form_of(entry) | {"conflict": None, "problem": None} | trouble,
        **_history(visit, entry),
        found=found,
        others=evidence.others,
        uncovered=offers(claims.by_frame(found.uncovered)[:GROUPS]),
        frames_in=[offers(claims.by_frame(each)[:GROUPS]) for each in found.senses],
        heads_in=[offers(_telling_heads(each)[:HEADS]) for each in found.senses],
        candidates=candidates,
        readings={key: reading for reading in evidence.readings for key in reading.ids},
        unlinked=[r for r in evidence.readings_of(entry) if linked.isdisjoint(r.ids)],
        field_texts=entry_form.field_texts,
        read_frame=read_frame,
    )


def _telling_heads(occurrences: list[Occurrence]) -> list[claims.Group]:
    """A word that all of a sense's occurrences have cannot split it."""
    return [
        group for group in claims.by_head(occurrences) if len(group.occurrences) < len(occurrences)
    ]


def _form_of(entry: Entry) -> dict[str, Any]:
    return {"entry": entry, "as_json": ENTRY_JSON.dump_json(entry).decode(), "typed": FormData()}


def _history(visit: Visit, entry: Entry) -> dict[str, Any]:
    history = Answer(visit.lexicon.entry_history(entry.id), CHANGES)
    undone: set[int] = set()
    for row in history.rows:
        if row["undoes"] and row["revision"] not in undone:
            undone.add(row["undoes"])
    standing = (r for r in history.rows if not r["undoes"] and r["revision"] not in undone)
    return {"history": history, "undone": undone, "latest": next(standing, None)}
