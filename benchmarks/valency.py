"""The learnt frames against Dicovalence, and against BivalTyp's Finnish verbs.

    python benchmarks/valency.py

Reads the data under $LEXGRAPH_SHARED. The frames are learnt from the corpora alone.
"""

import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from lexgraph import Lexicon
from lexgraph.analyses.valency.learning import learn
from lexgraph.corpus.reading import extract_file
from lexgraph.sources.lexicons import reader
from lexgraph.valency.frames import REFLEXIVE, complements_of

FRENCH_MINIMUM, FINNISH_MINIMUM = 100, 20
CATEGORIES = {"VPinf": "infinitive", "Ssub": "clause", "XP": "predicative"}
BIVALTYP_CASES = {"ELA": "Ela", "ILL": "Ill", "ALL": "All", "ADE": "Ade", "ABL": "Abl"}
BIVALTYP_CASES |= {"INE": "Ine", "PART": "Par", "TRANS": "Tra", "ESS": "Ess"}

Pairs = set[tuple[str, frozenset[str]]]


def case_frames(files: Iterable[Path], language: str) -> pl.DataFrame:
    structures = pl.concat(extract_file(file, language).structures for file in files)
    return structures.group_by("verb", "frame").len("count")


def frequent(counts: pl.DataFrame, minimum: int) -> set[str]:
    return set(counts.filter(pl.col("count").sum().over("verb") >= minimum)["verb"])


def kinds(frame: str) -> frozenset[str]:
    """A frame as a set of: object, se, à, de, other oblique, infinitive, clause, predicative."""
    found = set()
    for slot in complements_of(frame):
        if slot == REFLEXIVE:
            found.add("se")
        elif slot.function in ("xcomp", "ccomp"):
            found.add(CATEGORIES[slot.category])
        elif slot.function == "obj":
            found.add("object")
        elif slot.function == "obl" and slot.category == "PP":
            found.add(slot.marker if slot.marker in ("à", "de") else "oblique")
    return frozenset(found)


def pairs(frames: pl.DataFrame) -> Pairs:
    return {(verb, kinds(frame)) for verb, frame in frames["verb", "frame"].rows()}


def dicovalence(data: Path) -> Pairs:
    with tempfile.TemporaryDirectory() as folder, Lexicon(Path(folder, "gold")) as lexicon:
        lexicon.add("dicovalence", data / "dicovalence")
        return pairs(reader.common_frames(reader.constructions(lexicon._store.graph, "fr")))


def french_scores(data: Path) -> dict[str, tuple[float, float, float]]:
    """Precision, recall and F1 over (verb, set) pairs, of the learnt frames and two baselines."""
    counts = case_frames((data / "french-novels").glob("*.gz"), "fr")
    gold = dicovalence(data)
    verbs = frequent(counts, FRENCH_MINIMUM) & {verb for verb, _ in gold}
    gold = {pair for pair in gold if pair[0] in verbs}
    seen, sizes = Counter[tuple[str, frozenset[str]]](), Counter[str]()
    for verb, frame, count in counts.rows():
        seen[verb, kinds(frame)] += count
        sizes[verb] += count
    commonest = Counter(found for _, found in gold).most_common(4)
    methods = {
        f"learnt frames of {len(verbs)} verbs": pairs(learn(counts)),
        "every set above 4%": {pair for pair, n in seen.items() if n > 0.04 * sizes[pair[0]]},
        "the four commonest sets": {(verb, found) for verb in verbs for found, _ in commonest},
    }
    scores = {}
    for name, found in methods.items():
        size, right = sum(verb in verbs for verb, _ in found), len(found & gold)
        scores[name] = right / size, right / len(gold), 2 * right / (size + len(gold))
    return scores


def governed_cases(data: Path) -> list[tuple[str, str, bool]]:
    """Each frequent verb, the coding of its second argument, and whether a learnt frame has it."""
    counts = case_frames((data / "finnish").iterdir(), "fi")
    verbs, frames = frequent(counts, FINNISH_MINIMUM), learn(counts)
    sheet = pl.read_csv(data / "bivaltyp/Finnish_data.csv", separator="\t", quote_char=None)
    rows = sheet.select(pl.col("verb", "Y").str.strip_chars()).drop_nulls().unique().sort("*")
    results = []
    for verb, coding in rows.rows():
        if verb not in verbs or coding == "NOM":
            continue
        # GEN~PART~NOM is a plain object, and GENkanssa a postposition with its case.
        postposition = re.sub("[^a-zäö]", "", coding)
        wanted = f"<{postposition}+" if postposition else f"<{BIVALTYP_CASES.get(coding)}>"
        wanted = "obj:" if "~" in coding else wanted
        found = frames.filter(verb=verb)["frame"].str.contains(wanted, literal=True).any()
        results.append((verb, coding, found))
    return results


def main() -> None:
    data = Path(os.environ["LEXGRAPH_SHARED"]) / "data"
    print("The French novels against Dicovalence (target F1 0.70)")
    for name, (precision, recall, f1) in french_scores(data).items():
        print(f"  {name}: F1 {f1:.3f}, precision {precision:.3f}, recall {recall:.3f}")
    results = governed_cases(data)
    others = [found for _, coding, found in results if "~" not in coding]
    print("BivalTyp: the governed case is in a learnt frame")
    print(f"  {sum(found for *_, found in results)} of {len(results)} verbs", end=", ")
    print(f"and {sum(others)} of the {len(others)} that are not plain transitives")
    print("  missed:", *(f"{verb} {coding};" for verb, coding, found in results if not found))


if __name__ == "__main__":
    main()
