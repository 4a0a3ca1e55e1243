"""What a verb occurrence owes to its clause: mood, voice and the scope of negation."""

import numpy as np
import polars as pl

from lexgraph.corpus.trees import VALUE, Mask, Rows, Trees

NEGATIONS = ("", "verb", "auxiliary", "governor")
# Chains are followed by doubling, so this reaches 2**4 links up, and ends on a cycle too.
_DOUBLINGS = 4


def describe_clauses(trees: Trees, verbs: Rows, passive: Mask) -> pl.DataFrame:
    """clause, form, mood, voice, negation, inflected and doubtful, for the given verbs."""
    mood, voice = trees.feature("Mood"), trees.feature("Voice")
    has_mood, has_voice = ~mood.among(""), ~voice.among("")
    negative = _negative_words(trees)
    mood_bearer = _mood_bearers(trees, has_mood, negative)
    tensed = has_mood[mood_bearer] | trees.has("VerbForm=Fin")
    mood_source, negation = _inherit(trees, tensed, negative)
    other_voice = (has_voice & ~passive & ~voice.among("Pass"))[verbs]
    plain_voice = pl.Series(["Act", "Pass"]).gather(passive[verbs].view(np.uint8))
    return pl.DataFrame(
        {
            "clause": trees.base.map(VALUE.replace("nmod", "obl")).at(verbs),
            "form": trees.feature("VerbForm").at(verbs),
            "mood": mood.at(mood_bearer[mood_source[verbs]]),
            "voice": voice.at(verbs).zip_with(pl.Series(other_voice), plain_voice),
            "negation": pl.Series(NEGATIONS).gather(negation[verbs]),
            "inflected": (has_mood & has_voice)[verbs],
            "doubtful": _possessed_nouns(trees)[verbs],
        }
    )


def _negative_words(trees: Trees) -> Mask:
    return (
        trees.has("Polarity=Neg", "Negative=Neg")
        | trees.base.among("neg")
        | trees.lemma.among(*trees.language.negators)
    )


def _mood_bearers(trees: Trees, has_mood: Mask, negative: Mask) -> Rows:
    """The word that shows each word's mood: itself, else its auxiliary, else its negation."""
    bearer = trees.rows.copy()
    helpers = trees.base.among("aux", "cop", "neg") & has_mood & ~has_mood[trees.head]
    for chosen in (helpers & negative, helpers & ~negative):
        bearer[trees.head[chosen]] = trees.rows[chosen]
    return bearer


def _conjuncts_opened_by(trees: Trees, conjunctions: Mask) -> Mask:
    """UD 2 attaches a conjunction to the conjunct after it, UD 1 to the first of all."""
    early = conjunctions & (trees.head > trees.rows)
    late = np.flatnonzero(conjunctions & (trees.head < trees.rows))
    conjuncts = np.flatnonzero(trees.base.among("conj"))
    size = len(trees.rows)
    keys = np.sort(trees.head[conjuncts] * size + conjuncts)
    following = np.append(keys, -1)[np.searchsorted(keys, trees.head[late] * size + late)]
    return trees.governs(early) | trees.mask(
        following[following // size == trees.head[late]] % size
    )


def _inherit(trees: Trees, tensed: Mask, negative: Mask) -> tuple[Rows, Rows]:
    """The word at the top of each word's chain, and each word's index in `NEGATIONS`.

    A word with no tense of its own lies in its governor's clause when it is a complement
    (en halua lukea, ei ole aikaa lukea) or a conjunct (en ole lukenut tai kirjoittanut).
    """
    language, conjunction = trees.language, trees.base.among("cc")
    own = (negative | trees.has("Connegative=Yes", *language.negative_features)) & trees.is_verb
    helped = trees.governs(negative & trees.base.among("aux", "neg", "advmod", "mark", "cop"))
    helped |= trees.governs(trees.has("Connegative=Yes") & trees.base.among("aux", "cop"))
    helped |= _conjuncts_opened_by(trees, negative & conjunction)
    contrasted = _conjuncts_opened_by(trees, trees.lemma.among(*language.adversatives))
    infinitive = trees.has("VerbForm=Inf")
    linked = ~tensed & (
        trees.base.among("xcomp", "ccomp", "csubj", "obj", "nsubj")
        | (trees.base.among("conj") & ~contrasted)
        | (trees.base.among("acl") & infinitive)
    )
    top = np.where(linked, trees.head, trees.rows)
    negated = own | helped
    for _ in range(_DOUBLINGS):
        negated = negated | negated[top]
        top = top[top]
    return top, np.select([own, helped, negated], [1, 2, 3])


def _possessed_nouns(trees: Trees) -> Mask:
    """Nouns such as tukemme, 'our support', that a parser has taken for finite verbs."""
    language = trees.language
    if not language.possessive_ending:
        return trees.mask(trees.rows[:0])
    nominal = (
        ~trees.lemma.test(VALUE.str.contains(language.infinitive))
        | trees.feats.test(VALUE.str.contains("[psor]", literal=True))
        | trees.base.among("nsubj", "obj", "obl", "nmod")
        | trees.governs(trees.relation.among("det", "amod", "nmod:poss"))
    )
    rows = np.flatnonzero(nominal & trees.is_verb & ~trees.has("VerbForm=Inf", "VerbForm=Part"))
    ending = trees.words["form"].gather(rows).str.ends_with(language.possessive_ending)
    return trees.mask(rows[ending.to_numpy()])
