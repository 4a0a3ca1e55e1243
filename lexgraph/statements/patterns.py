"""The nodes and edges that one MATCH, or one pattern in an expression, can be bound to.

Everything here may allow too much and never too little: what is not understood is no constraint.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from lexgraph.graph.engine import Parameters
from lexgraph.graph.schema import EdgeType, GraphType, Model, NodeType
from lexgraph.statements.tokens import LITERALS, Token, cut, kinds, split

# On Neo4j, every node of a lexicon has this label too.
COMMON_LABEL = "Lexgraph"


@dataclass(eq=False)
class Node:
    """`allowed` has the values that a property must be among. `earlier` bound its variable."""

    types: set[NodeType]
    allowed: dict[str, list[Any]] = field(default_factory=dict)
    earlier: "Node | None" = None


@dataclass(eq=False)
class Edge:
    """Each of `ways` is a type, and whether it is followed from its start to its end."""

    left: Node
    right: Node
    ways: set[tuple[EdgeType, bool]]
    repeated: bool
    allowed: dict[str, list[Any]] = field(default_factory=dict)

    @property
    def types(self) -> set[EdgeType]:
        return {edge for edge, _ in self.ways}


Scope = Mapping[str, Node | Edge]


class Filler:
    """What stands in the brackets of a node or an edge: `v:Verb {id: 'fr:agacer'}`."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        head, self.condition = cut(tokens, {"WHERE"})
        head, properties = cut(head, {"{", "parameter"})
        head, length = cut(head, {"*"})
        variable, labels = cut(head, {":"})
        self.variable = variable[0].name if variable else None
        self.labels = [token.name for token in labels if token.kind == "name"]
        self.repeated = bool(length)
        entries = split(properties[0].inner) if properties else []
        self.properties = {entry[0].name: entry[2:] for entry in entries if entry}
        operators = set(kinds(labels[1:])) - {"name"}
        self.is_plain = (
            kinds(variable) in ([], ["name"])
            and kinds(properties) in ([], ["{"])
            and operators <= {"|", ":"}
        )
        self._either = "|" in operators

    def admits(self, *names: str) -> bool:
        if not self.is_plain or not self.labels:
            return True
        return (any if self._either else all)(label in names for label in self.labels)


def chain_length(tokens: Sequence[Token], start: int) -> int:
    """How many tokens the nodes and edges from `start` on take: 1 for a lone `(…)`."""
    at = start + 1
    while (after := _after_edge(tokens, at)) and kinds(tokens[after : after + 1]) == ["("]:
        at = after + 1
    return at - start


def _after_edge(tokens: Sequence[Token], at: int) -> int | None:
    for choices, required in (("<", 0), ("-", 1), ("[", 0), ("-", 1), (">", 0), ("{+*", 0)):
        if at < len(tokens) and tokens[at].kind in set(choices):
            at += 1
        elif required:
            return None
    return at


class Match:
    """Chains that must all be found together. A variable is the same node wherever it stands."""

    def __init__(self, model: Model, scope: Scope, parameters: Parameters) -> None:
        self._model, self._scope, self._parameters = model, scope, parameters
        self.nodes: list[Node] = []
        self.edges: list[Edge] = []
        self.variables: dict[str, Node | Edge] = {}
        self.fillers: list[tuple[Node | Edge, Filler]] = []

    def add_chain(self, tokens: Sequence[Token]) -> None:
        left, rest = self._node(Filler(tokens[0].inner)), tokens[1:]
        while rest:
            arrow, (node, *rest) = cut(rest, {"("})
            right = self._node(Filler(node.inner))
            self._edge(left, arrow, right)
            left = right

    def require(self, condition: Sequence[Token]) -> None:
        """Takes the terms `v.key = value` and `v.key IN values` of a WHERE."""
        if not {"OR", "XOR"} & set(kinds(condition)):
            for term in split(condition, "AND"):
                if kinds(term[:3]) == ["name", ".", "name"] and term[0].name in self.variables:
                    self._allow(self.variables[term[0].name], term[2].name, term[3:])

    def settle_types(self) -> None:
        """Leaves each element the types that the model allows beside its neighbours'."""
        for edge in 2 * [*self.edges, *reversed(self.edges)]:
            if edge.repeated:
                onward = _reachable(edge.left.types, [_ends(*way) for way in edge.ways])
                back = _reachable(edge.right.types, [_ends(*way)[::-1] for way in edge.ways])
                lefts = rights = onward & back
            else:
                lefts, rights = set(edge.left.types), set(edge.right.types)
            edge.ways = {w for w in edge.ways if _ends(*w)[0] in lefts and _ends(*w)[1] in rights}
            if not edge.repeated:
                lefts, rights = ({_ends(*way)[side] for way in edge.ways} for side in (0, 1))
            edge.left.types &= lefts
            edge.right.types &= rights

    def _node(self, filler: Filler) -> Node:
        node = self.variables.get(filler.variable or "")
        if not isinstance(node, Node):
            earlier = self._scope.get(filler.variable or "")
            if isinstance(earlier, Node):
                node = Node(set(earlier.types), earlier=earlier)
            else:
                node = Node(set(self._model.nodes))
            self.nodes.append(node)
        node.types = {kind for kind in node.types if filler.admits(kind.label, COMMON_LABEL)}
        self._fill(node, filler)
        return node

    def _edge(self, left: Node, arrow: Sequence[Token], right: Node) -> None:
        shape = kinds(arrow)
        filler = Filler(arrow[shape.index("[")].inner if "[" in shape else [])
        directions = [True, False] if (">" in shape) == ("<" in shape) else [">" in shape]
        types = [kind for kind in self._model.edges if filler.admits(kind.name)]
        ways = {(kind, forward) for kind in types for forward in directions}
        self.edges.append(Edge(left, right, ways, filler.repeated or shape[-1] in "{+*"))
        self._fill(self.edges[-1], filler)

    def _fill(self, element: Node | Edge, filler: Filler) -> None:
        self.fillers.append((element, filler))
        if filler.variable:
            self.variables[filler.variable] = element
        for key, value in filler.properties.items():
            self._allow(element, key, [Token("=", "="), *value])

    def _allow(self, element: Node | Edge, key: str, test: Sequence[Token]) -> None:
        value = self._constant(test[1:])
        if value is not None and test[0].kind == "=":
            element.allowed[key] = [value]
        elif isinstance(value, list) and test[0].kind == "IN":
            element.allowed[key] = value

    def _constant(self, tokens: Sequence[Token]) -> Any:
        """The value of a literal or a parameter; None for anything else."""
        match kinds(tokens):
            case ["text"]:
                return tokens[0].string
            case ["number"] if tokens[0].text.isdecimal():
                return int(tokens[0].text)
            case ["parameter"]:
                return self._parameters[tokens[0].name]
            case ["["]:
                return [self._constant(item) for item in split(tokens[0].inner)]
            case [kind]:
                return LITERALS.get(kind)
        return None


def properties_of(kind: GraphType) -> Mapping[str, Any]:
    return kind.columns if isinstance(kind, NodeType) else kind.properties


def _ends(edge: EdgeType, forward: bool) -> tuple[NodeType, NodeType]:
    return (edge.start, edge.end) if forward else (edge.end, edge.start)


def _reachable(start: set[NodeType], steps: Sequence[tuple[NodeType, NodeType]]) -> set[NodeType]:
    further = start | {end for begin, end in steps if begin in start}
    return start if further == start else _reachable(further, steps)
