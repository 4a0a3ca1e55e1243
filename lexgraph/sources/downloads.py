"""Fetches the openly licensed resources, checking every file against its checksum."""

import logging
import shutil
import tomllib
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lexgraph.errors import LexgraphError, unknown
from lexgraph.graph.scratch import scratch_folder
from lexgraph.progress import Progress

CATALOGUE = Path(__file__).with_name("downloads.toml")


@dataclass(frozen=True)
class Download:
    name: str
    credit: str
    licence: str
    home: str
    folder: str
    address: str
    files: dict[str, str]
    in_build: bool = True


@cache
def _parsed(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def catalogue(names: Sequence[str] = ()) -> list[Download]:
    """The resources with these names, or all of them."""
    known = _parsed(CATALOGUE)
    for name in set(names) - known.keys():
        raise unknown("resource", name, known, f"The resources are {', '.join(known)}.")
    return [Download(name, **known[name]) for name in names or known]


def known_licence(checksums: Iterable[str]) -> str | None:
    """The licence of the files with these checksums, if they are all of one published resource."""
    given = set(checksums)
    return next((each.licence for each in catalogue() if given <= set(each.files.values())), None)


def fetch(download: Download, root: Path | None, progress: Progress) -> Path:
    """Gets the files that `root` (by default, the user's cache) lacks, and gives their folder."""
    import pooch

    folder = (root or Path(pooch.os_cache("lexgraph"))) / download.folder
    pooch.get_logger().setLevel(logging.ERROR)

    def get(name: str) -> None:
        file, url = folder / name, download.address + quote(name)
        checksum = download.files[name]
        if file.exists() and pooch.file_hash(file) != checksum:
            raise LexgraphError(
                f"{file} differs from the published file, and may hold your edits. "
                "Move or delete it, or fetch into another folder."
            )
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            if not file.exists():
                # pooch's files are private to their owner; a copy has the usual permissions.
                with scratch_folder(file.with_name(".lexgraph-fetch-")) as scratch:
                    private = pooch.retrieve(url, checksum, "download", scratch)
                    shutil.copyfile(private, scratch / "copy").replace(file)
        except ValueError as error:
            raise LexgraphError(
                f"{url} does not have the expected checksum, so it was not kept. "
                f"Try again, or get the resource from {download.home}."
            ) from error
        except OSError as error:
            raise LexgraphError(
                f"Cannot download {url} ({type(error).__name__}). Check the network and try "
                f"again: finished files are kept. Or get the resource from {download.home}."
            ) from error

    with (
        progress.step(f"Fetching {download.name}", len(download.files)) as advance,
        ThreadPoolExecutor(4) as pool,
    ):
        for _ in pool.map(get, download.files):
            advance(1)
    return folder
