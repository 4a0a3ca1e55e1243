"""Stored entries, on both engines: saves, conflicts, undo, and all that they must outlast."""

import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import SAMPLE

from lexgraph import Lexicon, NotFoundError, UsageError
from lexgraph.curation.entries import storage
from lexgraph.curation.entries.revisions import ConflictError
from lexgraph.formats import records

FORMATS = ("tei", "dmlex", "sheet", "page")
# Saves for ever, and says when each save has begun to write and when it is done.
SAVING = """
import itertools, sys
from lexgraph import Lexicon
from lexgraph.graph.engine import Draft

drop = Draft.drop
Draft.drop = lambda *arguments: (print("writing", flush=True), drop(*arguments))[1]
with Lexicon(sys.argv[1]) as lexicon:
    for _ in itertools.count():
        entry = lexicon.entry("pitää")
        print(lexicon.save_entry(entry.add(label=str(entry.revision))).revision, flush=True)
"""


def labels(entry):
    return [sense.label for sense in entry.senses]


def all_about(lexicon):
    return [
        [lexicon.entry(verb) for verb in ("pitää", "irriter", "s'irriter", "googler")],
        [lexicon.export_entries(f, language=code) for f in FORMATS for code in ("fi", "fr")],
        [records(lexicon.query(name)) for name in ("entries", "entry_changes")],
    ]


def test_every_change_is_signed_and_any_can_be_undone(editable):
    editable.draft_entries("pitää", author="first")
    drafted = editable.entry("pitää")
    named = editable.save_entry(drafted.edit(1, label="like", status="checked"), author="second")
    merged = editable.save_entry(named.merge(2, 3), author="third")
    history = editable.entry_history("pitää")
    assert list(history.author) == ["third", "second", "first"] and history.time.all()
    assert history.change[0].startswith("Sense 2") and "merged sense 3" in history.change[0]
    assert editable.entry("pitää", revision=2) == named

    unnamed = editable.undo_entry("pitää", 2)
    assert unnamed.senses == (drafted.sense(1), *merged.senses[1:])
    assert editable.undo_entry("pitää", 2) == unnamed  # a second click
    assert editable.undo_entry("pitää").senses == drafted.senses
    assert editable.undo_entry("pitää", 4).senses == named.senses  # an undo undone
    with pytest.raises(ConflictError, match="Undo the later change first"):
        editable.undo_entry("pitää", 1)
    with pytest.raises(NotFoundError, match="no revision 99"):
        editable.undo_entry("pitää", 99)


def test_a_deleted_entry_comes_back_whole_and_a_draft_overwrites_nothing(editable):
    with pytest.raises(NotFoundError, match="fr:googler"):
        editable.draft_entries("googler")
    editable.draft_entries("googler", language="French")
    written = editable.save_entry(editable.entry("googler").edit(1, frames="nsubj:NP,obj:NP"))
    assert editable.draft_entries("googler").empty and editable.entry("googler") == written
    assert list(editable.search("googl").verb) == ["googler"]
    editable.delete_entry(written)
    assert editable.search("googl").empty
    assert editable.undo_entry("googler").senses == written.senses


def test_a_save_over_a_newer_change_is_refused_and_shows_both(editable):
    editable.draft_entries("pitää")
    seen = editable.entry("pitää")
    theirs = editable.save_entry(seen.edit(1, definition="theirs").add(label="new"), author="other")
    assert editable.save_entry(seen.edit(1, definition="theirs").add(label="new")) == theirs
    with pytest.raises(ConflictError, match=r"(?s)other.*stored: theirs.*yours:  mine") as refusal:
        editable.save_entry(seen.edit(1, definition="mine").edit(2, label="also mine"))
    for stale in (lambda: editable.delete_entry(seen), lambda: editable.save_entry(seen.delete(1))):
        with pytest.raises(ConflictError):
            stale()
    assert editable.entry("pitää") == theirs
    settled = editable.save_entry(refusal.value.entry)
    assert settled.sense(1).definition == "mine" and {"also mine", "new"} < set(labels(settled))


@pytest.mark.slow
def test_two_editors_at_once_lose_nothing(editable, db):
    editable.draft_entries("pitää")
    seen = editable.entry("pitää")
    # This headword's entry is stored in the same part.
    words = (f"fr:zoo{'m' * n}er" for n in range(90))
    verbs = (f"{word}{ending}" for word in words for ending in "abcdefghijklmnopqrstuvwxyz")
    neighbour = next(v for v in verbs if storage.part_of(v) == storage.part_of(seen.id))
    editable.draft_entries(neighbour)

    def write(name):
        with Lexicon(db) as own:
            for number in range(2):
                own.save_entry(seen.add(label=f"{name}{number}"), author=name)
            own.save_entry(own.entry(neighbour).add(label=name))

    with ThreadPoolExecutor() as pool:
        list(pool.map(write, "ab"))
    assert sorted(labels(editable.entry("pitää"))[len(seen.senses) :]) == ["a0", "a1", "b0", "b1"]
    assert sorted(labels(editable.entry(neighbour))[1:]) == ["a", "b"]
    assert list(editable.entry_history("pitää").revision) == [5, 4, 3, 2, 1]


@pytest.mark.slow
def test_kills_during_a_save_lose_no_earlier_change(editable, db):
    editable.draft_entries("pitää")
    drafted, moments, interrupted = labels(editable.entry("pitää")), random.Random(1), 0
    for _ in range(4):
        command = [sys.executable, "-c", SAVING, db]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            began, acknowledged = None, None
            for line in process.stdout:
                if line.strip().isdigit():
                    acknowledged, duration = int(line), time.monotonic() - began
                elif acknowledged:
                    break
                began = began or time.monotonic()
            time.sleep(moments.uniform(0, duration / 2))
            process.kill()
            done = [int(line) for line in process.stdout if line.strip().isdigit()]
        entry = editable.entry("pitää")
        interrupted += not done
        assert entry.revision >= max([acknowledged, *done])
        assert labels(entry) == drafted + [str(n) for n in range(1, entry.revision)]
        assert len(editable.entry_history("pitää")) == entry.revision
    assert interrupted


def test_entries_outlast_imports_removals_rebuilds_and_copies(editable, db, shared, tmp_path):
    editable.draft_entries("pitää", "irriter", "s’irriter", "fr:googler")
    entry = editable.entry("pitää")
    evidence = editable.entry_evidence(entry)
    moved = evidence.coverage(entry).senses[0][0]
    entry = editable.save_entry(evidence.assign(entry, moved.key, 2).edit(1, status="checked"))
    counts = list(map(len, evidence.coverage(entry).senses))
    before = all_about(editable)

    editable.build(SAMPLE, shared / "data" / "finnish" / "fi_tdt-ud-dev.conllu")
    later = editable.entry_evidence(entry).coverage(entry)
    assert len(later.senses[0]) > counts[0] and moved.key in [each.key for each in later.senses[1]]
    assert all_about(editable) == before
    for source in ("fi_sample", "dicovalence"):
        editable.remove(source)
    assert "fi_sample" not in {each.source for each in editable.entry_evidence(entry).occurrences}
    assert all_about(editable) == before
    assert "dicovalence (LGPL-LR)" in editable.export_entries("page", "irriter")

    editable.copy(tmp_path / "copy.lexgraph")
    editable.delete_entry(entry)
    with Lexicon(tmp_path / "copy.lexgraph") as copy:
        assert all_about(copy) == before
        copy.copy(db, replace=True)
    with Lexicon(db) as reopened:
        assert all_about(reopened) == before
        assert reopened.undo_entry("pitää").sense(1).status == "draft"


def test_progress_counts_what_checked_senses_cover(editable):
    assert list(editable.draft_entries(top=2, language="fi").headword) == ["pitää", "lukea"]
    entry = editable.entry("pitää")
    count = len(editable.entry_evidence(entry).coverage(entry).senses[0])
    editable.save_entry(entry.edit(1, status="checked"))
    lukea = editable.entry("lukea")
    editable.save_entry(lukea.delete(*range(1, len(lukea.senses) + 1)).add(status="checked"))
    [row] = records(editable.entry_progress())
    assert (row["draft"], row["checked"]) == (1, 1)
    assert row["covered"] == pytest.approx(count / row["occurrences"], abs=1e-4)
    assert {"pitää", "lukea"}.isdisjoint(editable.query("unwritten_entries").verb)
    cypher = """MATCH (:Verb {lemma: 'pitää'})-[:HAS_HEADWORD]->(:Headword)-[:HAS_SENSE]->
        (s:Sense {number: 1})-[:QUOTES]->(e:Example {number: 1}) RETURN s.name AS s, e.text AS e"""
    first = entry.sense(1)
    assert records(editable.cypher(cypher)) == [{"s": first.label, "e": first.examples[0].text}]
    with pytest.raises(UsageError, match="--top"):
        editable.draft_entries()


@pytest.mark.slow
def test_entries_are_a_lexicon_to_the_analyses(editable):
    editable.draft_entries(*editable.query("table_verbs", table=4).verb[:12], "irriter")
    editable.classify(lexicon="entries-fr", name="mine", top=5)
    members = editable.query("classes", classification="mine").verbs.explode()
    assert "irriter" in set(members)
    editable.build()
    aligned = editable.query("alignment", verb="irriter")
    entry = editable.entry("irriter")
    pair = entry.sense(1).readings[0], f"entries-fr:irriter/{entry.sense(1).id}"
    assert pair in set(zip(aligned["first"], aligned["second"], strict=True))

    def outdated():
        return set(editable.query("analyses").query("outdated").name)

    entry = editable.save_entry(entry.edit(1, status="checked"))
    assert not outdated()
    editable.delete_entry(entry)
    assert "mine" in outdated() and "default" not in outdated()
    editable.build()
    assert not outdated()
    assert "irriter" not in set(editable.query("classes", classification="mine").verbs.explode())
