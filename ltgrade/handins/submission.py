"""A file that was handed in, reduced to what grading needs. Its bytes are not kept."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Submission:
    source: str
    digest: str = ""  # of its bytes
    # What the file says.
    assignment: str = ""
    student: str = ""
    paper: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)  # by label, without the empty ones
    doubts: Mapping[str, str] = field(default_factory=dict)  # by label: why a person must look
    strays: tuple[str, ...] = ()  # lines that might be answers but belong to no key
    fault: str = ""  # why nothing could be read
    ignored: str = ""  # why it is no submission at all
    # What the system says; see `Upload`.
    owner_ids: tuple[str, ...] = ()
    owner_name: str = ""
    hints: tuple[str, ...] = ()
    time: datetime | None = None
    marked_late: bool | None = None
    sequence: int | None = None
    doubt: str = ""
