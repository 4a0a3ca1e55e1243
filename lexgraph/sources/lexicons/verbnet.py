"""A VerbNet as classes with their members, roles and frames. A language is one source."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from lexgraph.errors import InputError
from lexgraph.graph.core import ROLE, VERB, verb_id, verb_nodes
from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.sources.contract import Options, Resource, Task
from lexgraph.sources.lexicons import model, verbnet_slots
from lexgraph.sources.lexicons.verbnet_entries import entry_tables
from lexgraph.sources.lexicons.verbnet_slots import Term
from lexgraph.sources.overlay import by_key, overlaid
from lexgraph_loaders import verbnet
from lexgraph_loaders.text import plain_name

KIND = "verbnet"
recognises = verbnet.recognises

_LICENCES = {"verbnet-fr": "CC BY-SA 4.0"}


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    languages = {file: verbnet.language_of(file) for file in files}
    groups: dict[tuple[str, str], list[Path]] = defaultdict(list)
    for file, shown in languages.items():
        language = shown or _language_beside(file, languages, options)
        # Exported classes stay apart, or linking would take its own proposals for evidence.
        name = f"verbnet-{language}" + "-exported" * verbnet.is_export(file)
        groups[name, language].append(file)
    return [
        Resource(name, language, by_key(found, plain_name), _LICENCES.get(name))
        for (name, language), found in sorted(groups.items())
    ]


def _language_beside(file: Path, languages: dict[Path, str | None], options: Options) -> str:
    """For a file that shows no language: that of the rest of its folder, or the one given."""
    shown = {shown for other, shown in languages.items() if shown and other.parent == file.parent}
    if len(shown) == 1:
        return shown.pop()
    if options.language:
        return options.language
    verbnet.read([file])  # a file that is no VerbNet at all should say so
    remedy = 'Give --language, or add xml:lang="fr" to its VNCLASS'
    raise InputError(file, None, "nothing in it shows its language", remedy)


def tables(task: Task) -> Iterator[Tables]:
    language = task.resource.language
    with task.progress.step(f"Reading {task.resource.name}"):
        read = verbnet.read(task.resource.files.values())
    own = _own_tables(read, language)
    described = zip(own[model.VERBNET_FRAME]["id"], read.frames["terms"].to_list(), strict=True)
    syntax = {frame: verbnet_slots.slots(terms, language) for frame, terms in described}
    own = {**own, **entry_tables(own, syntax, task.resource.name, language)}
    if earlier := task.earlier:
        tops = earlier[model.VERBNET_CLASS].filter(
            pl.col("name").is_in(read.classes["name"].implode())
        )["top"]
        classes = earlier[model.VERBNET_CLASS].filter(pl.col("top").is_in(tops.implode()))["id"]
        frames = earlier[model.VERBNET_SYNTAX].filter(pl.col("start").is_in(classes.implode()))
        members = earlier[model.ENTRY_CLASS].filter(pl.col("end").is_in(classes.implode()))
        replaced = {
            model.VERBNET_CLASS: classes,
            model.VERBNET_FRAME: frames["end"],
            model.ENTRY: members["start"],
        }
        own = overlaid(own, earlier, replaced)
    yield {
        VERB: verb_nodes(language, read.members["lemma"]),
        ROLE: read.roles.select(id="role", name="role"),
        **own,
    }


def _own_tables(read: verbnet.VerbNet, language: str) -> Tables:
    def class_id(name: str = "name") -> pl.Expr:
        return pl.concat_str(pl.lit(f"{language}:"), name)

    roles = read.roles.unique(["name", "role"], keep="first", maintain_order=True)
    frames = read.frames.hstack(
        pl.DataFrame(
            [_described(terms, language) for terms in read.frames["terms"].to_list()],
            schema={"syntax": TEXT, "complements": TEXTS, "roles": TEXTS, "alternation": TEXT},
            orient="row",
        )
    ).with_columns(id=pl.format("{}#{}", class_id(), pl.col("primary").cum_count().over("name")))
    return {
        model.VERBNET_CLASS: read.classes.join(
            read.all_roles, on="name", how="left", maintain_order="left"
        )
        .with_columns(pl.col("roles").fill_null([]), id=class_id(), language=pl.lit(language))
        .drop("parent"),
        model.VERBNET_FRAME: frames.with_columns(name="primary").drop("primary", "terms"),
        model.VERBNET_MEMBER: read.members.group_by("name", "lemma", maintain_order=True)
        .agg(pl.col("reflexive").all())
        .select("reflexive", start=verb_id(language, pl.col("lemma")), end=class_id()),
        model.VERBNET_SUBCLASS: read.classes.drop_nulls("parent").select(
            start=class_id(), end=class_id("parent")
        ),
        model.VERBNET_ROLE: roles.select("restrictions", start=class_id(), end="role"),
        model.VERBNET_SYNTAX: frames.select(start=class_id(), end="id"),
    }


def _described(terms: list[Term], language: str) -> tuple[str, list[str], list[str], str]:
    """A frame's syntax in words, its complements, their roles, and the alternation it shows."""
    complements = verbnet_slots.french_complements(terms, language)
    alternations = [term["modifier"] for term in terms if term["tag"] in ("SE", "VERB")]
    alternations += ["possessor" for term in terms if "genitive" in term["modifier"]]
    return (
        " ".join(map(verbnet_slots.in_words, terms)),
        [str(complement) for complement, _ in complements],
        [term["role"] for _, term in complements],
        next(filter(None, alternations), ""),
    )
