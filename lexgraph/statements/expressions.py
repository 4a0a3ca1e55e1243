"""Expressions and patterns, spelled so that kglite gives them Neo4j's meaning."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from lexgraph.graph.engine import Parameters
from lexgraph.statements import functions
from lexgraph.statements.matching import bounded, plain_clauses
from lexgraph.statements.outline import SUBQUERIES, is_key_lookup
from lexgraph.statements.patterns import chain_length
from lexgraph.statements.refusals import refusal
from lexgraph.statements.regular_expressions import in_rust_syntax
from lexgraph.statements.tokens import KEYWORDS, VALUES, Token, cut, kinds, quoted, split

# kglite gives every node these properties, with meanings of its own. So in a statement that
# reads the graph, these names get a suffix wherever they stand.
BUILT_IN = ["id", "name", "title", "type", "label", "node_type"]
SUFFIX = "__0"
_PRODUCT = {"*", "/", "%", "^"}
_ORDERINGS = {"<", "<=", ">", ">="}
_ARITHMETIC = {"+", "-", ".", "EXISTS", *_PRODUCT, *VALUES}
_NOTHING = Token("", "")


class Expression:
    """Its aggregates are set apart, since kglite takes them in few places, and not in CASE.

    `subquery` spells one, and is told whether it may use a variable of a list comprehension.
    """

    def __init__(
        self,
        tokens: Sequence[Token],
        renamed: Mapping[str, str],
        parameters: Parameters,
        subquery: Callable[[str, Sequence[Token], bool], str],
        is_pattern: bool,
    ) -> None:
        self._renamed, self._parameters, self._subquery = renamed, parameters, subquery
        self._loops = 0
        self.aggregates: list[str] = []
        self.text = (self._pattern if is_pattern else self._spelled)(tokens).strip()
        if self.text == "(_g[0])":
            self.text = self.aggregates[0]
        elif self.aggregates:
            self.text = f"head([_g IN [[{', '.join(self.aggregates)}]] | {self.text}])"

    def _pattern(self, tokens: Sequence[Token]) -> str:
        parts = []
        for before, token in pairwise([_NOTHING, *tokens]):
            if token.kind == "[":
                parts.append(f"[{self._spelled(bounded(token.inner))}]")
            elif (before.kind, token.kind) == ("name", "("):  # shortestPath
                parts.append(f"({self._pattern(token.inner)})")
            else:
                parts.append(self._single(_NOTHING, token))
        return "".join(parts)

    def _comprehension(self, tokens: Sequence[Token]) -> str:
        """`[(a)-->(b) WHERE … | …]`, whose pattern has the forms of a MATCH."""
        match, value = cut(tokens, {"|"})
        self._loops += 1
        (_, pattern), *where = plain_clauses([Token("MATCH", "MATCH"), *match])
        tests = "".join(f" WHERE {self._spelled(test)}" for _, test in where)
        text = f"[{self._pattern(pattern)}{tests} {self._spelled(value)}]"
        self._loops -= 1
        return text

    def _spelled(self, tokens: Sequence[Token]) -> str:
        padded = [_NOTHING, *tokens, _NOTHING]
        done, term, at = [], "", 1  # `term` is the arithmetic that ends before `at`
        is_loop = any(kinds(piece[:2]) == ["name", "IN"] for piece in split(tokens))
        is_loop |= "|" in kinds(tokens)
        self._loops += is_loop
        while at < len(padded) - 1:
            token = padded[at]
            if token.kind == "+" and padded[at - 1].kind in VALUES and _may_be_null(padded, at + 1):
                end = _operands_end(padded, at + 1, _PRODUCT)
                right = self._spelled(padded[at + 1 : end])
                term = " " + functions.filled(functions.SUM, term, right)
            elif len(places := _comparisons(padded, at)) > 2:
                values = [term, *(self._spelled(padded[a + 1 : b]) for a, b in pairwise(places))]
                tests = zip(values, (padded[i].text for i in places[:-1]), values[1:], strict=False)
                term, end = f" ({' AND '.join(map(' '.join, tests))})", places[-1]
            else:
                text, end = self._next(padded, at)
                term += " " * bool(token.space) + text
            if token.kind not in _ARITHMETIC:
                done.append(term)
                term = ""
            at = end
        self._loops -= is_loop
        return "".join([*done, term])

    def _next(self, tokens: Sequence[Token], at: int) -> tuple[str, int]:
        """The spelling of what starts at `at`, and where it ends."""
        before, token, after = tokens[at - 1 : at + 2]
        if after.kind == "{" and token.text.upper() in SUBQUERIES:
            return self._subquery(token.text.upper(), after.inner, self._loops > 0), at + 2
        if token.kind == "(" and (end := at + chain_length(tokens, at)) > at + 1:
            return self._subquery("EXISTS", tokens[at:end], True), end
        if (token.kind, after.kind) == ("EXISTS", "(") and _is_chain(after.inner):
            return "", at + 1
        if token.kind == "name" and after.kind == "(":
            return self._call(before, token, after), at + 2
        if token.kind in {"/", "%"}:
            end = _operands_end(tokens, at + 1, set())
            divisor = self._spelled(tokens[at + 1 : end])
            if not re.fullmatch(r" ?([1-9][\d.]*)?", divisor):
                divisor = functions.filled(functions.DIVISOR, divisor)
            return f"{token.kind} {divisor}", end
        if token.kind == "=~":
            end = _operands_end(tokens, at + 1, {"+"})
            return f"=~ {self._regular_expression(tokens[at + 1 : end])}", end
        if (token.kind, after.kind) == ("IN", "["):
            end = _operands_end(tokens, at + 1, {"+"})
            if end > at + 2 or {"|", "WHERE", "IN"} & set(kinds(after.inner)):
                return f"IN ({self._spelled(tokens[at + 1 : end])})", end
        return self._single(before, token), at + 1

    def _single(self, before: Token, token: Token) -> str:
        match token.kind:
            case "name":
                return name_text(self._renamed.get(token.name, token.name))
            case "text":
                return _literal(token.string)
            case "number":
                return "0" * (token.text[0] == ".") + token.text.replace("_", "")
            case ":" if before.kind == "|":
                return ""
            case "{" if before.kind == "name" and ["name"] in map(kinds, split(token.inner)):
                # In a map projection, `name` stands for `name: name`.
                entries = [(self._spelled(each), kinds(each)) for each in split(token.inner)]
                return "{" + ",".join(f"{e}:{e}" if k == ["name"] else e for e, k in entries) + "}"
            case "[" if "|" in kinds(token.inner) and _is_chain(token.inner):
                return self._comprehension(token.inner)
            case "[" if self._renamed and is_key_lookup(before, token):
                renaming = f"CASE WHEN _0 IN {BUILT_IN} THEN _0 + '{SUFFIX}' ELSE _0 END"
                return f"[{functions.filled(renaming, self._spelled(token.inner))}]"
            case "(" | "[" | "{":
                return token.text + self._spelled(token.inner) + token.closer[-1]
            case "CASE":
                return f"CASE {self._spelled(token.inner)} END"
        return token.text

    def _call(self, before: Token, name: Token, arguments: Token) -> str:
        is_loop = any(kinds(each[:2]) == ["name", "IN"] for each in split(arguments.inner))
        self._loops += is_loop
        spelled = [self._spelled(argument) for argument in split(arguments.inner)]
        self._loops -= is_loop
        if before.kind == ".":
            raise refusal(f"It has no function {name.name} after a dot.")
        if found := functions.aggregate(name.name, spelled, len(self.aggregates)):
            self.aggregates += found[0]
            return found[1]
        call = functions.call(name.name, spelled)
        if self._renamed and name.name.lower() == "keys":
            return f"([_k IN {call} WHERE NOT _k IN {BUILT_IN} | replace(_k, '{SUFFIX}', '')])"
        return call

    def _regular_expression(self, tokens: Sequence[Token]) -> str:
        value: Any = tokens[0].string if kinds(tokens) == ["text"] else None
        if kinds(tokens) == ["parameter"]:
            value = self._parameters[tokens[0].name]
        if isinstance(value, str):
            return _literal(in_rust_syntax(value))
        return functions.filled(functions.COMPUTED_PATTERN, self._spelled(tokens))


def _operands_end(tokens: Sequence[Token], at: int, operators: set[str]) -> int:
    """The end of values joined by `operators`, with their signs, arguments and properties."""
    while True:
        while tokens[at].kind in {"-", "+"}:
            at += 1
        at += tokens[at].kind in {*VALUES, "EXISTS"}
        while tokens[at].kind in {"(", "[", "{", "."}:
            at += 2 if kinds(tokens[at : at + 2]) == [".", "name"] else 1
        if tokens[at].kind not in operators:
            return at
        at += 1


def _is_chain(tokens: Sequence[Token]) -> bool:
    """Whether they start with a pattern that has an edge, or with `p =` and such a pattern."""
    at = 2 * (kinds(tokens[:2]) == ["name", "="])
    return kinds(tokens[at : at + 1]) == ["("] and chain_length(tokens, at) > 1


def _may_be_null(tokens: Sequence[Token], at: int) -> bool:
    operand = kinds(tokens[at : _operands_end(tokens, at, _PRODUCT)])
    return operand not in ([], ["number"], ["text"], ["["])


def _comparisons(tokens: Sequence[Token], at: int) -> list[int]:
    """The places of the signs in `a < b <= c`, and then its end."""
    places = [at]
    while tokens[at].kind in _ORDERINGS and "-" not in (tokens[at - 1].kind, tokens[at + 1].kind):
        places.append(at := _operands_end(tokens, at + 1, {"+", "-", *_PRODUCT}))
    return places


def name_text(name: str) -> str:
    is_plain = name.isascii() and name.isidentifier() and name.upper() not in KEYWORDS
    return name if is_plain else quoted(name)


def _literal(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
