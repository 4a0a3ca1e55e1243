"""A verb's dependents as complements: function, category, marker and head."""

import numpy as np
import polars as pl

from lexgraph.corpus.trees import VALUE, Mask, Rows, Trees

# In the order in which a case frame writes them.
FUNCTIONS = ("nsubj", "csubj", "expl", "obj", "iobj", "obl", "xcomp", "ccomp", "prt")
OBJECTS = ("obj", "iobj")
QUANTITIES = ("", "numeral", "quantifier")

_CLAUSAL = ("csubj", "xcomp", "ccomp")
_SUBTYPES = {
    # A passive's subject fills the object's slot, as the Finnish treebanks have it.
    "nsubj:pass": "obj",
    "csubj:pass": "ccomp",
    "compound:prt": "prt",
    **dict.fromkeys(("nmod:poss", "nmod:gobj", "nmod:gsubj"), "modifier"),
}
# Other subtypes are dropped: obl:arg and obl:mod are gold, which no analysis may see.
_FUNCTION = VALUE.replace(_SUBTYPES).str.split(":").list.first().replace("nmod", "obl")


def describe_slots(trees: Trees, is_structure: Mask) -> tuple[Rows, pl.DataFrame]:
    """The rows of complements' heads, and what they are.

    Columns: function, category, marker, head, pos, object_case, quantity.
    """
    function = trees.relation.map(_FUNCTION)
    dependent = is_structure[trees.head] & trees.attached
    adverbs = dependent & trees.base.among("advmod")
    particle = trees.has_form(trees.language.particles, among=adverbs)
    rows = np.flatnonzero(dependent & function.among(*FUNCTIONS) | particle)
    clausal = function.among(*_CLAUSAL)
    whole_clause = function.among("csubj", "ccomp")
    finite = trees.governs(trees.base.among("aux", "cop") & trees.has("VerbForm=Fin"))
    infinitive = trees.is_verb & (~whole_clause | trees.has("VerbForm=Inf") & ~finite)
    parts = pl.DataFrame(
        {
            "function": function.at(rows).scatter(np.flatnonzero(particle[rows]), "prt"),
            "adposition": _adpositions(trees, rows, clausal, whole_clause),
            "case": trees.feature("Case")
            .map(VALUE.replace(list(trees.language.silent_cases), ""))
            .at(rows)
            .scatter(np.flatnonzero(whole_clause[rows]), ""),
            "infinitive": (clausal & infinitive)[rows],
            "whole_clause": whole_clause[rows],
            "reflexive": trees.has("Reflex=Yes")[rows],
            "head": trees.lemmas(rows),
            "pos": trees.pos.at(rows),
            "quantity": pl.Series(QUANTITIES).gather(
                _quantities(trees, function.among(*OBJECTS))[rows]
            ),
        }
    )
    adposition, case = pl.col("adposition"), pl.col("case")
    is_object = pl.col("function").is_in(OBJECTS)
    return rows, parts.select(
        "function",
        category=pl.when("infinitive")
        .then(pl.lit("VPinf"))
        .when("whole_clause")
        .then(pl.lit("Ssub"))
        .when(pl.col("function").is_in(["xcomp", "prt"]))
        .then(pl.lit("XP"))
        .when(adposition.is_not_null())
        .then(pl.lit("PP"))
        .otherwise(pl.lit("NP")),
        marker=pl.when(pl.col("function") == "expl")
        .then(pl.when("reflexive").then(pl.lit("Refl")).otherwise(pl.lit("")))
        .when(pl.col("function") == "prt")
        .then("head")
        .when(case == "")
        .then(adposition.fill_null(""))
        .otherwise(pl.coalesce(adposition + "+" + case, case)),
        head="head",
        pos="pos",
        object_case=pl.when(is_object & case.is_in(trees.language.partitive_cases))
        .then(pl.lit("partitive"))
        .when(is_object & case.is_in(trees.language.total_cases))
        .then(pl.lit("total"))
        .otherwise(pl.lit("")),
        quantity="quantity",
    )


def _adpositions(trees: Trees, heads: Rows, clausal: Mask, whole_clause: Mask) -> pl.Series:
    """The adposition or conjunction of each head, with its fixed parts (à partir de), or null."""
    # In 'that it is under the table', under does not mark the clause.
    adposition = trees.base.among("case") & (~whole_clause | trees.is_verb)[trees.head]
    conjunction = trees.base.among("mark") & clausal[trees.head]
    conjunction &= ~trees.governs(adposition)[trees.head]
    first = (adposition | conjunction) & trees.mask(heads)[trees.head] & trees.attached
    focus = trees.lemma.among(*trees.language.focus_particles)
    first &= ~focus | ~trees.governs(first & ~focus)[trees.head]
    fixed = trees.base.among("fixed") & first[trees.head]
    rows = np.flatnonzero(first | fixed)
    owner = np.where(fixed[rows], trees.head[trees.head[rows]], trees.head[rows])
    # The lemma undoes elision (d', qu'); a content word in a fixed phrase stays as written.
    written = pl.Series((fixed & ~trees.pos.among("ADP", "DET", "SCONJ"))[rows])
    forms = trees.words["form"].gather(rows).str.to_lowercase()
    words = forms.zip_with(written, trees.lemma.at(rows)).replace(trees.language.same_markers)
    markers = (
        pl.DataFrame({"slot": np.searchsorted(heads, owner), "word": words})
        .group_by("slot")
        .agg(pl.col("word").str.join(trees.language.word_separator))
        .sort("slot")
    )
    absent = pl.repeat(None, len(heads), dtype=pl.String, eager=True)
    return absent.scatter(markers["slot"], markers["word"])


def _quantities(trees: Trees, objects: Mask) -> Rows:
    """Each object's index in `QUANTITIES`: whether a numeral or a quantifier chose its case."""
    # Parsers often attach the quantifier of 'luen paljon kirjoja' to the verb.
    before_object = np.append(objects[1:] & (trees.head[1:] == trees.head[:-1]), False)
    near = objects | objects[trees.head] | before_object
    quantifier = trees.has_form(trees.language.quantifiers, among=near)
    quantified = quantifier | trees.governs(quantifier) | trees.pos.among("NUM")
    quantified[1:] |= (quantifier & before_object)[:-1]
    counted = trees.governs(trees.base.among("nummod"))
    return np.select([objects & counted, objects & quantified], [1, 2])
