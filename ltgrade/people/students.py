"""Students and rosters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from unicodedata import normalize

MAX_ID_LENGTH = 100
_SAFE_ID = re.compile(r"\w[\w.@+'-]*(?<!\.)")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Student:
    id: str  # the student id, else the login, else the email; also a folder's name
    name: str = ""
    email: str = ""
    ids: tuple[str, ...] = ()  # every identifier in the roster's row, for matching
    cells: Mapping[str, str] = field(default_factory=dict)  # identity cells as exported, by column


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    system: str = "plain"  # which system exported it
    columns: tuple[str, ...] = ()  # the export's whole header, grade columns too


def is_safe_id(text: str) -> bool:
    """Whether `text` can name a folder on every system."""
    fits = len(text.encode()) <= MAX_ID_LENGTH
    return fits and _SAFE_ID.fullmatch(text) is not None and not _WINDOWS_DEVICE.match(text)


def folded(identifier: str) -> str:
    """The form in which identifiers are compared: file systems and students ignore case."""
    return normalize("NFC", identifier.strip()).casefold()


def numbered_roster(copies: int) -> Roster:
    """Nameless papers s001, s002, ..., for `--copies`."""
    return Roster(tuple(Student(f"s{number:03d}") for number in range(1, copies + 1)))
