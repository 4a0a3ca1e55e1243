"""A user's Cypher gets the same answer from a store file as from Neo4j."""

import re
from pathlib import Path

import pytest
from conftest import SHARED
from random_statements import Statements
from test_queries import rounded

from lexgraph import Lexicon, LimitError
from lexgraph.formats import records
from lexgraph.graph.schema import NodeType
from lexgraph.registry import MODEL

pytestmark = pytest.mark.parametrize("engine", ["neo4j"])

EXPRESSIONS = r"""
round(2.5), round(-2.5), round(1.005, 2), round(-0.125, 2), round(2.675, 2), round(3), round(null)
7 / 2, -7 / 2, -7 % 2, 7.5 % 2, 2 ^ 3, 1 + 2 * 3 + size([1]), 1 < 2 <= 2, NOT 3 < 2 < 4, .5e1, 1_000
log(e()), log10(100), sqrt(4), toInteger('12.7'), toInteger('32C'), toFloat(' 1.5'), toString(1.0)
[1, 2, 3][0], [1, 2, 3][-1], [1, 2, 3][1..], [1] + null, [1] + [2] + 3, 2 IN [1] + [2]
substring('déjà', 1, 2), reverse('[passif de]'), split('a,,b', ','), 'l\'a' + "\u00e9" + '\d'
isEmpty(''), isEmpty({}), nullIf(1, 1), upper('é'), char_length('é'), toStringList([1, null])
'été' =~ '\\w+', 'été' =~ '(?U)\\w+', 'été' =~ '\\p{L}+', 'é' =~ '[\\W]', 'é' =~ '\\p{Alpha}'
'Été' =~ '(?i)été', 'Été' =~ '(?iu)été', 'ÉTÉ' =~ '(?i)ÉtÉ'
trim(' a\u00a0 '), rtrim(' a '), ltrim(null), 'a<b>' =~ 'a\\<b\\>', 'a.' =~ '\\Qa.\\E'
1 /* + 1 */ + 2, {end: 1, order: 2}.end, [x IN [1, 2] WHERE x > 1 | x + x], 'a' STARTS WITH 'a'
""".strip().splitlines()
AGGREGATES = (
    "sum(x), avg(x), min(x), collect(x), stDev(x), stDevP(x), percentileCont(x, 0.5) / 2, "
    "percentileDisc(x, 0.5) / 2, CASE WHEN count(x) > 1 THEN 'many' END"
)


def questions(file):
    text = re.sub(r"(?m)^//.*", "", file.read_text(encoding="utf-8"))
    return [question.strip() for question in re.split(r";$", text, flags=re.M) if question.strip()]


OWN = questions(Path(__file__).with_name("questions.cypher"))
REFERENCE = questions(SHARED / "reference" / "questions.cypher") if SHARED else []


def answer(lexicon, statement, **options):
    """The columns and the rows, which are sorted unless the statement ends with an ORDER BY."""
    table = lexicon.cypher(statement, **options)
    rows = [repr(_sorted_keys(rounded(row))) for row in records(table)]
    is_ordered = re.search(r"(?is)ORDER BY(?!.*RETURN)[^}]*$", statement)
    return list(table.columns), rows if is_ordered else sorted(rows)


def _sorted_keys(value):
    if isinstance(value, dict):
        return {key: _sorted_keys(item) for key, item in sorted(value.items())}
    return list(map(_sorted_keys, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("question", REFERENCE + OWN, ids=range(len(REFERENCE + OWN)))
def test_a_question(question, real, real_file):
    expected = answer(real, question)
    assert expected[1] or question in REFERENCE
    assert answer(Lexicon(real_file), question) == expected


@pytest.mark.parametrize(
    "statement",
    [
        *(f"RETURN {line}" for line in EXPRESSIONS),
        *(f"UNWIND {xs} AS x RETURN {AGGREGATES}" for xs in ([], [3], [1, 2, 9], [1.5, 2.0])),
        "WITH 1 AS b, 2 AS a RETURN *, COLLECT { UNWIND [a, null] AS x RETURN x } AS A",
    ],
)
def test_functions_and_operators(statement, sample, sample_file):
    assert answer(Lexicon(sample_file), statement) == answer(sample, statement)


@pytest.mark.slow
def test_every_node_and_edge_of_the_model(sample, sample_file):
    for kind in MODEL.types:
        if not isinstance(kind, NodeType):
            pattern = f"(a:{kind.start.label})-[r:{kind.name}]->(b:{kind.end.label})"
            statement = f"MATCH {pattern} RETURN a.id, r, properties(r), b.id"
        elif kind.label == "Source":  # it records the circumstances of its import
            continue
        else:
            statement = f"MATCH (n:{kind.label}) RETURN n, properties(n) AS p, labels(n), n.name"
        assert answer(Lexicon(sample_file), statement) == answer(sample, statement), statement


@pytest.mark.slow
def test_random_patterns(sample, sample_file):
    file = Lexicon(sample_file)
    statements, with_rows = Statements(file), 0
    for statement in map(statements.make, range(60)):
        try:
            found, expected = (answer(each, statement, max_seconds=3) for each in (file, sample))
        except LimitError:
            continue
        assert found == expected, statement
        with_rows += bool(expected[1])
    assert with_rows > 15


def test_a_class_in_two_classifications_is_two_nodes(editable):
    editable.classify(name="again")
    editable.copy("copy.lexgraph")
    shared = editable.query("classes", classification="again").id[0]
    statement = "MATCH (c:VerbClass {id: $id})<-[:MEMBER_OF]-() RETURN c.classification, count(*)"
    expected = answer(editable, statement, id=shared)
    assert len(expected[1]) == 2
    assert answer(Lexicon("copy.lexgraph"), statement, id=shared) == expected
