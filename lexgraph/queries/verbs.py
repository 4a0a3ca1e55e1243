"""The verb or the language that a user means by what they typed."""

import re
from collections.abc import Callable, Collection, Iterator

import polars as pl

from lexgraph import languages
from lexgraph.errors import NotFoundError, UsageError, unknown
from lexgraph.graph.engine import Reader, column
from lexgraph.spelling import fold, unify
from lexgraph.valency.pronominal import split_pronominal

# What stands before an infinitive in a dictionary, and is no part of the lemma: to go, en vouloir.
_BEFORE_LEMMA = {"en": "to ", "fr": "(?:ne |n'|en |y |l'|le |la |les )+", "sv": "att ", "de": "zu "}
_OF_UNIT = "MATCH (v:Verb)-[:HAS_UNIT]->(:Unit {name: $name}) RETURN v.id"
_AUXILIARY = """MATCH (a:Auxiliary {verb: $lemma})
    RETURN a.language AS language, sum(a.count) AS count"""


def find_verb(graph: Reader, text: str) -> str:
    """The id of a verb that is typed as `toucher`, `s’irriter`, `fr:toucher` or `French:toucher`.

    Accents are never guessed, as tacher and tâcher are two verbs.
    """
    key = "id" if ":" in text else "lemma"
    ids = column(graph, f"MATCH (v:Verb {{{key}: $text}}) RETURN v.id", text=text)
    if not ids:
        verbs, typed = in_named_language(spellings(graph), text)
        ids = meant(verbs, typed, unify)["id"].to_list()
        ids = ids or [id_ for id_ in column(graph, _OF_UNIT, name=typed) if id_ in verbs["id"]]
        if not ids:
            raise _no_verb(graph, text, typed, verbs)
    if len(ids) > 1:
        choices = " or ".join(sorted(ids))
        raise UsageError(f"'{text}' is a verb in several languages. Write {choices}.")
    return ids[0]


def split_verbs(text: str) -> list[str]:
    """The verbs of a list: between commas, or else between spaces, with each `se` kept on."""
    if re.search("[,;]", text):
        return list(filter(None, map(str.strip, re.split("[,;]", text))))
    verbs: list[str] = []
    for word in text.split():
        marker = verbs[-1].rpartition(":")[2] if verbs else ""
        if split_pronominal(f"{marker} {word}") == (word, True):
            word = f"{verbs.pop()} {word}"
        verbs.append(word)
    return verbs


def find_language(graph: Reader, text: str) -> str:
    """The code of one of the lexicon's languages, from its name or any of its codes."""
    stored = sorted(column(graph, "MATCH (v:Verb) RETURN DISTINCT v.language"))
    if code := _code(text, stored):
        return code
    raise NotFoundError(
        f"This lexicon has no language '{text}'. It has {', '.join(stored) or 'no verbs yet'}."
    )


def spellings(graph: Reader) -> pl.DataFrame:
    """Every verb's id, lemma and language, with its spellings under `unify` and `fold`."""
    cypher = "MATCH (v:Verb) RETURN v.id AS id, v.lemma AS lemma, v.language AS language"
    verbs = graph.table(cypher).cast(pl.String).drop_nulls()
    # Most lemmas are their own spelling, which spares a call for each.
    unusual = verbs["lemma"].filter(verbs["lemma"].str.contains("[^a-z]")).unique().to_list()
    return verbs.with_columns(
        pl.col("lemma").replace(unusual, list(map(spell, unusual))).alias(spell.__name__)
        for spell in (unify, fold)
    )


def in_named_language(verbs: pl.DataFrame, text: str) -> tuple[pl.DataFrame, str]:
    """For `fr:toucher`, the French verbs and `toucher`. Without a language, both as they are."""
    name, colon, rest = text.partition(":")
    if colon and (code := _code(name, verbs["language"].unique().to_list())):
        return verbs.filter(language=code), rest.strip()
    return verbs, text


def meant(verbs: pl.DataFrame, text: str, spell: Callable[[str], str]) -> pl.DataFrame:
    """The rows of `spellings` that are the text, or failing that the text without its clitics."""
    spelling = pl.col(spell.__name__)
    found = verbs.filter(spelling == spell(text))
    if found.height > 1 and text in found["lemma"]:
        return found.filter(lemma=text)
    if found.is_empty() and verbs.height:
        bare = {code: spell(_bare(text, code)) for code in verbs["language"].unique()}
        return verbs.filter(spelling == pl.col("language").replace_strict(bare))
    return found


def in_phrase(verbs: pl.DataFrame, text: str) -> pl.DataFrame:
    """The verb that a phrase such as `ottaa huomioon` or `se servir de` starts or ends with."""
    for part in _ends(text):
        if (found := meant(verbs, part, fold)).height:
            return found
    return verbs.clear()


def _ends(text: str) -> Iterator[str]:
    """The phrase's first words, most of them first, and then its last word."""
    words = split_pronominal(text)[0].split()
    for length in range(min(len(words) - 1, 4), 0, -1):
        yield " ".join(words[:length])
    yield from words[1:][-1:]


def _bare(text: str, language: str) -> str:
    prefix = re.compile(f"^(?:{_BEFORE_LEMMA.get(language, '')})")
    return prefix.sub("", split_pronominal(prefix.sub("", unify(text)), language)[0])


def _code(text: str, stored: Collection[str]) -> str | None:
    wanted = text.strip().lower()
    if wanted in stored:
        return wanted
    # `language` also takes a path, which a visitor of the pages must not have it read.
    if not re.fullmatch(r"[\w '()-]+", wanted):
        return None
    try:
        code = languages.language(wanted).code
    except UsageError:
        return None
    return code if code in stored else None


def _no_verb(graph: Reader, text: str, typed: str, verbs: pl.DataFrame) -> NotFoundError:
    uses = graph.rows(_AUXILIARY, {"lemma": typed.lower()}).values
    if times := sum(count for code, count in uses if code in verbs["language"]):
        return NotFoundError(
            f"'{typed}' is only an auxiliary in the corpora ({times:,} times), "
            "so its clauses are counted under their main verb."
        )
    key = "id" if ":" in text else "lemma"
    if heads := in_phrase(verbs, typed)[key].unique().sort().to_list():
        return NotFoundError(
            f"There is no verb '{text}'. Did you mean {' or '.join(heads)}?", heads
        )
    return unknown("verb", text, verbs[key], "Give the lemma, as in a dictionary.")
