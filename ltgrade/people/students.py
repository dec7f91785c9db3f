"""A student, and what may serve as their id."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

MAX_ID_LENGTH = 100
_SAFE_ID = re.compile(r"\w[\w.@+'-]*(?<!\.)")
_COPY = re.compile(r"s\d{3,}")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Student:
    id: str  # the student id, else the login, else the email; also a folder's name
    name: str = ""
    email: str = ""
    ids: tuple[str, ...] = ()  # every identifier in the roster's row, for matching
    cells: Mapping[str, str] = field(default_factory=dict)  # identity cells and grades as exported, by column

    @property
    def is_copy(self) -> bool:
        """A numbered paper of `--copies`, which is nobody's. Anyone on a roster has `ids` or an email."""
        return not (self.name or self.email or self.ids) and _COPY.fullmatch(self.id) is not None

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id


def is_safe_id(text: str) -> bool:
    """Whether `text` can name a folder on every system."""
    fits = len(text.encode()) <= MAX_ID_LENGTH
    return fits and _SAFE_ID.fullmatch(text) is not None and not _WINDOWS_DEVICE.match(text)
