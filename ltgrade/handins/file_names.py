"""What the name of a photo, PDF or source says. It needs no release, so `check` can use it."""

import re
from typing import TYPE_CHECKING
from unicodedata import normalize

from ltgrade.answers.answer_file import AnswerFile
from ltgrade.handins.screening import suffix_of

if TYPE_CHECKING:
    from ltgrade.handins.hand_in import HandIn

_LABEL = re.compile(
    r"(?<![^\W_])(?:q|p|ex|part|prob|problem|question|exercise)?0?([1-9][0-9]?)"
    r"(?:[._-]?([a-z])| ?\(([a-z])\))(?![^\W_])"
)


def parts_named(name: str, assignment_id: str = "") -> tuple[str, ...]:
    """The labels in a name such as `1b.jpg`, `hw1-1b-page2.pdf` or `Q1(b).png`."""
    stem = normalize("NFKC", name.rpartition(".")[0] or name).casefold()
    if assignment_id:  # `pset-1a` names no part
        stem = re.sub(rf"(?<![^\W_]){re.escape(assignment_id.casefold())}(?![^\W_])", " ", stem, count=1)
    return tuple(dict.fromkeys("".join(found) for found in _LABEL.findall(stem)))


def page_order(name: str) -> list[object]:
    """`1b` comes before `1b-page2`, and that before `1b-page10`."""
    pieces = re.split(r"([0-9]+)", (name.rpartition(".")[0] or name).casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def is_answer_file(name: str, read: "HandIn | AnswerFile") -> bool:
    """Of a file that is named for a part. A proof may well have a line that begins with its label."""
    return not read.unreadable and bool(read.answers) and bool(read.paper or suffix_of(name) == ".txt")
