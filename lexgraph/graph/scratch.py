"""Hidden folders for work in progress, which outlast neither their process nor its being killed."""

import glob
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

# A folder has no lock for a moment after it is made.
_YOUNG_SECONDS = 60


@contextmanager
def scratch_folder(prefix: Path) -> Iterator[Path]:
    """A new private folder whose path begins with `prefix`. Its lock shows that it is in use."""
    sweep(prefix)
    folder = Path(tempfile.mkdtemp(prefix=prefix.name, dir=prefix.parent))
    try:
        with filelock.FileLock(folder / "lock", thread_local=False):
            (folder / "work").mkdir()
            yield folder / "work"
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def sweep(prefix: Path) -> None:
    """Deletes the folders that killed processes have left."""
    for path in prefix.parent.glob(glob.escape(prefix.name) + "*"):
        with suppress(OSError):  # it is in use, or someone else's
            if (path / "work").exists() or time.time() - path.stat().st_mtime > _YOUNG_SECONDS:
                if path.is_dir():
                    filelock.FileLock(path / "lock").acquire(0).lock.release()
                    shutil.rmtree(path)
                else:
                    path.unlink()
