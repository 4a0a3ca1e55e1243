"""Reads the verbs and attributes that a classification is made of."""

from collections.abc import Iterator, Sequence

import polars as pl

from lexgraph.analyses.classes import attributes
from lexgraph.analyses.classes.decisions import frame_decisions
from lexgraph.analyses.classes.settings import Settings
from lexgraph.analyses.valency.learning import learn
from lexgraph.errors import unknown
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT, TEXTS
from lexgraph.progress import Progress
from lexgraph.sources.lexicons import reader
from lexgraph.store.schedule import MissingInputError
from lexgraph.valency.frames import slots_of
from lexgraph.valency.notation import notation_of

_ENTRIES = "MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)"
_VOICES = f"""{_ENTRIES} WHERE e.predicator AND e.resource IN $names
    RETURN v.lemma AS verb, e.passives AS voices"""
_BASIC_SLOTS = f"""{_ENTRIES}-[r:HAS_COMPLEMENT]->(c:Complement)
    WHERE e.predicator AND e.resource IN $names
    RETURN e.id AS entry, v.lemma AS verb, c.function AS function,
           r.restrictions AS restrictions"""
_CASE_FRAMES = """MATCH (c:CaseFrame) WHERE c.language = $language
    RETURN c.verb AS verb, c.frame AS frame, c.count AS count"""


def corpus_pairs(graph: Reader, language: str) -> pl.DataFrame:
    """Each verb with the frames that the corpora of its language establish."""
    counts = graph.table(_CASE_FRAMES, {"language": language})
    if counts.is_empty():
        raise MissingInputError(
            f"There is no corpus in the language '{language}'. `lexgraph sources` lists them."
        )
    pairs = learn(counts).select(object="verb", attribute="frame")
    if pairs.is_empty():
        raise MissingInputError(
            "No verb occurs often enough to have a frame. Import a larger corpus."
        )
    return pairs


def language_of(graph: Reader, settings: Settings) -> str:
    """The one language of the classified lexicons, which must all be there."""
    stored = dict(reader.lexicons(graph).select("name", "language").rows())
    for name in settings.classified_lexicons:
        if name not in stored and not settings.lexicons:
            raise MissingInputError(
                "Classes are made from Dicovalence and the LADL tables together. Run `lexgraph "
                f"import {name} PATH`, or classify --lexicon NAME or --corpus LANGUAGE."
            )
        if name not in stored:
            remedy = "`lexgraph query lexicons` lists them."
            raise MissingInputError(str(unknown("lexicon", name, stored, remedy)))
    languages = {stored[name] for name in settings.classified_lexicons}
    if len(languages) > 1:
        listed = ", ".join(f"{name} is {stored[name]}" for name in settings.lexicons)
        raise MissingInputError(f"A classification has one language, but {listed}.")
    return str(languages.pop())


def lexicon_pairs(
    graph: Reader, settings: Settings, language: str, progress: Progress
) -> pl.DataFrame:
    """The attributes of the verbs that have a frame and, where groups count, a group."""
    names = settings.classified_lexicons
    entries = reader.entries(graph, language, names)
    listed = _frames(graph, language, names)
    if listed.is_empty():
        raise MissingInputError(f"No entry of {' or '.join(names)} has a frame to classify it by.")
    decisions = frame_decisions(graph, language).join(entries, on="verb", how="semi")
    pairs = [attributes.frames(listed, decisions, settings.prepositions)]
    verbs = pairs[0].select("object").unique()
    if settings.groups and (groups := _groups(graph, entries)).height:
        pairs.append(groups)
        framed, verbs = verbs.height, verbs.join(groups, on="object", how="semi")
        if verbs.is_empty():
            raise MissingInputError("No verb has both a frame and a table or group.")
        if settings.lexicons and verbs.height < framed:
            progress.notice(
                f"{framed - verbs.height:,} of the {framed:,} verbs of {' and '.join(names)} are "
                "in no group, and so in no class. `classify --no-groups` takes them all."
            )
    framing = listed["lexicon"].unique().to_list()
    for feature in sorted({*settings.features, *["columns"] * settings.subtables}):
        found = pl.concat(_feature(feature, graph, settings, language, entries, framing))
        if found.is_empty() and feature in settings.features:
            raise MissingInputError(
                f"--with {feature} finds nothing that verbs of {' and '.join(names)} share."
            )
        pairs.append(found)
    return pl.concat(pairs).join(verbs, on="object", how="semi")


def _groups(graph: Reader, entries: pl.DataFrame) -> pl.DataFrame:
    """A VerbNet's classes are its groups only when it is classified with no other lexicon."""
    others = entries.filter(~pl.col("lexicon").is_in(reader.verbnets(graph)))
    return attributes.groups(others if others.height else entries)


def _frames(graph: Reader, language: str, names: Sequence[str]) -> pl.DataFrame:
    """lexicon, verb, frame: in the lexicons' own notation if they have one, else in the common.

    Labels stay as they are where an entry has nothing else.
    """
    own = reader.own_frames(graph, language, names).explode("marked").with_columns(frame="marked")
    notations = {
        (notation, lexicon if notation == "label" else "")
        for lexicon, frame in own.select("lexicon", "frame").unique().rows()
        for notation in [notation_of(frame)]
    }
    columns = ["lexicon", "verb", "frame"]
    if len(notations) == 1:
        return own.select(columns)
    common = reader.common_frames(reader.constructions(graph, language, names))
    if not own.is_empty():
        common = common.join(own, on="entry", how="semi")
    labels = [frame for frame in own["frame"].unique() if notation_of(frame) == "label"]
    # A VerbNet's labels describe its constructions, where a sheet's or ValPaL's add to them.
    described = pl.col("lexicon").is_in(reader.verbnets(graph))
    kept = own.filter(pl.col("frame").is_in(labels), ~described)
    return pl.concat([common.select(columns), kept.select(columns)])


def _feature(
    feature: str,
    graph: Reader,
    settings: Settings,
    language: str,
    entries: pl.DataFrame,
    framing: Sequence[str],
) -> Iterator[pl.DataFrame]:
    """The pairs of one `--with`. `framing` names the lexicons that gave the frames."""
    names = {"names": list(settings.classified_lexicons)}
    if feature in ("passive", "middle"):
        voices = graph.table(_VOICES, names).cast({"verb": TEXT, "voices": TEXTS})
        yield attributes.voices(voices, feature)
    elif feature == "restrictions":
        basic = graph.table(_BASIC_SLOTS, names).cast(TEXT)
        yield attributes.restrictions(basic)
        with_basic = entries.join(basic, on="entry", how="semi")["lexicon"].unique()
        yield attributes.restrictions(_slots(graph, language, set(framing) - set(with_basic)))
    elif feature == "preposition-kinds":
        yield attributes.preposition_kinds(_slots(graph, language, set(framing)), language)
    elif feature == "roles":
        slots = _slots(graph, language, {*settings.classified_lexicons, *settings.role_lexicons})
        unplaced = entries.join(slots.filter(pl.col("role") != ""), on="entry", how="anti")
        listed = unplaced.select("verb", role="roles", function=pl.lit("role")).explode("role")
        yield attributes.shared(pl.concat(map(attributes.roles, (slots, listed))))
    else:
        cells = reader.features(graph, language, settings.classified_lexicons)
        tables = entries.filter(lexicon="ladl").select("entry", table=pl.col("groups").list.first())
        yield attributes.columns(cells.join(tables, on="entry"))
        others = cells.join(tables, on="entry", how="anti").rename({"lexicon": "table"})
        yield attributes.shared(attributes.columns(others))


def _slots(graph: Reader, language: str, names: set[str]) -> pl.DataFrame:
    """entry, verb, function, markers, role, restrictions: each slot of each construction."""
    constructions = reader.constructions(graph, language, names)
    forms = pl.DataFrame(
        [
            (
                text,
                [slot.forms[0].function for slot in slots_of(text)],
                [[form.marker for form in slot.forms] for slot in slots_of(text)],
            )
            for text in constructions["construction"].unique()
        ],
        schema={"construction": TEXT, "function": TEXTS, "markers": pl.List(TEXTS)},
        orient="row",
    )
    return (
        constructions.join(forms, on="construction")
        .select("entry", "verb", "function", "markers", "restrictions", role="roles")
        .explode("function", "markers", "restrictions", "role")
    )
