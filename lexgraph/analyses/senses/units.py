"""Multiword units: pronominal verbs, particle verbs and idioms, found in a verb's occurrences."""

from dataclasses import dataclass

import polars as pl

from lexgraph.analyses.senses.evidence import Evidence, with_slots
from lexgraph.analyses.senses.names import unit_name
from lexgraph.corpus.case_frames import KIND
from lexgraph.languages import Language
from lexgraph.valency.frames import REFLEXIVE

PRONOMINAL = "pronominal"
# The most particle verbs and idioms of one verb, which bounds its distance matrix.
MAX_UNITS = 64
_LEAST_MARKED = 2
# How fixed an idiom's wording must be, and that times the verb's claim on the wording. A bare
# object needs less (faire peur) than any other phrase: ouvrir la porte is no idiom.
_FIXED, _BOUND, _BOUND_IF_BARE = 1 / 3, 0.35, 0.18

_WORDING = pl.col("words").str.to_lowercase()
_MAY_BE_IDIOM = (
    (pl.col("pos") == "NOUN")
    & pl.col("function").is_in(["obj", "obl", "xcomp"])
    & pl.col("category").is_in(["NP", "PP", "XP"])
    & pl.col("words").str.contains(r"^\w")
)
_IS_REFLEXIVE = (pl.col("function") == REFLEXIVE.function) & (pl.col("marker") == REFLEXIVE.marker)


@dataclass(frozen=True)
class Units:
    """An occurrence is in at most one unit: an idiom, else a particle verb, else a pronominal one.

    table: verb, unit (its name), kind, slot and head (of what defines it), count, share (of the
        verb's occurrences), structures.
    members: structure, unit, kind.
    parts: structure, position; the complements that are part of the unit and fill no slot of it.
    """

    table: pl.DataFrame
    members: pl.DataFrame
    parts: pl.DataFrame


def count_wordings(counts: pl.DataFrame) -> pl.DataFrame:
    """slot, wording, n_wording, from a whole corpus's `stored.noun_wordings`."""
    nouns = with_slots(counts.filter(_MAY_BE_IDIOM))
    return nouns.group_by("slot", wording=_WORDING).agg(n_wording=pl.col("count").sum())


def find_units(
    structures: pl.DataFrame, complements: pl.DataFrame, wordings: pl.DataFrame, language: Language
) -> Units:
    """structures: structure, verb, voice, antecedent. complements: with slot and words."""
    sizes = structures.group_by("verb").len("n_verb")
    complements = complements.with_columns(wording=_WORDING)
    reflexives = complements.filter(_IS_REFLEXIVE)
    particles = _particles(complements)
    # The patient of a passive, and the noun that a participle modifies, are worded otherwise.
    is_passive = (pl.col("voice") == "Pass") & (not language.impersonal_passive)
    reworded = structures.filter(is_passive | pl.col("antecedent").is_not_null())
    idioms = _idioms(reworded, complements, wordings, sizes)
    columns = ("structure", "verb", "position", "slot", "head", "written", "strength")
    fixed = (
        pl.concat(
            table.select(*columns, kind=pl.lit(kind))
            for kind, table in (("particle", particles), ("idiom", idioms))
        )
        .sort("strength", "written", "slot", "position", descending=[True, False, False, False])
        .unique("structure", keep="first")
        .with_columns(is_reflexive=pl.col("structure").is_in(reflexives["structure"].implode()))
    )
    fixed = _commonest(fixed, sizes)
    pronominal = (
        reflexives.join(fixed, on="structure", how="anti")
        .sort("position")
        .unique("structure", keep="first")
        .select(*columns[:5], written=pl.lit(""), kind=pl.lit(PRONOMINAL), is_reflexive=True)
    )
    pronominal = _commonest(pronominal, sizes)
    uses = pl.concat([fixed.select(pronominal.columns), pronominal])
    keys = uses.select("verb", "written", "is_reflexive").unique()
    names = [unit_name(verb, words, has_se, language.code) for verb, words, has_se in keys.rows()]
    uses = uses.join(keys.with_columns(unit=pl.Series(names, dtype=pl.String)), on=keys.columns)
    table = (
        uses.sort("kind", "slot", "head")
        .group_by("verb", "unit")
        .agg(
            pl.col("kind", "slot", "head").first(),
            count=pl.len(),
            structures=pl.col("structure").sort(),
        )
        .join(sizes, on="verb")
        .with_columns(share=(pl.col("count") / pl.col("n_verb")).round(4))
        .sort("verb", "unit")
    )
    clitics = reflexives.join(uses.filter("is_reflexive"), on="structure", how="semi")
    parts = pl.concat(each.select("structure", "position") for each in (uses, clitics))
    members = table.select("unit", "kind", structure="structures").explode("structure")
    return Units(table, members, parts.unique())


def split_evidence(
    evidence: Evidence, counts: pl.DataFrame, units: pl.DataFrame, unit_counts: pl.DataFrame
) -> Evidence:
    """The evidence with each unit as a verb of its own, and its verb without it.

    `counts` are those behind `evidence`. A verb that has units is counted anew, from the
    occurrences that are stored.
    """
    count, columns = pl.col("count").cast(pl.Int64), ("verb", *KIND, "head")
    alone = units.group_by("verb").agg(count=pl.col("n_verb").first() - count.sum())
    undivided = evidence.verbs.join(units, on="verb", how="anti").rename({"n_verb": "count"})
    usage = [undivided, alone.filter(count > 0), units.select(count, verb="unit")]
    slots = [
        counts.join(units, on="verb", how="anti"),
        unit_counts.with_columns(verb=pl.coalesce("unit", "verb")),
    ]
    return Evidence.from_counts(
        pl.concat(each.select("verb", count) for each in usage),
        pl.concat(each.select(*columns, count) for each in slots),
    )


def _particles(complements: pl.DataFrame) -> pl.DataFrame:
    """Particles, and the same words where a parser has attached them to this verb otherwise."""
    is_particle = pl.col("function") == "prt"
    known = complements.filter(is_particle).select("verb", wording="marker").unique()
    others = complements.filter(pl.col("function").is_in(["obl", "xcomp"]))
    found = pl.concat(
        [
            complements.filter(is_particle).with_columns(wording="marker"),
            others.join(known, on=["verb", "wording"], how="semi"),
        ]
    )
    wording = pl.col("wording")
    # A particle is part of the verb for certain, so it goes before any idiom.
    return found.with_columns(slot="prt<" + wording + ">", written=wording, strength=2.0)


def _idioms(
    reworded: pl.DataFrame, complements: pl.DataFrame, wordings: pl.DataFrame, sizes: pl.DataFrame
) -> pl.DataFrame:
    """Nouns that a verb keeps in one wording, which other verbs seldom have: prendre garde."""
    key, n = ["verb", "slot", "head"], pl.col("n")
    nouns = complements.filter(_MAY_BE_IDIOM)
    own = nouns.join(reworded, on="structure", how="anti")
    tokens = pl.col("wording").str.count_matches(r"\w+")
    is_bare = (tokens == 1) & (pl.col("slot") == "obj")
    # A small corpus repeats many an ordinary object with its article: arrêter le traitement.
    doubt = pl.when((tokens > 1) & (pl.col("slot") == "obj")).then(12).otherwise(2)
    found = (
        own.group_by(*key, "wording")
        .agg(n=pl.len(), written=pl.col("words").max())  # the greatest has the fewest capitals
        .with_columns(fixed=n / n.sum().over(key))
        # What is most of a verb's objects is just its typical object: lukea kirjaa.
        .filter((pl.col("slot") != "obj") | (2 * n.sum().over(key) < n.sum().over("verb", "slot")))
        .join(sizes, on="verb")
        .filter(pl.col("fixed") >= _FIXED, n > 3 + pl.col("n_verb").sqrt() / 25)
        .join(wordings, on=["slot", "wording"])
        .with_columns(strength=pl.col("fixed") * n / (pl.col("n_wording") + doubt))
        .filter(pl.col("strength") >= pl.when(is_bare).then(_BOUND_IF_BARE).otherwise(_BOUND))
        .sort("strength", "wording", descending=[True, False])
        .unique(key, keep="first")
        .select(*key, "written", "strength", usual="wording", usual_tokens=tokens)
    )
    # The noun may be inflected (pitää huolta, huolen), but gets no other article.
    is_same = (pl.col("wording") == pl.col("usual")) | (tokens + pl.col("usual_tokens") == 2)
    return nouns.join(found, on=key).filter(is_same)


def _commonest(uses: pl.DataFrame, sizes: pl.DataFrame) -> pl.DataFrame:
    """The uses of units that are frequent enough. A unit is reflexive if most of its uses are."""
    count = pl.col("count")
    kept = (
        uses.group_by("verb", "written")
        .agg(count=pl.len(), is_reflexive=pl.col("is_reflexive").mean() > 0.5)
        .join(sizes, on="verb")
        .filter(count >= _LEAST_MARKED, count > pl.col("n_verb").sqrt() / 10)
        .sort("count", "written", descending=[True, False])
        .filter(pl.int_range(pl.len()).over("verb") < MAX_UNITS)
        .select("verb", "written", "is_reflexive")
    )
    return uses.drop("is_reflexive").join(kept, on=["verb", "written"])
