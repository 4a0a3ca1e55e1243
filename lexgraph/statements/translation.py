"""A statement's clauses, spelled so that kglite gives them Neo4j's meaning."""

from collections.abc import Sequence
from typing import Any

from lexgraph.errors import UsageError
from lexgraph.statements import grouping
from lexgraph.statements.expressions import BUILT_IN, SUFFIX, Expression, name_text
from lexgraph.statements.matching import hidden_name, plain_clauses
from lexgraph.statements.outline import Outline
from lexgraph.statements.refusals import refusal
from lexgraph.statements.tokens import Token, flattened, items, kinds, source


class Translation:
    """`renamed` has the names that stand for others in `cypher`, and `original` the reverse."""

    def __init__(self, outline: Outline) -> None:
        self._given = outline.parameters
        self.renamed = {name: name + SUFFIX for name in BUILT_IN if outline.matches}
        # kglite's patterns take only plain ASCII names.
        variables = {name for match in outline.matches for name in match.variables}
        awkward = sorted(name for name in variables if name_text(name) != name)
        self.renamed |= {name: f"v{number}{SUFFIX}" for number, name in enumerate(awkward)}
        self.original = {new: old for old, new in self.renamed.items()}
        self.has_single_edges = all(
            sum(1 + edge.repeated for edge in match.edges) <= 1 for match in outline.matches
        )
        self.cypher = self._query(outline.tokens)
        used = {token.name for token in flattened(outline.tokens) if token.kind == "parameter"}
        self.parameters = {name: self._with_keys_renamed(self._given[name]) for name in used}

    def _with_keys_renamed(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.renamed.get(k, k): self._with_keys_renamed(v) for k, v in value.items()}
        return list(map(self._with_keys_renamed, value)) if isinstance(value, list) else value

    def _query(self, tokens: Sequence[Token]) -> str:
        parts: list[str] = []
        earlier = ["", ""]
        projection: Sequence[Token] = []
        for keyword, body in plain_clauses(tokens):
            can_call = keyword in {"WITH", "RETURN", "UNWIND"} or (
                (earlier[-1], keyword) == ("MATCH", "WHERE") and earlier[-2] != "OPTIONAL"
            )
            calls: list[str] | None = [] if can_call else None
            if keyword == "CALL":
                text = f"{self._expression(body[:-1], None).text} {{{self._query(body[-1].inner)}}}"
            elif keyword in {"WITH", "RETURN"}:
                grouping.check(body)
                text = "DISTINCT " * (kinds(body[:1]) == ["DISTINCT"])
                text += ", ".join(self._item(item, calls, keyword) for item in items(body))
            elif keyword == "ORDER":
                keys = grouping.sort_keys(body[1:], projection)
                text = f"BY {self._expression(keys, None).text}"
                # kglite sorts merged rows only by simple keys, so they get a clause of their own.
                is_listed = ["*"] not in map(kinds, items(projection))
                if "[" in text and is_listed and grouping.merges(projection):
                    merged = parts.pop().removeprefix(earlier[-1])
                    columns = ", ".join(f"{c} AS {c}" for c in map(self._column, items(projection)))
                    parts.append(f"WITH {merged} {earlier[-1]} {columns}")
            else:
                text = self._expression(body, calls, keyword == "MATCH").text
            parts += [*(calls or ()), *(["WITH *"] if calls and keyword == "WHERE" else [])]
            parts.append(f"{keyword} {text}")
            earlier.append(keyword)
            projection = body if keyword in {"WITH", "RETURN"} else []
        return " ".join(parts).strip()

    def _item(self, item: Sequence[Token], calls: list[str] | None, keyword: str) -> str:
        text, column = self._expression(grouping.value(item), calls).text, self._column(item)
        if text == "*" or (text == column and "`" not in column):
            return text
        if keyword == "WITH" and kinds(item[-2:]) not in (["AS", "name"], ["name"]):
            raise UsageError(f"The Cypher statement failed. Name {source(item)} with AS.")
        return f"{text} AS {column}"

    def _column(self, item: Sequence[Token]) -> str:
        name = grouping.heading(item)
        return name_text(self.renamed.get(name, name))

    def _expression(
        self, tokens: Sequence[Token], calls: list[str] | None, is_pattern: bool = False
    ) -> Expression:
        def subquery(kind: str, body: Sequence[Token], in_loop: bool) -> str:
            return self._subquery(kind, body, None if in_loop else calls)

        return Expression(tokens, self.renamed, self._given, subquery, is_pattern)

    def _subquery(self, kind: str, body: Sequence[Token], calls: list[str] | None) -> str:
        """kglite has EXISTS and COUNT of one MATCH only, so the others become a CALL beforehand."""
        found = plain_clauses(body)
        if found and not found[0][0]:
            return self._subquery(kind, [Token("MATCH", "MATCH"), *body], calls)
        keywords = [keyword for keyword, _ in found]
        if kind != "COLLECT" and keywords in (["MATCH"], ["MATCH", "WHERE"]):
            match = " ".join(
                f"{k} {self._expression(b, None, k == 'MATCH').text}" for k, b in found
            )
            # kglite's EXISTS gives up if the first way that it tries takes an edge twice.
            if kind == "EXISTS" and kinds(found[0][1]).count("(") <= 2:
                return f"EXISTS {{{match}}}"
            counted = f"coalesce(COUNT {{{match}}})"  # it would take `(COUNT {` for a node
            return counted if kind == "COUNT" else f"({counted} > 0)"
        if calls is None:
            raise refusal(f"It cannot run this {kind} {{…}} here. Compute it in a WITH beforehand.")
        returned = [items(each) for keyword, each in found if keyword == "RETURN"]
        rows = self._query(body) + ("" if returned else " RETURN 1 AS _one")
        result = "count(*) > 0" if kind == "EXISTS" else "count(*)"
        if kind == "COLLECT":
            if not returned or len(returned[0]) != 1:
                raise refusal("COLLECT {…} must RETURN one column.")
            # In lists of their own, nulls are kept.
            result = f"[_c IN collect([{self._column(returned[0][0])}]) | _c[0]]"
        name = hidden_name()
        calls.append(f"CALL (*) {{CALL (*) {{{rows}}} RETURN {result} AS {name}}}")
        return name
