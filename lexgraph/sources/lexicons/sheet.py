"""A user's own sheet of verbs and frames as a lexicon."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from lexgraph.errors import InputError, UsageError, unknown
from lexgraph.graph.schema import TEXT, TEXTS, Tables
from lexgraph.languages import language
from lexgraph.progress import Progress
from lexgraph.sources.contract import Options, Resource, Task, check_name
from lexgraph.sources.lexicons import mapping
from lexgraph.valency.notation import NotationError, notation_of, read_construction
from lexgraph.valency.pronominal import split_pronominal
from lexgraph_loaders import lexicon_sheet
from lexgraph_loaders.text import plain_name

KIND = "lexicon"

# The names of other lexicons, and of the classifications that `build` makes.
_RESERVED = re.compile(r"dicovalence|ladl|default|(verbnet|valpal|entries|notes)-.*|.*-corpus")


def recognises(file: Path) -> bool:
    """Nothing in a sheet tells its language, so it is only imported by name."""
    return False


def resources(files: Sequence[Path], options: Options) -> list[Resource]:
    if len(files) > 1:
        raise UsageError("A lexicon is one file. Import each under its own --name, or join them.")
    if not options.language:
        raise UsageError("Give the language of the sheet's verbs, such as --language fi.")
    columns = {field.lower(): heading for field, heading in options.columns.items()}
    for field in set(columns) - set(lexicon_sheet.FIELDS):
        remedy = f"--column takes FIELD=HEADING, with one of {', '.join(lexicon_sheet.FIELDS)}."
        raise unknown("field", field, lexicon_sheet.FIELDS, remedy)
    name = options.name or re.sub(r"[^\w.-]+", "-", Path(plain_name(files[0])).stem)
    check_name(name)
    if _RESERVED.fullmatch(name):
        raise UsageError(f"lexgraph keeps the name '{name}' for itself. Give another with --name.")
    settings = json.dumps({"columns": columns}, sort_keys=True)
    return [Resource(name, language(options.language).code, {name: files[0]}, settings=settings)]


def tables(task: Task) -> Iterator[Tables]:
    name, code = task.resource.name, task.resource.language
    [file] = task.resource.files.values()
    with task.progress.step(f"Reading {name}"):
        sheet = lexicon_sheet.read(file, json.loads(task.resource.settings)["columns"], code)
        rows = _numbered(sheet.rows, code)
        frames = _frames(rows)
        _check_frames(file, frames, task.progress)
        lexicon = mapping.lexicon_tables(name, code, _entries(rows, file), frames.drop("line"))
    if lines := sheet.verbless:
        more = f" and {len(lines) - 10} more" if len(lines) > 10 else ""
        listed = ", ".join(map(str, lines[:10]))
        task.progress.notice(f"{file}: passed over as they have no verb, line {listed}{more}.")
    cells = sheet.cells.join(rows.select("row", "number"), on="row", maintain_order="left")
    yield {**lexicon, **mapping.feature_tables(name, cells)}


def _numbered(rows: pl.DataFrame, code: str) -> pl.DataFrame:
    """The rows with their `lemma`, and the `number` of their entry.

    Without an id, a hash of the headword, frame and gloss stands for one, so that an entry keeps
    its id when rows are added or moved.
    """
    verb = pl.col("verb").str.replace_all("’", "'").str.replace_all("\n", " ")
    # Spreadsheets capitalise a cell's first word, but German nouns keep theirs: Angst haben.
    is_capitalised = ~verb.str.contains(" ") | (verb == verb.str.to_uppercase())
    rows = rows.with_columns(
        verb=pl.when(is_capitalised).then(verb.str.to_lowercase()).otherwise(verb)
    )
    lemmas = {verb: split_pronominal(verb, code)[0] for verb in rows["verb"].unique()}
    rows = rows.with_columns(lemma=pl.col("verb").replace_strict(lemmas))
    keys = rows.select(pl.concat_str("verb", "frame", "gloss", separator="\t")).to_series()
    hashes = [hashlib.blake2b(key.encode(), digest_size=5).hexdigest() for key in keys]
    own = pl.when(pl.col("id") == "").then(pl.Series(hashes)).otherwise("id")
    # Sheets often number the senses of each verb from 1.
    number = pl.when(pl.col("id").str.contains(pl.col("lemma"), literal=True)).then("id")
    rows = rows.with_columns(number=number.otherwise(pl.format("{}.{}", "lemma", own)))
    is_shared = pl.col("lemma").n_unique().over("number") > 1
    return rows.with_columns(
        number=pl.when(is_shared).then(pl.format("{}.{}", "lemma", "number")).otherwise("number")
    )


def _items(column: str, separators: str) -> pl.Expr:
    parted = pl.col(column).str.replace_all(f"[{separators}]", "\n").str.split("\n")
    return parted.list.eval(pl.element().str.strip_chars())


def _entries(rows: pl.DataFrame, file: Path) -> pl.DataFrame:
    def distinct(values: pl.Expr) -> pl.Expr:
        return values.filter(values != "").unique(maintain_order=True)

    # Without a frame, the cell is one role's description, which may have commas.
    roles = pl.when(pl.col("frame") == "").then(_items("roles", ";")).otherwise(_roles())
    return (
        rows.with_columns(groups=_items("group", ";"), roles=roles)
        .group_by("number", maintain_order=True)
        .agg(
            pl.col("lemma", "line").first(),
            *(distinct(pl.col(name)).str.join(" / ") for name in ("gloss", "example")),
            *(distinct(pl.col(name).explode()) for name in ("groups", "roles")),
            wording=pl.col("verb").first(),
        )
        .with_columns(pl.col("gloss", "example").replace("", None), file=pl.lit(file.name))
    )


def _roles() -> pl.Expr:
    listed = _items("roles", ",;").list.eval(pl.element().replace(["-", "_"], ""))
    return pl.when(pl.col("roles") == "").then(pl.lit([], TEXTS)).otherwise(listed)


def _frames(rows: pl.DataFrame) -> pl.DataFrame:
    """number, frame, roles, line. A cell may have a frame on each line, or parted by semicolons."""
    parted = {
        cell: [each.strip() for each in re.split("\n" if is_label else "[\n;]", cell)]
        for cell in rows["frame"].unique()
        for is_label in [notation_of(cell) == "label"]
    }
    cells = pl.DataFrame(list(parted.items()), {"frame": TEXT, "parted": TEXTS}, orient="row")
    return (
        rows.join(cells, on="frame", maintain_order="left")
        .select("number", "line", frame="parted", roles=_roles())
        .explode("frame")
        .filter(~pl.col("frame").is_in(["", "-", "–", "—", "?"]))
    )


def _check_frames(file: Path, frames: pl.DataFrame, progress: Progress) -> None:
    """Refuses a slip in a notation that the sheet otherwise follows, and roles that do not fit."""
    distinct = frames.group_by("frame", "roles", maintain_order=True).agg(
        pl.col("line").first(), pl.len()
    )
    readable, unreadable = 0, []
    for text, roles, line, count in distinct.iter_rows():
        if notation_of(text) == "label":
            continue
        try:
            slots = read_construction(text)
        except NotationError as error:
            unreadable.append((line, count, str(error)))
            continue
        readable += count
        arguments = sum(slot.is_argument for slot in slots)
        if roles and len(roles) not in (arguments, len(slots)):
            cause = f"the frame has {arguments} arguments, and there are {len(roles)} roles"
            remedy = "Give one for each in the frame's order, with - where it has none"
            raise InputError(file, line, cause, remedy)
    if not unreadable:
        return
    line, _, message = unreadable[0]
    cause, _, remedy = message.rstrip(".").partition(". ")
    if readable >= sum(count for _, count, _ in unreadable):
        raise InputError(file, line, cause, remedy)
    progress.notice(f"{file}, line {line}: {message} Frames like it are kept as labels.")
