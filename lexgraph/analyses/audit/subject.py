"""What an audit is of: some lexicons of one language, with the notes on them and the corpora."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import polars as pl

from lexgraph.analyses.audit.profiles import Profiles, cross
from lexgraph.analyses.audit.usage import Usage
from lexgraph.analyses.classes.decisions import frame_decisions
from lexgraph.analyses.matching.kinds import RESULTATIVE
from lexgraph.corpus import stored
from lexgraph.errors import UsageError, unknown
from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT
from lexgraph.sources.lexicons import reader
from lexgraph.store.schedule import MissingInputError
from lexgraph.valency.expressions import has_reflexive_clitic
from lexgraph.valency.frames import without_markers
from lexgraph.valency.notation import notation_of, to_french

DICOVALENCE, LADL = "dicovalence", "ladl"

_ROWS = """MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)-[:IN_TABLE]->(t:LadlTable)
    RETURN v.lemma AS verb, t.id AS ladl, e.clitic AS clitic"""
_MARKS = """MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry)-[r:HAS_FEATURE]->(f:Feature)
    WHERE r.value = '+' AND e.resource IN $lexicons
    RETURN v.lemma AS verb, e.resource AS lexicon, f.name AS feature"""


@dataclass(frozen=True)
class Subject:
    """`spellings` has the verb, frame and `marked` spelling of each listed frame."""

    language: str
    lexicons: Sequence[str]
    profiles: Profiles
    usage: Usage
    spellings: pl.DataFrame


def choose_lexicons(
    graph: Reader, named: Sequence[str], language: str | None = None
) -> tuple[str, list[str]]:
    """The language and the lexicons. Unless named, they are Dicovalence with the LADL tables, or
    else the one lexicon with frames that there is, in `language` if that is given."""
    known = dict(reader.lexicons(graph)["name", "language"].rows())
    if missing := [name for name in named if name not in known]:
        raise unknown("lexicon", missing[0], known)
    if len({known[name] for name in named}) > 1:
        raise UsageError(f"The lexicons {', '.join(named)} are not of one language.")
    own = [name for name in known if language in (None, known[name]) and name != LADL]
    own = [name for name in own if not name.startswith("notes-")]
    if not named and DICOVALENCE in own:
        named = [name for name in (DICOVALENCE, LADL) if name in known]
    if not named and len(own) > 1:
        raise UsageError(f"Say which lexicon to audit, with --lexicon: {', '.join(own)}.")
    if not (named := named or own):
        raise MissingInputError(
            f"The audit needs a lexicon with frames{f' in {language!r}' if language else ''}. Run "
            "`lexgraph import lexicon FILE`, or for French `lexgraph import dicovalence PATH`."
        )
    return known[named[0]], list(dict.fromkeys(named))


def read_subject(graph: Reader, language: str, lexicons: Sequence[str], *also: str) -> Subject:
    """The verbs are the lexicons' own, those that were given a frame, and the lemmas in `also`.
    The LADL tables give traits, and no verbs."""
    framed = [name for name in lexicons if name != LADL]
    listed = reader.own_frames(graph, language, framed)
    if listed.is_empty():
        raise MissingInputError(f"The audit is of frames, and {', '.join(lexicons)} has none.")
    entries, decisions = reader.entries(graph, language, framed), frame_decisions(graph, language)
    verbs = [entries["verb"], decisions.filter(decision="add")["verb"], pl.Series(also, dtype=TEXT)]
    groups = entries.explode("groups").select("verb", trait="in group " + pl.col("groups"))
    marks = graph.table(_MARKS, {"lexicons": list(lexicons)}).cast(TEXT)
    whose = pl.when(lexicon=LADL).then(pl.lit("LADL ")).otherwise(pl.lit(""))
    profiles = Profiles.of(
        pl.concat(verbs),
        listed,
        pl.concat([groups.drop_nulls(), *([_tables(graph)] if LADL in lexicons else [])]),
        marks.select("verb", trait=pl.format("with {}“{}”", whose, "feature")),
        decisions,
    )
    constructions = reader.constructions(graph, language, framed)
    # "Être touché" is a use of the transitive, and says nothing of what the verb has besides.
    is_resultative = pl.col("restrictions").list.join(",").str.contains(RESULTATIVE)
    constructions = constructions.filter(~is_resultative)
    if any(notation_of(frame) == "french" for frame in profiles.frames):
        whole = cross(
            _whole(constructions, listed),
            profiles.verbs,
            profiles.frames,
        )
        profiles = replace(profiles, closed=profiles.closed | whole)
    # A verb whose entries have no frames, such as devenir, lacks none: they do not describe it.
    has_entries = profiles.verbs.is_in(constructions["verb"].implode()).to_numpy()
    profiles.closed[has_entries & ~profiles.verbs.is_in(listed["verb"].implode()).to_numpy()] = True
    counts = stored.case_frame_counts(graph, language)
    described = reader.common_frames(constructions.join(counts, on="verb", how="semi"))
    usage = Usage.of(profiles, counts, described)
    spellings = listed.select("verb", "frame", "marked").explode("marked").unique()
    return Subject(language, lexicons, profiles, usage, spellings)


def _tables(graph: Reader) -> pl.DataFrame:
    rows = graph.table(_ROWS).cast(TEXT)
    pronominal = rows.filter(has_reflexive_clitic(pl.col("clitic"), "fr"))
    return pl.concat(
        [
            rows.select("verb", trait="in table " + pl.col("ladl")),
            pronominal.select("verb", trait="with a pronominal row in table " + pl.col("ladl")),
            pronominal.select("verb").with_columns(trait=pl.lit("with a pronominal LADL row")),
        ]
    )


def _whole(constructions: pl.DataFrame, listed: pl.DataFrame) -> pl.DataFrame:
    """verb, frame: what entries have that their basic frames leave out, as in peser 85 kilos. A
    copula's predicative closes the object too, since LADL and parsers take it for one."""
    has_more = pl.col("restrictions").list.join(",").str.contains("quantity")
    has_more |= ~pl.col("entry").is_in(listed["entry"].implode())
    frames = reader.common_frames(constructions.filter(has_more)).select("verb", "frame")
    french = {each: without_markers(to_french(each)) for each in frames["frame"].unique()}
    frames = frames.with_columns(pl.col("frame").replace(french))
    as_object = frames.with_columns(pl.col("frame").str.replace("ATS:XP", "OBJ:NP"))
    return pl.concat([frames, as_object])
