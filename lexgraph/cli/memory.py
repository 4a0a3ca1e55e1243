"""Allocator settings for a command that streams gigabytes through the process and then exits."""

import ctypes
import os
import platform

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD = -1, -2, -3  # glibc's numbers for them


def reuse_freed_memory() -> None:
    """Saves the kernel clearing the same pages for every block. Call before polars is loaded."""
    os.environ.setdefault("POLARS_THP", "1")
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_TRIM_THRESHOLD, 2**31 - 1)
        mallopt(_TOP_PAD, 64 * 2**20)
        mallopt(_MMAP_THRESHOLD, 32 * 2**20)
