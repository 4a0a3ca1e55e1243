"""Whether ladybug's compiled library loads on this machine."""

import sys
from importlib import import_module

from lexgraph.errors import StoreError

_OPENSSL = {
    "darwin": "run `brew install openssl@3`",
    "win32": "install OpenSSL 3 for 64-bit Windows, and put libssl-3-x64.dll and "
    "libcrypto-3-x64.dll beside python.exe",
}


def check_library() -> None:
    """ladybug hides a failure to load until a file is opened, and then blames the file."""
    try:
        import_module("ladybug._lbug")
    except ImportError as error:
        remedy = _OPENSSL.get(sys.platform, "install the package that has libssl.so.3 (libssl3)")
        raise StoreError(
            f"The embedded engine cannot be loaded ({error}). It needs OpenSSL 3 from the "
            f"system: {remedy}. Your lexicon is not affected."
        ) from error
