"""Which entries a corpus frame can realise, by syntax alone, and how well."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from lexgraph.analyses.matching.inventory import MAX_SLOTS, Inventory, Numbers, padded
from lexgraph.analyses.matching.kinds import RESULTATIVE
from lexgraph.analyses.matching.pairing import (
    UNNAMED,
    Floats,
    agreements,
    pair_up,
    partner_items,
    per_item,
)
from lexgraph.valency.frames import IMPERSONAL, REFLEXIVE, Complement, Slot, complements_of
from lexgraph.valency.vocabulary import vocabulary

# An entry fits only if it has a slot for each complement with one of these functions.
_CORE = ("obj", "iobj", "xcomp", "ccomp", "prt")
_SUBJECTS = ("nsubj", "csubj")
# Agreements that the grammar allows for any entry, and those that it does not list.
_REGULAR, _UNLISTED = 0.25, 0.1
# Log odds against an entry for each thing that it leaves unexplained or that it lacks.
_ADJUNCT, _OTHER_SUBJECT, _DERIVED = -2.0, -2.0, -1.0
_ABSENT_OPTIONAL, _ABSENT_ADVERB, _ABSENT_REQUIRED, _ABSENT_CLITIC = -0.9, -1.5, -2.5, -4.5


@dataclass(frozen=True)
class Fits:
    """table: type (a row of the frames), row (an entry), score (log odds), whole (the frame fills
    all the obligatory slots) and exact (and it has nothing that the entry does not list).
    slots: for each row of the table, the inventory's slot for each complement of the frame, or -1.
    """

    table: pl.DataFrame
    slots: Numbers


def fit(inventory: Inventory, frames: pl.DataFrame) -> Fits:
    """The entries that fit each `verb` and `frame`, each by its best construction."""
    names = frames["frame"].unique().sort()
    offered = inventory.constructions.join(inventory.entries.select("row", "verb"), on="row")
    rivals = (
        frames.select("verb", shape=pl.col("frame").cast(pl.Enum(names)).to_physical())
        .with_row_index("type")
        .join(offered.select("verb", "row", "number", "pattern", "derived"), on="verb")
    )
    pairs = rivals.select("shape", "pattern").unique()
    scored, slots = _score(inventory, names.to_list(), pairs)
    best = (
        rivals.join(scored.with_row_index("pair").filter("fits"), on=pairs.columns)
        .with_columns(pl.col("score") + _DERIVED * pl.col("derived"))
        .sort("type", "row", -pl.col("score"), "number")
        .group_by("type", "row", maintain_order=True)
        .agg(pl.col("score", "pair", "whole").first(), pl.col("exact").any())
    )
    return Fits(best.drop("pair"), slots[best["pair"].to_numpy()])


def _score(
    inventory: Inventory, frames: list[str], pairs: pl.DataFrame
) -> tuple[pl.DataFrame, Numbers]:
    places: dict[Complement, int] = {}
    shapes = padded(
        [[places.setdefault(each, len(places)) for each in compared(frame)] for frame in frames]
    )
    seen, slots = list(places), inventory.slots
    listed = agreements([Slot((each,)) for each in seen], slots, inventory.language)
    listed[:, [RESULTATIVE in slot.restrictions for slot in slots]] *= _UNLISTED
    gains = np.maximum(listed, _stretches(seen, slots, inventory.language))
    left, right = shapes[pairs["shape"].to_numpy()], inventory.layout[pairs["pattern"].to_numpy()]
    partners = partner_items(right, pair_up(left, right, gains))
    spare = np.where(partners < 0, left, -1)
    gained = np.where(partners >= 0, np.pad(gains, (0, 1))[left, partners], 1)

    def unfilled(costs: Floats) -> Floats:
        return np.asarray(costs[right].sum(axis=1) - costs[partners].sum(axis=1))

    is_core = per_item([each.function in _CORE or each == REFLEXIVE for each in seen])
    is_subject = per_item([each.function in _SUBJECTS for each in seen])
    surplus = per_item([_ADJUNCT if each.function == "obl" else _OTHER_SUBJECT for each in seen])
    absent = per_item([_cost_of_absence(slot) for slot in slots])
    is_regular = per_item([each == REFLEXIVE for each in seen])
    as_listed = (partners >= 0) & ((gained >= UNNAMED) | (is_regular[left] > 0))
    whole = unfilled((absent <= _ABSENT_REQUIRED).astype(np.float32)) == 0
    return pairs.with_columns(
        fits=is_core[spare].sum(axis=1) == 0,
        score=np.log(gained).sum(axis=1) + surplus[spare].sum(axis=1) + unfilled(absent),
        exact=(as_listed | (left < 0) | (is_subject[left] > 0)).all(axis=1) & whole,
        whole=whole,
    ), partners


def compared(frame: str) -> tuple[Complement, ...]:
    """The complements of a frame that are paired with slots."""
    return complements_of(frame)[:MAX_SLOTS]


def _cost_of_absence(slot: Slot) -> float:
    function = slot.forms[0].function
    if function in _SUBJECTS:
        return 0
    if slot.is_optional:
        return _ABSENT_OPTIONAL
    if function == "advmod":  # corpora give no adverbs
        return _ABSENT_ADVERB
    return _ABSENT_CLITIC if REFLEXIVE in slot.forms else _ABSENT_REQUIRED


def _stretches(seen: list[Complement], slots: list[Slot], language: str) -> Floats:
    """How well complements fill slots that do not list their form."""
    datives = vocabulary(language).kinds.get("dative", ())
    forms = list({slot.forms for slot in slots})
    table = np.zeros((len(seen), len(forms)), np.float32)
    for row, each in enumerate(seen):
        if each.function != "obl" or each.marker in _FROZEN.values():
            table[row] = [max(_stretch(each, form, [*datives, "Dat"]) for form in f) for f in forms]
    column = {each: number for number, each in enumerate(forms)}
    table = table[:, [column[slot.forms] for slot in slots]]
    # The subject of "être condamné à" is the object of the corpus's frame, which is active.
    is_object = [each.function == "obj" for each in seen]
    table[np.ix_(is_object, [RESULTATIVE in slot.restrictions for slot in slots])] = _REGULAR
    return table


# Parsers take a frozen clitic for the pronoun of this preposition, and the other way round.
_FROZEN = {"en": "de", "y": "à"}


def _stretch(seen: Complement, form: Complement, datives: list[str]) -> float:
    functions = {seen.function, form.function}
    if seen == REFLEXIVE:  # se laver, se vendre, se parler
        is_dative = form.function == "obl" and form.marker in datives
        return _REGULAR * (form.function in ("obj", "iobj") or is_dative)
    if IMPERSONAL in (seen, form):
        return _REGULAR * ("nsubj" in functions)
    if functions == {"expl", "obl"}:
        clitic, oblique = sorted((seen, form))
        return _REGULAR * (_FROZEN.get(clitic.marker) == oblique.marker)
    if functions == set(_SUBJECTS):
        return _REGULAR
    if seen.category in ("VPinf", "Ssub") and seen.function != "csubj":
        takes_clause = form.category in ("VPinf", "Ssub") and form.function != "csubj"
        has_marker = form.function == "obl" and seen.marker != "" and form.marker == seen.marker
        return _UNLISTED * (takes_clause or has_marker)
    return 0
