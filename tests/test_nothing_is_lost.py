"""Random imports, renames, edits, removals, notes and builds neither lose nor double anything."""

import gzip
import os
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from conftest import SAMPLE
from corpus_files import conllu, text_of
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from lexgraph import Lexicon, UsageError

HEADER, *ROWS = (SAMPLE / "ladl/verbes/V_32C.lgt.csv").read_text("utf-8").splitlines()[1:14]
PLACES = [Path(folder, name) for folder in "xy" for name in ("fi_a.conllu", "fi_b.conllu.gz")]
# A text has eight sentences, one of them twice. A file holds one text or several.
texts = st.sets(st.integers(0, 4), min_size=1, max_size=3)


def sentences(chosen):
    return [10 * text + place for text in sorted(chosen) for place in (0, *range(7))]


class Lexicographer(RuleBasedStateMachine):
    def __init__(self, db):
        super().__init__()
        os.chdir(tempfile.mkdtemp(dir=Path.cwd().parent))
        self.lexicon, self.files, self.notes = Lexicon(db), {}, []

    def teardown(self):
        self.lexicon.close()

    def ask(self, cypher):
        return [tuple(row) for row in self.lexicon._store.graph.rows(cypher).values]

    def stored(self):
        """How often each sentence and each row is stored, by its corpus or table."""
        found = {}
        for unit, item in [
            *self.ask("MATCH (s:Sentence) RETURN s.part AS part, s.text AS text"),
            *self.ask("MATCH (e:Entry)-[:IN_TABLE]->(t:LadlTable) RETURN t.id AS t, e.name AS e"),
        ]:
            found.setdefault(unit, Counter())[item] += 1
        return found

    def imported(self, file, replace):
        """What was stored before and after. Without `replace`, only a new version drops rows."""
        before = self.stored()
        try:
            self.lexicon.add("ladl" if file.suffix == ".csv" else "corpus", file, replace=replace)
        except UsageError as refusal:
            assert not replace and "--replace" in str(refusal) and self.stored() == before
            return None
        after = self.stored()
        shrunk = [unit for unit in before if before[unit] - after.get(unit, Counter())]
        if not replace:
            assert len(shrunk) <= 1
            assert all(2 * len(before[unit] & after[unit]) >= len(before[unit]) for unit in shrunk)
        return after

    @initialize()
    def start(self):
        Path("V_1.csv").write_text("\n".join([HEADER, *ROWS]), "utf-8")
        self.lexicon.add("ladl", "V_1.csv")

    @rule(place=st.sampled_from(PLACES), chosen=texts, windows=st.booleans(), replace=st.booleans())
    def edit_and_import_a_corpus(self, place, chosen, windows, replace):
        data = conllu(sentences(chosen)).replace("\n", "\r\n" if windows else "\n").encode()
        place.parent.mkdir(exist_ok=True)
        place.write_bytes(gzip.compress(data) if place.suffix == ".gz" else data)
        self.files[place] = chosen
        self.import_again(place, replace)

    def import_again(self, place, replace=False):
        if after := self.imported(place, replace):
            assert Counter(map(text_of, sentences(self.files[place]))) in after.values()

    @precondition(lambda self: self.files)
    @rule(data=st.data(), folder=st.sampled_from("xyz"))
    def rename_and_import(self, data, folder):
        place = data.draw(st.sampled_from(sorted(self.files)))
        Path(folder).mkdir(exist_ok=True)
        moved = Path(shutil.move(place, Path(folder, place.name.replace("_a", "_c"))))
        self.files[moved] = self.files.pop(place)
        self.import_again(moved)

    @rule(
        table=st.sampled_from("23"),
        rows=st.sets(st.sampled_from(ROWS), min_size=1),
        replace=st.booleans(),
    )
    def edit_and_import_a_table(self, table, rows, replace):
        (file := Path(f"V_{table}.csv")).write_text("\n".join([HEADER, *sorted(rows)]), "utf-8")
        if after := self.imported(file, replace):
            assert after[table].total() == len(rows)

    @rule(data=st.data())
    def remove(self, data):
        before = self.stored()
        if units := sorted(set(before) - {"1"}):
            self.lexicon.remove(unit := data.draw(st.sampled_from(units)))
            del before[unit]
            assert self.stored() == before

    @rule()
    def comment(self):
        [(verb,), *_] = self.ask("MATCH (v:Verb) RETURN v.id AS id ORDER BY id")
        self.notes.append(f"Note {len(self.notes)}")
        self.lexicon.comment(self.notes[-1], verb=verb)

    @rule()
    def build(self):
        before = self.stored()
        self.lexicon.build()
        assert self.stored() == before

    @invariant()
    def every_note_stays_and_each_text_counts_once(self):
        assert sorted(self.ask("MATCH (n:Note) RETURN n.text AS text")) == sorted(zip(self.notes))
        stored = Counter(text for [text] in self.ask("MATCH (s:Sentence) RETURN s.text AS text"))
        assert all(count == 1 + text.endswith("0") for text, count in stored.items())
        counted = self.ask("MATCH (u:Usage) RETURN u.count AS count")
        assert sum(count for [count] in counted) == stored.total()


@pytest.mark.slow
def test_nothing_is_lost_or_doubled(engine, db, request):
    def start():
        if engine == "embedded":
            return Lexicographer("test.lexgraph")
        request.getfixturevalue("server").wipe()
        return Lexicographer(db)

    examples = 6 if engine == "embedded" else 2
    brief = settings(
        max_examples=examples,
        stateful_step_count=14,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(start, settings=brief)
