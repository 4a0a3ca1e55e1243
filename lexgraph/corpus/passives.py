"""Which verbs are passive, and the patient of those that have no subject of their own."""

import numpy as np

from lexgraph.corpus.trees import NO_ROW, Mask, Rows, Trees


def passives(trees: Trees, reflexive: Mask) -> Mask:
    """Verbs in the passive, by their features, their dependents or their place in the tree."""
    language = trees.language
    helpers = trees.base.among("aux")
    signs = trees.relation.among("aux:pass", "nsubj:pass", "csubj:pass")
    if language.passive_auxiliaries:
        signs |= helpers & trees.lemma.among(*language.passive_auxiliaries)
    unmarked = trees.feature("Voice").among("")
    passive = trees.has("Voice=Pass") | unmarked & trees.governs(signs)
    if language.impersonal_passive:
        return passive & trees.is_verb
    # Without an auxiliary or an object, a past participle is passive: a car stolen in Rome.
    alone = ~trees.governs(helpers | trees.base.among("obj"))
    participle = unmarked & alone & trees.has("VerbForm=Part") & ~trees.has("Tense=Pres")
    modifier = trees.relation.among("acl", "amod", "advcl", "xcomp") & trees.has("Tense=Past")
    passive |= participle & (modifier | trees.governs(trees.relation.among("obl:agent")))
    passive |= participle & trees.base.among("conj") & passive[trees.head]
    # 'Son siège se trouve à Londres' is a reflexive use, though treebanks say nsubj:pass.
    active = trees.governs(reflexive) | trees.lemma.among(*language.never_passive)
    return passive & trees.is_verb & ~active


def adjectival_passives(trees: Trees) -> int:
    """How many passives are tagged as adjectives, whose lemma then names no verb: postavený."""
    passive = trees.governs(trees.relation.among("aux:pass"))
    return int(np.count_nonzero(passive & trees.pos.among("ADJ") & trees.has("VerbForm=Part")))


def understood_patients(trees: Trees, passive: Mask, subject: Rows) -> tuple[Rows, Rows]:
    """Passives whose patient is no dependent of theirs, and the row of that patient.

    It is the noun that a participle modifies, or a subject that the verb shares.
    """
    impersonal = trees.language.impersonal_passive
    own = ("obj", "ccomp") if impersonal else ()
    verbs = np.flatnonzero(passive & ~trees.governs(trees.base.among("nsubj", "csubj", *own)))
    heads = trees.head[verbs]
    modifies = trees.relation.among("acl", "amod")[verbs]
    modifies &= trees.pos.among("NOUN", "PROPN", "PRON")[heads]
    patients = np.where(modifies, heads, NO_ROW if impersonal else subject[verbs])
    return verbs[patients != NO_ROW], patients[patients != NO_ROW]
