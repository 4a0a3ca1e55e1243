"""How long work tells its caller what it is doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Progress:
    """Reports nothing. Subclass it to show steps and notices, as the command line does."""

    @contextmanager
    def step(self, title: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
        """A stretch of work. Call the yielded function with each amount done out of `total`."""
        yield lambda amount: None

    def notice(self, message: str) -> None:
        """Something that the user should know, such as a file that was skipped."""
