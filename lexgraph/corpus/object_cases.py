"""Whether an object is partitive or total, and whether a quantity chose its case."""

import numpy as np
import polars as pl

from lexgraph.corpus.trees import Mask, Rows, Trees

_OBJECT_CASES = ("", "partitive", "total")
_QUANTITIES = ("", "numeral", "quantifier")


def describe_objects(trees: Trees, heads: Rows) -> pl.DataFrame:
    """object_case and quantity of these complements; both are empty for any but an object.

    It goes by the treebank's relations, so a reflexive object counts too.
    """
    language, case = trees.language, trees.feature("Case")
    objects = trees.base.among("obj", "iobj") | trees.relation.among("nsubj:pass")
    cases = [case.among(*language.partitive_cases), case.among(*language.total_cases)]
    kinds = np.select([(objects & each)[heads] for each in cases], [1, 2])
    return pl.DataFrame(
        {
            "object_case": pl.Series(_OBJECT_CASES).gather(kinds),
            "quantity": pl.Series(_QUANTITIES).gather(_quantities(trees, objects)[heads]),
        }
    )


def _quantities(trees: Trees, objects: Mask) -> Rows:
    """Each object's index in `_QUANTITIES`: whether a numeral or a quantifier chose its case."""
    # Parsers often attach the quantifier of 'luen paljon kirjoja' to the verb.
    before_object = np.append(objects[1:] & (trees.head[1:] == trees.head[:-1]), False)
    near = objects | objects[trees.head] | before_object
    quantifier = trees.has_form(trees.language.quantifiers, among=near)
    quantified = quantifier | trees.governs(quantifier) | trees.pos.among("NUM")
    quantified[1:] |= (quantifier & before_object)[:-1]
    counted = trees.governs(trees.base.among("nummod"))
    return np.select([objects & counted, objects & quantified], [1, 2])
