"""The frames that lexicographers have added or rejected, which the classes and the audit obey."""

import polars as pl

from lexgraph.graph.engine import Reader
from lexgraph.graph.schema import TEXT
from lexgraph.valency.frames import without_markers
from lexgraph.valency.notation import Notation, notation_of, to_common, to_french

_DECISIONS = """MATCH (n:Note {kind: 'pair', status: 'current'}), (v:Verb {id: n.verb})
    WHERE v.language = $language
    RETURN v.lemma AS verb, n.frame AS frame, n.decision AS decision"""


def frame_decisions(graph: Reader, language: str = "fr") -> pl.DataFrame:
    """verb, frame, and the decision `add` or `reject`."""
    return graph.table(_DECISIONS, {"language": language}).cast(TEXT)


def curated(listed: pl.DataFrame, decisions: pl.DataFrame) -> pl.DataFrame:
    """The `verb` and `frame` of a lexicon, without those rejected and with those added.

    Listed frames carry their prepositions. A rejected frame without any stands for all of them.
    An added frame is put into the lexicon's notation, and an added label must be one of its own.
    """
    listed = listed.select("verb", "frame")
    if decisions.is_empty():
        return listed
    rejected = set(decisions.filter(decision="reject")["verb", "frame"].rows())
    dropped = [
        (verb, frame)
        for verb, frame in listed.join(decisions, on="verb", how="semi").unique().rows()
        if any((verb, spelling) in rejected for spelling in _spellings(frame))
    ]
    own = set(listed["frame"].unique())
    notations = set(map(notation_of, own)) - {"label"}
    added = [
        (verb, frame if frame in own else _in_notation(frame, min(notations)))
        for verb, frame in decisions.filter(decision="add")["verb", "frame"].rows()
        if frame in own or (notations and notation_of(frame) != "label")
    ]
    kept = listed.join(pl.DataFrame(dropped, listed.schema, orient="row"), listed.columns, "anti")
    return pl.concat([kept, pl.DataFrame(added, listed.schema, orient="row")])


def _in_notation(frame: str, notation: Notation) -> str:
    if notation_of(frame) == notation:
        return frame
    return to_french(frame) if notation == "french" else to_common(frame)


def _spellings(frame: str) -> set[str]:
    """The ways in which a note may name a frame."""
    if notation_of(frame) == "label":
        return {frame}
    spellings = {_in_notation(frame, "french"), _in_notation(frame, "common")}
    return spellings | set(map(without_markers, spellings))
