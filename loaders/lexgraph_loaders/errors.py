"""The base of all errors that users are meant to read, and the error for a bad file."""

from pathlib import Path


class LexgraphError(Exception):
    """A problem that the user can put right; the message says how."""


class InputError(LexgraphError):
    """A file that cannot be read: where, why, and what to do."""

    def __init__(self, file: Path | str, line: int | None, cause: str, remedy: str) -> None:
        super().__init__(file, line, cause, remedy)
        self.file, self.line, self.cause, self.remedy = file, line, cause, remedy

    def __str__(self) -> str:
        place = f"{self.file}" if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.cause}. {self.remedy}."
