"""Dumps, and copies between the engines."""

import hashlib
import json
import shutil
from pathlib import Path

import polars as pl
import pytest
from conftest import edit_file, manifest

from lexgraph import InputError, Lexicon, UsageError


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


@pytest.mark.parametrize("engine", ["neo4j"])
def test_the_real_lexicon_comes_back_from_neo4j_unchanged(real_file, db, server):
    Lexicon(real_file).dump("before")
    server.forget_plans()
    Lexicon(real_file).copy(db)
    server.forget_plans()
    with Lexicon(db) as copied:
        copied.copy("back.lexgraph")
    Lexicon("back.lexgraph").dump("after")
    assert contents("after") == contents("before")


def test_a_lexicon_is_replaced_only_on_request(editable):
    editable.dump("whole")
    editable.remove("fi_sample")
    with pytest.raises(UsageError, match="--replace"):
        editable.restore("whole")
    with pytest.raises(UsageError, match="already exists"):
        editable.dump("whole")
    editable.restore("whole", replace=True)
    editable.dump("again")
    assert contents("again") == contents("whole")


def test_replacing_leaves_nothing_that_the_dump_lacks(editable, sample_file):
    edited = Lexicon(shutil.copy(sample_file, "edited.lexgraph"))
    edit_file(
        edited,
        "MATCH (v:Verb {id: 'fr:toucher'}) "
        "CREATE (v)-[:HAS_ENTRY]->(:Entry {id: 'mine'}), (:Note {id: 'x', part: 'my own'})",
    )
    dumps = {"clean": manifest(editable, "clean"), "edited": manifest(edited, "edited")}
    assert dumps["clean"] != dumps["edited"]
    for step, name in enumerate(("edited", "edited", "clean")):
        editable.restore(name, replace=True)
        assert manifest(editable, f"after {step}") == dumps[name]
    edited.restore("clean", replace=True)
    assert manifest(edited, "reverted") == dumps["clean"]


def drop_a_verb(folder):
    file, manifest = folder / "Verb.parquet", json.loads((folder / "manifest.json").read_text())
    pl.read_parquet(file).filter(pl.col("id") != "fr:toucher").write_parquet(file)
    manifest["tables"]["Verb"]["sha256"] = hashlib.sha256(file.read_bytes()).hexdigest()
    (folder / "manifest.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "manifest.json").write_text("{"), "no readable manifest"),
        (lambda folder: (folder / "Entry.parquet").unlink(), "missing"),
        (lambda folder: (folder / "Entry.parquet").write_bytes(b"PAR1"), "differs"),
        (drop_a_verb, "is no Verb of the dump"),
    ],
)
def test_a_damaged_dump_is_refused_before_anything_is_written(sample_file, damage, message):
    Lexicon(sample_file).dump("dump")
    damage(Path("dump"))
    with pytest.raises(InputError, match=message):
        Lexicon().restore("dump")
    assert not Path("lexicon.lexgraph").exists()
