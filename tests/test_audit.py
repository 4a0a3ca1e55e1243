"""The audit's figures, recounted from plain sets, and what it finds in the sample."""

import re
import runpy
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from conftest import SAMPLE
from hypothesis import given, settings
from hypothesis import strategies as st

from lexgraph.analyses.audit import regularities, scores
from lexgraph.analyses.audit.profiles import Profiles
from lexgraph.analyses.audit.usage import Usage
from lexgraph.errors import UsageError

REFLEXIVE_DE = "SUJ:NP,DE-OBJ:PP,REFL:CL"
FRAMES = ["SUJ:NP", "SUJ:NP,OBJ:NP", "SUJ:NP,REFL:CL", "SUJ:NP,P-OBJ:PP"]

# For each verb: the frames of each of its entries, and its tables.
lexicons = st.lists(
    st.tuples(
        st.lists(st.sets(st.sampled_from(FRAMES), min_size=1), min_size=1, max_size=3),
        st.sets(st.sampled_from(["4", "9", "32C"])),
    ),
    min_size=1,
    max_size=30,
).map(lambda verbs: {f"v{number}": verb for number, verb in enumerate(verbs)})


def text_table(rows, *columns):
    return pl.DataFrame(list(rows), dict.fromkeys(columns, pl.String), orient="row")


def profiles_of(lexicon, decisions=()):
    listed = [
        (verb, f"{verb}.{number}", frame)
        for verb, (entries, _) in lexicon.items()
        for number, entry in enumerate(entries)
        for frame in entry
    ]
    rows = [(verb, f"in table {each}") for verb, (_, tables) in lexicon.items() for each in tables]
    return Profiles.of(
        pl.Series(list(lexicon)),
        text_table(listed, "verb", "entry", "frame").with_columns(marked=pl.concat_list("frame")),
        text_table(rows, "verb", "trait"),
        text_table([], "verb", "trait"),
        text_table(decisions, "verb", "frame", "decision"),
    )


def usage_of(profiles, *counts):
    schema = {"verb": pl.String, "frame": pl.String, "count": pl.Int64}
    counts = pl.DataFrame(list(counts), schema, orient="row")
    return Usage.of(profiles, counts, counts.clear())


def traits_of(lexicon):
    return {
        verb: {f"with {frame}" for entry in entries for frame in entry}
        | {f"in table {table}" for table in tables}
        for verb, (entries, tables) in lexicon.items()
    }


def check_counts(rule, traits):
    verbs = {verb for verb, own in traits.items() if own.issuperset(rule["premise"])}
    holders = {verb for verb in verbs if f"with {rule['frame']}" in traits[verb]}
    assert (set(rule["holders"]), set(rule["exceptions"])) == (holders, verbs - holders)
    assert rule["evidence"].startswith(f"{len(holders)} of the {len(verbs)} verbs")


@settings(max_examples=40)
@given(lexicons)
def test_every_lacking_frame_is_ranked_with_true_evidence(lexicon):
    profiles, traits = profiles_of(lexicon), traits_of(lexicon)
    pairs = regularities.evidence(profiles, scores.best(profiles, usage_of(profiles), 99))
    found = regularities.listed(profiles, pairs).to_dicts()
    assert {(profiles.verbs[rule["verb"]], rule["frame"]) for rule in found} == {
        (verb, frame)
        for verb in lexicon
        for frame in profiles.frames
        if f"with {frame}" not in traits[verb]
    }
    assert pairs["score"].is_sorted(descending=True)
    for rule in found:
        assert 0 <= rule["score"] <= 1
        assert profiles.verbs[rule["verb"]] in rule["exceptions"]
        check_counts(rule, traits)


@settings(max_examples=40)
@given(lexicons)
def test_near_implications_are_true_and_meet_their_thresholds(lexicon):
    profiles = profiles_of(lexicon)
    rules = regularities.listed(profiles, regularities.near_implications(profiles, 0.6, 3))
    assert rules["id"].is_unique().all()
    for rule in rules.to_dicts():
        check_counts(rule, traits_of(lexicon))
        verbs = len(rule["holders"]) + len(rule["exceptions"])
        assert verbs >= 3
        assert 0.6 <= len(rule["holders"]) / verbs < 1


@settings(max_examples=25)
@given(lexicons)
def test_scores_are_the_mean_of_two_plain_ridge_regressions(lexicon):
    profiles, traits = profiles_of(lexicon), traits_of(lexicon)

    def row(own):
        return [*(trait in own for trait in profiles.traits), True]

    def fitted(inputs, outputs):
        inputs = np.array(inputs, float).reshape(len(outputs), len(profiles.traits) + 1)
        penalty = max(len(outputs), 1) ** 0.5 * np.eye(inputs.shape[1])
        return np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ np.array(outputs, float))

    hidden = [
        (verb, traits_of({verb: (entries[:i] + entries[i + 1 :], tables)})[verb])
        for verb, (entries, tables) in lexicon.items()
        for i in range(len(entries))
        if len(entries) > 1
    ]
    rows = [row(traits[verb]) for verb in profiles.verbs]
    for position, frame in enumerate(profiles.traits[: len(profiles.frames)]):
        entry = fitted(
            [row(left) for _, left in hidden],
            [frame in traits[verb] - left for verb, left in hidden],
        )
        alone = fitted(
            [row(own - {frame}) for own in traits.values()],
            [frame in own for own in traits.values()],
        )
        expected = np.array(rows) @ (entry + alone) / 2
        assert scores.scores(profiles, usage_of(profiles))[:, position] == pytest.approx(
            expected, abs=1e-9
        )


def test_a_rule_that_takes_two_traits_is_found():
    def verbs(name, count, frames, tables):
        return {f"{name}{i}": ([set(frames)], set(tables)) for i in range(count)}

    lexicon = (
        verbs("both", 41, FRAMES[1:3], "4")
        | verbs("odd", 2, FRAMES[1:2], "4")
        | verbs("table", 50, FRAMES[:1], "4")
        | verbs("frame", 50, FRAMES[1:2], "9")
    )
    profiles = profiles_of(lexicon)
    rules = regularities.listed(profiles, regularities.near_implications(profiles, 0.9, 20))
    assert rules["frame", "evidence", "exceptions"].rows() == [
        (FRAMES[2], "41 of the 43 verbs in table 4 with SUJ:NP,OBJ:NP have it", ["odd0", "odd1"])
    ]


def test_decisions_change_the_counts_and_close_the_question():
    lexicon = {verb: ([set(FRAMES[:2])], set()) for verb in "ab"} | {
        verb: ([{FRAMES[0]}], set()) for verb in "cde"
    }
    decisions = [("a", FRAMES[1], "reject"), ("c", FRAMES[1], "reject"), ("d", FRAMES[1], "add")]
    profiles = profiles_of(lexicon, decisions)
    pairs = regularities.evidence(profiles, scores.best(profiles, usage_of(profiles), 3))
    [only] = regularities.listed(profiles, pairs).to_dicts()
    assert (profiles.verbs[only["verb"]], only["holders"]) == ("e", ["b", "d"])


def test_a_corpus_speaks_for_and_against_and_frequent_gaps_come_first():
    lexicon = {f"both{n}": ([set(FRAMES[:2])], set()) for n in range(20)}
    lexicon |= {name: ([{FRAMES[0]}], set()) for name in ("unseen", "never", "rare", "often")}
    profiles, bare, transitive = profiles_of(lexicon), "nsubj:NP", "nsubj:NP,obj:NP"
    counts = [(f"both{n}", frame, 20) for n in range(20) for frame in (bare, transitive)]
    counts += [("never", bare, 200), ("rare", transitive, 3), ("often", transitive, 90)]
    found = scores.best(profiles, usage_of(profiles, *counts), 1)
    assert profiles.verbs.gather(found["verb"]).to_list() == ["often", "rare", "unseen", "never"]
    assert found["count"].to_list() == [90, 3, 0, 0]


@pytest.mark.slow
def test_any_lexicons_of_one_language_are_audited(lexicon, tmp_path):
    frames = {"a": ["NOM", "NOM_PART"], "b": ["NOM", "NOM_PART"], "c": ["NOM"]}
    for name, verbs in (("one", "abc"), ("two", "a")):
        rows = [f"{verb}{verb}taa,{frame}" for verb in verbs for frame in frames[verb]]
        (tmp_path / f"{name}.csv").write_text("\n".join(["verb,frame", *rows]), encoding="utf-8")
    lexicon.add("lexicon", tmp_path / "one.csv", language="fi", name="one")
    assert lexicon.audit_frames()[["verb", "frame"]].values.tolist() == [["cctaa", "NOM_PART"]]
    lexicon.add("lexicon", tmp_path / "two.csv", language="fi", name="two")
    with pytest.raises(UsageError, match="--lexicon: one, two"):
        lexicon.audit_frames()
    assert len(lexicon.audit_frames(lexicon=["one", "two"])) == 1
    lexicon.add_frame("cctaa", "NOM_PART")
    assert lexicon.audit_frames(lexicon="one").empty


def test_real_verbs_get_no_object_for_a_predicative_or_a_measure(real):
    found = real.audit_frames(10)
    transitive = found[found["frame"] == "SUJ:NP,OBJ:NP"]
    assert not {"devenir", "sembler", "coûter"} & set(transitive["verb"])
    open_ = found[found["frame"].str.contains("P-OBJ:PP") & (found["score"] > 0.4)]
    assert open_["prepositions"].map(len).gt(0).mean() > 0.8


def test_the_gap_in_the_sample_comes_first_and_its_evidence_opens(sample):
    stored, fresh = sample.query("suggestions"), sample.audit_frames()
    best = stored.iloc[0]
    assert (best.verb, best.frame) == ("agacer", REFLEXIVE_DE)
    assert len(stored.merge(fresh, on=["verb", "frame", "score", "evidence", "words"])) == len(
        stored
    )
    assert fresh.groupby("verb").size().eq(3).all()

    verbs = sample.query("regularity_verbs", regularity=best.regularity)
    assert best.evidence.startswith(f"{verbs.has_frame.sum()} of the {len(verbs)} verbs")
    assert verbs.query("not has_frame")["verb"].tolist() == ["agacer"]
    assert sample.audit_evidence("agacer", REFLEXIVE_DE).equals(verbs[["verb", "has_frame"]])


def test_the_other_faults_of_the_sample(sample):
    assert sample.query("dangling_links")["verb"].tolist() == ["fatiguer"]
    only_in = sample.query("one_resource_verbs").set_index("verb")["only_in"]
    assert (only_in["pleuvoir"], only_in["décaper"]) == ("dicovalence", "ladl")
    assert "toucher" not in only_in
    assert sample.audit_frames(1, verb="décaper")["frame"].tolist() == ["SUJ:NP,OBJ:NP"]
    covered = set(sample.query("classes")["frames"].explode())
    assert sample.query("uncovered_frames")["frame"].tolist()
    assert not covered & set(sample.query("uncovered_frames")["frame"])


def test_dicovalence_alone_is_enough_and_without_it_the_way_out_is_named(lexicon):
    lexicon.add("ladl", SAMPLE / "ladl")
    with pytest.raises(UsageError, match="import dicovalence"):
        lexicon.audit_frames()
    lexicon.add("dicovalence", SAMPLE / "dicovalence")
    assert lexicon.audit_frames(1, verb="agacer")["frame"].tolist() == [REFLEXIVE_DE]
    lexicon.remove("ladl")
    assert lexicon.audit_frames(1, verb="agacer")["frame"].tolist() == [REFLEXIVE_DE]


def test_the_commands(cli, sample_file):
    def audit(*arguments):
        return cli("audit", *arguments, "--db", sample_file, "--format", "json")

    rows = audit("frames", "--top", 2, "--verb", "agacer").rows
    assert [list(row)[:4] for row in rows] == [["verb", "frame", "score", "evidence"]] * 2
    assert audit("evidence", "agacer", REFLEXIVE_DE).rows[0] == {"verb": "agacer", "has_frame": 0}
    assert ["agacer"] in [row["exceptions"] for row in audit("implications", "--min-verbs", 5).rows]
    assert audit("links").rows[0]["verb"] == "fatiguer"
    for command in ("one-resource", "uncovered-verbs", "uncovered-frames"):
        assert audit(command).code == 0
    assert "lexicon with frames in 'fi'" in audit("frames", "--verb", "fi:lukea").err
    assert "0.5" in audit("implications", "--confidence", 90).err


def test_real_coverage_agrees_with_the_reference(real):
    # Of 3,594 verbs 96.47% are in a class, and of 172 frames 13.37%.
    assert len(real.query("uncovered_verbs")) == 127
    assert len(real.query("uncovered_frames")) == 149
    assert (real.query("one_resource_verbs")["only_in"] == "dicovalence").sum() < 3729 - 3594


def test_real_suggestions_come_in_pages_by_verb_and_by_frame(real):
    stored = real.query("suggestions")
    assert stored["score"].is_monotonic_decreasing
    assert real.query("suggestions", skip=5, limit=9).equals(stored[5:14].reset_index(drop=True))
    for key in ("verb", "frame"):
        wanted = stored[stored[key] == stored[key][0]].reset_index(drop=True)
        assert real.query("suggestions", **{key: stored[key][0]}).equals(wanted)


def test_real_evidence_can_be_recounted_with_cypher(real):
    stored = real.query("implications")
    assert stored.drop(columns="regularity").equals(real.audit_implications())
    rule = stored[stored.evidence.str.endswith("verbs in table 4 have it")].iloc[0]
    in_table, with_frame = (
        set(real.cypher(f"MATCH (v:Verb)-[:HAS_ENTRY]->(:Entry)-{end} RETURN v.lemma")["v.lemma"])
        for end in (
            "[:IN_TABLE]->(:LadlTable {id: '4'})",
            f"[:HAS_FRAME]->(:Frame {{id: '{rule.frame}'}})",
        )
    )
    in_table -= set(real.query("one_resource_verbs")["verb"])
    assert set(rule.exceptions) == in_table - with_frame
    assert re.match(rf"{len(in_table & with_frame)} of the {len(in_table)} ", rule.evidence)


def test_a_deleted_entry_is_suggested_again(shared, tmp_path):
    benchmark = runpy.run_path(Path(__file__).parents[1] / "benchmarks" / "audit.py")
    [trial] = benchmark["evaluate"](shared / "data", [0], tmp_path)
    assert trial["audit"][0] >= benchmark["TARGET"]
    assert trial["audit"][0] == max(share for share, _ in trial.values())
