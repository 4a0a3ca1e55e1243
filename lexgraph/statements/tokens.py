"""A statement as words, values and symbols, nested by its brackets."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from lexgraph.errors import LimitError, UsageError

DEEPEST_NESTING = 64
LITERALS = {"TRUE": True, "FALSE": False, "NULL": None}
WRITING = {"CREATE", "INSERT", "MERGE", "SET", "REMOVE", "DELETE", "FOREACH", "DROP", "ALTER"}
CLAUSES = WRITING | {
    *("MATCH", "OPTIONAL", "WHERE", "WITH", "UNWIND", "RETURN", "ORDER", "SKIP", "OFFSET"),
    *("LIMIT", "UNION", "CALL", "YIELD", "DETACH", "FINISH", "USING"),
}
KEYWORDS = CLAUSES | {
    *LITERALS,
    *("AND", "OR", "XOR", "NOT", "IN", "IS", "AS", "BY", "ON", "ASC", "DESC", "DISTINCT", "ALL"),
    *("STARTS", "ENDS", "CONTAINS", "EXISTS", "CASE", "WHEN", "THEN", "ELSE", "END"),
    *("ASCENDING", "DESCENDING"),
}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "CASE": "END"}
# The kinds of token that a value can end with, before and after brackets are nested.
VALUES = {"name", "text", "number", "parameter", *LITERALS, *_CLOSERS}
_VALUE_ENDS = VALUES - set(_CLOSERS) | set(_CLOSERS.values()) | {"ASC", "DESC"}

_TOKEN = re.compile(
    r"""(?P<space> (?: \s | //[^\n]* | /\*.*?\*/ )*+ )
    (?: (?P<text> '(?:[^'\\]|\\.)*+' | "(?:[^"\\]|\\.)*+" )
      | (?P<name> (?:`[^`]*`)+ | [^\W\d]\w* )
      | (?P<parameter> \$ (?:`[^`]*` | \w+) )
      | (?P<number> 0[xo]\w+ | (?:\d[\d_]*(?:\.\d+)? | \.\d+) (?:[eE][-+]?\d+)? )
      | (?P<unclosed> ['"`] | /\* )
      | \.\. | =~ | :: | <> | [<>!]= | . | \Z )""",
    re.DOTALL | re.VERBOSE,
)
_ESCAPES = dict(zip("tbnrf'\"\\", "\t\b\n\r\f'\"\\", strict=True))


@dataclass(eq=False)
class Token:
    """`kind` is name, text, number or parameter, or else the keyword, symbol or bracket itself.

    An opening bracket, or CASE, has the tokens up to its `closer` as `inner`.
    """

    kind: str
    text: str
    space: str = ""
    inner: list["Token"] = field(default_factory=list)
    closer: str = ""

    @property
    def name(self) -> str:
        """A name or a parameter, without its $ and its backticks."""
        name = self.text.removeprefix("$")
        return name[1:-1].replace("``", "`") if name.startswith("`") else name

    @property
    def string(self) -> str:
        """The value of a text."""

        def character(escape: re.Match[str]) -> str:
            return chr(int(escape[1], 16)) if escape[1] else _ESCAPES.get(escape[2], escape[0])

        units = re.sub(r"\\(?:u([0-9a-fA-F]{4})|(.))", character, self.text[1:-1])
        return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def tokenize(statement: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(statement):
        if found["unclosed"]:
            raise UsageError(f"The Cypher statement failed. A {found['unclosed']} is not closed.")
        if text := found[0].removeprefix(found["space"]):
            kind = text if found.lastgroup == "space" else str(found.lastgroup)
            tokens.append(Token(kind, text, found["space"]))
    if tokens and tokens[-1].kind == ";":
        tokens.pop()
    if not tokens or ";" in kinds(tokens):
        raise UsageError("Give one Cypher statement.")
    _mark_keywords(tokens)
    return _nested(tokens)


def _mark_keywords(tokens: Sequence[Token]) -> None:
    """Cypher reserves no word, so `order` is a name in `AS order` and then in `ORDER BY order`."""
    declared, before = set(), ""
    for token, after in zip(tokens, [*tokens[1:], Token("", "")], strict=True):
        word = token.text.upper()
        if token.kind == "name" and word in KEYWORDS:
            if before == "AS" or after.kind == ":" or (before, after.kind) == ("(", ")"):
                is_name = word not in LITERALS or before != "("
                declared |= {token.text} if word not in {*LITERALS, "NOT", "DISTINCT"} else set()
            elif token.text in declared:
                is_name = before not in _VALUE_ENDS and after.kind not in {"name", "number", "("}
                is_name |= before not in _VALUE_ENDS and after.text.upper() in KEYWORDS - {"WHEN"}
            else:
                is_name = False
            if before in {"STARTS", "ENDS"}:
                token.kind = "operator"  # this WITH starts no clause
            elif not is_name and before != ".":
                token.kind = word
        before = token.kind


def _nested(tokens: Sequence[Token]) -> list[Token]:
    opened = [Token("", "")]
    for token in tokens:
        if token.kind == _CLOSERS.get(opened[-1].kind):
            opened.pop().closer = token.space + token.text
        elif token.kind in {")", "]", "}"}:
            raise UsageError(f"The Cypher statement failed. {_unpaired(opened[-1], token)}")
        else:
            opened[-1].inner.append(token)
            opened += [token] if token.kind in _CLOSERS else []
        if len(opened) > DEEPEST_NESTING:
            raise LimitError(f"The statement has brackets over {DEEPEST_NESTING} deep.")
    if len(opened) > 1:
        raise UsageError(f"The Cypher statement failed. {_unpaired(opened[-1], tokens[-1])}")
    return opened[0].inner


def _unpaired(opener: Token, last: Token) -> str:
    if not opener.kind:
        return f"A {last.text} closes nothing."
    return f"A {_CLOSERS[opener.kind]} is missing after {source([opener])[:40]}"


def kinds(tokens: Sequence[Token]) -> list[str]:
    return [token.kind for token in tokens]


def source(tokens: Sequence[Token]) -> str:
    """The tokens as they were written."""

    def written(token: Token) -> str:
        return token.space + token.text + "".join(map(written, token.inner)) + token.closer

    return "".join(map(written, tokens)).removeprefix(tokens[0].space) if tokens else ""


def quoted(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"


def flattened(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from flattened(token.inner)


def split(tokens: Sequence[Token], separator: str = ",") -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == separator:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return pieces if tokens else []


def cut(tokens: Sequence[Token], marks: Collection[str]) -> tuple[list[Token], list[Token]]:
    """The tokens before the first of these kinds, and those from it on."""
    at = next((i for i, token in enumerate(tokens) if token.kind in marks), len(tokens))
    return list(tokens[:at]), list(tokens[at:])


def clauses(tokens: Sequence[Token]) -> list[tuple[str, list[Token]]]:
    """Each clause's keyword and body. What stands before the first has the keyword ''."""
    found: list[tuple[str, list[Token]]] = [("", [])]
    for token in tokens:
        if token.kind in CLAUSES:
            found.append((token.kind, []))
        else:
            found[-1][1].append(token)
    return found


def items(body: Sequence[Token]) -> list[list[Token]]:
    """The items of a WITH or a RETURN."""
    return split(body[1:] if kinds(body[:1]) == ["DISTINCT"] else body)
