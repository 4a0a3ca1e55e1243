"""Running a user's own Cypher, and listing what it can name."""

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from lexgraph.errors import UsageError
from lexgraph.graph.engine import Rows, size
from lexgraph.graph.schema import NodeType
from lexgraph.statements import MAX_GIGABYTES, MAX_SECONDS
from lexgraph.store.answers import data_frame
from lexgraph.store.context import Store

if TYPE_CHECKING:
    import pandas as pd

    from lexgraph.graph.embedded.engine import EmbeddedEngine
    from lexgraph.statements.outline import Outline


def cypher(
    store: Store,
    text: str,
    /,
    *,
    write: bool = False,
    max_seconds: float = MAX_SECONDS,
    max_gigabytes: float = MAX_GIGABYTES,
    **parameters: Any,
) -> "pd.DataFrame":
    """Runs your own Cypher. With `write=True` it can change a lexicon on Neo4j.

    It is stopped when it has run for `max_seconds`, or needs more memory than `max_gigabytes`.
    """
    from lexgraph.statements import checks, worker

    if not (max_seconds > 0 and max_gigabytes > 0):
        raise UsageError("The limits of time and memory must be above 0.")
    module = worker.module_for(store.address)
    with worker.borrowed(module) as child:
        outline = checks.outlined(text, store.graph.model, parameters)
        store.graph.version()
        importlib.import_module("pandas")  # while the child starts

        def call(function: str, *arguments: Any) -> Any:
            return child.call(f"{module}:{function}", arguments, max_seconds, max_gigabytes)

        for pattern in outline.impossible_patterns:
            store.progress.notice(
                f"The model has no edges like {pattern}. `lexgraph model` shows what joins what."
            )
        if "://" in store.address:
            return data_frame(_on_server(store, call, text, outline, write))
        checks.check_for_file(outline)
        return data_frame(call("answer", cast("EmbeddedEngine", store.graph).file, outline))


def _on_server(
    store: Store, call: Callable[..., Any], text: str, outline: "Outline", write: bool
) -> Rows:
    from lexgraph.statements.checks import doubtful_names
    from lexgraph.statements.server import CHANGES_INDEXES, READS

    server = store.address, outline.model

    def answer(statement: str, effect: str = READS) -> Rows:
        return cast(Rows, call("answer", *server, statement, outline.parameters, effect))

    for error, search in doubtful_names(outline):
        # A server may have names of the user's own, or be about to get them.
        if not answer(search).values:
            if error.suggestions:
                raise error
            store.progress.notice(str(error))
    effect = call("effect", *server, text, outline.parameters) if write else READS
    if effect in {READS, CHANGES_INDEXES}:
        return answer(text, effect)
    store.mark_edited()  # first, so that no kill can leave stale analyses marked fresh
    rows = answer(text, effect)
    store.mark_edited()  # another process may have built, or cached an answer, in between
    return rows


def model(store: Store) -> "pd.DataFrame":
    """Each label and edge that Cypher can name, with its count and its properties."""
    rows = []
    for kind in store.graph.model.types:
        if isinstance(kind, NodeType):
            pattern, properties = f"(:{kind.label})", list(kind.columns)
        else:
            pattern = f"(:{kind.start.label})-[:{kind.name}]->(:{kind.end.label})"
            properties = list(kind.properties)
        rows.append([pattern, size(store.graph, kind), properties, kind.meaning])
    return data_frame(Rows(["pattern", "count", "properties", "meaning"], rows))
