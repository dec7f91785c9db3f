"""The one record of a file that a student sent, whichever way it came."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from hashlib import blake2b

from ltgrade.answers.answer_file import AnswerFile, read_answer_file
from ltgrade.handins.attachments import Attachment, Attachments, contents
from ltgrade.handins.scanned import Scan
from ltgrade.support.codes import code

Reader = Callable[[bytes, str], AnswerFile]  # `read_answer_file`, or one that remembers


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery:
    """What the system that delivered a file says about it."""

    owner_ids: tuple[str, ...] = ()  # who sent it: ids, logins or emails
    owner_name: str = ""
    hints: tuple[str, ...] = ()  # what only might be an id: the file's stem, its folders
    alias: str = ""  # the system's number for a sender whom it does not name
    time: datetime | None = None  # as printed; `timing` places it
    zone: str = ""  # the names of its clock's zone, such as CST; they overrule an offset in `time`
    extension: datetime | None = None  # granted in the system; on the same clock
    marked_late: bool | None = None
    late_by: timedelta | None = None  # by the system's own due date; zero if it has one and that was met
    sequence: int | None = None  # orders one student's attempts where no time is known
    ignored: str = ""  # why it is no student's work at all: a receipt, a system file
    unreadable: str = ""  # why nothing could be read; reading the file may set it too
    doubt: str = ""  # a sentence: why it must not count without a person's word, though it can be read
    is_absent: bool = False  # the system lists it, but the download has no file
    note: str = ""  # a sentence for the staff, about the whole download
    polled: tuple[str, ...] | None = None  # from the server: the labels of the live questions that count


@dataclass(frozen=True, slots=True)
class HandIn(Delivery):
    source: str  # where it was found, for people: "download.zip: exampleada_41001_7700123_hw1.txt"
    data: bytes = b""  # only until it is read, so that a whole class fits in memory
    digest: str = ""  # of `data`

    # What the file says, once it is read.
    assignment: str = ""
    student: str = ""
    paper: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)  # by label, without the empty ones
    doubts: Mapping[str, str] = field(default_factory=dict)  # by label: why a person must look
    stray_lines: tuple[str, ...] = ()  # text that might be an answer, but belongs to no part
    attachments: Attachments = field(default_factory=dict)  # the files of written answers

    # Of a photo, PDF or source that came as a file of its own.
    itself: Attachment | None = None  # as it is kept; None if it was refused
    named_for: tuple[str, ...] = ()  # the labels in its name

    # Of work on paper.
    copy: str = ""  # the id under which the paper was drawn; `student` is who wrote on it
    machine_read: tuple[str, ...] = ()  # the labels whose answer is a machine's reading of handwriting
    sheets: tuple[Attachment, ...] = ()  # the pictures of a scanned paper's pages
    scan: Scan | None = None  # if it is only one page, whose `attachments` are its crops

    def read(self, reader: Reader = read_answer_file) -> "HandIn":
        """The same with what the file says, and without its bytes."""
        opened = replace(self, data=b"", digest=digest_of(self.data))
        if self.unreadable or self.ignored:
            return opened
        found = reader(self.data, self.source)
        return replace(
            opened,
            assignment=found.assignment,
            student=found.student,
            paper=found.paper,
            answers={sys.intern(label): text for label, text in found.answers.items() if text.strip()},
            doubts=found.doubts,
            stray_lines=found.stray_lines,
            unreadable=found.unreadable
            or ("" if found.answers or found.doubts else "it has no answer lines"),
        )

    @property
    def answered(self) -> set[str]:
        """The labels of the parts that have typed text or a file."""
        return {*self.answers, *self.attachments}

    @property
    def page_id(self) -> str:
        """Names a scanned page in files.csv and overrides.csv, wherever its file is moved."""
        return f"p{code(self.digest)}"

    @property
    def is_scanned_paper(self) -> bool:
        return bool(self.sheets)

    @property
    def is_tie(self) -> bool:
        """Whether it only says who had a copy."""
        return bool(self.copy and self.ignored)

    @property
    def is_written_work(self) -> bool:
        """Whether it can be a written answer, and cannot be an answer file."""
        return self.itself is not None and bool(self.unreadable)

    def is_for(self, assignment_id: str) -> bool:
        return self.assignment.casefold() in ("", assignment_id.casefold())

    @property
    def fingerprint(self) -> str:
        """Equal for the same answers, however the file was named or saved."""
        own = [self.itself.digest] if self.itself and self.unreadable else []
        return code(sorted(self.answers.items()), *contents(self.attachments), *own, length=16)


def digest_of(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()
