"""Random statements over the model, with values that a lexicon holds."""

import json
import random

from lexgraph.graph.schema import BOOLEAN, INTEGER, TEXT
from lexgraph.statements.patterns import properties_of

# Few names, so that they are often dropped and bound again.
NAMES = "abcde"


class Statements:
    def __init__(self, lexicon):
        graph = lexicon._store.graph
        self.tables = {kind: graph.stored(kind) for kind in graph.model.types}
        self.edges = [edge for edge in graph.model.edges if self.tables[edge].height]

    def make(self, seed):
        self.chance, self.scope = random.Random(seed), {}
        clauses = [self.match()]
        for _ in range(self.chance.randint(0, 2)):
            clause = self.chance.choice([self.match, self.optional, self.carry, self.call])
            clauses.append(clause())
        return " ".join([*clauses, self.result()])

    def maybe(self, probability, text, otherwise=""):
        return text if self.chance.random() < probability else otherwise

    def property(self, kind):
        """A key, and one of its values as a literal."""
        declared = properties_of(kind)
        keys = [key for key, dtype in declared.items() if dtype in (TEXT, INTEGER, BOOLEAN)]
        if not keys:
            return None, None
        key = self.chance.choice(keys + ["id"] * 3 * ("id" in keys))
        value = self.tables[kind][key][self.chance.randrange(self.tables[kind].height)]
        return f"`{key}`", json.dumps(value, ensure_ascii=False)

    def node(self, kind, scope, binds, narrow):
        known = [name for name in scope if scope[name] is kind]
        if known and self.chance.random() < 0.15:
            return f"({self.chance.choice(known)})"
        free = [name for name in NAMES if name not in scope]
        name = self.maybe(0.8, self.chance.choice(free)) if free and binds else ""
        scope |= {name: kind} if name else {}
        properties = self.maybe(narrow, " {{{}: {}}}".format(*self.property(kind)))
        if self.scope and self.chance.random() < 0.05:
            properties = f" {{part: {self.chance.choice(sorted(self.scope))}.part}}"
        return f"({name}{self.maybe(0.8, ':' + kind.label)}{properties})"

    def chain(self, scope, binds=True):
        if scope:
            name = self.chance.choice(sorted(scope))
            kind, text = scope[name], f"({name})"
        else:
            kind = self.chance.choice(self.edges).start
            scope["a"] = kind
            text = f"(a:{kind.label}" + self.maybe(0.5, " {{{}: {}}}".format(*self.property(kind)))
            text += ")"
        for _ in range(self.chance.randint(1, 2)):
            edge = self.chance.choice([e for e in self.edges if kind in (e.start, e.end)])
            forward = edge.start is kind and (edge.end is not kind or self.chance.random() < 0.5)
            inside = self.maybe(0.9, f":{edge.name}")
            if inside and edge.start is edge.end:
                inside += self.maybe(0.5, self.chance.choice(["*0..2", "*2", "*1..3"]))
            key, value = self.property(edge)
            inside += self.maybe(0.1, f" {{{key}: {value}}}") if key else ""
            arrow = self.maybe(0.85, "-[{}]->" if forward else "<-[{}]-", "-[{}]-")
            kind = edge.end if forward else edge.start
            text += arrow.format(inside) + self.node(kind, scope, binds, 0.07)
        return text

    def test(self):
        name = self.chance.choice(sorted(self.scope))
        key, value = self.property(self.scope[name])
        other = self.chance.choice(sorted(self.scope))
        return self.chance.choice(
            [
                f"{name}.{key} {self.chance.choice(['=', '=', '<>', '<', '>='])} {value}",
                f"{name}.{key} IN [{value}, 1]",
                f"{name}.{key} IS NULL",
                f"{name}.id <= {other}.id",
                f"{name} <> {other}",
                f"{name}.part = {other}.part",
                f"{name}.name STARTS WITH 'a'",
                self.chain(dict(self.scope), binds=False),
                f"EXISTS {{ {self.chain(dict(self.scope))} }}",
                f"COUNT {{ {self.chain(dict(self.scope))} }} > 1",
            ]
        )

    def where(self):
        tests = [self.maybe(0.3, "NOT ") + self.test() for _ in range(self.chance.randint(1, 2))]
        return self.maybe(0.4, " WHERE " + self.chance.choice([" AND ", " OR "]).join(tests))

    def match(self):
        chains = [self.chain(self.scope) for _ in range(self.chance.choice([1, 1, 1, 2]))]
        return f"MATCH {', '.join(chains)}{self.where()}"

    def optional(self):
        return f"OPTIONAL {self.match()}"

    def carry(self):
        kept = self.chance.sample(sorted(self.scope), self.chance.randint(1, len(self.scope)))
        self.scope = {name: self.scope[name] for name in kept}
        names = ", ".join(kept)
        order = ", ".join(f"{name}.`{self.scope[name].key}`" for name in kept)
        return self.chance.choice(
            [
                f"WITH {names}{self.where()}",
                f"WITH DISTINCT {names}{self.where()}",
                f"WITH {names}, count(*) AS n WHERE n > 1",
                f"WITH collect([{names}]) AS rows UNWIND rows AS row WITH "
                + ", ".join(f"row[{place}] AS {name}" for place, name in enumerate(kept)),
                f"WITH {names} ORDER BY {order} DESC SKIP 1 LIMIT 9",
            ]
        )

    def call(self):
        name = self.chance.choice(sorted(self.scope))
        chain = self.chain({name: self.scope[name]})
        count = f"n{self.chance.randrange(10**6)}"
        return (
            f"CALL ({name}) {{ MATCH {chain} RETURN count(*) AS {count} }} WITH * WHERE {count} > 1"
        )

    def result(self):
        first, second = (self.chance.choice(sorted(self.scope)) for _ in range(2))
        x, y = (f"{name}.{self.property(self.scope[name])[0]}" for name in (first, second))
        return "RETURN " + self.chance.choice(
            [
                "count(*) AS n",
                f"count(DISTINCT {first}) AS n",
                f"DISTINCT {x} AS x, {y} AS y",
                f"{x} AS x, count({second}) AS n",
                f"{x} AS x, count(DISTINCT {y}) AS n, max({y}) AS y",
                f"{x} AS x, count(*) AS n ORDER BY n DESC, x LIMIT 3",
                f"{x} AS x, {y} AS y ORDER BY x DESC, y LIMIT 5",
                f"{first} AS x, count(*) AS n",
                f"DISTINCT {first}.id AS x, size([{self.chain(dict(self.scope))} | 1]) AS n",
            ]
        )
