"""Rules of the form "verbs with these traits have this frame", and how many verbs obey them.

A table of rules has the positions of a `frame` and of the traits of its `premise`.
"""

import hashlib
from functools import reduce
from itertools import groupby
from operator import and_

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lexgraph.analyses.audit.profiles import Flags, Floats, Positions, Profiles
from lexgraph.fca.bits import Words, pack, sizes, unpack
from lexgraph.fca.context import named

MAX_PREMISE = 3
_PREMISE = pl.Array(pl.Int64, MAX_PREMISE)
_Z = 1.96
# One more condition is harder to check, so it must raise the odds by this factor.
_MIN_GAIN = 1.25
# Few enough pairs at a time for their bit sets to stay in the processor's cache.
_BATCH = 128


def assured_share(holders: NDArray[np.number], verbs: NDArray[np.number]) -> Floats:
    """The lower end of Wilson's 95% interval, by which 41 of 43 counts for more than 3 of 3."""
    hits, total = holders.astype(float), np.maximum(verbs, 1).astype(float)
    spread = _Z * np.sqrt(hits * (total - hits) / total + _Z**2 / 4)
    return np.asarray(((hits + _Z**2 / 2 - spread) / (total + _Z**2)).round(9))


def evidence(profiles: Profiles, pairs: pl.DataFrame) -> pl.DataFrame:
    """Adds to each `verb` and `frame` the premise among the verb's traits that best supports it."""
    sets = _bit_sets(profiles.has)
    verbs, frames = (pairs[name].to_numpy().astype(np.intp) for name in ("verb", "frame"))
    premises = np.full((pairs.height, MAX_PREMISE), -1)
    for start in range(0, pairs.height, _BATCH):
        batch = slice(start, start + _BATCH)
        premises[batch] = _premises(sets, profiles.has[verbs[batch]], frames[batch])
    return pairs.with_columns(premise=pl.Series(np.sort(premises, axis=1), dtype=_PREMISE))


def _premises(sets: Words, traits: Flags, frames: Positions) -> Positions:
    """Adds to each premise the trait that most raises its assured share, while that pays."""
    premises = np.full((len(frames), MAX_PREMISE), -1)
    extents = np.tile(sets[-1], (len(frames), 1))
    reached = assured_share(sizes(sets[frames]), sizes(extents))
    pair, trait = np.nonzero(traits)
    for step in range(MAX_PREMISE):
        keep = trait != frames[pair]
        pair, trait = pair[keep], trait[keep]
        narrowed = extents[pair] & sets[trait]
        shares = np.zeros(traits.shape)
        shares[pair, trait] = assured_share(sizes(narrowed & sets[frames[pair]]), sizes(narrowed))
        chosen, share = shares.argmax(axis=1), shares.max(axis=1)
        better = share * (1 - reached) > _MIN_GAIN * reached * (1 - share)
        premises[better, step] = chosen[better]
        extents[better] &= sets[chosen[better]]
        reached[better] = share[better]
        pair, trait = pair[better[pair]], trait[better[pair]]
    return premises


def near_implications(profiles: Profiles, confidence: float, min_verbs: int) -> pl.DataFrame:
    """The rules from one or two frames or tables that nearly all verbs obey, the surest first.

    A rule must be surely better than those with a shorter premise, and one from two traits is
    left out where either alone reaches `confidence`.
    """
    sets = _bit_sets(profiles.has)
    counts = sizes(sets)
    frequent = np.flatnonzero(counts[: profiles.first_column] >= min_verbs)
    frames = np.flatnonzero(counts[: len(profiles.frames)] >= confidence * min_verbs)
    # The share of each frame among the verbs of one trait; in the last row, among all verbs.
    alone = np.array([sizes(own & sets[frames]) for own in sets]) / np.maximum(counts, 1)[:, None]
    found = []
    for first in (-1, *frequent):
        seconds = frequent[(frequent > first) & (sizes(sets[frequent] & sets[first]) >= min_verbs)]
        extents = (sets[seconds] & sets[first])[:, np.newaxis]
        holders, verbs = sizes(extents & sets[frames]), sizes(extents)
        share = assured_share(holders, verbs)
        wanted = (holders / verbs >= confidence) & (holders < verbs) & (share > alone[-1])
        if first >= 0:
            shorter = np.maximum(alone[first], alone[seconds])
            wanted &= (share > shorter) & (shorter < confidence)
        second, frame = np.nonzero(wanted)
        premises = np.full((len(frame), MAX_PREMISE), -1)
        premises[:, -2], premises[:, -1] = first, seconds[second]
        found.append((frames[frame], premises, share[wanted]))
    frame, premises, share = map(np.concatenate, zip(*found, strict=True))
    rules = pl.DataFrame({"frame": frame, "premise": pl.Series(premises, dtype=_PREMISE)})
    return rules[np.argsort(-share, kind="stable")]


def described(profiles: Profiles, rules: pl.DataFrame) -> pl.DataFrame:
    """The rules with `frame` and `premise` in words, and a sentence of `evidence`."""
    # Sorting puts the tables first, as in "verbs in table 4 with ...".
    premises = [
        sorted(profiles.traits[trait] for trait in premise if trait >= 0)
        for premise in rules["premise"].to_numpy().tolist()
    ]
    holders, verbs = (sizes(sets).tolist() for sets in _extents(profiles, rules))
    return rules.with_columns(
        frame=profiles.frames.gather(rules["frame"]),
        premise=pl.Series(premises, dtype=pl.List(pl.String)),
        evidence=pl.Series(list(map(_sentence, holders, verbs, premises)), dtype=pl.String),
    )


def listed(profiles: Profiles, rules: pl.DataFrame) -> pl.DataFrame:
    """The described rules, each with an `id`, its `holders` and its `exceptions`."""
    holders, verbs = _extents(profiles, rules)
    table = described(profiles, rules)
    contents = table.select(pl.concat_list("frame", "premise").list.join("\n")).to_series()
    ids = [hashlib.blake2b(text.encode(), digest_size=6).hexdigest() for text in contents]
    return table.with_columns(
        id=pl.Series(ids, dtype=pl.String),
        holders=_members(holders, profiles.verbs),
        exceptions=_members(verbs ^ holders, profiles.verbs),
    )


def _extents(profiles: Profiles, rules: pl.DataFrame) -> tuple[Words, Words]:
    """The verbs that have the premise and the frame of each rule, and all with the premise."""
    sets = _bit_sets(profiles.has)
    verbs = reduce(and_, (sets[traits] for traits in rules["premise"].to_numpy().T))
    return verbs & sets[rules["frame"].to_numpy()], verbs


def _sentence(holders: int, verbs: int, premise: list[str]) -> str:
    words = [f"{holders} of the {verbs} verbs"]
    for preposition, phrases in groupby(premise, lambda phrase: phrase.split()[0]):
        words += [preposition, " and ".join(phrase.split(" ", 1)[1] for phrase in phrases)]
    return " ".join([*words, "has it" if holders == 1 else "have it"])


def _bit_sets(has: Flags) -> Words:
    """The verbs of each trait. The last set has them all, for the -1 that pads a premise."""
    return pack(np.vstack([has.T, np.ones(len(has), bool)]), block=1)


def _members(sets: Words, verbs: pl.Series) -> pl.Series:
    return named(unpack(sets, len(verbs)), verbs)
