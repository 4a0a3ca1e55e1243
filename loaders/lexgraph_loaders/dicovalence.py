"""Dicovalence 2: one block of `FIELD$ value` lines for each formulation of a verb."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import polars as pl

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.text import plain_name, read_head, read_text
from lexgraph_loaders.words import check_lemmas

MAX_FRAMES_OF_ENTRY = 10_000

_LINK_FIELDS = ["LC", "LCRES", "LCCOMP"]
_REQUIRED = {"VAL": "name", "VTYPE": "vtype", "VERB": "verb", "NUM": "number", "FRAME": "valency"}
_OPTIONAL = {"EG": "example", "TR_EN": "gloss", "TR_DU": "gloss_nl", "RP": "rp", "AUX": "auxiliary"}
_FREE_TEXT = ["EG", "TR_EN", "TR_DU"]
_SLOT_TEXT = re.compile(r"[^,\s](?:<[^<>]*>|\[[^\[\]]*\]|[^,])*")
_SLOT = re.compile(
    r"(?P<optional>\?)?"
    r"(?P<name>subj|obj(?:à|de|p)?|(?:de)?loc|internal_cause|px|attr(?:_subj|_obj)?"
    r"|quant|man|temp|eval|pseudo_\w+)"
    r"(?:<(?P<prepositions>[^<>]*)>)?"
    r"(?:\s*:\s*(?P<forms>[\w|]*))?"
    r"(?:\s*:\s*\[(?P<restrictions>[^\[\]]*)\])?\s*"
)
# "8470-8560 P1/P0 P2/P2 : je me l'attache, il est attaché à moi"; a stray letter may come first.
_LINK = (
    r"^\p{L}?(?<start>\d\w*)\s*-\s*(?<end>\d\w*|\?)\s*"
    r"(?<mapping>(?:P\S*/\S+\s*)*):?\s*(?<example>.*)$"
)


class Slot(NamedTuple):
    """One term of a FRAME$ field, such as `?objp<contre>:pron|n:[hum]`."""

    name: str
    is_optional: bool
    prepositions: tuple[str, ...]
    forms: tuple[str, ...]
    restrictions: tuple[str, ...]


@dataclass(frozen=True)
class Dicovalence:
    entries: pl.DataFrame
    """number, lemma, name, vtype, valency, example, gloss, gloss_nl, rp, auxiliary, line, and
    `fields`: every line of the entry."""
    links: pl.DataFrame
    """number (the entry that states the link), kind, start, end, mapping, example, text."""


def recognises(path: Path) -> bool:
    if re.fullmatch(r"(?i)dicovalence(_\d\w*)?\.txt", plain_name(path)):
        return True
    head = read_head(path)
    return all(re.search(rf"(?im)^\W*{field}\$", head) for field in ("VAL", "VTYPE"))


@lru_cache(maxsize=2**14)
def parse_valency(text: str) -> tuple[Slot, ...]:
    """The slots of a FRAME$ field. A ValueError holds the first that cannot be read."""
    slots = []
    for term in _SLOT_TEXT.findall(text.replace("’", "'").replace("\xa0", " ")):
        if not (match := _SLOT.fullmatch(term)):
            raise ValueError(term)
        slots.append(
            Slot(
                match["name"],
                bool(match["optional"]),
                _items(match["prepositions"], "[,/]"),
                _items(match["forms"], r"\|"),
                _items(match["restrictions"], ","),
            )
        )
    return tuple(slots)


def _items(text: str | None, separator: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split(separator, text or ""))))


def read(path: Path) -> Dicovalence:
    fields = _fields(path)
    entries = _entries(path, fields)
    links = (
        fields.filter(pl.col("field").is_in(_LINK_FIELDS))
        .join(entries.select("entry", "number"), on="entry", maintain_order="left")
        .select("number", "text", kind="field", link=pl.col("value").str.extract_groups(_LINK))
        .unnest("link")
        .drop_nulls("start")
        .with_columns(pl.col("mapping").str.strip_chars())
    )
    return Dicovalence(entries.drop("entry"), links)


def _fields(path: Path) -> pl.DataFrame:
    """One row for each line that is neither blank nor a comment."""
    halves = pl.col("text").str.splitn("$", 2)
    fields = (
        pl.Series("text", [read_text(path)])
        .str.split("\n")
        .explode()
        .str.strip_chars(" \t\f\xa0\x1a")
        .to_frame()
        .with_row_index("line", offset=1)
        .filter(pl.col("text") != "", ~pl.col("text").str.starts_with("#"))
        .with_columns(
            field=halves.struct[0].str.to_uppercase(), value=halves.struct[1].str.strip_chars()
        )
        .with_columns(entry=(pl.col("field") == "VAL").cum_sum())
    )
    if not fields["entry"].max():
        cause = "it has no VAL$ line, so it is not a Dicovalence file"
        raise InputError(path, None, cause, "Give the text edition of Dicovalence 2.0")
    is_field = pl.col("value").is_not_null() & pl.col("field").str.contains(r"^\w+$")
    for row in fields.filter(~is_field | (pl.col("entry") == 0)).head(1).to_dicts():
        cause = f"'{row['text'][:60]}' is not a field of an entry"
        remedy = "Start each entry with VAL$, each other line with its field, and comments with #"
        if row["line"] == fields["line"][-1]:
            remedy = "If the file is cut off, copy it again"
        raise InputError(path, row["line"], cause, remedy)
    return fields.with_columns(text=pl.concat_str("field", pl.lit("$ "), "value"))


def _entries(path: Path, fields: pl.DataFrame) -> pl.DataFrame:
    entries = fields.group_by("entry", maintain_order=True).agg(
        pl.col("line").first(), fields="text"
    )
    # Only free text keeps its no-break spaces.
    is_free = pl.col("field").is_in(_FREE_TEXT)
    by_field = fields.filter(pl.col("field").is_in([*_REQUIRED, *_OPTIONAL])).with_columns(
        pl.when(is_free).then("value").otherwise(pl.col("value").str.replace_all("\xa0", " "))
    )
    for field, column in (_REQUIRED | _OPTIONAL).items():
        found = by_field.filter(pl.col("field") == field)
        if field in _REQUIRED:
            _check_once(path, field, found, entries)
        if field == "VERB":
            check_lemmas(path, found["line", "value"].iter_rows(), "fr")
        if field == "FRAME":
            _check_valencies(path, found)
        values = found.group_by("entry").agg(pl.col("value").str.join(" / ").alias(column))
        entries = entries.join(values, on="entry", how="left", maintain_order="left")
    entries = entries.with_columns(
        pl.col(*_OPTIONAL.values()).fill_null(""),
        lemma=pl.col("verb").str.extract(r"/\s*(.+)$").str.to_lowercase(),
    )
    faults = [
        (pl.col("lemma").is_null(), "VERB$ has no lemma", "Write it as ABAISSER/abaisser"),
        (pl.col("number") == "", "NUM$ is empty", "Give the entry a number"),
        (~pl.col("number").is_first_distinct(), "an earlier entry has this NUM$", "Renumber one"),
    ]
    for fault, cause, remedy in faults:
        for row in entries.filter(fault).head(1).to_dicts():
            raise InputError(path, row["line"], f"in '{row['name']}', {cause}", remedy)
    _check_ending(path, entries)
    return entries.drop("verb")


def _check_once(path: Path, field: str, found: pl.DataFrame, entries: pl.DataFrame) -> None:
    for line in found.filter(~pl.col("entry").is_first_distinct())["line"].head(1):
        cause = f"this is the entry's second {field}$"
        raise InputError(path, line, cause, "Start each entry with its own VAL$ line")
    for line in entries.join(found, on="entry", how="anti")["line"].sort().head(1):
        cause = f"the entry that starts here has no {field}$ line"
        remedy = "Add it; if the file is cut off or older than version 2.0, get it again"
        raise InputError(path, line, cause, remedy)


def _check_valencies(path: Path, found: pl.DataFrame) -> None:
    for line, valency in found.unique("value", keep="first").sort("line")["line", "value"].rows():
        try:
            slots = parse_valency(valency)
        except ValueError as error:
            cause = f"FRAME$ has a term that cannot be read, '{str(error)[:60]}'"
            raise InputError(path, line, cause, "Write it like ?objp<sur>:pron|n:[hum]") from None
        choices = (
            max(len(s.forms), 1) * max(len(s.prepositions), 1) + s.is_optional for s in slots
        )
        if math.prod(choices) > MAX_FRAMES_OF_ENTRY:
            cause = f"FRAME$ allows more than {MAX_FRAMES_OF_ENTRY:,} combinations, the limit"
            raise InputError(path, line, cause, "Split the entry into several")


def _check_ending(path: Path, entries: pl.DataFrame) -> None:
    """AUX$ closes an entry, so a file in which only the last entry lacks it was cut off."""
    closed = entries["auxiliary"].str.contains("(avoir|être)$")
    if len(closed) > 1 and closed[:-1].all() and not closed[-1]:
        cause = "the last entry stops before the end of its AUX$ line"
        remedy = "If the file is cut off, copy it again; if not, add that line"
        raise InputError(path, entries["line"][-1], cause, remedy)
