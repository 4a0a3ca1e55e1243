"""The quality of argumenthood and senses, each figure beside its baseline and its target.

    python benchmarks/sense_quality.py [--seeds 20]

Reads the treebanks under $LEXGRAPH_SHARED. Gold labels are taken out of a file before lexgraph
reads it, and pseudo-verbs are merged before anything is counted.
"""

import argparse
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl
from scipy.cluster.hierarchy import linkage
from scipy.stats import rankdata

from lexgraph.analyses.senses.argumenthood import MEASURES, lexical_scores, score_complements
from lexgraph.analyses.senses.composition import compose
from lexgraph.analyses.senses.dendrogram import Dendrogram, node_table
from lexgraph.analyses.senses.evidence import Evidence
from lexgraph.analyses.senses.senses import SenseModel, Senses
from lexgraph.analyses.senses.units import count_wordings
from lexgraph.corpus.reading import extract_file
from lexgraph.languages import language
from lexgraph.queries.catalogue import find_query

EUROPARL = "finnish/fi_europarl-sample.conllu.gz"
FINNISH = [EUROPARL, "finnish/fi_ftb-ud-dev.conllu", "finnish/fi_ftb-ud-test.conllu"]
PROPBANK = ["finnish-propbank/fipb-ud-dev.conllu"]
ENGLISH = ["english-propbank/en_ewt-up-dev.conllu"]
SEQUOIA = [f"french/fr_sequoia-ud-{part}.conllu" for part in ("dev", "test", "train")]
PAIRS, OCCURRENCES = 20, 100
GOLD = {"sentence": pl.Int64, "position": pl.Int64, "argument": pl.Boolean, "sense": pl.String}

Corpus = tuple[pl.DataFrame, pl.DataFrame]


def split_gold(text: str) -> tuple[str, pl.DataFrame]:
    """A treebank without its gold labels, and the labels."""
    blind, gold = [], []
    for sentence, block in enumerate(text.strip().split("\n\n"), 1):
        for line in block.split("\n"):
            cells = line.split("\t")
            if cells[0].isdigit():
                role = re.search(rf"\b{cells[6]}:PBArg(M?)_", cells[8])
                argument = {"obl:arg": True, "obl:mod": False}.get(cells[7], role and not role[1])
                sense = re.search(r"PBSENSE=([^|]+)", cells[9])
                # Universal Propositions has the sense in an eleventh column.
                label = sense[1] if sense else "".join(cells[10:11]).strip("_") or None
                gold.append((sentence, int(cells[0]), argument, label))
                cells[7:] = re.sub(r":(arg|mod)$", "", cells[7]), "_", "_"
            blind.append("\t".join(cells))
        blind.append("")
    return "\n".join(blind), pl.DataFrame(gold, GOLD, orient="row")


def read(data: Path, code: str, scored: Sequence[str], plain: Sequence[str] = ()) -> Corpus:
    """Structures and complements; those of the `scored` files have `sense` and `argument`."""
    structures, complements = [], []
    for number, name in enumerate([*scored, *plain]):
        with tempfile.TemporaryDirectory() as folder:
            path, gold = data / name, pl.DataFrame(schema=GOLD)
            if name in scored:
                text, gold = split_gold(path.read_text(encoding="utf-8"))
                path = Path(folder) / path.name
                path.write_text(text, encoding="utf-8")
            found = extract_file(path, code)
        for tables, table, verb in (
            (structures, found.structures, "position"),
            (complements, found.complements, "verb_position"),
        ):
            table = table.cast({"sentence": pl.Int64, "position": pl.Int64})
            key = number * 10**12 + pl.col("sentence") * 10**4 + pl.col(verb)
            table = table.join(gold, on=["sentence", "position"], how="left", maintain_order="left")
            tables.append(table.with_columns(structure=key))
    return pl.concat(structures), pl.concat(complements)


def roc_auc(scores: pl.Series, positive: pl.Series) -> float:
    hits, misses = positive.sum(), (~positive).sum()
    return float((rankdata(scores)[positive].sum() - hits * (hits + 1) / 2) / hits / misses)


def argumenthood_auc(corpus: Corpus) -> tuple[dict[str, float], int]:
    """The ROC-AUC of each measure, and the number of obliques that have a gold label."""
    evidence, figures = Evidence.from_occurrences(*corpus), {}
    for measure in MEASURES:
        types = evidence.heads.with_columns(lexical_scores(evidence, measure))
        scored = score_complements(corpus[1], types, measure)
        obliques = scored.filter(function="obl").drop_nulls("argument")
        figures[measure] = roc_auc(obliques["argumenthood"], obliques["argument"])
    return figures, obliques.height


def clustered(corpus: Corpus, verbs: pl.Series, code: str = "fi") -> tuple[SenseModel, Senses]:
    """A model of the whole corpus, and the senses of some verbs."""
    wordings = count_wordings(corpus[1].with_columns(count=1))
    model = SenseModel(Evidence.from_occurrences(*corpus), MEASURES[0], wordings, language(code))
    chosen = pl.col("verb").is_in(verbs.implode())
    return model, model.senses(*(table.filter(chosen) for table in corpus))


def placed(senses: Senses, labels: pl.DataFrame) -> pl.DataFrame:
    """verb, place (of its leaf), label, for each structure in `labels`."""
    leaves = senses.clusters.select("verb", leaf="node", place="first")
    members = senses.frames.join(leaves, on=["verb", "leaf"]).explode("structures")
    return members.select("verb", "place", structure="structures").join(labels, on="structure")


def under(clusters: pl.DataFrame, members: pl.DataFrame) -> pl.DataFrame:
    """verb, node, parent, label, n (members with the label), size (all members)."""
    return (
        clusters.join(members, on="verb")
        .filter(pl.col("place").is_between("first", "last"))
        .group_by("verb", "node", "parent", "label")
        .agg(n=pl.len().cast(pl.Int64))
        .with_columns(size=pl.col("n").sum().over("verb", "node"))
    )


def dendrogram_purity(clusters: pl.DataFrame, members: pl.DataFrame) -> float:
    """For two members with one label, that label's share of the least cluster that has both."""
    n, pairs = pl.col("n"), pl.col("pairs")
    nodes = under(clusters, members).with_columns(pairs=n * (n - 1) / 2)
    below = nodes.group_by("verb", "label", node="parent").agg(below=pairs.sum())
    met = pairs - pl.col("below").fill_null(0)
    by_verb = (
        nodes.join(below, on=["verb", "label", "node"], how="left")
        .group_by("verb")
        .agg(purity=(met * n / pl.col("size")).sum() / met.sum())
    )
    return float(by_verb["purity"].to_numpy().mean())


def plain_purity(model: SenseModel, senses: Senses, labels: pl.DataFrame) -> float:
    """The baseline: average linkage of single occurrences, on unweighted blocks of heads."""
    members = placed(senses, labels).sort("verb", "structure")
    members = members.with_columns(
        group=pl.col("verb").rle_id(), item=pl.int_range(pl.len()).over("verb")
    )
    slots = members.join(senses.complements, on="structure")
    slots = slots.select("group", "item", "row", block="slot", weight=1.0).unique()
    bare = members.select("group", "item", block=pl.lit(""), weight=0.01)
    blocks = compose(pl.concat([slots, bare], how="diagonal"), model.space.vectors)
    purities = []
    for vectors, own in zip(blocks, members.partition_by("verb"), strict=True):
        tree = Dendrogram(linkage(vectors, "average", "cosine"), "average", None)
        nodes = node_table(tree.nodes([1] * own.height)).with_columns(verb=pl.lit(own["verb"][0]))
        places = nodes.sort("node")["first"].head(own.height)
        purities.append(dendrogram_purity(nodes, own.with_columns(place=places)))
    return float(np.mean(purities))


def pseudo_verb_purity(corpus: Corpus, seed: int) -> tuple[float, float, float]:
    """The mean purity of merged pairs of verbs: ours, the baseline's, and with shuffled labels."""
    structures, complements = corpus
    random, verb = np.random.default_rng(seed), pl.col("verb")
    frequent = structures.filter(pl.len().over("verb") >= OCCURRENCES)["verb"].unique().sort()
    chosen = random.choice(frequent.to_list(), 2 * PAIRS, replace=False).tolist()
    merged = {lemma: f"pseudo{i // 2}" for i, lemma in enumerate(chosen)}
    structures = (
        structures.with_columns(label=verb, lot=random.random(structures.height))
        .filter(~verb.is_in(chosen) | (pl.col("lot").rank().over("verb") <= OCCURRENCES))
        .with_columns(verb.replace(merged))
    )
    complements = complements.drop("verb").join(structures["structure", "verb"], on="structure")
    model, senses = clustered((structures, complements), pl.Series(list(merged.values())))
    labels = structures["structure", "label"]
    members = placed(senses, labels).sort("structure")
    shuffled = members.with_columns(pl.col("label").shuffle(seed).over("verb"))
    ours, chance = (dendrogram_purity(senses.clusters, each) for each in (members, shuffled))
    return ours, plain_purity(model, senses, labels), chance


def b_cubed(corpus: Corpus, distances: Sequence[float]) -> Iterator[tuple[float, float, float]]:
    """Precision, recall and F1 at each distance, on verbs that have several gold senses."""
    labelled = corpus[0].drop_nulls("sense").filter(pl.col("sense").n_unique().over("verb") > 1)
    _, senses = clustered(corpus, labelled["verb"])
    members = placed(senses, labelled.select("structure", label="sense"))
    n = pl.col("n")
    for distance in distances:
        precision, recall = (
            under(cut_at(senses, distance), members)
            .select(
                precision=(n * n / pl.col("size")).sum() / n.sum(),
                recall=(n * n / n.sum().over("verb", "label")).sum() / n.sum(),
            )
            .row(0)
        )
        yield precision, recall, 2 * precision * recall / (precision + recall)


def adjusted_rand(corpus: Corpus, distance: float, code: str) -> tuple[float, int]:
    """The mean index of the verbs with 10 occurrences and several senses, weighted by
    occurrences, and how many such verbs there are.
    """
    labelled = corpus[0].drop_nulls("sense")
    labelled = labelled.filter(((pl.col("sense").n_unique() > 1) & (pl.len() >= 10)).over("verb"))
    _, senses = clustered(corpus, labelled["verb"], code)
    members = placed(senses, labelled.select("structure", label="sense"))
    n = pl.col("n")

    def pairs(*keys: str) -> pl.Expr:
        return (n * (n.sum().over(keys) - 1) / 2).alias("_".join(keys))

    both, ours, gold, every = map(
        pl.col, ("verb_node_label", "verb_node", "verb_label", "verb_all")
    )
    chance = ours * gold / every
    verbs = (
        under(cut_at(senses, distance), members)
        .with_columns(all=0)
        .select(
            "verb",
            n,
            pairs("verb", "node", "label"),
            *(pairs("verb", k) for k in ("node", "label", "all")),
        )
        .group_by("verb")
        .sum()
        .select(n, index=(both - chance) / ((ours + gold) / 2 - chance))
    )
    return float(np.average(verbs["index"], weights=verbs["n"])), verbs.height


def cut_at(senses: Senses, distance: float) -> pl.DataFrame:
    return senses.clusters.filter(pl.col("height") <= distance, pl.col("parent_height") > distance)


def default_distance() -> float:
    [default] = (p.default for p in find_query("senses").parameters if p.name == "distance")
    return float(str(default))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="draws of pseudo-verbs")
    seeds = parser.parse_args().seeds
    data = Path(os.environ["LEXGRAPH_SHARED"]) / "data"
    finnish = read(data, "fi", PROPBANK, FINNISH)
    print("Argumenthood: ROC-AUC on obliques")
    for name, corpus, target in (
        ("Finnish PropBank", finnish, 0.76),
        ("French Sequoia", read(data, "fr", SEQUOIA), 0.85),
    ):
        auc, size = argumenthood_auc(corpus)
        print(f"  {name}, {size}: {auc['cues']:.3f} (tf.idf {auc['tfidf']:.3f}, target {target})")
    europarl = read(data, "fi", [], [EUROPARL])
    purity, plain, chance = np.transpose(
        [pseudo_verb_purity(europarl, seed) for seed in range(seeds)]
    )
    print(f"Senses: dendrogram purity of {PAIRS} pseudo-verbs, in {seeds} draws")
    baselines = f"plain linkage {plain.mean():.3f}, shuffled labels {chance.mean():.3f}"
    print(f"  mean {purity.mean():.3f} ({baselines}, target 0.72)")
    print("  draws", *(f"{value:.3f}" for value in purity))
    print("Senses: adjusted Rand index against PropBank (English: target 0.25)")
    for code, corpus in (("en", read(data, "en", ENGLISH)), ("fi", finnish)):
        index, verbs = adjusted_rand(corpus, default_distance(), code)
        print(f"  {code}, {verbs} verbs: {index:.3f}")
    print("Senses: B-cubed on the PropBank verbs that have several")
    cuts = {"minimal frames": 0, "default": default_distance(), "coarse": 0.5, "one sense": 1}
    for name, (precision, recall, f1) in zip(
        cuts, b_cubed(finnish, list(cuts.values())), strict=True
    ):
        print(
            f"  {name} ({cuts[name]}): F1 {f1:.3f}, precision {precision:.3f}, recall {recall:.3f}"
        )


if __name__ == "__main__":
    main()
