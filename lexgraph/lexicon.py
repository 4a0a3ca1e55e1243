"""The Python API. The command line and the web pages are thin layers over it."""

import os
import warnings
from collections.abc import Callable, Hashable
from functools import wraps
from pathlib import Path
from types import TracebackType
from typing import Concatenate, ParamSpec, Self, TypeVar

from lexgraph.analyses import article
from lexgraph.analyses.attestation import api as attestation
from lexgraph.analyses.audit import api as audit
from lexgraph.analyses.classes import api as classes
from lexgraph.analyses.classes import export_api as class_exports
from lexgraph.analyses.classes import score_api as class_scores
from lexgraph.analyses.linking import api as linking
from lexgraph.analyses.objects import api as object_marking
from lexgraph.analyses.senses import api as clustering
from lexgraph.analyses.valency import api as learning
from lexgraph.corpus import api as parsing
from lexgraph.curation.entries import api as entries
from lexgraph.curation.notes import api as curation
from lexgraph.errors import OutOfDateWarning
from lexgraph.graph import open_engine
from lexgraph.progress import Progress
from lexgraph.registry import ANALYSES, BEFORE_ANALYSES, MODEL
from lexgraph.sources import api as importing
from lexgraph.statements import api as statements
from lexgraph.store import backup, browser, context, outputs
from lexgraph.store import search as searching
from lexgraph.store.context import Store, lags

P = ParamSpec("P")
T = TypeVar("T")

DEFAULT_STORE = "lexicon.lexgraph"


def _method(function: Callable[Concatenate[Store, P], T]) -> Callable[Concatenate["Lexicon", P], T]:
    """A function of a store as a method, with the same parameters and documentation."""

    @wraps(function)
    def method(self: "Lexicon", /, *arguments: P.args, **options: P.kwargs) -> T:
        found: list[str] = []
        token = lags.set(found)
        try:
            answer = function(self._store, *arguments, **options)
        finally:
            lags.reset(token)
        for table in answer.values() if isinstance(answer, dict) else [answer]:
            if hasattr(table, "attrs"):
                table.attrs["outdated"] = bool(found)
        for message in dict.fromkeys(found):
            warnings.warn(message, OutOfDateWarning, stacklevel=2)
        return answer

    return method


class Lexicon:
    """A verb lexicon in a graph database. Answers are pandas DataFrames.

    One that rests on an analysis from before the last edit comes with an `OutOfDateWarning`, and
    has `attrs["outdated"]` true.
    """

    def __init__(self, db: str | Path | None = None, progress: Progress | None = None) -> None:
        """Opens the lexicon at a file path or a `bolt://` or `neo4j://` address.

        Without one it takes `LEXGRAPH_DB`, else `lexicon.lexgraph`. Nothing is made until the
        first write.
        """
        graph = open_engine(db or os.environ.get("LEXGRAPH_DB") or DEFAULT_STORE, MODEL)
        self._store = Store(graph, ANALYSES, progress or Progress(), BEFORE_ANALYSES)

    @property
    def address(self) -> str:
        """Where the lexicon is stored."""
        return self._store.address

    @property
    def version(self) -> Hashable:
        """A value that changes whenever lexgraph changes the lexicon: a key for caches."""
        return self._store.graph.version()

    def prepare_write(self) -> None:
        """Makes the next change quick, by copying a store file now. `close` removes the copy."""
        self._store.graph.prepare_write()

    def close(self) -> None:
        """Lets go of the file or the connection. A `with` block does this at its end."""
        self._store.graph.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    build = _method(importing.build)
    build_sample = _method(importing.build_sample)
    add = _method(importing.add)
    fetch = _method(importing.fetch)
    sources = _method(importing.sources)
    remove = _method(importing.remove)
    parse = _method(parsing.parse)

    queries = staticmethod(context.queries)
    query = _method(Store.query)
    cypher = _method(statements.cypher)
    model = _method(statements.model)
    search = _method(searching.search)
    verb = _method(article.verb)

    lattice = staticmethod(classes.lattice)
    classify = _method(classes.classify)
    score = _method(class_scores.score)
    report = _method(classes.report)
    report_plot = _method(classes.report_plot)
    export_verbnet = _method(class_exports.export_verbnet)
    export_verbnet_folder = _method(class_exports.export_verbnet_folder)
    export_context = _method(class_exports.export_context)
    export_graphml = _method(class_exports.export_graphml)
    export_svg = _method(class_exports.export_svg)

    link = _method(linking.link)
    export_occurrences = _method(attestation.export_occurrences)

    audit_frames = _method(audit.audit_frames)
    audit_evidence = _method(audit.audit_evidence)
    audit_implications = _method(audit.audit_implications)

    objects = _method(object_marking.objects)
    object_nouns = _method(object_marking.object_nouns)
    object_examples = _method(object_marking.object_examples)
    object_summary = _method(object_marking.object_summary)

    valency = _method(learning.valency)
    cluster = _method(clustering.cluster)
    senses = _method(clustering.senses)
    units = _method(clustering.units)
    family = _method(clustering.family)
    families = _method(clustering.families)
    neighbours = _method(clustering.neighbours)
    sketch = _method(clustering.sketch)
    compare = _method(clustering.compare)
    export_complements = _method(clustering.export_complements)

    name_class = _method(curation.name_class)
    comment = _method(curation.comment)
    set_role = _method(curation.set_role)
    reject_role = _method(curation.reject_role)
    add_frame = _method(curation.add_frame)
    reject_frame = _method(curation.reject_frame)
    confirm_match = _method(curation.confirm_match)
    reject_match = _method(curation.reject_match)
    undo = _method(curation.undo)
    move_note = _method(curation.move_note)
    notes = _method(curation.notes)
    lost_notes = _method(curation.lost_notes)

    entry = _method(entries.entry)
    draft_entries = _method(entries.draft_entries)
    entry_evidence = _method(entries.entry_evidence)
    save_entry = _method(entries.save_entry)
    delete_entry = _method(entries.delete_entry)
    undo_entry = _method(entries.undo_entry)
    entry_history = _method(entries.entry_history)
    entry_progress = _method(entries.entry_progress)
    export_entries = _method(entries.export_entries)

    save = _method(outputs.save)
    dump = _method(backup.dump)
    restore = _method(backup.restore)
    copy = _method(backup.copy)
    browser_files = _method(browser.browser_files)
