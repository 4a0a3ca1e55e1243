"""What extraction makes of small trees and of real treebanks."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.corpus.extraction import extract
from lexgraph.corpus.reading import extract_file
from lexgraph.corpus.trees import Trees
from lexgraph.errors import InputError, UsageError
from lexgraph.languages import language, language_of
from lexgraph.valency.frames import complements_of, frame_id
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
    "done": ("VERB", "Tense=Past|VerbForm=Part"),
    "thing": ("NOUN", "Number=Sing"),
    "self": ("PRON", "Reflex=Yes"),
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
    block = parse("\n".join(rows).encode())
    return extract(Trees(block.words, language(code)), block.sentences)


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


PASSIVE = "est/AUX/3/aux:pass pris/done/0/root"
TRANSITIVE = "nsubj:NP,obj:NP"
REFLEXIVE = "nsubj:NP,expl:NP<Refl>"


@pytest.mark.parametrize(
    ("code", "words", "frames"),
    [
        ("fr", f"il/PRON/3/nsubj:pass {PASSIVE} par/ADP/5/case Léa/name/3/obl", [TRANSITIVE]),
        (
            "fr",
            f"il/PRON/3/nsubj:pass {PASSIVE} par/ADP/5/case erreur/thing/3/obl",
            [f"{TRANSITIVE},obl:PP<par>"],
        ),
        ("fr", f"il/PRON/3/nsubj:pass {PASSIVE} et/CCONJ/5/cc lu/done/3/conj", [TRANSITIVE] * 2),
        ("fr", f"il/PRON/3/expl:subj {PASSIVE} de/ADP/5/mark lire/inf/3/csubj:pass", None),
        ("fr", "elle/PRON/3/nsubj:pass est/AUX/3/aux:pass venue=venir/done/0/root", ["nsubj:NP"]),
        ("fr", "elle/PRON/3/nsubj a/AUX/3/aux dormi/done/0/root", ["nsubj:NP"]),
        ("es", "fue/AUX/2/aux:pass visto/done/0/root", [TRANSITIVE]),
        (
            "de",
            "ihm/Dat/3/obl:arg wird/AUX/3/aux:pass geholfen/done/0/root",
            ["nsubj:NP,obl:NP<Dat>"],
        ),
        (
            "en",
            "she/PRON/3/nsubj:pass was/AUX/3/aux:pass given/done/0/root tea/thing/3/obj",
            [f"{TRANSITIVE},iobj:NP"],
        ),
        ("ru", "мост/Nom/3/nsubj:pass был/AUX/3/aux:pass снят/done/0/root", [f"{TRANSITIVE}<Acc>"]),
        (
            "fr",
            "on/PRON/3/nsubj:caus fait/AUX/3/aux:caus rire/inf/0/root Max/name/3/obj:agent",
            ["nsubj:NP"],
        ),
        ("fr", "je/PRON/3/nsubj me/PRON/3/obj lave/fin/0/root", [REFLEXIVE]),
        ("fr", "il/PRON/3/nsubj me/self/3/iobj parle/fin/0/root", ["nsubj:NP,obl:PP<à>"]),
        ("fr", "il/PRON/2/nsubj faut=falloir/fin/0/root ça/PRON/2/obj", ["expl:NP,obj:NP"]),
        ("fr", "Jean/name/2/nsubj vient/fin/0/root -il/PRON/2/expl:subj", ["nsubj:NP"]),
        ("fr", "j’/PRON/3/nsubj en/PRON/3/iobj parle/fin/0/root", ["nsubj:NP,obl:PP<de>"]),
        ("fr", "j’/PRON/3/nsubj en/PRON/3/obj veux/fin/0/root", [TRANSITIVE]),
        ("fr", "va/fin/0/root au/ADP/3/case lit/thing/1/obl", ["nsubj:NP,obl:PP<à>"]),
        (
            "fr",
            "va/fin/0/root jusqu’=jusque/ADP/4/case au/ADP/4/case lit/thing/1/obl",
            ["nsubj:NP,obl:PP<jusqu'à>"],
        ),
        (
            "fr",
            "v/fin/0/root à/ADP/6/case le/DET/2/fixed sein/X/2/fixed de/ADP/2/fixed ça/X/1/obl",
            ["nsubj:NP,obl:PP<au sein de>"],
        ),
        ("en", "did/fin/0/root it/PRON/1/obj myself/self/1/obl", [f"{TRANSITIVE},obl:NP"]),
        (
            "en",
            "met/fin/0/root regarding/VERB/3/case it/PRON/1/obl",
            ["nsubj:NP,obl:PP<regarding>"],
        ),
        ("cs", "vidí/fin/0/root to/Acc,Nom/1/obj", [f"{TRANSITIVE}<Acc>"]),
        ("xx", "v/fin/0/root a,b>/ADP/3/case n/thing/1/obl", ["nsubj:NP,obl:PP<a b>"]),
        ("fi", "saa/fin/0/root aikaan=aika/Ill/1/obl", ["nsubj:NP,prt:XP<aikaan>"]),
        ("fi", "saa/fin/0/root samaan/Ill/3/amod aikaan=aika/Ill/1/obl", ["nsubj:NP,obl:NP<Ill>"]),
    ],
)
def test_frames_are_active_and_have_one_spelling(code, words, frames):
    expected = frames or ["nsubj:NP,xcomp:VPinf<de>", "nsubj:NP"]
    assert tree(words, code).structures["frame"].to_list() == expected


@pytest.mark.parametrize("dative", ["lui/PRON/2/iobj", "lui/PRON/2/obl:arg", "me/PRON/2/iobj"])
@pytest.mark.parametrize("relation", ["xcomp", "ccomp", "obl:arg"])
def test_permettre_has_one_frame_however_it_is_annotated(dative, relation):
    found = tree(f"{dative} permet/fin/0/root d'=de/ADP/4/mark agir/inf/2/{relation}", "fr")
    assert found.structures["frame"][0] == "nsubj:NP,obl:PP<à>,xcomp:VPinf<de>"


def test_a_passive_under_a_modal_has_the_modals_subject_as_object():
    found = tree("loi/thing/2/nsubj doit/fin/0/root être/AUX/4/aux:pass lue/done/2/xcomp", "fr")
    assert found.complements.filter(verb="lue").select("function", "head").rows() == [
        ("obj", "loi")
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("de_passive_subject_and_agent", [("bauen", f"{TRANSITIVE}<Acc>")] * 2),
        ("de_reflexive_as_object", [("beeilen", REFLEXIVE)]),
        ("de_separable_verb", [("anrufen", f"{TRANSITIVE}<Acc>")] * 2),
        ("en_passive_participle_on_noun", [("steal", TRANSITIVE), ("burn", "nsubj:NP")]),
        ("en_pronoun_case_splits_slot", [("wait", "nsubj:NP,obl:PP<for>")] * 2),
        ("fr_se_without_reflex_feature", [("trouver", REFLEXIVE)] * 2),
        ("fr_spoken_repeated_preposition", [("partir", "nsubj:NP,obl:PP<en>")]),
        ("ja_passive_auxiliary", [("壊す", "nsubj:NP,obj:PP<を>")]),
        ("ja_verb_inside_fixed_phrase", [("寝る", "nsubj:NP"), ("居る", "nsubj:NP")]),
    ],
)
def test_the_frames_of_small_files(shared, name, expected):
    found = extract_file(shared / f"inputs/corpora/{name}.conllu", name[:2])
    assert found.structures.select("verb", "frame").rows() == expected


def test_negation_outside_finnish(shared):
    folder = shared / "inputs/corpora"
    czech = extract_file(folder / "cs_negative_prefix_on_verb.conllu", "cs")
    assert czech.structures["negation"].to_list() == ["verb"]
    estonian = extract_file(folder / "et_enam_no_longer_before_object.conllu", "et")
    assert estonian.structures["negation"].to_list() == ["verb", ""]
    assert set(estonian.complements["quantity"]) == {""}


@pytest.mark.parametrize(
    ("name", "relation"), [("fr_sud_relations", "comp:obj"), ("en_spacy_prep_pobj_labels", "pobj")]
)
def test_relations_that_are_not_uds_are_refused(shared, name, relation):
    with pytest.raises(InputError, match=f"line 1: .*not those of Universal.*{relation}"):
        extract_file(shared / f"inputs/corpora/{name}.conllu", name[:2])


@pytest.mark.parametrize(
    "name", ["french/fr_sequoia-ud-train", "english/en_ewt-ud-dev", "german/de_gsd-ud-dev"]
)
def test_passives_are_undone_in_real_treebanks(shared, name):
    path = shared / f"data/{name}.conllu"
    passives, agents = set(), set()
    for sentence, text in enumerate(path.read_text("utf-8").strip().split("\n\n"), 1):
        for cells in (line.split("\t") for line in text.split("\n") if line[0] != "#"):
            if cells[7] == "aux:pass":
                passives.add((sentence, int(cells[6])))
            elif cells[7] == "obl:agent":
                agents.add((sentence, int(cells[0])))
    found = extract_file(path, path.name[:2])
    frames = [
        frame
        for *place, frame in found.structures["sentence", "position", "frame"].rows()
        if tuple(place) in passives
    ]
    assert sum(bool(re.search("obj:|ccomp:", frame)) for frame in frames) > 0.95 * len(frames) > 50
    obliques = found.complements.filter(function="obl")["sentence", "position", "verb_position"]
    assert not [row for row in obliques.rows() if row[:2] in agents and row[::2] in passives]


RELATIONS = """root nsubj nsubj:pass csubj:pass expl expl:pv obj iobj obl obl:agent xcomp ccomp conj
    acl amod aux aux:pass cop case mark fixed compound:prt dep"""
WORDS = st.tuples(
    st.sampled_from(["se", "me", "en", "lui", "par", "an", "は", ",", "a<b", "falloir"]),
    st.sampled_from(
        ["fin", "inf", "done", "self", "thing", "PRON", "ADP", "AUX", "Acc,Dat", "Par"]
    ),
    st.integers(0, 8),
    st.sampled_from(RELATIONS.split()),
)


@pytest.mark.slow
@given(st.lists(WORDS, min_size=1, max_size=8), st.sampled_from(["fr", "de", "fi", "ja", "xx"]))
def test_any_tree_gives_frames_in_the_common_notation(words, code):
    text = " ".join(f"{a}/{b}/{head % (len(words) + 1)}/{c}" for a, b, head, c in words)
    found = tree(text, code)
    for frame in found.structures["frame"]:
        assert frame and frame == frame_id(set(complements_of(frame)))
    assert found.complements.null_count().sum_horizontal().item() == 0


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
    assert language("Finnish") == language("FI") == language("fin")
    assert [language(name).code for name in ("fre", "Hungarian", "hun", "qaa")] == [
        *("fr", "hu", "hu", "qaa")
    ]
    for name in ("corpus.conllu", "dev_set.conllu", "my_corpus.conllu"):
        with pytest.raises(UsageError, match="--language"):
            language_of(Path(name))


def test_a_users_description_of_a_language_overrides_the_built_in_one():
    Path("mine.toml").write_text('[fin]\nparticles = ["hukkaan"]')
    mine = language("mine.toml")
    assert (mine.code, mine.partitive_cases) == ("fi", ["Par"])
    found = tree("meni/fin/0/root hukkaan/Ill/1/obl", "mine.toml")
    assert found.structures["frame"][0] == "nsubj:NP,prt:XP<hukkaan>"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[fi", "not TOML"),
        ('particles = ["a"]', "exactly one language"),
        ('[fi]\nparticle = ["a"]', "'particle' is no key"),
        ('[fi]\nparticles = "a"', "a list of words"),
        ("[fi]\nclitics = { a = 1 }", "a table of words"),
        ('[fi]\ninfinitive = "("', "a regular expression"),
    ],
)
def test_a_faulty_description_of_a_language_is_refused(text, cause):
    Path("mine.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        language("mine.toml")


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
