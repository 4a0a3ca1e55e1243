"""A verb's dependents as complements: function, category and marker."""

import re

import numpy as np
import polars as pl

from lexgraph.corpus.functions import (
    CCOMP,
    CSUBJ,
    EXPL,
    FUNCTIONS,
    IOBJ,
    NSUBJ,
    OBJ,
    OBL,
    PRT,
    XCOMP,
    Functions,
)
from lexgraph.corpus.markers import adpositions
from lexgraph.corpus.trees import VALUE, Mask, Rows, Trees
from lexgraph.languages import Language
from lexgraph.valency.frames import REFLEXIVE

Kind = tuple[str, str, str]
"""function, category, marker."""


def describe_slots(
    trees: Trees, heads: Rows, functions: Functions, passive: Mask, reflexive: Mask
) -> pl.DataFrame:
    """The function, category and marker of the complements with these heads.

    A block has a few hundred distinct descriptions, and `_kind` decides each of them once.
    """
    language, function = trees.language, functions.function[heads]
    clausal = functions.among(CSUBJ, XCOMP, CCOMP)
    # The case and the adposition of 'to be in Rome' are not those of the infinitive.
    complex_clause = functions.whole_clause | functions.infinitive & ~trees.is_verb
    cases = {**language.same_markers, **dict.fromkeys(language.silent_cases, "")}
    case = trees.feature("Case").map(VALUE.replace(cases)).at(heads)
    # A stranded preposition stands for its phrase: the man that I spoke to.
    stranded = trees.pos.among("ADP")[heads] & (function == OBL)
    named = np.flatnonzero(functions.clitic[heads] | (function == PRT) | stranded)
    # 'By email' and 'par exemple' are no agents.
    bare_noun = trees.pos.among("NOUN") & trees.has("Number=Sing")
    bare_noun &= ~trees.governs(trees.base.among("det") | trees.relation.among("nmod:poss"))
    agentless = passive & ~trees.governs(functions.function == NSUBJ)
    descriptions = pl.DataFrame(
        {
            "function": function,
            "adposition": adpositions(trees, heads, clausal, complex_clause),
            "case": case.scatter(np.flatnonzero(complex_clause[heads]), ""),
            "word": pl.repeat("", len(heads), eager=True).scatter(named, trees.forms(heads[named])),
            "infinitive": functions.infinitive[heads],
            "whole_clause": functions.whole_clause[heads],
            "reflexive": reflexive[heads],
            "promoted": functions.promoted[heads],
            "demoted": ~trees.base.among("nsubj")[heads] & (function == NSUBJ),
            "may_be_agent": agentless[trees.head[heads]] & ~bare_noun[heads] & (function == OBL),
        }
    )
    distinct = descriptions.with_row_index("row").group_by(descriptions.columns).agg("row")
    kinds = pl.DataFrame(
        [_kind(language, **each) for each in distinct.drop("row").iter_rows(named=True)],
        dict.fromkeys(("function", "category", "marker"), pl.String),
        orient="row",
    )
    places = np.empty(len(heads), np.int64)
    if len(heads):
        sizes = distinct["row"].list.len().to_numpy()
        places[distinct["row"].explode().to_numpy()] = np.repeat(np.arange(len(sizes)), sizes)
    return kinds[places]


def patient_kind(language: Language, case: str = "") -> Kind:
    """What the patient of a passive is in the active, given the case that it has now."""
    if language.accusative:
        return _marked("obj", language.accusative)
    has_accusative = case and language.case_marks_slots and not language.total_cases
    return "obj", "NP", "Acc" if has_accusative else ""


def _kind(
    language: Language,
    *,
    function: int,
    adposition: str,
    case: str,
    word: str,
    infinitive: bool,
    whole_clause: bool,
    reflexive: bool,
    promoted: bool,
    demoted: bool,
    may_be_agent: bool,
) -> Kind:
    """`word` is the form of a clitic, a particle or a stranded preposition."""
    name, word = FUNCTIONS[function], re.sub("[,<>]", "", word)
    is_dative = case == "Dat" and not adposition and not promoted
    if not language.case_marks_slots or adposition in language.fixed_case_adpositions:
        case = ""
    marker = "+".join(filter(None, (adposition, case)))
    if infinitive or whole_clause:
        return name, "VPinf" if infinitive else "Ssub", marker
    if function == PRT:
        return name, "XP", word
    if function == XCOMP:
        return name, "XP", marker if adposition or not language.accusative else ""
    if demoted or (may_be_agent and adposition in language.agent_markers):
        return "nsubj", "NP", ""
    if function == EXPL:
        return name, "NP", REFLEXIVE.marker if reflexive else word
    if word and not adposition:
        meant = language.clitics.get(word, word)
        # 'En' can be a true object (j'en veux), but 'y' cannot.
        if function != OBJ or meant == language.dative:
            return _marked("obl", meant)
    if is_dative and function != NSUBJ and (dative := language.dative or case):
        return _marked("obl", dative)
    if function == OBJ:
        if language.accusative or (promoted and not language.total_cases):
            return patient_kind(language, case)
        return name, "NP", case
    if function == IOBJ:
        if promoted or not marker:
            return _marked("obl", language.dative) if language.dative else (name, "NP", "")
        name = "obl"
    return name, "PP" if adposition else "NP", marker


def _marked(function: str, marker: str) -> Kind:
    is_case = re.fullmatch("([A-Z][a-z]{2})?", marker)
    return function, "NP" if is_case else "PP", marker
