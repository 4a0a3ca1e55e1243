"""Raw text through a spaCy pipeline. The pipeline is a rule, so that nothing is downloaded."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.corpus import parsing
from lexgraph.corpus.reading import extract_file


@pytest.fixture(scope="module")
def pipelines(tmp_path_factory):
    spacy = pytest.importorskip("spacy")

    @spacy.Language.component("verb_first")
    def verb_first(document):
        verb = None
        for token in document:
            verb = token if verb is None else verb
            token.head, token.lemma_ = verb, token.lower_
            token.pos_, token.dep_ = ("VERB", "ROOT") if token == verb else ("NOUN", "obj")
            token.set_morph("Case=Par")
            if token.is_punct:
                token.pos_, token.dep_, verb = "PUNCT", "punct", None
        return document

    folder = tmp_path_factory.mktemp("pipelines")
    pipeline = spacy.blank("fi")
    pipeline.to_disk(folder / "blank")
    pipeline.add_pipe("verb_first")
    pipeline.to_disk(folder / "rule")
    english = spacy.blank("en")
    parser = english.add_pipe("parser")
    for label in ("nsubj", "prep", "pobj"):
        parser.add_label(label)
    english.initialize()
    english.to_disk(folder / "english")
    return folder


def test_parsed_text_can_be_imported(pipelines, cli):
    Path("text.txt").write_bytes("Syön\r\n  leipää. Juon\tteetä!\r\n\r\nLuen".encode("cp1252"))
    assert not cli("parse", "text.txt", "--model", pipelines / "rule", "-o", "fi_out.conllu").code
    found = extract_file(Path("fi_out.conllu"), "fi")
    assert found.sentences["text"].to_list() == ["Syön leipää.", "Juon teetä!", "Luen"]
    assert found.complements.select("verb", "head").rows() == [
        ("syön", "leipää"),
        ("juon", "teetä"),
    ]
    printed = cli("parse", "text.txt", "--model", pipelines / "rule").out
    assert printed == Path("fi_out.conllu").read_text("utf-8")


@pytest.mark.parametrize(
    ("model", "cause"),
    [("blank", "no dependency parser"), ("x", "loaded"), ("english", "pobj, prep")],
)
def test_a_wrong_pipeline_leaves_the_earlier_output(pipelines, cli, model, cause):
    Path("text.txt").write_text("Luen kirjaa.")
    Path("out").write_text("earlier")
    run = cli("parse", "text.txt", "--model", pipelines / model, "-o", "out")
    assert run.code
    assert cause in run.err
    assert Path("out").read_text() == "earlier"


@given(st.text("aB., \n"))
def test_passages_are_short_and_lose_nothing(text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parsing, "MAX_PASSAGE", 5)
        passages = list(parsing.passages(text))
    assert all(0 < len(passage) <= 5 for passage in passages)
    assert "".join("".join(passages).split()) == "".join(text.split())
