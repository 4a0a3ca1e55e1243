"""Classes as VerbNet 3 has them: a file for each top class, within its schema.

The schema allows only its own roles and descriptions of frames, and no further attributes, so what
it has no place for stands in comments and in each description's `secondary`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from xml.etree.ElementTree import Comment, Element
from xml.sax.saxutils import escape

from lexgraph.analyses.classes.diagram import Row
from lexgraph.analyses.classes.exports import LinkedClasses, added_frames, tree_parents
from lexgraph.analyses.classes.markup import XML_DECLARATION, add, serialised
from lexgraph.spelling import fold
from lexgraph.valency.frames import ANY_LOCATIVE, IMPERSONAL, REFLEXIVE, Complement, complements_of
from lexgraph.valency.notation import common_forms, notation_of
from lexgraph.valency.pronominal import pronominal_form
from lexgraph.valency.vocabulary import vocabulary
from lexgraph.valency.words import in_words

_ROLES = {
    role.lower(): role
    for role in """Affector Agent Asset Attribute Axis Beneficiary Causer Circumstance Co-Agent
    Co-Patient Co-Theme Context Destination Direction Duration Experiencer Extent Final_Time Goal
    Init_Time Initial_Location Initial_State Instrument Location Manner Material Path Patient Pivot
    Precondition Predicate Product Recipient Result Source Stimulus Theme Time Topic Trajectory
    Value""".split()  # noqa: SIM905
} | {"cause": "Causer"}
# The schema's descriptions without roles. Of two that fit equally, the first is taken.
_DESCRIPTIONS = (
    *("NP V", "NP V NP", "NP V PP", "NP V S_INF", "NP V S", "NP V ADJ", "NP V ADV"),
    *("NP V NP S_INF", "NP V NP S", "NP V NP PP", "NP V NP NP", "NP V NP ADJ", "NP V NP ADV"),
    *("NP V PP PP", "NP V NP PP PP", "NP V NP NP PP", "S V NP", "It V"),
)
_SYNTAX_RESTRICTIONS = {"VPinf": "ac_to_inf", "Ssub": "that_comp"}
# VerbNet's order, in which the indirect object comes first.
_PLACES = ("nsubj", "csubj", "expl", "iobj", "obj", "prt", "obl", "xcomp", "ccomp", "advmod")


def verbnet_files(classes: LinkedClasses) -> dict[str, str]:
    """The text of each file, by its name."""
    rows, language, roles, spelt_labels = classes
    parents = tree_parents(rows)
    memberships = Counter(verb for row in rows for verb in row["verbs"])
    children: dict[str | None, list[Row]] = defaultdict(list)
    for row in rows:
        parent = parents[row["id"]]
        children[parent["id"] if parent else None].append(row)

    def family(row: Row) -> Iterator[Row]:
        yield row
        for child in children[row["id"]]:
            yield from family(child)

    def fill(element: Element, row: Row, verb: str, inherited: frozenset[str]) -> None:
        frames = added_frames(row, parents[row["id"]], roles)
        own = {_ROLES.get(role.lower(), "") for _, linking in frames for _, role in linking} - {""}
        element.append(_comment(_facts(row)))
        members, grid, listed = (add(element, tag) for tag in ("MEMBERS", "THEMROLES", "FRAMES"))
        for lemma in row["verbs"]:
            _member(members, lemma, element.attrib["ID"])
        for role in sorted(own - inherited):
            add(add(grid, "THEMROLE", type=role), "SELRESTRS")
        verb = verb if verb in row["verbs"] else _typical_verb(family(row), memberships)
        for frame, linking in frames:
            spelt = spelt_labels.get(frame, frame)
            _frame(add(listed, "FRAME"), frame, spelt, dict(linking), verb, language)
        subclasses = add(element, "SUBCLASSES")
        for number, child in enumerate(children[row["id"]], start=1):
            below = add(subclasses, "VNSUBCLASS", ID=f"{element.attrib['ID']}-{number}")
            fill(below, child, verb, inherited | own)

    files = {}
    for number, row in enumerate(children[None], start=1):
        verb = _typical_verb(family(row), memberships)
        # NLTK takes only unaccented letters and _ before a class's number.
        name = "_".join(re.findall("[a-z]+", fold(row["name"] or verb)))[:40] or "class"
        root = Element("VNCLASS", ID=f"{name}-{number}")
        fill(root, row, verb, frozenset())
        origin = f'<!-- Exported by lexgraph, with xml:lang="{language}" -->\n'
        files[f"{name}-{number}.xml"] = XML_DECLARATION + origin + serialised(root)
    return files


def _typical_verb(family: Iterable[Row], memberships: Counter[str]) -> str:
    """The verb with the largest share of its classes among these, and then with the most."""
    counts = Counter(verb for row in family for verb in row["verbs"])
    scores = {verb: (count / memberships[verb], count) for verb, count in counts.items()}
    return str(max(scores, key=scores.__getitem__, default=""))


def _facts(row: Row) -> str:
    facts = {
        "lexgraph class": row["id"],
        "name": row["name"],
        "tables": ", ".join(row["tables"]),
        "features": ", ".join(row["features"]),
        "stability": row["stability"],
    }
    return "; ".join(f"{name}: {value}" for name, value in facts.items() if value)


def _comment(text: str) -> Element:
    # NLTK finds members by a regular expression, which would also see those in a comment.
    return Comment(f" {re.sub('-(?=-)', '- ', escape(text))} ")  # type: ignore[return-value]


def _member(members: Element, lemma: str, class_id: str) -> None:
    name = lemma.replace(" ", "_")
    key = f"{name}#{class_id.partition('-')[2]}"
    # NLTK needs `name` first and `wn` second.
    attributes = {"name": name, "wn": "", "grouping": "", "fn_mapping": "None", "verbnet_key": key}
    add(members, "MEMBER").attrib = attributes


def _frame(
    element: Element, name: str, frame: str, roles: Mapping[int, str], verb: str, language: str
) -> None:
    is_french = notation_of(frame) == "french"
    slots = [
        (common_forms(complement)[0] if is_french else complement, roles.get(place, ""))
        for place, complement in enumerate(complements_of(frame))
    ]
    slots.sort(key=lambda slot: _PLACES.index(slot[0].function))
    primary = _description([complement for complement, _ in slots])
    add(element, "DESCRIPTION", descriptionNumber="", primary=primary, secondary=name, xtag="")
    add(add(element, "EXAMPLES"), "EXAMPLE", in_words(verb, frame, language))
    syntax = add(element, "SYNTAX")
    before = [slot for slot in slots if slot[0].function in ("nsubj", "csubj", "expl")]
    for complement, role in before:
        _term(syntax, complement, role, language)
    add(syntax, "VERB")
    for complement, role in slots[len(before) :]:
        _term(syntax, complement, role, language)
    # The schema demands a predicate, and this one claims the least.
    predicate = add(add(element, "SEMANTICS"), "PRED", value="occur")
    add(add(predicate, "ARGS"), "ARG", type="Event", value="E")


def _description(complements: Sequence[Complement]) -> str:
    """The schema's description that has most of the frame's phrases, and fewest others."""
    functions = {complement.function for complement in complements}
    subject = "S" if "csubj" in functions else "NP"
    if IMPERSONAL in complements and "nsubj" not in functions:
        subject = "It"
    phrases = Counter(filter(None, map(_phrase, complements)))

    def distance(description: str) -> tuple[int, int, bool]:
        first, _, *rest = description.split()
        return (
            (Counter(rest) - phrases).total(),
            (phrases - Counter(rest)).total(),
            first != subject,
        )

    return min(_DESCRIPTIONS, key=distance)


def _phrase(complement: Complement) -> str:
    """What a description calls a complement after the verb."""
    function, category, _ = complement
    if function in ("nsubj", "csubj", "expl", "prt"):
        return ""
    if function == "advmod":
        return "ADV"
    nominal = "PP" if function == "obl" and (category == "PP" or complement.marker) else "NP"
    return {"VPinf": "S_INF", "Ssub": "S", "XP": "ADJ"}.get(category, nominal)


def _term(syntax: Element, complement: Complement, role: str, language: str) -> None:
    function, category, marker = complement
    phrase = _phrase(complement)
    if complement == REFLEXIVE:
        add(syntax, "LEX", value=pronominal_form("", language).strip())
    elif function in ("expl", "prt"):
        add(syntax, "LEX", value=marker or vocabulary(language).impersonal)
    elif phrase in ("ADJ", "ADV"):
        if marker:
            add(syntax, "LEX", value=marker)
        add(syntax, phrase)
    else:
        if phrase == "PP" or (phrase == "S_INF" and marker):
            _preposition(syntax, marker)
        if role and role.lower() not in _ROLES:
            syntax.append(_comment(f"role: {role}"))
        restrictions = add(add(syntax, "NP", value=_ROLES.get(role.lower(), "NP")), "SYNRESTRS")
        if category in _SYNTAX_RESTRICTIONS:
            add(restrictions, "SYNRESTR", Value="+", type=_SYNTAX_RESTRICTIONS[category])


def _preposition(syntax: Element, marker: str) -> None:
    preposition = add(syntax, "PREP")
    restrictions = add(preposition, "SELRESTRS")
    if marker == ANY_LOCATIVE:
        add(restrictions, "SELRESTR", Value="+", type="loc")
    elif marker:
        preposition.set("value", marker.replace(" ", "_"))
