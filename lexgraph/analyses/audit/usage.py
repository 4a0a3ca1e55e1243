"""What the corpora say for and against each frame of each verb."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from lexgraph.analyses.audit.profiles import Flags, Floats, Profiles, positions
from lexgraph.graph.schema import TEXT
from lexgraph.valency.frames import complements_of, frame_id, is_pronominal, without_markers
from lexgraph.valency.notation import notation_of, to_french

# The shape of the beta distribution of a frame's share, among the verbs with it and without it.
_SHAPE_WITH, _SHAPE_WITHOUT = 0.6, 0.3
# The mean shares of a frame of which nothing is known, and how many verbs that guess is worth.
_GUESS_WITH, _GUESS_WITHOUT, _GUESS_WEIGHT = 0.05, 0.002, 2
# The occurrences from which a verb's shares begin to be believed.
_ENOUGH = 10
# How many of the commonest frames have their share as a trait, and its scale beside the others.
_SHARES, _SCALE = 40, 5
# With fewer verbs in the corpus, a regression would fit each verb's own gaps with its shares.
_FEWEST_VERBS = 200


@dataclass(frozen=True)
class Usage:
    """occurrences: of each verb. counts: verbs by frames, the occurrences with just that frame.
    cases: verb, frame (positions), case_frame, count."""

    occurrences: Floats
    counts: Floats
    cases: pl.DataFrame

    @classmethod
    def of(cls, profiles: Profiles, case_frames: pl.DataFrame, described: pl.DataFrame) -> Self:
        """`case_frames` has the verb, frame and count of the language's corpora, and `described`
        the verb and frame of all that the entries allow, in the common notation."""
        seen = case_frames.group_by("verb", case_frame="frame").agg(pl.col("count").sum())
        described = described.select(
            "verb", _evened(described["frame"]), is_described=True
        ).unique()
        seen = seen.with_columns(_evened(seen["case_frame"]))
        seen = seen.join(described, on=["verb", "common"], how="left")
        seen = seen.with_columns(positions(seen["verb"], profiles.verbs)).drop_nulls("verb")
        cases = seen.join(_as_listed(seen["common"].unique(), profiles.frames), on="common")
        # What an entry describes is no evidence of a gap, though it could be written as another
        # frame: "participer à" as a place, or "cesser de faire" as a complement in de.
        has = profiles.has_frame[cases["verb"].to_numpy(), cases["frame"].to_numpy()]
        is_own = pl.col("has")
        is_explained = is_own.any().over("verb", "common") | pl.col("is_described").is_not_null()
        cases = cases.with_columns(has=has).filter(is_own | ~is_explained)
        cases = cases.select("verb", "frame", "case_frame", "count")
        counts, verbs = np.zeros(profiles.has_frame.shape), len(profiles.verbs)
        verb, frame, count = (cases[name].to_numpy() for name in ("verb", "frame", "count"))
        np.add.at(counts, (verb, frame), count)
        # Frames that are labels cannot be seen in a corpus, which then says nothing.
        totals = np.bincount(seen["verb"].to_numpy(), seen["count"], verbs) * (cases.height > 0)
        return cls(totals.astype(float), counts, cases)

    @property
    def shares(self) -> Floats:
        """Of each verb's occurrences, and lower where those are few."""
        return self.counts / (self.occurrences[:, np.newaxis] + _ENOUGH)

    def traits(self, profiles: Profiles) -> Floats:
        """How far each verb's shares of the commonest frames are from the usual: 0 if unseen."""
        if np.count_nonzero(self.occurrences) < _FEWEST_VERBS:
            return np.zeros((len(self.occurrences), 0))
        common = np.argsort(-profiles.has_frame.sum(axis=0), kind="stable")[:_SHARES]
        n = self.occurrences[:, np.newaxis]
        belief, shares = n / (n + _ENOUGH), np.sqrt(self.counts[:, common] / n.clip(1))
        return np.asarray(_SCALE * belief * (shares - (belief * shares).sum(axis=0) / belief.sum()))

    def log_ratios(self, profiles: Profiles) -> Floats:
        """Verbs by frames: how much likelier the count is if the verb has the frame than if not.

        Both are beta-binomial, with the mean share that the lexicon's other verbs show. So a frame
        that adjuncts or a parser's errors often mimic needs more occurrences to count.
        """
        from scipy.special import betaln

        seen, ratios = np.flatnonzero(self.occurrences), np.zeros(self.counts.shape)
        k, n = self.counts[seen], self.occurrences[seen, np.newaxis]
        teaches, has = n >= _ENOUGH, profiles.has_frame[seen]

        def likelihood(verbs: Flags, guess: float, shape: float) -> Floats:
            shares = verbs * k / n
            total = shares.sum(axis=0) - shares + _GUESS_WEIGHT * guess
            mean = (total / (verbs.sum(axis=0) - verbs + _GUESS_WEIGHT)).clip(max=0.9)
            other = shape * (1 - mean) / mean
            return np.asarray(betaln(k + shape, n - k + other) - betaln(shape, other))

        ratios[seen] = likelihood(teaches & has, _GUESS_WITH, _SHAPE_WITH)
        ratios[seen] -= likelihood(teaches & ~has, _GUESS_WITHOUT, _SHAPE_WITHOUT)
        return ratios


def _evened(frames: pl.Series) -> pl.Series:
    """The frames without what varies from clause to clause, as the column `common`."""
    from lexgraph.analyses.valency.learning import evened

    # A bare noun that is no object tells the time or a measure.
    even = {
        frame: frame_id(evened(each) for each in complements_of(frame) if str(each) != "obl:NP")
        for frame in frames.unique()
    }
    return frames.replace(even).alias("common")


def _as_listed(common: pl.Series, frames: pl.Series) -> pl.DataFrame:
    """Each `common` frame, and the position of each `frame` of the lexicon that it can be."""
    is_french = any(notation_of(frame) == "french" for frame in frames)
    rows = [
        (frame, spelling)
        for frame in common
        for spelling in (frame, *(_french(frame) if is_french else ()))
        if spelling
    ]
    listed = _evened(frames).to_frame("spelling").with_row_index("frame")
    found = pl.DataFrame(rows, {"common": TEXT, "spelling": TEXT}, orient="row")
    return found.unique().join(listed, on="spelling").drop("spelling")


def _french(frame: str) -> Iterator[str]:
    """A corpus does not tell a dative from a place in à."""
    french = without_markers(to_french(frame))
    if "VPinf<de>" in frame and is_pronominal(frame):  # s'empêcher de: se stands for the object
        french = french.replace(",OBJ:VPinf", ",DE-OBJ:VPinf")
    for spelling in {french, french.replace("A-OBJ:PP", "P-OBJ:PP", 1)}:
        yield frame_id(complements_of(spelling))
