"""Copying and replacing a large file, so that a crash leaves the old one or the new one."""

import os
import shutil
import sys
import threading
from pathlib import Path


def copy(source: Path, target: Path) -> None:
    """The copy is its owner's alone, until it is swapped in."""
    target.touch(mode=0o600)
    shutil.copyfile(source, target)
    sync(target)


def swap(new: Path, old: Path) -> None:
    if old.exists():
        shutil.copymode(old, new)
    sync(new)
    if sys.platform == "win32":
        new.replace(old)
        return
    if old.exists():
        # Freeing a file takes 0.4 s a gigabyte, and falls to whoever closes it last.
        closing = threading.Timer(1, old.open("rb").close)
        closing.daemon = True
        closing.start()
    new.replace(old)
    sync(old.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
