"""Valency data in CLDF, with the tables of Valency Patterns Leipzig (ValPaL).

A dataset is a folder of CSV files and a `*-metadata.json` that lists them.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from lexgraph_loaders.errors import InputError
from lexgraph_loaders.text import read_text

# The columns that are read, by table. Those after `|` may be missing.
_COLUMNS = {
    "languages": "ID Name | Glottocode ISO639P3code",
    "forms": "ID Language_ID Form Basic_Coding_Frame_ID | Parameter_ID original_script",
    "coding-frames": "ID Coding_Frame_Schema |",
    "parameters": "ID Name |",
    "examples": "ID Primary_Text | Translated_Text",
    "microroles": "ID Name |",
    "coding-frame-index-numbers": "Coding_Frame_ID Index_Number Microrole_IDs |",
    "form-coding-frame-microroles": "Form_ID Coding_Frame_ID Microrole_IDs |",
    "coding-frame-examples": "Form_ID Coding_Frame_ID Example_IDs |",
    "alternations": "ID Name | Description",
    "alternation-values": "Form_ID Alternation_ID Alternation_Occurs | Derived_Code_Frame_ID "
    "Example_IDs",
}
_REQUIRED = ("languages", "forms", "coding-frames")


@dataclass(frozen=True)
class Dataset:
    """`files` has the metadata and each table that it lists, by file name."""

    metadata: Path
    name: str
    licence: str | None
    files: dict[str, Path]


@dataclass(frozen=True)
class Valencies:
    verbs: pl.DataFrame
    """id, language, form, script (the form in its own script), meaning, frame, example, and the
    lists `roles` and `indices`: the microroles, and the number of each in the coding frame."""
    alternations: pl.DataFrame
    """verb, name, description, occurs (Regularly or Marginally), frame, example."""


def dataset_of(path: Path) -> Dataset | None:
    """The dataset whose metadata or table the file is."""
    if path.suffix not in (".csv", ".json"):
        return None
    datasets = map(_dataset, sorted(path.parent.glob("*metadata.json")))
    return next((each for each in datasets if each and path.name in each.files), None)


def _dataset(metadata: Path) -> Dataset | None:
    text = read_text(metadata)
    if "coding-frames.csv" not in text:
        return None
    try:
        described: dict[str, Any] = json.loads(text)
        names = [Path(table["url"]).name for table in described["tables"]]
    except (ValueError, KeyError, TypeError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else None
        cause = "it is not CLDF metadata with a list of tables"
        raise InputError(metadata, line, cause, "Copy or download the dataset again") from error
    files = {name: metadata.with_name(name) for name in [metadata.name, *names]}
    licence = described.get("dc:license")
    return Dataset(metadata, str(described.get("rdf:ID", "cldf")), licence and str(licence), files)


def languages(dataset: Dataset) -> pl.DataFrame:
    """id, name, and the codes glottocode and iso, of the languages that have verbs."""
    spoken = _table(dataset, "forms").select(ID="Language_ID")
    return (
        _table(dataset, "languages")
        .join(spoken, on="ID", how="semi", maintain_order="left")
        .select(id="ID", name="Name", glottocode="Glottocode", iso="ISO639P3code")
    )


def read(dataset: Dataset) -> Valencies:
    tables = {name: _table(dataset, name) for name in _COLUMNS}

    def looked_up(table: str, value: pl.Expr, key: pl.Expr) -> pl.Expr:
        rows = tables[table].unique("ID", keep="first").select("ID", value=value)
        return key.replace_strict(rows["ID"], rows["value"], default=None, return_dtype=pl.String)

    def frame(column: str) -> pl.Expr:
        schema = pl.col("Coding_Frame_Schema").str.strip_chars().replace("N/A", None)
        return looked_up("coding-frames", schema, pl.col(column))

    sentence = pl.concat_str(
        "Primary_Text",
        pl.when(pl.col("Translated_Text") != pl.col("Primary_Text")).then(
            pl.format("‘{}’", "Translated_Text")
        ),
        separator=" ",
        ignore_nulls=True,
    )
    example = looked_up("examples", sentence, pl.col("Example_IDs").str.split(";").list.first())
    keys = ["Form_ID", "Coding_Frame_ID"]
    microrole = {"Microrole_IDs": pl.col("Microrole_IDs").str.split(";")}
    numbered = tables["coding-frame-index-numbers"].with_columns(**microrole)
    roles = (
        tables["form-coding-frame-microroles"]
        .with_columns(**microrole)
        .explode("Microrole_IDs")
        .join(
            numbered.explode("Microrole_IDs"), on=["Coding_Frame_ID", "Microrole_IDs"], how="left"
        )
        .with_columns(role=looked_up("microroles", pl.col("Name"), pl.col("Microrole_IDs")))
        .drop_nulls("role")
        .sort("Index_Number", "role", nulls_last=True)
        .group_by(keys)
        .agg(roles="role", indices="Index_Number")
    )
    examples = tables["coding-frame-examples"].unique(keys, keep="first")
    verbs = (
        tables["forms"]
        .rename({"ID": "Form_ID", "Basic_Coding_Frame_ID": "Coding_Frame_ID"})
        .drop_nulls(["Form_ID", "Form"])
        .unique("Form_ID", keep="first", maintain_order=True)
        .join(roles, on=keys, how="left", maintain_order="left")
        .join(examples, on=keys, how="left", maintain_order="left")
        .select(
            pl.col("roles", "indices").fill_null([]),
            id="Form_ID",
            language="Language_ID",
            form="Form",
            script="original_script",
            meaning=looked_up("parameters", pl.col("Name"), pl.col("Parameter_ID")),
            frame=frame("Coding_Frame_ID"),
            example=example,
        )
    )
    occurs = pl.col("Alternation_Occurs").str.to_titlecase()
    alternations = (
        tables["alternation-values"]
        .filter(occurs.is_in(["Regularly", "Marginally"]))
        .select(
            verb="Form_ID",
            name=looked_up("alternations", pl.col("Name"), pl.col("Alternation_ID")),
            description=looked_up("alternations", pl.col("Description"), pl.col("Alternation_ID")),
            occurs=occurs,
            frame=frame("Derived_Code_Frame_ID"),
            example=example,
        )
    )
    return Valencies(verbs, alternations.drop_nulls("name"))


def _table(dataset: Dataset, name: str) -> pl.DataFrame:
    needed, optional = (names.split() for names in _COLUMNS[name].split("|"))
    if not (path := dataset.files.get(f"{name}.csv")):
        if name in _REQUIRED:
            cause = f"it lists no table {name}.csv"
            raise InputError(dataset.metadata, None, cause, "Give a dataset laid out as ValPaL is")
        return pl.DataFrame(schema=dict.fromkeys([*needed, *optional], pl.String))
    try:
        table = pl.read_csv(read_text(path).encode(), infer_schema=False)
    except pl.exceptions.PolarsError as error:
        cause = f"it is not a table of comma-separated values ({str(error).splitlines()[0]})"
        raise InputError(path, None, cause, "Copy or download the dataset again") from error
    if missing := [column for column in needed if column not in table.columns]:
        cause = f"it has no column {missing[0]}. The headings are {', '.join(table.columns)}"
        raise InputError(path, 1, cause, "Save it with commas, and with ValPaL's headings")
    absent = (pl.lit(None, pl.String).alias(each) for each in optional if each not in table.columns)
    return table.with_columns(absent).select(*needed, *optional)
