"""The pages of objects, senses and families."""

from fastapi import APIRouter
from fastapi.responses import Response

from lexgraph.errors import NotFoundError
from lexgraph.web.answers import PAGE, Answer
from lexgraph.web.visit import Visit

CATEGORIES = ("total", "partitive", "mixed")

router = APIRouter()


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
        units=visit.ask("units", verb=lemma),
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
