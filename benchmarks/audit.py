"""Deletes entries from Dicovalence, and counts how often the audit suggests what was lost.

    LEXGRAPH_SHARED=path python benchmarks/audit.py [--quick]

Each trial takes one entry from each of 600 random verbs that have several, imports the damaged
file beside the LADL tables, and asks `audit_frames` for three frames a verb. It then
counts how often the first suggestion is right, with the novels and without, for the verbs that
they have 30 times or more.
"""

import argparse
import os
import random
import re
import statistics
import tempfile
import timeit
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from lexgraph import Lexicon

VERBS, TOP, TARGET = 600, 3, 0.82
FEWEST_OCCURRENCES, TARGET_GAIN = 30, 0.08
# Seeds below 10 are left to development.
SEEDS = range(10, 20)
RIDGE_PENALTIES = (10, 30, 100, 300)


def damaged(text, seed):
    """The file without one entry of each drawn verb."""
    blocks = re.split(r"(?m)^(?=VAL\$)", text)
    by_verb = defaultdict(list)
    for position, block in enumerate(blocks):
        if lemma := re.search(r"(?m)^VERB\$.*?/(.*)", block):
            by_verb[lemma[1].strip()].append(position)
    draw = random.Random(seed)
    several = sorted(verb for verb, entries in by_verb.items() if len(entries) > 1)
    deleted = {draw.choice(by_verb[verb]) for verb in draw.sample(several, VERBS)}
    return "".join(block for position, block in enumerate(blocks) if position not in deleted)


def sets_by_verb(lexicon, path):
    rows = lexicon.cypher(f"MATCH (v:Verb)-[:HAS_ENTRY]->(:Entry)-{path} RETURN v.lemma, x.id")
    found = defaultdict(set)
    for verb, value in rows.itertuples(index=False):
        found[verb].add(value)
    return found


def frames_of(lexicon):
    return sets_by_verb(lexicon, "[:HAS_FRAME]->(x:Frame)")


def by_frequency(frames):
    counts = Counter(frame for own in frames.values() for frame in own)
    return sorted(counts, key=lambda frame: (-counts[frame], frame))


def most_frequent(frames, verbs):
    ranked = by_frequency(frames)
    return {verb: [each for each in ranked if each not in frames[verb]][:TOP] for verb in verbs}


def ridge(frames, tables, verbs, penalty):
    """Each frame regressed on the other frames and the tables, the columns of the context."""
    names = by_frequency(frames)
    columns = [*names, *by_frequency(tables)]
    rows = sorted({*frames, *verbs})
    context = np.array(
        [[name in own for name in columns] for own in (frames[v] | tables[v] for v in rows)], float
    )
    inverse = np.linalg.inv(context.T @ context + penalty * np.eye(len(columns)))
    scores = context - context @ inverse / inverse.diagonal()
    scores = np.where(context, -np.inf, scores)[:, : len(names)]
    best = np.argsort(-scores, axis=1, kind="stable")[:, :TOP]
    return {verb: [names[each] for each in top] for verb, top in zip(rows, best, strict=True)}


def trial(lexicon, text, whole, seed, folder):
    """The share of verbs with a lost frame in the top three, by method: all, and rarer frames."""
    file = folder / "dicovalence.txt"
    file.write_text(damaged(text, seed), encoding="utf-8")
    lexicon.add("dicovalence", file, replace=True)
    frames, tables = frames_of(lexicon), sets_by_verb(lexicon, "[:IN_TABLE]->(x:LadlTable)")
    lost = {verb: own - frames[verb] for verb, own in whole.items() if own - frames[verb]}
    common = set(by_frequency(frames)[:TOP])
    rarer = {verb: gone for verb, gone in lost.items() if not gone & common}
    methods = {
        "audit": lexicon.audit_frames(TOP).groupby("verb")["frame"].agg(list).to_dict(),
        "most frequent frames": most_frequent(frames, lost),
        **{f"ridge {each}": ridge(frames, tables, lost, each) for each in RIDGE_PENALTIES},
    }
    return {
        name: [
            statistics.mean(bool(gone & set(top.get(verb, ()))) for verb, gone in cases.items())
            for cases in (lost, rarer)
        ]
        for name, top in methods.items()
    }


def evaluate(data, seeds, folder):
    [original] = (data / "dicovalence").glob("dicovalence*.txt")
    with Lexicon(folder / "audit.lexgraph") as lexicon:
        lexicon.add("ladl", data / "ladl")
        lexicon.add("dicovalence", original)
        whole, text = frames_of(lexicon), original.read_text(encoding="utf-8")
        return [trial(lexicon, text, whole, seed, folder) for seed in seeds]


def first_suggestions(data, seeds, folder):
    """For each verb that lost a frame, whether the first is one: without the novels, and with."""
    [original] = (data / "dicovalence").glob("dicovalence*.txt")
    text, file, outcomes = original.read_text(encoding="utf-8"), folder / "dicovalence.txt", []
    with Lexicon(folder / "without") as plain, Lexicon(folder / "with") as used:
        for lexicon in (plain, used):
            lexicon.add("ladl", data / "ladl")
            lexicon.add("dicovalence", original)
        used.add("corpus", data / "french-novels", max_per_verb=1)  # the counts stay exact
        counts, whole = used.query("frequencies", limit="all"), frames_of(plain)
        frequent = counts[counts["count"] >= FEWEST_OCCURRENCES]["verb"]
        for seed in seeds:
            file.write_text(damaged(text, seed), encoding="utf-8")
            firsts = []
            for lexicon in (plain, used):
                lexicon.add("dicovalence", file, replace=True)
                firsts.append(dict(lexicon.audit_frames(1)[["verb", "frame"]].values))
            frames = frames_of(plain)
            outcomes += [
                [first.get(verb) in lost for first in firsts]
                for verb in frequent
                if (lost := whole[verb] - frames[verb])
            ]
    return np.array(outcomes)


def timings(data, folder):
    """Seconds for what a lexicographer waits for, each the best of five."""
    with Lexicon(folder / "timed.lexgraph") as lexicon:
        lexicon.build(data / "dicovalence", data / "ladl")
        best = lexicon.query("suggestions").iloc[0]
        jobs = {
            "audit frames, all verbs": lexicon.audit_frames,
            "a page of suggestions": lambda: lexicon.query("suggestions", skip=500, limit=50),
            "the suggestions of a verb": lambda: lexicon.query("suggestions", verb=best.verb),
            "a comment": lambda: lexicon.comment("Checked.", verb=best.verb),
            "accepting a suggestion": lambda: lexicon.add_frame(best.verb, best.frame),
        }
        return {name: min(timeit.repeat(job, number=1, repeat=5)) for name, job in jobs.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="two trials, not ten")
    seeds = SEEDS[:2] if parser.parse_args().quick else SEEDS
    data = Path(os.environ["LEXGRAPH_SHARED"]) / "data"
    with tempfile.TemporaryDirectory() as folder:
        for name, seconds in timings(data, Path(folder)).items():
            print(f"{name}: {seconds:.3f} s", flush=True)
        trials = evaluate(data, seeds, Path(folder))
        firsts = first_suggestions(data, seeds, Path(folder))
    without, with_novels = firsts.mean(axis=0)
    print(
        f"The first suggestion is right for {without:.3f} of {len(firsts)} frequent verbs, and for "
        f"{with_novels:.3f} with the novels (target: {TARGET_GAIN} more)"
    )
    print(f"A lost frame is in the top {TOP}, over {len(trials)} trials (target {TARGET:.0%})")
    for name in trials[0]:
        shares, rarer = zip(*(each[name] for each in trials), strict=True)
        print(
            f"{name}: {statistics.mean(shares):.1%} ({min(shares):.1%} to {max(shares):.1%}); "
            f"{statistics.mean(rarer):.1%} where none of the {TOP} commonest frames was lost"
        )


if __name__ == "__main__":
    main()
