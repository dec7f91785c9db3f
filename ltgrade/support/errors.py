"""The error that a user can cure, and help in wording it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike


class InputError(Exception):
    """Bad input: `what` is wrong, in which `file` and `line`, and its `cure`. A command then exits with 2."""

    def __init__(
        self, what: str, file: str | PathLike[str] | None = None, line: int | None = None, cure: str = ""
    ) -> None:
        super().__init__(what, file, line, cure)
        self.what, self.file, self.line, self.cure = what, file, line, cure

    def __str__(self) -> str:
        place = (
            "" if self.file is None else f"{self.file}: " if not self.line else f"{self.file}:{self.line}: "
        )
        return f"{place}{self.what}" + (f"\n  {self.cure}" if self.cure else "")


@contextmanager
def explaining_os_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cure = "Check the path, its permissions and the free disk space."
        raise InputError(error.strerror or str(error), error.filename, cure=cure) from error


def suggestion(name: str, known: Iterable[str], most: int = 12) -> str:
    """The nearest valid name as a question, else the valid names if they are few."""
    from difflib import get_close_matches

    names = list(known)
    if close := get_close_matches(name, names, n=1):
        return f"Did you mean `{close[0]}`?"
    return f"Choose from: {', '.join(names)}." if 0 < len(names) <= most else ""
