"""Neo4j's regular expressions are Java's, and kglite's are Rust's."""

import re

from lexgraph.statements.refusals import refusal

_REGEX_PART = re.compile(r"\\Q.*?(?:\\E|$)|\\[pP]\{\w+\}|\\.|\(\?[a-zA-Z]+[:)]|.", re.DOTALL)
_POSIX = {"alpha", "alnum", "lower", "upper", "digit", "punct", "space", "blank", "ascii"}
_ASCII_CLASSES = {"w": "word", "s": "space", "d": "digit"}


def in_rust_syntax(java: str) -> str:
    r"""Java's \w, \s and (?i) know only ASCII unless told otherwise; Rust's know all Unicode."""
    flags, depth, parts = "", 0, []
    for part in _REGEX_PART.findall(java):
        name = _ASCII_CLASSES.get(part[1:].lower()) or part[3:-1].lower()
        if part.startswith("(?") and not depth:
            flags += part
            part = re.sub("[uU]", "", part).replace("(?)", "")
        elif part.startswith("\\Q"):
            part = "".join(f"\\x{{{ord(each):x}}}" for each in part[2:].removesuffix("\\E"))
        elif part in {"\\<", "\\>"}:
            part = part[1]
        elif part[0] == "\\" and name in {*_POSIX, "word"} and "U" not in flags:
            part = f"[[:{'^' * part[1].isupper()}{name}:]]"
        elif "i" in flags and "u" not in flags.lower() and _has_case_beyond_ascii(part):
            if depth:
                raise refusal("On Neo4j, (?i) ignores the case of a to z only. Write (?iu).")
            part = f"(?-i:{part})"
        else:
            depth = max(0, depth + (part == "[") - (part == "]"))
        parts.append(part)
    return "".join(parts)


def _has_case_beyond_ascii(character: str) -> bool:
    return not character.isascii() and character.lower() != character.upper()
