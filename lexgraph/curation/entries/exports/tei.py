"""TEI Lex-0, the DARIAH baseline for dictionaries."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from lxml import etree
from lxml.builder import ElementMaker

from lexgraph.curation.entries.entry import Entry, Example, Sense
from lexgraph.curation.entries.exports import common
from lexgraph.curation.entries.frames import read_frame
from lexgraph.valency.frames import construction_id

NAMESPACE = "http://www.tei-c.org/ns/1.0"
_ID, _LANG = (f"{{http://www.w3.org/XML/1998/namespace}}{name}" for name in ("id", "lang"))
_LISTS = {"lexicon": "dictionaries", "corpus": "corpora"}

E = ElementMaker(namespace=NAMESPACE, nsmap={None: NAMESPACE})
Element: TypeAlias = etree._Element


def write(entries: Sequence[Entry], language: str) -> str:
    body = E.body(*map(_entry, entries))
    document = E.TEI(_header(entries, language), E.text(body), type="lex-0")
    text = etree.tostring(document, encoding="UTF-8", xml_declaration=True, pretty_print=True)
    return str(text, "utf-8")


def _header(entries: Sequence[Entry], language: str) -> Element:
    credits = common.credits(entries)
    sources = [
        E.listBibl(*listed, type=name)
        for kind, name in _LISTS.items()
        if (
            listed := [
                E.bibl(E.title(each.name), E.note(each.licence or "not stated", type="licence"))
                for each in credits
                if each.kind == kind
            ]
        )
    ]
    terms = f"These entries draw on {', '.join(map(str, credits))}." if credits else ""
    file = E.fileDesc(
        E.titleStmt(E.title(common.title(language))),
        E.publicationStmt(
            E.authority("The entries' authors"),
            E.availability(E.p(terms or "These entries draw on no source."), status="unknown"),
        ),
        *([E.sourceDesc(*sources)] if sources else []),
    )
    languages = E.langUsage(
        E.language(ident=language, role="objectLanguage"),
        *(
            E.language(ident=t, role="targetLanguage")
            for t in common.translation_languages(entries)
        ),
    )
    header: Element = E.teiHeader(file, E.profileDesc(languages))
    return header


def _entry(entry: Entry) -> Element:
    element: Element = E.entry(
        {_ID: common.identifier(entry), _LANG: entry.language, "type": "mainEntry"},
        E.form(E.orth(entry.headword), type="lemma"),
        E.gramGrp(E.gram("verb", type="pos", norm="VERB")),
    )
    for number, sense in enumerate(entry.senses, 1):
        names = {_ID: common.identifier(entry, sense), "n": str(number)}
        element.append(E.sense(names, *_sense(entry, sense)))
    return element


def _sense(entry: Entry, sense: Sense) -> Iterator[Element]:
    if sense.label:
        yield E.usg(sense.label, type="hint")
    for frame in sense.frames:
        slots = read_frame(frame)
        yield E.gramGrp(
            E.gram(entry.in_words(frame), type="valency", norm=construction_id(slots)),
            *(E.gram(slot.role, type="role", norm=str(slot)) for slot in slots if slot.role),
        )
    if sense.definition:
        yield E("def", sense.definition)
    for language, text in sense.equivalents:
        yield E.cit({_LANG: language}, E.form(E.orth(text)), type="translationEquivalent")
    yield from map(_example, sense.examples)
    for reading in sense.readings:
        yield E.xr(E.ref(reading, type="sense"), type="related", subtype="reading")
    for pattern in sense.patterns:
        yield E.note(pattern, type="pattern")
    if sense.origin == "unlisted":
        yield E.note("From a corpus; the lexicons lack it.", type="origin")
    yield E.note(sense.status, type="status")


def _example(example: Example) -> Element:
    before, verb, after = example.around_verb
    quote = E.quote(before, E.hi(verb), after) if verb else E.quote(example.text)
    element: Element = E.cit(quote, type="example")
    if example.source:
        place = [E.citedRange(example.place)] if example.place else []
        element.append(E.bibl(E.title(example.source), *place))
    return element
