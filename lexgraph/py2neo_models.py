"""Object models for notebooks that use py2neo. They need the `py2neo` extra."""

from typing import Any, TypeVar

from lexgraph.errors import missing_extra

try:
    from py2neo.ogm import Model, Property
except ImportError as error:
    raise missing_extra("py2neo", "lexgraph.py2neo_models") from error

M = TypeVar("M", bound="_Node")


class _Node(Model):  # type: ignore[misc]
    __primarykey__ = "id"

    id = Property()
    name = Property()

    def _reached(self, pattern: str, model: type[M]) -> list[M]:
        # py2neo's RelatedTo ignores labels, and MEMBER_OF leads to VerbNet's classes too.
        node: Any = self.__node__
        found = node.graph.run(
            f"MATCH (n){pattern}(m:{model.__name__}) WHERE id(n) = $id "
            "RETURN DISTINCT m ORDER BY m.id",
            id=node.identity,
        )
        return [model.wrap(record["m"]) for record in found]


class Verb(_Node):
    lemma = Property()
    language = Property()

    @property
    def frames(self) -> list["Frame"]:
        return self._reached("-[:HAS_ENTRY]->(:Entry)-[:HAS_FRAME]->", Frame)

    @property
    def classes(self) -> list["VerbClass"]:
        return self._reached("-[:MEMBER_OF]->", VerbClass)


class Frame(_Node):
    @property
    def verbs(self) -> list[Verb]:
        return self._reached("<-[:HAS_FRAME]-(:Entry)<-[:HAS_ENTRY]-", Verb)

    @property
    def classes(self) -> list["VerbClass"]:
        return self._reached("<-[:HAS_FRAME]-", VerbClass)


class VerbClass(_Node):
    classification = Property()
    tables = Property()
    size = Property()
    stability = Property()

    @property
    def members(self) -> list[Verb]:
        return self._reached("<-[:MEMBER_OF]-", Verb)

    @property
    def frames(self) -> list[Frame]:
        return self._reached("-[:HAS_FRAME]->", Frame)

    @property
    def superclasses(self) -> list["VerbClass"]:
        return self._reached("-[:SUBCLASS_OF]->", VerbClass)

    @property
    def subclasses(self) -> list["VerbClass"]:
        return self._reached("<-[:SUBCLASS_OF]-", VerbClass)
