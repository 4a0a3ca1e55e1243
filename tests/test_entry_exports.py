"""Entries as TEI Lex-0, DMLex, a sheet and a page: valid, credited, and with all text as text."""

import csv
import io
import json
import shutil
from dataclasses import replace

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html

from lexgraph import Lexicon, NotFoundError, UsageError
from lexgraph.curation.entries.entry import Credit, Entry, Example
from lexgraph.curation.entries.exports import dmlex, page, sheet, tei

TEI = {"t": tei.NAMESPACE}


@pytest.fixture(scope="module")
def valid(shared):
    """Parses the two exports of some entries, once their schemas have passed them."""
    lex0 = etree.RelaxNG(etree.parse(shared / "schemas" / "TEILex0.rng"))
    schema = json.loads((shared / "schemas" / "dmlex.schema.json").read_text("utf-8"))

    def parse(tei_text, dmlex_text):
        tree, resource = etree.fromstring(tei_text.encode()), json.loads(dmlex_text)
        lex0.assertValid(tree)
        jsonschema.Draft202012Validator(schema).validate(resource)
        return tree, resource

    return parse


@pytest.fixture(scope="module")
def written(sample_file, tmp_path_factory):
    with Lexicon(shutil.copy(sample_file, tmp_path_factory.mktemp("entries"))) as lexicon:
        lexicon.draft_entries("toucher", "s'irriter", "irriter", "étonner", "fr:googler", "pitää")
        entry = lexicon.entry("s'irriter")
        frame = "nsubj:NP = Experiencer, expl:NP<Refl>, ?obl:PP<de> = Stimulus"
        lexicon.save_entry(entry.edit(1, frames=frame, definition="Se fâcher."))
        yield lexicon


@pytest.mark.parametrize(
    ("language", "headwords", "credit"),
    [
        ("fr", ["étonner", "googler", "irriter", "s'irriter", "toucher"], "dicovalence (LGPL-LR)"),
        ("fi", ["pitää"], "fi_sample (licence not stated)"),
    ],
)
def test_each_export_is_valid_and_credits_its_sources(written, valid, language, headwords, credit):
    texts = [
        written.export_entries(f, language=language) for f in ("tei", "dmlex", "sheet", "page")
    ]
    tree, resource = valid(*texts[:2])
    assert tree.xpath("//t:entry/t:form/t:orth/text()", namespaces=TEI) == headwords
    assert [entry["headword"] for entry in resource["entries"]] == headwords
    assert all(credit in text for text in texts)


def test_an_export_needs_entries_of_one_language(written):
    with pytest.raises(UsageError, match="fi or fr"):
        written.export_entries("tei")
    with pytest.raises(NotFoundError, match="no entries in de"):
        written.export_entries("tei", language="German")


def test_the_sheet_is_read_back_as_a_lexicon(written, cli):
    cli("export", "sheet", "--language", "fr", "-o", "mine.csv", "--db", written.address)
    assert cli("import", "lexicon", "mine.csv", "--language", "fr", "--name", "mine").code == 0
    cypher = """MATCH (v:Verb)-[:HAS_ENTRY]->(e:Entry) OPTIONAL MATCH (e)-[r:HAS_CONSTRUCTION]->(c)
        RETURN e.number AS id, v.lemma AS verb, c.id AS frame, r.roles AS roles"""
    with Lexicon() as other:
        read = other.cypher(cypher).set_index("id")
    assert len(read) == written.query("entries", language="fr").senses.sum()
    assert list(read.loc["s'irriter 1"]) == [
        "irriter",
        "nsubj:NP,expl:NP<Refl>,?obl:PP<de>",
        ["Experiencer", "", "Stimulus"],
    ]


AWKWARD = st.lists(st.sampled_from([*"<>&\"' =,é😀日\n", "]]>", "<b>", "{{x}}", "&amp;"])).map(
    "".join
)


@settings(max_examples=25)
@given(AWKWARD, AWKWARD)
def test_what_users_type_stays_text(valid, first, second):
    headword = f"a{' '.join(first.split())}"
    entry = Entry("fr", headword, headword, credits=(Credit(f"c{second}", "corpus"),))
    quoted = Example(f"{first}x{second}", f"c{second}", "", len(first), len(first) + 1)
    entry = entry.add(label=first, definition=f"={second}", examples=[quoted, second]).add()
    entries = [entry, replace(entry, headword=f"{headword}b", senses=())]
    definition = entry.sense(1).definition
    tree, resource = valid(tei.write(entries, "fr"), dmlex.write(entries, "fr"))
    assert tree.findtext(".//t:def", namespaces=TEI) == definition
    assert "".join(tree.find(".//t:quote", TEI).itertext()) == quoted.text
    assert resource["entries"][0]["senses"][0]["definitions"] == [{"text": definition}]
    printed = html.fromstring(page.write(entries, "fr"))
    assert definition in printed.text_content() and quoted.text in printed.text_content()
    row = next(csv.DictReader(io.StringIO(sheet.write(entries, "fr"))))
    assert row["definition"] == f"'{definition}"
