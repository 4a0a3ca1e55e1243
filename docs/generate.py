"""Writes the reference pages from the code: `python docs/generate.py`. A test keeps them fresh."""

import inspect
import re
from pathlib import Path

import typer

from lexgraph import Lexicon
from lexgraph.cli import app
from lexgraph.queries.catalogue import find_query, query_names
from lexgraph.registry import MODEL

FOLDER = Path(__file__).parent / "reference"


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(c).replace("|", "\\|") for c in r) + " |" for r in lines)


def commands(group, prefix):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def command_line():
    yield "# The command line"
    yield (
        "Data goes to standard output; progress and notices go to standard error. The exit code is "
        "0 for success, 2 for a bad parameter, 130 after Ctrl-C and 1 for any other error. "
        "`lexgraph --version` gives the version, and `lexgraph --install-completion` sets up "
        "completion for your shell."
    )
    yield table(
        ["Common option", "Meaning"],
        [
            [
                "`--db`",
                "A file, or a `bolt://` or `neo4j://` address. By default `LEXGRAPH_DB`, else "
                "`lexicon.lexgraph`.",
            ],
            [
                "`--format`",
                "`table`, `json` (one array of rows) or `csv`. Only a table is ever cut short. In "
                "CSV, a list is parted by `; `, and text that a spreadsheet would run as a formula "
                "starts with `'`.",
            ],
        ],
    )
    for name, command in commands(typer.main.get_command(app), "lexgraph"):
        yield f"## `{name}`"
        yield inspect.cleandoc(command.help)
        rows = []
        for option in command.params:
            flag = option.opts[0] if option.opts[0].startswith("-") else option.name.upper()
            default = "" if option.default in (None, False) else f"`{option.default}`"
            if flag not in ("--db", "--format") or name == "lexgraph demo":
                rows.append([f"`{flag}`", option.help or "", default])
        if rows:
            yield table(["Parameter", "Meaning", "Default"], rows)


def python_api():
    yield "# The Python API"
    yield (
        '```python\nfrom lexgraph import Lexicon\n\nwith Lexicon("lexicon.lexgraph") as lexicon:\n'
        '    polysemous = lexicon.query("polysemy", table=4)\n```'
    )
    yield (
        "Answers are pandas DataFrames. Every error that you can put right is a "
        "`lexgraph.LexgraphError`: an `InputError` (with `file`, `line`, `cause` and `remedy`), a "
        "`UsageError`, its subclass `NotFoundError` (with `suggestions`), a `LimitError` or a "
        "`StoreError`. To get progress and notices, pass a subclass of `lexgraph.Progress` that "
        "overrides `step` and `notice`. All other modules are private, except "
        "`lexgraph.py2neo_models`."
    )
    for name, member in inspect.getmembers(Lexicon):
        if name.startswith("_") and name != "__init__":
            continue
        heading = "Lexicon" if name == "__init__" else name
        yield f"## `{heading}`"
        if not isinstance(member, property):
            signature = re.sub(
                r"(self|store: [\w.]+)(, )?|\b(\w+\.)+(?=[A-Z])|'(?=pd)|(?<=Frame)'",
                "",
                _typed(member),
            )
            yield f"```text\n{heading}{signature}\n```"
        yield inspect.getdoc(member)


def _typed(function):
    return str(inspect.signature(function))


def queries():
    yield "# The queries"
    yield (
        "Each is a file in `cypher/`. Run one with `lexgraph query NAME key=value` or "
        '`lexicon.query("NAME", key=value)`; `--show-cypher` prints it. Part the items of a list '
        "with spaces. `skip` and `limit` page through an answer, and `limit=all` gives the whole."
    )
    for query in map(find_query, query_names()):
        yield f"## `{query.name}`"
        yield query.answers
        rows = [
            [f"`{each.name}`", each.meaning, "required" if each.required else each.default or ""]
            for each in query.parameters
        ]
        if rows:
            yield table(["Parameter", "Meaning", "Default"], rows)


def graph_model():
    def listed(properties):
        return ", ".join(f"`{name}`" for name in properties)

    yield "# The graph model"
    yield (
        "Every node has an `id`, a `name` (its caption) and the `part` that wrote it. Ids come "
        "from content, so they are the same after a rebuild and on either engine. "
        "[Cypher for lexicographers](../cypher.md) has a diagram."
    )
    yield table(
        ["Label", "Stands for", "Other properties"],
        [[f"`{node.label}`", node.meaning, listed(node.properties)] for node in MODEL.nodes],
    )
    yield table(
        ["Edge", "Stands for", "Properties"],
        [
            [f"`(:{e.start.label})-[:{e.name}]->(:{e.end.label})`", e.meaning, listed(e.properties)]
            for e in MODEL.edges
        ],
    )


def pages():
    makers = {"cli": command_line, "api": python_api, "queries": queries, "model": graph_model}
    note = "<!-- Written by docs/generate.py. -->\n"
    return {
        FOLDER / f"{name}.md": note + "\n\n".join(make()) + "\n" for name, make in makers.items()
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file, text in pages().items():
        file.write_text(text, encoding="utf-8")
