"""How likely a verb is to have a frame that the lexicon does not give it.

A lexicon can lack a whole reading of a verb, or one frame of a reading that it has. There is a
ridge regression for each kind of gap, learnt from the lexicon itself, and a score is their mean.
"""

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from lexgraph.analyses.audit.profiles import Flags, Floats, Profiles

DIGITS = 3


def scores(profiles: Profiles) -> Floats:
    """Verbs by frames. A linear estimate of a probability can fall outside 0 to 1."""
    traits = np.hstack([profiles.has, np.ones((len(profiles.verbs), 1), bool)])
    with threadpool_limits(1, "blas"):  # on a busy machine, threads double the time
        weights = _missing_entry(profiles, traits) + _missing_frame(traits, len(profiles.frames))
        return np.asarray(traits @ weights / 2)


def best(profiles: Profiles, top: int) -> pl.DataFrame:
    """The `top` open frames of each verb, best first: positions of verb and frame, and score."""
    # Rounding keeps the order the same whatever the machine's linear algebra.
    open_ = np.where(profiles.has_frame | profiles.rejected, -np.inf, scores(profiles).round(6))
    frames = np.argsort(-open_, axis=1, kind="stable")[:, : min(top, len(profiles.frames))]
    found = pl.DataFrame(
        {
            "verb": np.repeat(np.arange(len(frames)), frames.shape[1]),
            "frame": frames.ravel(),
            "score": np.take_along_axis(open_, frames, axis=1).ravel(),
        }
    )
    return (
        found.filter(pl.col("score").is_finite())
        .sort("score", descending=True, maintain_order=True)
        .with_columns(pl.col("score").clip(0, 1).round(DIGITS).abs())
    )


def _missing_frame(traits: Flags, frames: int) -> Floats:
    """Weights that predict each of the first `frames` traits from all the other traits.

    One inverse gives all the regressions: the weight of i for j is -P[i, j] / P[j, j].
    """
    inverse = np.linalg.solve(_penalised_gram(traits), np.eye(traits.shape[1], frames))
    weights = -inverse / inverse.diagonal()
    np.fill_diagonal(weights, 0)
    return np.asarray(weights)


def _missing_entry(profiles: Profiles, traits: Flags) -> Floats:
    """Weights that predict, with each entry hidden in turn, the frames that went with it."""
    frames = len(profiles.frames)
    has_sibling = np.bincount(profiles.entry_verbs)[profiles.entry_verbs] > 1
    verbs, own = profiles.entry_verbs[has_sibling], profiles.entry_frames[has_sibling]
    entry, frame = np.nonzero(own)
    entries_with = np.zeros(profiles.has_frame.shape, np.int32)
    np.add.at(entries_with, (verbs[entry], frame), 1)
    lost = own & (entries_with == 1)[verbs]
    left = traits[verbs]
    left[:, :frames] &= ~lost
    together = left.T.astype(np.float32) @ lost.astype(np.float32)
    return np.asarray(np.linalg.solve(_penalised_gram(left), together))


def _penalised_gram(examples: Flags) -> Floats:
    """XᵀX + √n I. Counts are exact in single precision, which is twice as fast."""
    ones = examples.astype(np.float32)
    return np.asarray(ones.T @ ones + np.sqrt(max(len(examples), 1)) * np.eye(examples.shape[1]))
