"""`lexgraph lattice` on contexts as people save them."""

import gzip
import resource
import subprocess
import sys

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lexgraph import Lexicon
from lexgraph.errors import InputError, UsageError
from lexgraph.fca.context import Context
from lexgraph_loaders.context import read

CXT = "B\n\n3\n2\n\nsea gull\nhélicoptère\nstone\nflies\nis alive\nXX\nX.\n..\n"
CSV = ",flies,is alive\nsea gull,X,X\nhélicoptère,X,\nstone,,\n"
SAME_CONTEXT = {
    "plain.cxt": CXT,
    "named.cxt": CXT.replace("B\n\n", "B\nThings that fly\n"),
    "numbered.cxt": CXT.replace("B\n\n", "B\n2024\n"),
    "tight.cxt": CXT.replace("\n\n", "\n"),
    "windows.CXT": "\ufeff" + CXT.replace("\n", " \r\n").rstrip(),
    "lower.cxt": CXT.replace("X", "x") + "\n\n",
    "latin.cxt": CXT.encode("cp1252"),
    "packed.cxt.gz": gzip.compress(CXT.encode()),
    "names last.csv": "flies,is alive,\n1E+00,１,sea gull\n1.0,0,hélicoptère\n0,0,stone\n",
    "other suffix.ctx": CXT,
    "by content.txt": CXT,
    "plain.csv": CSV,
    "title.csv": "Things that fly,,\n,,\nname" + CSV + ",,\n",
    "semicolons.csv": CSV.replace(",", ";").encode("cp1252"),
    "tabs.txt": CSV.replace(",", "\t").encode("utf-16"),
    "shifted.csv": "".join(f",{line}\n" for line in CSV.splitlines()),
    "pandas.csv": ",flies,is alive\nsea gull,True,True\nhélicoptère,True,False\nstone,False,False",
    "r.tsv": '"flies"\t"is alive"\n"sea gull"\t1\t1\n"hélicoptère"\t1\t0\n"stone"\t0\t0\n',
}
FAULTS = {
    "empty.cxt": ("", "empty"),
    "other.cxt": (CSV, "line 1: it does not start with a line B"),
    "cut.cxt": (CXT[:-3], "take 8 lines of names and rows, but there are 7"),
    "short.cxt": (CXT[:-2], "line 13: the row has 1 cells"),
    "stray.cxt": (CXT.replace("X.", "X?"), "line 12: a cell holds '?'"),
    "huge.cxt": ("B\n\n999999999\n999999999\n", "but there are 0"),
    "values.csv": (CSV.replace("gull,X", "gull,often"), "line 2: the cell under 'flies'"),
    "cut.csv": (CSV[:-3], "line 4: the last row is shorter"),
    "units.csv": (CSV + ",-,-\n", "line 5: the row names no object"),
    "headless.csv": ("gull,1,1\nstone,0,0\n", "no row of headings"),
    "nameless.csv": ("a,b\n1,0\n1,1\n", "first column holds crosses"),
    "wide.csv": (CSV + "bat,X,X,X\n", "line 5: a cell is filled in a column with no heading"),
    "words.dat": ("1 2\n3 four\n", "line 2: 'four'"),
    "context.pdf": (CSV, "Give a .cxt"),
    "two.csv": ("gull,1,0\nstone,0,1\n", "no row of headings"),
    "unnamed.csv": ("a,b,c\n1,0,1\n0,1,1\n", "first column holds crosses"),
    "pairs.csv": ("mot,cadre\ngull,flies\ngull,swims\n", "line 1: 'mot' and 'cadre' may be"),
    "half.csv": ("gull,flies\ngull,swims\nbat,\n", "line 3: the pair lacks a half"),
}


def saved(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def context_in(path):
    return Context.from_positions(**vars(read(path)))


@pytest.mark.parametrize("name", SAME_CONTEXT)
def test_ways_of_saving_give_the_same_context(tmp_path, name):
    assert context_in(saved(tmp_path, name, SAME_CONTEXT[name])).cxt() == CXT


@pytest.mark.parametrize("name", FAULTS)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, name):
    content, cause = FAULTS[name]
    with pytest.raises(InputError) as refusal:
        read(saved(tmp_path, name, content))
    assert cause in str(refusal.value)


@pytest.mark.parametrize("heading", ["", "Object;Attribute\n", "verb;frame\n"])
def test_pairs(tmp_path, heading):
    context = context_in(saved(tmp_path, "a.csv", heading + "g1;x\ng1;y\ng2;y\ng2;y\n"))
    assert (list(context.objects), list(context.attributes)) == (["g1", "g2"], ["x", "y"])
    assert context.incidence.astype(int).tolist() == [[1, 1], [0, 1]]


def test_numbers_that_pandas_writes_are_names(tmp_path):
    context = context_in(saved(tmp_path, "a.csv", ",0,1\n0,1,0\n1,0,1\n"))
    assert context.incidence.astype(int).tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("bare_01_matrix.csv", [3, 3, 8]),
        ("burmeister_named_ctx.ctx", [2, 2, 4]),
        ("object_attribute_pairs.csv", [3, 3, 8]),
    ],
)
def test_other_layouts(shared, name, counts):
    found = Lexicon.lattice(shared / f"inputs/contexts/context_{name}")
    assert found[["objects", "attributes", "concepts"]].iloc[0].tolist() == counts


def test_transactions(tmp_path):
    context = context_in(saved(tmp_path, "a.dat", "10 2 \r\n2\t2\n\n7000000000\n"))
    assert context.attributes.to_list() == ["2", "10", "7000000000"]
    assert context.incidence.astype(int).tolist() == [[1, 1, 0], [1, 0, 0], [0, 0, 1]]


@given(arrays(bool, st.tuples(st.integers(0, 4), st.integers(0, 4))), st.data())
def test_cxt_round_trip(tmp_path_factory, incidence, data):
    name = st.sampled_from(["1", "2", "X", "..", "B", "a b"])
    objects, attributes = (
        pl.Series(data.draw(st.lists(name, min_size=n, max_size=n)), dtype=pl.String)
        for n in incidence.shape
    )
    text = Context(objects, attributes, incidence).cxt()
    found = context_in(saved(tmp_path_factory.getbasetemp(), "trip.cxt", text))
    assert np.array_equal(found.incidence, incidence)
    assert (list(found.objects), list(found.attributes)) == (list(objects), list(attributes))


@given(st.sampled_from([("f.cxt", CXT), ("f.csv", CSV), ("f.dat", "1 2\n2 3\n")]), st.data())
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, original, data):
    name, text = original
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text('X.,;"\n 09é\0', max_size=3))
    damaged = text[:start] + patch + text[start + data.draw(st.integers(0, 30)) :]
    try:
        context = context_in(saved(tmp_path_factory.getbasetemp(), name, damaged))
    except InputError as refusal:
        assert name in str(refusal)
    else:
        assert context.incidence.shape == (len(context.objects), len(context.attributes))


def test_the_command_counts_or_lists(tmp_path, cli):
    file = saved(tmp_path, "fly.cxt", CXT)
    counts = {"objects": 3, "attributes": 2, "concepts": 3, "covers": 2}
    assert cli("lattice", file, "--format", "json").rows == [counts]
    concepts = cli("lattice", file, "--concepts", "--format", "json").rows
    assert concepts == [
        {"intent": ["flies", "is alive"], "size": 1, "stability": 1},
        {"intent": [], "size": 3, "stability": 0.5},
        {"intent": ["flies"], "size": 2, "stability": 0.5},
    ]
    best = cli("lattice", file, "--top", 2, "--concepts", "--format", "json").rows
    assert [row.pop("extent") for row in best] == [["sea gull"], CXT.split("\n")[5:8]]
    assert best == concepts[:2]
    with pytest.raises(UsageError, match="from 0 to 1"):
        Lexicon.lattice(file, stability=99.95)


@pytest.mark.parametrize(
    ("name", "concepts"),
    [
        ("livingbeings_en", 19),
        ("tealady", 65),
        ("music_en", 163),
        ("seasoningplanner_de", 532),
        ("bob-ross", 3463),
        ("mushroom", 238_710),
    ],
)
def test_published_concept_counts(shared, name, concepts):
    assert Lexicon.lattice(shared / f"data/contexts/{name}.cxt")["concepts"][0] == concepts


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
def test_chess_is_refused_in_4_gb_with_an_option_that_works(shared):
    def run(*options):
        return subprocess.run(
            [
                sys.executable,
                "-m",
                "lexgraph",
                "lattice",
                shared / "data/contexts/chess.dat",
                *options,
            ],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (4 * 2**30, 4 * 2**30)),
            capture_output=True,
            text=True,
        )

    refused = run()
    assert refused.returncode == 1
    assert "more than 2,000,000 concepts. --top 1000" in refused.stderr
    assert run("--top", "1000", "--format", "csv").stdout.split()[1].startswith("3196,75,1000,")
