"""What a statement names: its patterns, and the labels and properties that it reads."""

from collections.abc import Sequence

from lexgraph.graph.engine import Parameters
from lexgraph.graph.schema import GraphType, Model
from lexgraph.statements.grouping import merges
from lexgraph.statements.patterns import Edge, Match, Node, Scope, chain_length
from lexgraph.statements.tokens import (
    VALUES,
    Token,
    clauses,
    flattened,
    items,
    kinds,
    source,
    split,
)

SUBQUERIES = {"EXISTS", "COUNT", "COLLECT"}


class Outline:
    """Follows variables from the MATCH that binds them for as long as they surely stay the same."""

    def __init__(self, tokens: Sequence[Token], model: Model, parameters: Parameters) -> None:
        self.tokens, self.model, self.parameters = tokens, model, parameters
        self.matches: list[Match] = []
        # Each property that is read, with the element that it is read from, if that is known.
        self.reads: list[tuple[Node | Edge | None, str]] = []
        self.reads_any_property = False
        self.label_tests: list[str] = []
        self.unknown_patterns: list[str] = []
        # Those whose edges exist, but not between such nodes or in that direction.
        self.impossible_patterns: list[str] = []
        self._rebound = _rebound(tokens)
        self._query(tokens, {})

    def properties(self, kind: GraphType) -> set[str]:
        return {key for element, key in self.reads if element is None or kind in element.types}

    def _query(self, tokens: Sequence[Token], scope: Scope, is_pattern: bool = False) -> None:
        found, sorting = clauses(tokens), scope
        for number, (keyword, body) in enumerate(found):
            if keyword == "MATCH" or (is_pattern and body and not keyword):
                following = found[number + 1 : number + 2]
                condition = following[0][1] if following and following[0][0] == "WHERE" else []
                bound = self._match(self._chains(body), condition, scope)
                # An optional match does not narrow what was bound before it.
                is_optional = number > 0 and found[number - 1][0] == "OPTIONAL"
                scope = {**bound, **scope} if is_optional else {**scope, **bound}
            elif keyword == "CALL" and kinds(body[-1:]) == ["{"]:
                imported = [token.name for token in body[0].inner] if len(body) > 1 else []
                self._query(body[-1].inner, _kept(scope, imported))
            else:
                self._expression(body, {**sorting, **scope} if keyword == "ORDER" else scope)
            # ORDER BY also sees what the clause before it dropped, unless that merged rows.
            sorting = {} if merges(body) or keyword == "UNION" else scope
            if keyword in {"WITH", "RETURN"}:
                scope = _kept(scope, [item[0].name for item in items(body) if len(item) == 1])
            elif keyword == "UNION":
                scope = {}

    def _chains(self, body: Sequence[Token]) -> list[Sequence[Token]]:
        chains: list[Sequence[Token]] = []
        for written in split(body):
            chain = written[2:] if kinds(written[:2]) == ["name", "="] else written
            if kinds(chain) == ["name", "("]:  # shortestPath(…)
                chain = chain[1].inner
            if kinds(chain[:1]) == ["("] and chain_length(chain, 0) == len(chain):
                chains.append(chain)
            else:
                self.unknown_patterns.append(source(written))
        return chains

    def _match(
        self, chains: Sequence[Sequence[Token]], condition: Sequence[Token], scope: Scope
    ) -> Scope:
        match = Match(self.model, scope, self.parameters)
        for chain in chains:
            known = len(match.fillers)
            match.add_chain(chain)
            if not all(filler.is_plain for _, filler in match.fillers[known:]):
                self.unknown_patterns.append(source(chain))
        match.require(condition)
        has_types = all(element.types for element, _ in match.fillers)
        match.settle_types()
        if has_types and not all(node.types for node in match.nodes):
            self.impossible_patterns.append(", ".join(map(source, chains)))
        self.matches.append(match)
        bound = {name: each for name, each in match.variables.items() if name not in self._rebound}
        for element, filler in match.fillers:
            self.reads += [(element, key) for key in filler.properties]
            for expression in (*filler.properties.values(), filler.condition):
                self._expression(expression, {**scope, **bound})
        return bound

    def _expression(self, tokens: Sequence[Token], scope: Scope, is_map: bool = False) -> None:
        padded = [Token("", ""), Token("", ""), *tokens, Token("", "")]
        at = 2
        while at < len(padded) - 1:
            earlier, before, token, after = padded[at - 2 : at + 2]
            length = chain_length(padded, at) if token.kind == "(" else 1
            if length > 1:
                self._match([padded[at : at + length]], [], scope)
            elif token.kind == "{" and before.text.upper() in SUBQUERIES:
                self._query(token.inner, scope, is_pattern=True)
            elif token.kind == "." and after.kind == "name":
                is_variable = before.kind == "name" and earlier.kind != "."
                self.reads.append((scope.get(before.name) if is_variable else None, after.name))
            elif token.kind == ":" and after.kind == "name":
                if not (is_map and earlier.kind in {"", ","}):
                    self.label_tests.append(after.name)
            else:
                self.reads_any_property |= _reads_any_property(before, token, after)
                self._expression(token.inner, scope, is_map=token.kind == "{")
            at += length


def is_key_lookup(before: Token, token: Token) -> bool:
    """Whether this is a `[…]` that may take a property by its name, and is no slice or index."""
    inside = set(kinds(token.inner))
    is_subscript = token.kind == "[" and before.kind in VALUES
    return is_subscript and ".." not in inside and not inside <= {"number", "-"}


def _reads_any_property(before: Token, token: Token, after: Token) -> bool:
    return (
        (token.kind, after.kind) == (".", "*")
        or (token.kind == "(" and before.text.lower() in {"keys", "properties"})
        or is_key_lookup(before, token)
    )


def _kept(scope: Scope, names: Sequence[str]) -> Scope:
    return scope if "*" in names else {name: scope[name] for name in names if name in scope}


def _rebound(tokens: Sequence[Token]) -> set[str]:
    """The names that something other than a pattern may bind: `AS x`, `[x IN`, `reduce(x =`."""
    names = set()
    for group in flattened([Token("", "", inner=list(tokens))]):
        inner = [Token(",", ""), *group.inner, Token("", "")]
        for before, token, after in zip(inner, inner[1:], inner[2:], strict=False):
            if before.kind == "AS" or (before.kind == "," and after.kind in {"IN", "="}):
                names.add(token.name)
    return names
