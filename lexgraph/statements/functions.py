"""Neo4j's functions and operators in kglite's terms."""

import re
from collections.abc import Sequence

from lexgraph.errors import unknown
from lexgraph.statements.refusals import refusal

# kglite has these, with Neo4j's meaning.
_SAME = """
    abs acos all any asin atan atan2 ceil coalesce cos cot degrees endNode exp floor haversin head
    id keys labels last left length nodes none pi properties radians rand randomUUID range reduce
    relationships replace right sign sin single size startNode substring tail tan toBoolean
    toInteger type valueType
""".split()  # noqa: SIM905

# The double nearest to the decimal halfway point decides, since Neo4j rounds the printed digits.
_HALF_UP = (
    "CASE WHEN abs(_0) * 10^_1 >= 1e15 THEN toFloat(_0) "
    "WHEN abs(_0) >= (floor(abs(_0) * 10^_1) + 0.5) / 10^_1 "
    "THEN sign(_0) * (floor(abs(_0) * 10^_1) + 1) / 10^_1 "
    "ELSE sign(_0) * floor(abs(_0) * 10^_1) / 10^_1 + 0.0 END"
)
_NEAREST = "CASE WHEN _0 - floor(_0) >= 0.5 THEN floor(_0) + 1 ELSE floor(_0) END"
_OF_TEXT = "CASE WHEN _0 IS NULL THEN null ELSE coalesce({}(_0), refuse_text()) END"
_IS_TEXT = "valueType(_0) STARTS WITH 'STRING'"
_EXPONENT = "valueType(_0) STARTS WITH 'FLOAT' AND _0 <> 0 AND (abs(_0) < 0.001 OR abs(_0) >= 1e7)"
_TO_STRING = f"CASE WHEN {_EXPONENT} THEN refuse_exponent() ELSE toString(_0) END"


def _trimmed(function: str) -> str:
    """Neo4j keeps the no-break spaces of French punctuation, so they are hidden meanwhile."""
    hidden = "replace(replace(#0, '\u00a0', '\ufdd0'), '\u202f', '\ufdd1')"
    return f"replace(replace({function}({hidden}), '\ufdd0', '\u00a0'), '\ufdd1', '\u202f')"


# A call of refuse_NAME() makes kglite fail, for the reason that refusals.py has under NAME.
# By name and number of arguments. _0 is the value of the first argument, and #0 is its text.
_DEFINITIONS = {
    ("char_length", 1): "size(#0)",
    ("character_length", 1): "size(#0)",
    **{(name, 1): _OF_TEXT.format("toLower") for name in ("toLower", "lower")},
    **{(name, 1): _OF_TEXT.format("toUpper") for name in ("toUpper", "upper")},
    **{(name, 1): _trimmed(name) for name in ("trim", "ltrim", "rtrim")},
    ("btrim", 1): _trimmed("trim"),
    ("e", 0): "exp(1)",
    ("elementId", 1): "toString(id(#0))",
    ("isEmpty", 1): "CASE WHEN valueType(_0) STARTS WITH 'MAP' THEN keys(_0) = [] "
    "ELSE size(_0) = 0 END",
    ("isNaN", 1): "_0 <> _0",
    ("log", 1): "CASE WHEN _0 <= 0 THEN refuse_domain() ELSE log(_0) END",
    ("log10", 1): "CASE WHEN _0 <= 0 THEN refuse_domain() ELSE log10(_0) END",
    ("sqrt", 1): "CASE WHEN _0 < 0 THEN refuse_domain() ELSE sqrt(_0) END",
    ("nullIf", 2): "CASE WHEN _0 = _1 THEN null ELSE _0 END",
    # kglite would read a text in square brackets as a list.
    ("reverse", 1): f"CASE WHEN {_IS_TEXT} THEN left(reverse('.' + _0), size(_0)) "
    "ELSE reverse(_0) END",
    ("round", 1): _NEAREST,
    ("round", 2): f"CASE WHEN _1 = 0 THEN {_NEAREST} ELSE {_HALF_UP} END",
    ("round", 3): f"CASE WHEN _2 = 'HALF_UP' THEN {_HALF_UP} ELSE refuse_rounding() END",
    ("split", 2): "CASE WHEN valueType(_1) STARTS WITH 'LIST' THEN refuse_separators() "
    "ELSE split(_0, _1) END",
    ("toFloat", 1): f"toFloat(CASE WHEN {_IS_TEXT} THEN trim(_0) ELSE _0 END)",
    ("toString", 1): _TO_STRING,
    ("toStringList", 1): f"[_0 IN #0 | {_TO_STRING}]",
    ("toIntegerList", 1): "[_0 IN #0 | toInteger(_0)]",
    ("toFloatList", 1): "[_0 IN #0 | toFloat(_0)]",
    ("toIntegerOrNull", 1): "toInteger(#0)",
    ("toFloatOrNull", 1): "toFloat(#0)",
}
_OF_NUMBERS = "CASE WHEN _1 IS NOT NULL AND abs(_1) IS NULL THEN refuse_sum() ELSE _0 END"
_IS_WHOLE = "valueType(_1) STARTS WITH 'INTEGER'"
# kglite's aggregates that each of Neo4j's is made from, and how: _0 is the first of them.
_AGGREGATES = {
    **{(name, 1): ([f"{name}(#0)"], "_0") for name in ("count", "collect", "min", "max")},
    **{(name, 1): ([f"{name}(#0)", "min(#0)"], _OF_NUMBERS) for name in ("sum", "avg")},
    ("stDev", 1): (["stdev(#0)", "count(#0)"], "CASE _1 WHEN 1 THEN 0.0 ELSE _0 END"),
    ("stDevP", 1): (
        ["stdev(#0)", "count(#0)"],
        "CASE _1 WHEN 1 THEN 0.0 ELSE _0 * sqrt((_1 - 1.0) / _1) END",
    ),
    # A percentile that is one of the values keeps its type.
    ("percentileCont", 2): (
        ["percentile_cont(#0, #1)", "min(#0)", "count(#0)"],
        f"CASE WHEN {_IS_WHOLE} AND (#1) * (_2 - 1) % 1 = 0 THEN toInteger(_0) ELSE _0 END",
    ),
    ("percentileDisc", 2): (
        ["percentile_disc(#0, #1)", "min(#0)"],
        f"CASE WHEN {_IS_WHOLE} THEN toInteger(_0) ELSE _0 END",
    ),
}
AGGREGATE_NAMES = {name.lower() for name, _ in _AGGREGATES}
_NAMES = [*_SAME, *(name for name, _ in [*_DEFINITIONS, *_AGGREGATES])]
_SPELLINGS = {name.lower(): name for name in _NAMES}
_VALUE = re.compile(r"\b_(\d)")

# kglite would append a null to a list.
SUM = "CASE WHEN _1 IS NULL THEN null ELSE _0 + _1 END"
DIVISOR = "CASE WHEN _0 = 0 THEN refuse_zero() ELSE _0 END"
COMPUTED_PATTERN = (
    r"CASE WHEN _0 =~ '(?s).*(\\\\[wWsSp<>]|\\(\\?i\\)).*' THEN refuse_pattern() ELSE _0 END"
)


def call(written: str, arguments: list[str]) -> str:
    if "shortestpath" in written.lower():
        raise refusal(f"Write MATCH p = {written}(…), and use p.")
    if not (name := _SPELLINGS.get(written.lower())):
        raise refusal(str(unknown("function", written, _NAMES, "Run the statement on Neo4j.")))
    if template := _DEFINITIONS.get((name, len(arguments))):
        return filled(template, *arguments)
    if name not in _SAME:
        raise refusal(f"It has no {name} with {len(arguments)} arguments.")
    return f"{name}({','.join(arguments)})"


def aggregate(written: str, arguments: list[str], first: int) -> tuple[list[str], str] | None:
    """The aggregates to compute, and the value, given that they are the list _g from `first` on."""
    if not (found := _AGGREGATES.get((_SPELLINGS.get(written.lower(), ""), len(arguments)))):
        return None
    value = _VALUE.sub(lambda place: f"_g[{first + int(place[1])}]", found[1])
    return [_pasted(each, arguments) for each in found[0]], f"({_pasted(value, arguments)})"


def filled(template: str, *arguments: str) -> str:
    """A template with its arguments. Those that it takes by value are computed once."""
    if "#" in template or not arguments:
        return f"({_pasted(template, arguments)})"
    body = _VALUE.sub(r"_a[\1]", template)
    return f"head([_a IN [[{','.join(arguments)}]] | {body}])"


def _pasted(template: str, arguments: Sequence[str]) -> str:
    return re.sub(r"#(\d)", lambda place: arguments[int(place[1])], template)
