"""A VerbNet as classes with their members, roles and frames. A language is one source."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph.errors import InputError
from lexgraph.graph.core import ROLE, VERB, verb_id, verb_nodes
from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.sources.contract import Options, Resource, Task
from lexgraph.sources.lexicons import model
from lexgraph.sources.overlay import by_key, overlaid
from lexgraph.valency.french import ANY_LOCATIVE, IMPLIED_PREPOSITIONS, Complement
from lexgraph_loaders import verbnet
from lexgraph_loaders.text import plain_name

KIND = "verbnet"
recognises = verbnet.recognises

Term = dict[str, Any]

_LICENCES = {"verbnet-fr": "CC BY-SA 4.0"}
_CATEGORIES = {"NP": "NP", "VINF": "VPinf", "VP": "VPinf", "P": "Ssub", "PIND": "Ssub"}
_CATEGORIES |= {"PSUBJ": "Ssub", "ADJ": "XP"}
_CLITICS = {"IL": "SUJ", "LUI": "A-OBJ", "SE": "REFL"}
_FRENCH_OBJECTS = {word: function for function, word in IMPLIED_PREPOSITIONS.items()}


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
    if earlier := task.earlier:
        tops = earlier[model.VERBNET_CLASS].filter(
            pl.col("file").is_in(list(task.resource.files))
            | pl.col("name").is_in(read.classes["name"].implode())
        )["top"]
        classes = earlier[model.VERBNET_CLASS].filter(pl.col("top").is_in(tops.implode()))["id"]
        syntax = earlier[model.VERBNET_SYNTAX].filter(pl.col("start").is_in(classes.implode()))
        replaced = {model.VERBNET_CLASS: classes, model.VERBNET_FRAME: syntax["end"]}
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
            roles.group_by("name").agg(roles="role"), on="name", how="left", maintain_order="left"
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
    complements: list[Complement] = []
    roles = []
    for term in terms:
        if complement := _complement(term, complements, language):
            complements.append(complement)
            roles.append(term["role"])
    alternations = [term["modifier"] for term in terms if term["tag"] in ("SE", "VERB")]
    alternations += ["possessor" for term in terms if "genitive" in term["modifier"]]
    alternation = next(filter(None, alternations), "")
    return " ".join(map(_in_words, terms)), list(map(str, complements)), roles, alternation


def _in_words(term: Term) -> str:
    word = {"VERB": "V", "SE": "se V"}.get(term["tag"]) or term["role"] or term["tag"]
    preposition = "{" + "/".join(term["prepositions"]) + "} " if term["prepositions"] else ""
    return preposition + word + (f"<{term['modifier']}>" if term["modifier"] else "")


def _complement(term: Term, before: list[Complement], language: str) -> Complement | None:
    """The term in the notation of frames. A choice of prepositions is written `<avec/par>`."""
    if term["tag"] in _CLITICS:
        return Complement(_CLITICS[term["tag"]], "CL")
    if not (category := _CATEGORIES.get(term["tag"])):
        return None
    if re.search(r"-inf|_inf|_ing", term["modifier"]):
        category = "VPinf"
    elif re.search(r"Qu P|_comp", term["modifier"]):
        category = "Ssub"
    functions = {complement.function for complement in before}
    if prepositions := term["prepositions"]:
        category = "PP" if category == "NP" else category
        if language == "fr" and len(prepositions) == 1 and prepositions[0] in _FRENCH_OBJECTS:
            return Complement(_FRENCH_OBJECTS[prepositions[0]], category)
        words = (ANY_LOCATIVE if re.match(r"[+-]|Loc", word) else word for word in prepositions)
        return Complement("P-OBJ", category, "/".join(dict.fromkeys(words)))
    if function := term["function"]:
        return Complement(function, "XP" if function in ("ATS", "ATO") else category)
    if "SUJ" not in functions:
        return Complement("SUJ", category)
    if category == "XP" or "OBJ" in functions:
        return Complement("ATO" if "OBJ" in functions else "ATS", "XP")
    return Complement("OBJ", category)
