"""What extraction makes of small trees and of real treebanks."""

import re
from pathlib import Path

import pytest

from lexgraph.corpus.extraction import extract
from lexgraph.corpus.reading import extract_file
from lexgraph.errors import UsageError
from lexgraph.languages import language, language_of
from lexgraph_loaders.conll import parse

FINITE = "Mood=Ind|VerbForm=Fin|Voice=Act"
TAGS = {
    "fin": ("VERB", FINITE),
    "conneg": ("VERB", "Connegative=Yes|Mood=Ind|VerbForm=Fin"),
    "inf": ("VERB", "VerbForm=Inf"),
    "abe": ("VERB", "Case=Abe|VerbForm=Inf"),
    "part": ("VERB", "Case=Nom|VerbForm=Part"),
    "aux": ("AUX", "Mood=Cnd|VerbForm=Fin"),
    "neg": ("AUX", "Polarity=Neg|VerbForm=Fin"),
    "neg1": ("VERB", "Negative=Neg|VerbForm=Fin"),
    "name": ("PROPN", "_"),
}


def tree(words, code="fi"):
    """Words are form/tag/head/relation; a tag is one of TAGS, a case or a part of speech."""
    rows = []
    for number, word in enumerate(words.split(), 1):
        form, tag, head, relation = word.split("/")
        pos, feats = TAGS.get(tag, (tag, "_") if tag.isupper() else ("NOUN", f"Case={tag}"))
        form, _, lemma = form.partition("=")
        rows.append(
            f"{number}\t{form}\t{lemma or form}\t{pos}\t_\t{feats}\t{head}\t{relation}\t_\t_"
        )
    return extract(parse("\n".join(rows).encode()), language(code))


@pytest.mark.parametrize(
    ("words", "negations"),
    [
        ("en/neg/2/aux lue/conneg/0/root", ["verb"]),
        ("en/neg/3/aux ole/aux/3/aux lukenut/part/0/root", ["auxiliary"]),
        ("en/neg1/3/neg ole/aux/3/aux lukenut/part/0/root", ["auxiliary"]),
        (
            "en/neg/2/aux halua/conneg/0/root yrittää/inf/2/xcomp lukea/inf/3/xcomp",
            ["verb", "governor", "governor"],
        ),
        (
            "en/neg/2/aux lukenut/part/0/root tai/CCONJ/4/cc kirjoittanut/part/2/conj",
            ["auxiliary", "governor"],
        ),
        (
            "en/neg/2/aux lukenut/part/0/root vaan/CCONJ/4/cc kirjoittanut/part/2/conj",
            ["auxiliary", ""],
        ),
        ("en/neg/2/aux lue/conneg/0/root ja/CCONJ/4/cc kirjoitan/fin/2/conj", ["verb", ""]),
        ("luin/fin/0/root enkä/neg/3/cc kirjoittanut/part/1/conj", ["", "auxiliary"]),
        ("luin/fin/0/root enkä/neg1/1/cc kirjoittanut/part/1/conj", ["", "auxiliary"]),
        ("en/neg/2/aux saa/conneg/0/root lupaa/Par/2/obj lukea/inf/3/acl", ["verb", "governor"]),
        ("en/neg/2/aux sano/conneg/0/root että/SCONJ/4/mark luen/fin/2/ccomp", ["verb", ""]),
        ("lähdin/fin/0/root lukematta/abe/1/advcl", ["", "verb"]),
        ("lukea/inf/2/xcomp haluta/inf/1/xcomp", ["", ""]),
    ],
)
def test_the_scope_of_negation(words, negations):
    found = tree(words).structures
    assert found["negation"].to_list() == negations


def test_mood_comes_from_the_auxiliary_and_passes_down_a_chain():
    found = tree("olisi/aux/2/aux:pass haluttu/part/0/root lukea/inf/2/xcomp").structures
    assert found.select("mood", "voice", "inflected").rows() == [
        ("Cnd", "Pass", False),
        ("Cnd", "Act", False),
    ]


@pytest.mark.parametrize(
    ("words", "quantity"),
    [
        ("luen/fin/0/root kirjaa/Par/1/obj", ""),
        ("luen/fin/0/root kolme/NUM/3/nummod kirjaa/Par/1/obj", "numeral"),
        ("luen/fin/0/root paljon/ADV/3/advmod kirjoja/Par/1/obj", "quantifier"),
        ("luen/fin/0/root paljon/ADV/1/advmod kirjoja/Par/1/obj", "quantifier"),
        ("luen/fin/0/root monta=moni/Par/3/det kirjaa/Par/1/obj", "quantifier"),
        ("luen/fin/0/root monet=moni/Nom/3/det kirjat/Nom/1/obj", ""),
    ],
)
def test_objects_whose_case_a_quantity_chose(words, quantity):
    assert tree(words).complements["quantity"].to_list() == [quantity]


@pytest.mark.parametrize(("word", "doubtful"), [("tukemme=tuki", True), ("tuemme=tukea", False)])
def test_a_possessive_taken_for_a_verb_ending(word, doubtful):
    assert tree(f"{word}/fin/0/root").structures["doubtful"].to_list() == [doubtful]


@pytest.mark.parametrize(
    ("code", "words", "frame"),
    [
        ("fi", "puhun/fin/0/root isän/Gen/1/obl kanssa/ADP/2/case", "obl:PP<kanssa+Gen>"),
        (
            "fi",
            "pidän/fin/0/root hyvänä/Ess/1/xcomp:ds sitä/Par/1/obj",
            "obj:NP<Par>,xcomp:XP<Ess>",
        ),
        (
            "fi",
            "otan/fin/0/root kirjan/Gen/1/dobj mukaan/ADV/1/advmod",
            "obj:NP<Tot>,prt:XP<mukaan>",
        ),
        ("fi", "sanon/fin/0/root ett/SCONJ/3/mark luettu/part/1/ccomp", "ccomp:Ssub<että>"),
        (
            "fr",
            "va/fin/0/root à/ADP/5/case partir/inf/2/fixed d'=de/ADP/2/fixed ici/ADV/1/obl:mod",
            "obl:PP<à partir de>",
        ),
        ("fr", "livre/NOUN/2/nsubj:pass lu/part/0/root", "obj:NP"),
        ("ja", "駅/NOUN/4/obl に/ADP/1/case は/ADP/1/case 行く/VERB/0/root", "obl:PP<に>"),
        ("et", "loen/fin/0/root raamatu/Gen/1/obj", "obj:NP<Tot>"),
        ("de", "lese/fin/0/root Buch/Acc/1/obj", "obj:NP<Acc>"),
    ],
)
def test_case_frames(code, words, frame):
    assert tree(words, code).structures["frame"][0] == f"nsubj:NP,{frame}"


def test_lemmas_lose_compound_marks_and_capitals_but_for_names():
    found = tree("Alle#kirjoittaa/fin/0/root EU#maa/name/1/nsubj Työ#aika#laki/Gen/1/obj")
    assert found.structures["verb"].to_list() == ["allekirjoittaa"]
    assert found.complements["head"].to_list() == ["EUmaa", "työaikalaki"]
    assert tree("alla_kirjutama/fin/0/root", "et").structures["verb"][0] == "allakirjutama"


def test_a_participle_names_the_noun_that_it_modifies():
    found = tree("tehty/part/2/acl päätös/Nom/3/nsubj pitää/fin/0/root")
    assert found.structures["antecedent"].to_list() == ["päätös", None]


def test_a_sentence_without_a_verb_gives_nothing():
    found = tree("Kiitos/Nom/0/root")
    assert found.sentences.height == found.structures.height == found.complements.height == 0


def test_the_language_of_a_file():
    names = ("fi_tdt-ud-dev.conllu", "et-ud-dev.conllu", "sme_giella-ud-test.conllu.gz")
    assert [language_of(Path(name)).code for name in names] == ["fi", "et", "sme"]
    assert language("Finnish") == language("FI")
    for name in ("corpus.conllu", "dev_set.conllu", "my_corpus.conllu"):
        with pytest.raises(UsageError, match="--language"):
            language_of(Path(name))


def same(one, other):
    return one.structures.equals(other.structures) and one.complements.equals(other.complements)


def test_gold_annotation_changes_nothing(shared):
    plain = extract_file(shared / "data/finnish-ud1/fi-ud-dev.conllu", "fi")
    assert same(extract_file(shared / "data/finnish-propbank/fipb-ud-dev.conllu", "fi"), plain)
    french = shared / "data/french/fr_sequoia-ud-dev.conllu"
    Path("bare").write_bytes(re.sub(rb"obl:(arg|mod)", b"obl", french.read_bytes()))
    assert same(extract_file(Path("bare"), "fr"), extract_file(french, "fr"))


def test_ud_1_gives_the_structures_of_ud_2(shared):
    file = shared / "data/finnish/fi_tdt-ud-dev.conllu"
    text = re.sub(
        r"\tAUX(\t.*)Polarity=Neg(.*)\taux\t",
        r"\tVERB\1Negative=Neg\2\tneg\t",
        file.read_text("utf-8"),
    )
    for new, old in {"obj": "dobj", "obl": "nmod", "aux:pass": "auxpass", "fixed": "mwe"}.items():
        text = text.replace(f"\t{new}\t", f"\t{old}\t")
    Path("ud1").write_text(text, encoding="utf-8")
    assert same(extract_file(Path("ud1"), "fi"), extract_file(file, "fi"))


@pytest.mark.parametrize("name", ["french/fr_sequoia-ud-dev", "japanese/ja_gsd-ud-dev"])
def test_sentences_are_spelt_as_the_treebank_states_them(shared, name):
    text = (shared / f"data/{name}.conllu").read_text("utf-8")
    Path("bare").write_text(text.replace("# text =", "#"), encoding="utf-8")
    spelt = set(extract_file(Path("bare"), "xx").sentences["text"])
    assert len(spelt) > 300
    assert spelt <= set(re.findall("# text = (.*)", text))
