"""What text taken out of a document cannot show. A flag travels in the text, to the part that it concerns."""

import re
from enum import Enum


class Flag(str, Enum):
    """Each is a noncharacter, which Unicode keeps for such use within a program."""

    OBJECT = "\ufdd0"
    EQUATION = "\ufdd1"
    STRUCK = "\ufdd2"
    FORMATTING = "\ufdd3"
    LISTED = "\ufdd4"
    TABLE = "\ufdd5"
    DASH = "\ufdd6"
    WRAPPED = "\ufdd7"
    LONG = "\ufdd8"
    UNEVEN = "\ufdd9"
    SCANNED = "\ufdda"


_REASONS = {
    Flag.OBJECT: "It comes with a picture, a note or another object, which cannot be read",
    Flag.EQUATION: "It has an equation that cannot be read for certain",
    Flag.STRUCK: "Some of it is crossed out or hidden",
    Flag.FORMATTING: "Its font or formatting may change what it says",
    Flag.LISTED: "It is in an automatic list, whose bullet or number may have been typed as part of it",
    Flag.TABLE: "It is spread over the cells of a table",
    Flag.DASH: "Its long dash may stand for one minus sign or for two",
    Flag.WRAPPED: "In the PDF, a line beside it may or may not belong to it",
    Flag.LONG: "In the PDF, its end may be cut off at the edge of the page",
    Flag.UNEVEN: "In the PDF, some of it is raised, lowered or drawn over",
    Flag.SCANNED: "The PDF is a scan, and its text is a machine's guess",
}
_IN_PROSE = (Flag.OBJECT, Flag.EQUATION, Flag.STRUCK)  # the others do not mislead a person who reads it
_FLAG = re.compile("[\ufdd0-\ufdef]")


def unflagged(text: str) -> str:
    return text if text.isascii() else _FLAG.sub("", text)


def doubt_on(text: str, is_prose: bool) -> str:
    """Why a person must look at an answer with this text; empty if it has no flag."""
    for flag in () if text.isascii() else _IN_PROSE if is_prose else Flag:
        if flag.value in text:
            return f"{_REASONS[flag]}. Type it as plain text in the answer file, or a person will look at it."
    return ""
