"""CLDF valency data, such as ValPaL, as a lexicon for each language."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import polars as pl

from lexgraph.graph.core import VERB, verb_id, verb_nodes
from lexgraph.graph.schema import Tables
from lexgraph.languages import language
from lexgraph.sources.contract import Options, Resource, Task
from lexgraph.sources.lexicons import coding_frames, mapping, model
from lexgraph.valency.frames import Construction, pronominal
from lexgraph.valency.pronominal import split_pronominal
from lexgraph_loaders import valpal

KIND = "valpal"


def recognises(file: Path) -> bool:
    return valpal.dataset_of(file) is not None


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    """All languages of each dataset, or the one that `options` names if the dataset has it."""
    datasets = {each.metadata: each for each in map(valpal.dataset_of, files) if each}
    wanted = options.language and language(options.language).code
    found = []
    for dataset in datasets.values():
        codes = _codes(valpal.languages(dataset))
        prefix = options.name or re.sub(r"\W+", "-", dataset.name.lower())
        found += [
            Resource(
                f"{prefix}-{code}",
                code,
                dataset.files,
                _licence(dataset.licence),
                settings=json.dumps({"language": identifier}),
            )
            for identifier, code in codes.items()
            if code == wanted or wanted not in codes.values()
        ]
    return found


def _codes(languages: pl.DataFrame) -> dict[str, str]:
    """UD's code of each language, or for a variety that has none of its own, its Glottocode."""
    codes: dict[str, str] = {}
    for identifier, glottocode, iso in languages.select("id", "glottocode", "iso").iter_rows():
        choices = (iso and language(iso).code, glottocode, identifier.lower())
        codes[identifier] = next(code for code in choices if code and code not in codes.values())
    return codes


def _licence(address: str | None) -> str | None:
    commons = re.search(r"creativecommons\.org/licenses/([a-z-]+)/([\d.]+)", address or "")
    return f"CC {commons[1].upper()} {commons[2]}" if commons else address


@lru_cache(maxsize=1)
def _read(metadata: Path, _versions: tuple[tuple[int, int], ...]) -> valpal.Valencies:
    """Each language is a source of its own, and they all come from the same files."""
    dataset = valpal.dataset_of(metadata)
    assert dataset
    return valpal.read(dataset)


def tables(task: Task) -> Iterator[Tables]:
    name, code, files = task.resource.name, task.resource.language, task.resource.files.values()
    [metadata] = (file for file in files if file.suffix == ".json")
    versions = tuple(
        (file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists()
    )
    read = _read(metadata, versions)
    identifier = json.loads(task.resource.settings)["language"]
    verbs = read.verbs.filter(language=identifier).with_columns(
        number=pl.col("id").str.strip_prefix(f"{identifier}-"),
        # Corpora have the language's own script.
        written=pl.coalesce("script", "form").str.strip_chars(),
    )
    split = [split_pronominal(written, code) for written in verbs["written"]]
    verbs = verbs.with_columns(
        lemma=pl.Series([lemma for lemma, _ in split]),
        is_pronominal=pl.Series([is_pronominal for _, is_pronominal in split]),
    )
    alternations = read.alternations.join(
        verbs.select("number", verb="id"), on="verb", maintain_order="left"
    )
    verbs = verbs.with_columns(id=pl.lit(f"{name}:") + pl.col("number"))
    # An alternation that a verb undergoes regularly stands beside its basic coding frame.
    regular = alternations.filter(occurs="Regularly").select("number", frame="name")
    frames = pl.concat([verbs.select("number", "frame"), regular]).drop_nulls()
    cells = alternations.select("number", "description", feature="name", value="occurs")
    own = {
        VERB: verb_nodes(code, verbs["lemma"]),
        model.ENTRY: _entry_nodes(verbs, alternations).with_columns(resource=pl.lit(name)),
        model.HAS_ENTRY: verbs.select(start=verb_id(code, pl.col("lemma")), end="id"),
        model.ENTRY_FRAME: frames.unique(maintain_order=True).select(
            start=pl.lit(f"{name}:") + pl.col("number"), end="frame", marked=pl.concat_list("frame")
        ),
        **mapping.frame_tables(frames["frame"]),
        **mapping.feature_tables(name, cells),
    }
    uses, patterns = mapping.by_pattern(verbs, ["frame", "indices", "roles", "is_pronominal"])
    yield mapping.with_constructions(own, uses, [[_construction(*each)] for each in patterns], code)


def _entry_nodes(verbs: pl.DataFrame, alternations: pl.DataFrame) -> pl.DataFrame:
    """`fields` has each alternation with the frame that it gives and an example."""
    marginal = pl.when(pl.col("occurs") == "Marginally").then(pl.lit(" (marginally)"))
    shown = pl.concat_str(
        "name", marginal, pl.lit(": ") + pl.col("frame"), pl.lit(". ") + pl.col("example"),
        ignore_nulls=True,
    )  # fmt: skip
    fields = alternations.group_by("number").agg(fields=shown)
    return verbs.join(fields, on="number", how="left", maintain_order="left").select(
        "id", "number", "example", "roles", "fields",
        name="form", wording="written", gloss=pl.col("meaning").str.to_lowercase(), valency="frame",
    )  # fmt: skip


def _construction(
    frame: str | None, indices: Sequence[str], roles: Sequence[str], is_pronominal: bool
) -> Construction:
    slots = coding_frames.slots(frame or "", dict(zip(indices, roles, strict=True)))
    return Construction(frame or "", pronominal(slots) if slots and is_pronominal else slots)
