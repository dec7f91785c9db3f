"""One file that was handed in, before anything is known of its content."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Upload:
    source: str  # where it was found, for people: "download.zip: exampleada_41001_7700123_hw1.txt"
    data: bytes = b""
    owner_ids: tuple[str, ...] = ()  # who the system says sent it: ids, logins or emails
    owner_name: str = ""  # likewise, where the system gives a name
    hints: tuple[str, ...] = ()  # what only might be an id: the file's stem, its folders
    time: datetime | None = None  # from the system's data; naive means the due date's time zone
    marked_late: bool | None = None  # the system's own mark, where it has one
    sequence: int | None = None  # orders one student's attempts where no time is known
    fault: str = ""  # why `data` could not be had: too large, encrypted, corrupt
    ignored: str = ""  # why it is no submission at all: a receipt, a system file
    doubt: str = ""  # a sentence: why it must not count without a person's word, though it can be read
