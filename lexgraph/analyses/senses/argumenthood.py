"""How much of an argument each complement is, from 0 to 1. docs/senses.md has the formulas."""

import polars as pl

from lexgraph.analyses.senses.evidence import SCORED_FUNCTION, Evidence, with_slots

MEASURES = ("cues", "tfidf")

# A verb's own counts outweigh the corpus's once it has more occurrences than this.
_PRIOR = 5
# Even odds go to a middling oblique two words from its verb, beside one other complement.
_TYPICAL_PLACE = 2**-0.5 / 2
_RIVALS = ["obj", "obl", "xcomp", "ccomp"]

_n, _n_verb, _n_slot, _n_verb_slot = map(pl.col, ("n", "n_verb", "n_slot", "n_verb_slot"))


def lexical_scores(evidence: Evidence, measure: str) -> pl.Series:
    """What the counts alone say of each row of `evidence.heads`."""
    if measure == "tfidf":
        verbs = evidence.verbs.height
        score = _n_verb_slot / _n_verb * (verbs / pl.len().over("slot")).log()
        slots = evidence.slots.select("verb", "slot", lexical=score / (1 + score))
        return evidence.heads.join(slots, on=["verb", "slot"], maintain_order="left")["lexical"]
    share = _n_slot / evidence.total
    # The occurrence in hand is left out, or a verb seen once would select whatever it has.
    selection = (_n_verb_slot - 1 + _PRIOR * share) / (_n_verb - 1 + _PRIOR)
    gain = (selection / share).log().clip(lower_bound=0)
    government = (gain * _n_verb_slot).sum().over("slot") / _n_slot
    slots = evidence.slots.select(
        "verb", "slot", odds=selection.log() + government, oblique=pl.col("oblique") / _n_verb_slot
    )
    n_head = pl.col("n_head")
    participant = (pl.col("n_core") + 1) / (n_head + 2)
    # 'On Tuesday' goes with any verb: the head owes its marker to itself.
    unfixed = (n_head - pl.col("n_slot_head") + 2) / (n_head - _n + 2)
    odds, obliques = pl.col("odds"), _n * pl.col("oblique")
    middle = ((odds * obliques).sum() / obliques.sum()).fill_nan(0).round(6)
    return (
        evidence.heads.join(slots, on=["verb", "slot"], maintain_order="left")
        .with_columns(odds=odds + (participant * unfixed).log())
        .select(lexical=(odds - middle).exp())
        .to_series()
    )


def with_odds(
    structures: pl.DataFrame, complements: pl.DataFrame, odds: pl.DataFrame
) -> pl.DataFrame:
    """The complements with `lexicon_odds`, from a table of verb, frame, complement and odds."""
    by_structure = structures.select("structure", "verb", "frame").join(odds, on=["verb", "frame"])
    factors = by_structure.select("structure", "complement", lexicon_odds="odds")
    return complements.join(factors, on=["structure", "complement"], how="left")


def score_complements(complements: pl.DataFrame, types: pl.DataFrame, measure: str) -> pl.DataFrame:
    """The complements of whole structures, with slot, argumenthood and the columns of `types`.

    complements: structure, verb, function, category, marker, head, position, verb_position,
    detached, and optionally lexicon_odds. types: verb, slot, head, lexical.
    """
    score = pl.col("lexical")
    if measure == "cues":
        words = (pl.col("position").cast(pl.Int64) - pl.col("verb_position")).abs()
        rivals = pl.col("function").is_in(_RIVALS).sum().over("structure")
        place = words.pow(-0.5) / rivals / (1 + 2 * pl.col("detached"))
        odds = score * place / _TYPICAL_PLACE
        if "lexicon_odds" in complements.columns:
            odds *= pl.col("lexicon_odds").fill_null(1)
        score = odds / (1 + odds)
    scored = pl.col("function") == SCORED_FUNCTION
    types = types.filter(pl.col("verb").is_in(complements["verb"].unique().implode()))
    return (
        with_slots(complements)
        .join(types, on=["verb", "slot", "head"])
        .with_columns(argumenthood=pl.when(scored).then(score.round(6)).otherwise(1.0))
    )
