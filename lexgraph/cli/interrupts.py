"""Ctrl-C, wherever in a library it happens to land."""

import _thread
import sys
import threading


def caused_by_ctrl_c(error: BaseException | None) -> bool:
    """A driver that is stopped in mid-message fails again, in its own way, as it cleans up."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def repeat_swallowed_ctrl_c(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python drops an exception in a finaliser or in a callback from C, as numba makes."""
    if unraisable.exc_type is KeyboardInterrupt:
        threading.Timer(0.02, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(unraisable)
