"""The questions in `cypher/`, each described by the header of its file.

// What the query answers.
// $verb (verb): a required parameter
// $limit (count = 20): one with a default
// $table (table, optional): one that is null unless given
// Needs: classes
// Looks up: $slot_complements

A line `// Include: NAME` stands for the Cypher in `parts/NAME.cypher`, which several queries share.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lexgraph.errors import unknown
from lexgraph.graph.hints import without_hints

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the folder inside the package; a checkout has it beside the package.
FOLDER = _PACKAGE / "cypher" if (_PACKAGE / "cypher").is_dir() else _PACKAGE.parent / "cypher"

_PARAMETER = re.compile(r"\$(\w+) \(([\w|]+)(?: = (.*?)|(, optional))?\): (.*)")
_INCLUDE = re.compile(r"(?m)^// Include: (\w+)$")


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    default: str | None
    required: bool
    meaning: str

    def __str__(self) -> str:
        return f"{self.name}=…" if self.required else f"[{self.name}={self.default or '…'}]"


@dataclass(frozen=True)
class Query:
    name: str
    answers: str
    parameters: tuple[Parameter, ...]
    needs: str | None
    lookups: tuple[str, ...]
    cypher: str
    text: str

    @property
    def summary(self) -> str:
        """The first sentence of what it answers."""
        return self.answers.partition(". ")[0].rstrip(".").replace("`", "") + "."

    def takes(self, name: str) -> bool:
        return any(parameter.name == name for parameter in self.parameters)

    def inlined(self, values: Mapping[str, Any]) -> str:
        """The Cypher with its values written in, ready to paste into Neo4j Browser."""
        cypher = without_hints(self.cypher)
        return re.sub(r"\$(\w+)", lambda name: _literal(values[name[1]]), cypher)


def _literal(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    return json.dumps(value, ensure_ascii=False)


def query_names() -> list[str]:
    return sorted(file.stem for file in FOLDER.glob("*.cypher"))


def _part(name: str) -> str:
    return (FOLDER / "parts" / f"{name}.cypher").read_text(encoding="utf-8").strip()


@cache
def find_query(name: str) -> Query:
    if name not in query_names():
        raise unknown("query", name, query_names(), "`lexgraph query` lists them.")
    text = (FOLDER / f"{name}.cypher").read_text(encoding="utf-8")
    text = _INCLUDE.sub(lambda name: _part(name[1]), text)
    lines = text.splitlines()
    header_length = next(i for i, line in enumerate(lines) if not line.startswith("//"))
    description, parameters, needs, lookups = [], [], None, []
    for line in (line.removeprefix("//").strip() for line in lines[:header_length]):
        if declared := _PARAMETER.fullmatch(line):
            key, kind, default, optional, meaning = declared.groups()
            required = default is None and not optional
            parameters.append(Parameter(key, kind, default, required, meaning))
        elif line.startswith("Needs: "):
            needs = line.removeprefix("Needs: ")
        elif line.startswith("Looks up: "):
            lookups = re.findall(r"\$(\w+)", line)
        elif line:
            description.append(line)
    cypher = "\n".join(lines[header_length:]).strip()
    return Query(
        name, " ".join(description), tuple(parameters), needs, tuple(lookups), cypher, text
    )
