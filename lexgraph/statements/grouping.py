"""The items of a WITH or a RETURN, and what may be read once it has merged rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lexgraph.errors import UsageError
from lexgraph.statements.functions import AGGREGATE_NAMES
from lexgraph.statements.tokens import Token, cut, items, kinds, quoted, source, split

_DIRECTIONS = {"ASC", "DESC", "ASCENDING", "DESCENDING"}
_PROPERTY = ["name", ".", "name"]


def value(item: Sequence[Token]) -> Sequence[Token]:
    return item[:-2] if kinds(item[-2:]) == ["AS", "name"] else item


def heading(item: Sequence[Token]) -> str:
    """A column without a name of its own is named as it was written."""
    return item[-1].name if kinds(item[-2:]) in (["AS", "name"], ["name"]) else source(item)


def merges(projection: Sequence[Token]) -> bool:
    return kinds(projection[:1]) == ["DISTINCT"] or _aggregates(projection)


def check(projection: Sequence[Token]) -> None:
    """Refuses `v.lemma + count(*)` without v or v.lemma beside it: kglite would take any v."""
    values = [value(item) for item in items(projection)]
    keys = {_spelling(each) for each in values if not _aggregates(each)}
    for each in filter(_aggregates, values) if ("*", "") not in keys else ():
        for read in _ungrouped_reads(each):
            if not {_spelling(read), _spelling(read[:1])} & keys:
                raise UsageError(
                    f"The Cypher statement failed. {source(read)} stands beside an aggregate, "
                    "so make it a column of its own too."
                )


def sort_keys(order: Sequence[Token], projection: Sequence[Token]) -> list[Token]:
    """An ORDER BY with columns in place of their expressions, if rows have been merged."""
    if not merges(projection):
        return list(order)
    columns = {
        _spelling(value(item)): Token("name", quoted(heading(item)), " ")
        for item in items(projection)
        if len(value(item)) > 1
    }
    keys = [cut(key, _DIRECTIONS) for key in split(order)]
    comma = Token(",", ",")
    return [t for key, way in keys for t in (comma, *_replaced(key, columns), *way)][1:]


def _replaced(tokens: Sequence[Token], columns: Mapping[tuple[str, ...], Token]) -> list[Token]:
    if column := columns.get(_spelling(tokens)):
        return [column]
    found, at = [], 0
    while at < len(tokens):
        piece = tokens[at : at + (3 if kinds(tokens[at : at + 3]) == _PROPERTY else 2)]
        if kinds(piece) in (_PROPERTY, ["name", "("]) and _spelling(piece) in columns:
            found.append(columns[_spelling(piece)])
            at += len(piece)
        else:
            found.append(replace(tokens[at], inner=_replaced(tokens[at].inner, columns)))
            at += 1
    return found


def _ungrouped_reads(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Each `v.key` outside the aggregates, and outside whatever may bind variables of its own."""
    if {"IN", "|", "MATCH", "WHERE", "RETURN"} & set(kinds(tokens)):
        return
    for at, token in enumerate(tokens):
        if kinds(tokens[at : at + 3]) == _PROPERTY and kinds(tokens[at - 1 : at]) != ["."]:
            yield tokens[at : at + 3]
        elif not (at and _is_aggregate(tokens[at - 1], token)):
            yield from _ungrouped_reads(token.inner)


def _aggregates(tokens: Sequence[Token]) -> bool:
    if "RETURN" in kinds(tokens) or "WITH" in kinds(tokens):  # those of a subquery are its own
        return False
    calls = map(_is_aggregate, tokens, tokens[1:])
    return any(calls) or any(_aggregates(token.inner) for token in tokens)


def _is_aggregate(name: Token, after: Token) -> bool:
    return after.kind == "(" and name.text.lower() in AGGREGATE_NAMES


def _spelling(tokens: Sequence[Token]) -> tuple[str, ...]:
    """What two expressions share if they differ only in spaces and comments."""
    return tuple(part for token in tokens for part in (token.text, *_spelling(token.inner), ""))
