"""Copying and replacing a large file, so that a crash leaves the old one or the new one."""

import os
import shutil
import sys
import threading
from contextlib import AbstractContextManager, suppress
from pathlib import Path

import filelock


def copy(source: Path, target: Path) -> None:
    """The copy is its owner's alone, until it is swapped in."""
    target.touch(mode=0o600)
    shutil.copyfile(source, target)
    sync(target)


def swap(new: Path, old: Path) -> None:
    if old.exists():
        _inherit_access(new, old)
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


def _inherit_access(new: Path, old: Path) -> None:
    """Only root can give a file away, but anyone can keep it in a group that they belong to."""
    if sys.platform != "win32":
        status = old.stat()
        for owner in (-1, status.st_uid):
            with suppress(PermissionError):
                os.chown(new, owner, status.st_gid)
    shutil.copymode(old, new)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def locked(file: Path, wait_seconds: float) -> AbstractContextManager[object]:
    """Holds a lock that anyone who may write in its folder can take next."""
    if file.exists() and not os.access(file, os.W_OK):
        file.unlink()  # someone else's, made under a strict umask
    return filelock.FileLock(file, mode=0o666).acquire(wait_seconds)
