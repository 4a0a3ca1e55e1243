"""What all commands share, and the commands that span topics."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexgraph.formats import cell_text, to_csv, to_json
from lexgraph.graph.engine import Rows
from lexgraph.store.answers import data_frame


@pytest.mark.parametrize("arguments", [["--help"], ["query", "polysemy", "table=4"]])
def test_help_and_queries_load_no_heavy_library(arguments, sample_file, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_DB", str(sample_file))
    command = [sys.executable, "-X", "importtime", "-m", "lexgraph", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numba", "scipy", "neo4j", "fastapi", "networkx", "py2neo"}


def test_the_demo_tours_the_sample_and_leaves_nothing_behind(cli):
    tour = cli("demo").out
    for shown in ("32C", "Experiencer", "partitive", "mixed", "total", "huoli", "draft"):
        assert shown in tour
    assert not list(Path().iterdir())


def test_the_demo_does_not_replace_a_lexicon(cli):
    Path("fi_mine.conllu").write_text("1\tSataa\tsataa\tVERB\t_\t_\t0\troot\t_\t_\n\n")
    assert cli("build", "fi_mine.conllu").code == 0
    assert "holds a lexicon" in cli("demo", "--db", "lexicon.lexgraph").err


def test_verb_gathers_the_sections_that_apply(cli, sample):
    def sections(lemma):
        rows = cli("verb", lemma, "--db", sample.address, "--format", "json").rows
        return {row["section"] for row in rows}

    assert sections("toucher") >= {"readings", "classes", "linking", "verbnet"}
    assert sections("pitää") >= {"occurrences", "sketch", "objects", "case frames"}
    assert "Readings" in cli("verb", "toucher", "--db", sample.address).out


def test_query_lists_and_shows_its_questions(cli, sample_file):
    assert "polysemy" in [row["query"] for row in cli("query", "--format", "json").rows]
    assert cli("query", "readings", "--show-cypher").out.startswith("// ")
    shown = cli("query", "readings", "verb=toucher", "--show-cypher", "--db", sample_file).out
    assert '"fr:toucher"' in shown and "$" not in shown
    assert "KEY=VALUE" in cli("query", "polysemy", "4", "--db", sample_file).err


@given(st.lists(st.text(), min_size=1), st.integers(-9, 9))
def test_json_keeps_every_text_and_csv_runs_none(texts, number):
    answer = pd.DataFrame({"text": texts, "number": number})
    assert [row["text"] for row in json.loads(to_json(answer))] == texts
    rows = list(csv.DictReader(io.StringIO(to_csv(answer), newline="")))
    assert [row["number"] for row in rows] == [str(number)] * len(texts)
    assert not any(row["text"].lstrip().startswith(tuple("=+-@")) for row in rows)


CELLS = (st.text(), st.integers(-9, 9), st.floats(-9, 9).filter(bool), st.booleans())
CELLS += (st.lists(st.text("ab,")),)


@given(st.data(), st.lists(st.sampled_from(CELLS), min_size=1, max_size=3), st.integers(0, 4))
def test_csv_reads_back_cell_for_cell(data, kinds, length):
    names = [data.draw(st.sampled_from(["a", 'b,"c"'])) for _ in kinds]
    rows = [[data.draw(st.none() | kind) for kind in kinds] for _ in range(length)]
    header, *read = csv.reader(io.StringIO(to_csv(data_frame(Rows(names, rows))), newline=""))
    assert header == names
    for row, cells in zip(rows, read, strict=True):
        for value, cell in zip(row, cells, strict=True):
            text = cell_text(value).replace("\r", "\n")
            assert cell == text or (isinstance(value, str | list) and cell == f"'{text}")
