"""How likely a verb is to have a frame that the lexicon does not give it.

A lexicon can lack a whole reading of a verb, or one frame of a reading that it has. There is a
ridge regression for each kind of gap, learnt from the lexicon itself, and a score is their mean.
A corpus adds traits to both, and then moves the odds of each frame up or down.
"""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from lexgraph.analyses.audit.profiles import Floats, Profiles
from lexgraph.analyses.audit.usage import Usage

# Counts are exact in single precision, which is twice as fast.
Traits = NDArray[np.float32]

DIGITS = 3
# The power of the corpus's likelihood ratio. It is low, as occurrences are far from independent.
_CORPUS_WEIGHT = 0.2
# The score that a frame starts from when only the corpus speaks for it.
_FLOOR = 0.01
_CHUNK = 20_000


def scores(profiles: Profiles, usage: Usage) -> Floats:
    """Verbs by frames. Without a corpus, the linear estimate can fall outside 0 to 1."""
    constant = np.ones((len(profiles.verbs), 1))
    traits = np.hstack([profiles.has, usage.traits(profiles), constant], dtype=np.float32)
    with threadpool_limits(1, "blas"):  # on a busy machine, threads double the time
        weights = _missing_entry(profiles, traits) + _missing_frame(traits, len(profiles.frames))
        linear = traits @ weights / 2
    seen = usage.occurrences > 0
    # A frame that is most of a verb's uses is worth a look, whatever the verb's traits say.
    before = np.maximum(linear[seen], usage.shares[seen] ** 2).clip(0, 1 - 2 * _FLOOR) + _FLOOR
    odds = before * np.exp(_CORPUS_WEIGHT * usage.log_ratios(profiles)[seen])
    linear[seen] = odds / (odds + 1 - before)
    return np.asarray(linear)


def best(profiles: Profiles, usage: Usage, top: int) -> pl.DataFrame:
    """The `top` open frames of each verb: positions of verb and frame, score, and the corpus
    `count` of the frame and `occurrences` of the verb. What matters most to a reader comes first:
    a likely gap that the corpus often shows."""
    # Rounding keeps the order the same whatever the machine's linear algebra.
    is_closed = profiles.has_frame | profiles.closed
    open_ = np.where(is_closed, -np.inf, scores(profiles, usage).round(6))
    frames = np.argsort(-open_, axis=1, kind="stable")[:, : min(top, len(profiles.frames))]
    found = pl.DataFrame(
        {
            "verb": np.repeat(np.arange(len(frames)), frames.shape[1]),
            "frame": frames.ravel(),
            "score": np.take_along_axis(open_, frames, axis=1).ravel(),
            "count": np.take_along_axis(usage.counts, frames, axis=1).ravel().astype(int),
            "occurrences": np.repeat(usage.occurrences, frames.shape[1]).astype(int),
        }
    )
    score = pl.col("score")
    weight = score * score.abs() * (1 + pl.col("count").log1p())
    return (
        found.filter(score.is_finite())
        .sort(weight.cum_min().over("verb"), descending=True, maintain_order=True)
        .with_columns(score.clip(0, 1).round(DIGITS).abs())
    )


def _missing_frame(traits: Traits, frames: int) -> Floats:
    """Weights that predict each of the first `frames` traits from all the other traits.

    One inverse gives all the regressions: the weight of i for j is -P[i, j] / P[j, j].
    """
    gram = traits.T @ traits + _penalty(len(traits), traits)
    inverse = np.linalg.solve(gram, np.eye(traits.shape[1], frames))
    weights = -inverse / inverse.diagonal()
    np.fill_diagonal(weights, 0)
    return np.asarray(weights)


def _missing_entry(profiles: Profiles, traits: Traits) -> Floats:
    """Weights that predict, with each entry hidden in turn, the frames that went with it."""
    frames = len(profiles.frames)
    has_sibling = np.bincount(profiles.entry_verbs)[profiles.entry_verbs] > 1
    verbs, own = profiles.entry_verbs[has_sibling], profiles.entry_frames[has_sibling]
    entry, frame = np.nonzero(own)
    entries_with = np.zeros(profiles.has_frame.shape, np.int32)
    np.add.at(entries_with, (verbs[entry], frame), 1)
    lost = own & (entries_with == 1)[verbs]
    gram, together = _penalty(len(verbs), traits), np.zeros((traits.shape[1], frames))
    for start in range(0, len(verbs), _CHUNK):
        left, gone = traits[verbs[start : start + _CHUNK]], lost[start : start + _CHUNK]
        left[:, :frames] *= ~gone
        gram += left.T @ left
        together += left.T @ gone.astype(np.float32)
    return np.asarray(np.linalg.solve(gram, together))


def _penalty(examples: int, traits: Traits) -> Floats:
    """√n I, which is added to XᵀX."""
    return np.asarray(np.sqrt(max(examples, 1)) * np.eye(traits.shape[1]))
