"""The function of each of a verb's dependents in the active clause."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lexgraph.corpus.trees import NO_ROW, VALUE, Mask, Trees

# In the order in which a frame writes them.
FUNCTIONS = ("nsubj", "csubj", "expl", "obj", "iobj", "obl", "xcomp", "ccomp", "prt")
NSUBJ, CSUBJ, EXPL, OBJ, IOBJ, OBL, XCOMP, CCOMP, PRT = range(len(FUNCTIONS))
NO_FUNCTION = NO_ROW
Codes = NDArray[np.int8]

_SUBTYPES = {
    "compound:prt": "prt",
    # The causee is the verb's own subject, and the causer is none of its complements.
    **dict.fromkeys(("obj:agent", "iobj:agent"), "nsubj"),
    **dict.fromkeys(("nsubj:caus", "nsubj:outer", "csubj:outer"), "none"),
    **dict.fromkeys(("nmod:poss", "nmod:gobj", "nmod:gsubj"), "none"),
}
# Other subtypes are dropped: obl:arg and obl:mod are gold, which no analysis may see.
_FUNCTION = VALUE.replace(_SUBTYPES).str.split(":").list.first().replace("nmod", "obl")


@dataclass(frozen=True)
class Functions:
    """Each array has an entry for each word."""

    function: Codes
    """An index in `FUNCTIONS`, or `NO_FUNCTION`."""
    infinitive: Mask
    whole_clause: Mask
    promoted: Mask
    """Subjects of passives, which are now objects."""
    clitic: Mask
    """Pronouns that the language's `clitics` list."""

    def among(self, *functions: int) -> Mask:
        found: Mask = np.logical_or.reduce([self.function == each for each in functions])
        return found


def find_functions(trees: Trees, is_structure: Mask, passive: Mask, reflexive: Mask) -> Functions:
    """What the tree alone decides. `slots.describe_slots` has the rules that need the marker."""
    dependent = is_structure[trees.head] & trees.attached
    function = trees.relation.map(_FUNCTION).place_in(FUNCTIONS)
    function = np.where(dependent, function, np.int8(NO_FUNCTION))
    clitic = _mend_pronouns(trees, function, dependent, reflexive)
    promoted = _undo_passives(trees, function, passive, reflexive)
    loose = dependent & (trees.base.among("advmod") | (function == OBL) | (function == XCOMP))
    # Aikaan is a particle in 'saada aikaan', and a noun in 'samaan aikaan'.
    phrases = trees.governs(~trees.base.among("punct", "advmod")) | trees.is_verb
    loose &= ~phrases | trees.base.among("advmod")
    function[trees.has_form(trees.language.particles, among=loose)] = PRT
    infinitive, whole_clause = _sort_clauses(trees, function)
    return Functions(function, infinitive, whole_clause, promoted, clitic)


def _mend_pronouns(trees: Trees, function: Codes, dependent: Mask, reflexive: Mask) -> Mask:
    """Gives reflexives, dummies and clitics their function in place, and returns the clitics."""
    language = trees.language
    bare = dependent & trees.pos.among("PRON") & ~trees.governs(trees.base.among("case"))
    unsure = bare & trees.base.among("obj", "iobj", "dep") & ~trees.relation.among("obj:agent")
    function[trees.has_form(language.subject_clitics, among=unsure)] = NSUBJ
    impersonal = trees.lemma.among(*language.impersonal_verbs)[trees.head]
    function[bare & impersonal & (function == NSUBJ)] = EXPL
    eligible = bare & trees.base.among("obj", "iobj", "obl", "nmod", "dep", "expl")
    eligible &= function != NSUBJ
    function[trees.has_form(language.dative_clitics, among=eligible)] = IOBJ
    clitic = trees.has_form(language.clitics, among=eligible)
    function[clitic & (function == NO_FUNCTION)] = OBL
    # 'Me' that is attached as a reflexive, but does not agree with the subject, is a dative.
    expletive = (function == EXPL) & ~reflexive & ~clitic
    function[trees.has_form(language.reflexives, among=expletive)] = IOBJ
    # An expletive in an object's case doubles that object, and the -il of 'Jean vient-il'
    # doubles the subject.
    expletive &= function == EXPL
    copies = expletive & (trees.has("Case=Acc", "Case=Dat") | trees.relation.among("expl:comp"))
    rows = np.flatnonzero(expletive & trees.governs(function == NSUBJ)[trees.head])
    copies[rows[trees.words["form"].gather(rows).str.starts_with("-").to_numpy()]] = True
    function[copies & ~(trees.has("Case=Nom") & trees.has("Case=Acc"))] = NO_FUNCTION
    function[dependent & reflexive] = EXPL
    return clitic


def _undo_passives(trees: Trees, function: Codes, passive: Mask, reflexive: Mask) -> Mask:
    """Makes objects of the subjects of passives and subjects of their agents, in place."""
    in_passive = passive[trees.head]
    if trees.language.impersonal_passive:
        in_passive = trees.relation.among("nsubj:pass", "csubj:pass")
    promoted: Mask = in_passive & (function == NSUBJ)
    beside_object = trees.governs(function == OBJ)[trees.head] & trees.language.recipient_passive
    function[promoted] = OBJ
    function[promoted & beside_object] = IOBJ
    function[in_passive & (function == CSUBJ)] = CCOMP
    # The 'it' of 'it is said that' is not there in the active.
    function[in_passive & (function == EXPL) & ~reflexive] = NO_FUNCTION
    agent = trees.relation.among("obl:agent", "nmod:agent") & (function == OBL)
    function[agent & (passive | ~trees.governs(function == NSUBJ))[trees.head]] = NSUBJ
    return promoted


def _sort_clauses(trees: Trees, function: Codes) -> tuple[Mask, Mask]:
    """Infinitives and finite clauses. In place, these become xcomp and those ccomp."""
    helpers = trees.base.among("aux", "cop")
    tensed, infinitival = trees.has("VerbForm=Fin"), trees.has("VerbForm=Inf")
    finite = tensed | trees.governs(helpers & tensed)
    untensed = (trees.is_verb & infinitival | trees.governs(helpers & infinitival)) & ~finite
    is_open, is_closed = function == XCOMP, (function == CCOMP) | (function == CSUBJ)
    # Such a participle alone is a predicative: il semble perdu, pitää hyväksyttävänä.
    adjectival = trees.has("VerbForm=Part") & trees.has("Tense=Past", "Case=Ess", "Case=Tra")
    adjectival &= ~trees.governs(helpers)
    nominal = ((function == OBL) | (function == OBJ)) & ~trees.has("Case=Par", "Case=Gen")
    infinitive = is_open & trees.is_verb & ~adjectival | (is_open | is_closed | nominal) & untensed
    whole_clause = is_closed & ~infinitive | is_open & finite & trees.governs(
        trees.base.among("mark")
    )
    infinitive &= ~whole_clause
    function[infinitive & (function != CSUBJ)] = XCOMP
    function[whole_clause & (function != CSUBJ)] = CCOMP
    return infinitive, whole_clause
