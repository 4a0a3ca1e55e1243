"""Patterns in the older and plainer forms, which are those that kglite takes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from lexgraph.statements.refusals import refusal
from lexgraph.statements.tokens import Token, clauses, cut, flattened, kinds, source, split

Clause = tuple[str, list[Token]]

# The start of the variables that a translation adds.
HIDDEN = "_hidden"
_numbers = count()
# Without a bound, kglite would stop a path at 10 steps.
_UNBOUNDED = 2**31 - 1
_REPEATS = {"+": "1..", "*": "0.."}


def hidden_name() -> str:
    return f"{HIDDEN}{next(_numbers)}"


def plain_clauses(tokens: Sequence[Token]) -> list[Clause]:
    written: list[Clause] = [("", []), *clauses(tokens), ("", [])]
    found: list[Clause] = []
    for (before, _), (keyword, body), after in zip(written, written[1:], written[2:], strict=False):
        if keyword == "MATCH":
            found += _match(body, after[1] if after[0] == "WHERE" else [], before == "OPTIONAL")
        elif (before, keyword) != ("MATCH", "WHERE") and (keyword or body):
            found.append((keyword, body))
    return found


def bounded(edge: Sequence[Token]) -> list[Token]:
    """The inside of an edge's brackets, with an upper bound after `*`, `*2..` and `*..`."""
    head, rest = cut(edge, {"{", "WHERE"})
    bound = {"*": f"1..{_UNBOUNDED}", "..": str(_UNBOUNDED)}.get(head[-1].kind if head else "")
    return [*head, Token("bound", bound or ""), *rest]


def _match(body: Sequence[Token], where: Sequence[Token], is_optional: bool) -> list[Clause]:
    chains = split(body)
    for chain in filter(_is_shortest, chains):
        edges = [token for token in chain[-1].inner if token.kind == "["]
        if _mentions(where, {chain[0].name, *_variables(edges)}):
            raise refusal("It cannot search a shortest path under a condition. Filter in a WITH.")
    # kglite wants a new MATCH for a shortest path, and for a node that refers to an earlier one.
    # That means the same if only one chain has edges.
    may_split = not is_optional and sum(len(chain) > 1 for chain in chains) <= 1
    groups: list[list[list[Token]]] = []
    for chain in chains:
        earlier = _variables([token for each in (groups or [[]])[-1] for token in each])
        refers = _mentions([t for node in chain for t in cut(node.inner, {"{"})[1]], earlier)
        if not groups or (may_split and (refers or _is_shortest(chain))):
            groups.append([])
        groups[-1].append(chain)
    conditions: list[Token] = []
    found = []
    for group in groups:
        own = _variables([token for chain in group for token in chain])
        found.append(("MATCH", _joined([_chain(chain, own, conditions) for chain in group])))
    if conditions:
        terms = [[each] for each in conditions] + ([[_bracketed(where)]] if where else [])
        return [*found, ("WHERE", _joined(terms, "AND"))]
    return [*found, ("WHERE", list(where))] if where else found


def _chain(tokens: Sequence[Token], own: set[str], conditions: list[Token]) -> list[Token]:
    """Moves tests to `conditions`, and writes `-[:A]->{1,3}` as `-[:A*1..3]->`."""
    chain: list[Token] = []
    for at, token in enumerate(tokens):
        if token.kind in {"{", *_REPEATS}:
            _repeat(chain, token)
        elif token.kind not in {"(", "["}:
            chain.append(token)
        elif _is_shortest(tokens):
            chain.append(replace(token, inner=_chain(token.inner, own, conditions)))
        else:
            inner, tests = _without_tests(token, own)
            arrow, _ = cut(tokens[at:], {"("})
            if tests and {"{", *_REPEATS} & set(kinds([*arrow, *cut(inner, {"{"})[0]])):
                raise refusal("Test the edges of a path with all(r IN relationships(p) WHERE …).")
            conditions += map(_bracketed, tests)
            chain.append(replace(token, inner=inner))
    return chain


def _without_tests(element: Token, own: set[str]) -> tuple[list[Token], list[list[Token]]]:
    """Takes out its WHERE, and makes a test of each property that is not constant.

    In brackets, kglite passes over an undefined variable, and finds no computed value on an edge
    or from the `own` MATCH. The others stay there too, as they let it look a node up.
    """
    inner, where = cut(element.inner, {"WHERE"})
    head, properties = cut(inner, {"{"})
    tests = [where[1:]] if where else []
    entries = split(properties[0].inner) if properties else []
    if computed := [entry for entry in entries if _mentions(entry[2:], None)]:
        if kinds(head[:1]) != ["name"]:
            head.insert(0, Token("name", hidden_name()))
        for key, _, *value in computed:
            tests.append([head[0], Token(".", "."), key, Token("=", "=", " "), _bracketed(value)])
        names = own if element.kind == "(" else None
        kept = _joined([entry for entry in entries if not _mentions(entry[2:], names)])
        properties = [replace(properties[0], inner=kept)] if kept else []
    return [*head, *properties], tests


def _is_shortest(chain: Sequence[Token]) -> bool:
    return kinds(chain[-2:]) == ["name", "("]


def _variables(chain: Sequence[Token]) -> set[str]:
    return {token.inner[0].name for token in chain if kinds(token.inner[:1]) == ["name"]}


def _mentions(tokens: Sequence[Token], names: set[str] | None) -> bool:
    """Whether one of these names stands in them; with None, any name."""
    found = {token.name for token in flattened(tokens) if token.kind == "name"}
    return bool(found if names is None else found & names)


def _repeat(chain: list[Token], quantifier: Token) -> None:
    """Puts a quantifier into the brackets of the edge that the chain ends with."""
    bounds = [source(each) for each in split(quantifier.inner)]
    if bounds:
        steps = f"{bounds[0] or 0}..{bounds[-1] or _UNBOUNDED}"
    else:
        steps = f"{_REPEATS.get(quantifier.kind, '0..')}{_UNBOUNDED}"
    dash = len(chain) - 1 - (chain[-1].kind == ">")
    if chain[dash - 1].kind != "[":
        chain.insert(dash, Token("[", "[", closer="]"))
        dash += 1
    head, properties = cut(chain[dash - 1].inner, {"{"})
    inner = [*head, Token("bound", f"*{steps}"), *properties]
    chain[dash - 1] = replace(chain[dash - 1], inner=inner)


def _bracketed(tokens: Sequence[Token]) -> Token:
    return Token("(", "(", " ", list(tokens), ")")


def _joined(pieces: Sequence[Sequence[Token]], separator: str = ",") -> list[Token]:
    return [token for piece in pieces for token in (Token(separator, separator, " "), *piece)][1:]
