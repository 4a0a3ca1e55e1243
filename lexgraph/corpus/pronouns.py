"""Who the subject of a verb is, and which of its pronouns are reflexive."""

import numpy as np
import polars as pl

from lexgraph.corpus.trees import NO_ROW, Mask, Rows, Trees

# How many conjuncts and infinitives a subject is handed down through.
_LINKS = 4


def subjects(trees: Trees) -> Rows:
    """The row of each word's subject, its own or an understood one, or `NO_ROW`.

    A conjunct shares the subject of the first conjunct. An xcomp has its governor's object as
    subject (I want it to be done), or else the governor's subject (it must be done).
    """
    subject = trees.dependent(trees.base.among("nsubj") & ~trees.relation.among("nsubj:outer"))
    controlled = trees.base.among("xcomp")
    has_other = trees.governs(trees.base.among("expl") & ~trees.has("Reflex=Yes"))
    conjunct = trees.base.among("conj") & ~has_other
    rows = np.flatnonzero((controlled | conjunct) & (subject == NO_ROW))
    heads = trees.head[rows]
    objects = trees.dependent(trees.base.among("obj", "iobj"))[heads]
    controller = np.where(controlled[rows], objects, NO_ROW)
    for _ in range(_LINKS):
        subject[rows] = np.where(controller == NO_ROW, subject[heads], controller)
    return subject


def reflexives(trees: Trees, subject: Rows) -> Mask:
    """Reflexive pronouns without an adposition, whichever relation the treebank gives them."""
    listed = trees.language.reflexives
    bare = trees.pos.among("PRON", "PART") & ~trees.governs(trees.base.among("case"))
    core = trees.base.among("obj", "iobj", "expl")
    certain = trees.relation.among("expl:pv", "expl:impers")
    # A reflexive that is an oblique, and no dative, is emphatic: I did it myself.
    dative = trees.base.among("obl") & trees.has("Case=Dat")
    marked = trees.has("Reflex=Yes") & (core | dative) | trees.relation.among("expl:pass")
    found = certain | bare & marked
    if not listed:
        return found
    rows = np.flatnonzero(bare & ~certain & (core | trees.base.among("obl", "dep")))
    forms = trees.forms(rows)
    chosen = forms.is_in(list(listed))
    rows, forms = rows[chosen.to_numpy()], forms.filter(chosen)
    # 'Me' is reflexive after 'je' and not after 'il', which parsers often get wrong.
    binder = subject[trees.head[rows]]
    known = (binder != NO_ROW) & ~trees.has("PronType=Rel")[binder]
    pairs = [f"{form} {each}" for form, binders in listed.items() for each in binders]
    agrees = (forms + " " + trees.forms(np.where(known, binder, rows))).is_in(pairs).to_numpy()
    always = forms.is_in(pl.Series([f for f in listed if not listed[f]], dtype=pl.String).implode())
    annotated = found[rows] | trees.base.among("expl")[rows]
    found[rows] = always.to_numpy() | np.where(known, agrees, annotated)
    return found
