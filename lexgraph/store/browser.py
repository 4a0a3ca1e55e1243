"""The files that make the lexicon readable in Neo4j Browser."""

from pathlib import Path
from typing import Any

from lexgraph.graph.style import grass
from lexgraph.store.context import Store
from lexgraph.store.outputs import save_all


def browser_files(
    store: Store, folder: str | Path, *, table: str = "4", verb: str = "toucher"
) -> list[Path]:
    """Writes a style sheet, and four saved queries about a table, a verb and their classes."""
    joined = store.query("polysemy", table=table)
    members = [ids for ids, verbs in zip(joined.id, joined.verbs, strict=True) if verb in verbs]
    polysemous = [*members, *joined.id]
    varied = store.query("classes", tables=[table])
    varied = varied.iloc[varied.frames.map(len).argsort(kind="stable")]
    saved: dict[str, tuple[str, dict[str, Any]]] = {
        "subtree": (f"The classes of table {table}", {"table": table}),
        "verb": (f"The readings of {verb}", {"verb": verb}),
    }
    if polysemous:
        saved["polysemy"] = "A polysemous class", {"class": polysemous[0]}
    if len(varied):
        saved["frames"] = "The frames of a class", {"class": varied.id.iloc[-1]}
    texts = {"lexgraph.grass": grass(store.graph.model)}
    for name, (title, given) in saved.items():
        query, values = store.bound(f"browser_{name}", given)
        texts[f"{name}.cypher"] = f"// {' '.join(title.split())}\n{query.inlined(values)}\n"
    return save_all(store, folder, texts)
