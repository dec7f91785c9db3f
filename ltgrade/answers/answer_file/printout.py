"""The answer file again, from the pages that it was printed on.

A page does not say where a line was wrapped, or what the printer added. So an answer counts only if it stands
on the line of its label with nothing unexplained beside it, and anything else flags the part.
"""

import re
from collections import Counter
from itertools import pairwise, product
from operator import add

from ltgrade.answers.answer_file.content import HEADINGS, LABEL, Collector
from ltgrade.answers.answer_file.flags import Flag, unflagged
from ltgrade.answers.answer_file.hints import find_hint
from ltgrade.answers.answer_file.pdf_pages import Line, Page, TooLarge

_KEY = re.compile(rf"\s*{LABEL}\)? ?:", re.IGNORECASE)
_HEADING = re.compile(rf"\s*(?:{'|'.join(HEADINGS)}) ?:", re.IGNORECASE)
_PART_COMMENT = re.compile(rf"\s*#\s*{LABEL}(?![a-z0-9])", re.IGNORECASE)
_PRINTERS_WORDS = re.compile(
    r"\b(?:page|seite|página|pagina) ?\d|\w\.(?:txt|docx?|rtf|ya?ml|pdf)\b|\b(?:file|https?)://|about:blank"
    r"|\b\d{1,4}([/.-])\d\d?\1\d{2,4},? +\d\d?:\d\d",
    re.IGNORECASE,
)
_PAGE_NUMBER = re.compile(r"[-–\s]*(\d+)(?: ?(?:/|of) ?\d+)?[-–\s]*")
_PAGE_COUNT = re.compile(r"(?:^|\s)\d{1,3}(?:/| of )(\d{1,3})\s*$")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_MARGIN_LINES = 2  # of a header or a footer
_APART = 1.3  # times the distance between lines
_MAX_COMMENT_LINES, _MAX_BROKEN_WORDS = 12, 3
_MAX_LINES, _MAX_LINE = 2_000, 1_000
_FULL, _NEVER_CUT = 0.75, 40  # a share of the longest line, and a length in characters


def printed_text(pages: list[Page], is_written_on: bool, found: Collector) -> str:
    """Empty if the pages are not those of an answer file."""
    repeated = Counter(shape for page in pages for shape in {_shape(line) for line in _edges(page.lines)})
    lines: list[str] = []
    longest = max((len(line.text) for page in pages for line in page.lines), default=0)
    if longest > _MAX_LINE or sum(len(page.lines) for page in pages) > _MAX_LINES:
        raise TooLarge
    for number, page in enumerate(pages, 1):
        added = [line for line in _set_apart(page.lines) if _is_added(line, number, page, repeated)]
        for line in added:
            if (count := _PAGE_COUNT.search(line.text)) and int(count[1]) > len(pages) and number == 1:
                found.stray(f"{line.text} (the PDF lacks some pages)")
        for line in page.lines:
            if not any(line is other for other in added):
                lines.append(_flagged(line, page, longest, is_written_on))
    return "\n".join(_unwrapped(lines)) if any(map(_KEY.match, lines)) else ""


def _edges(lines: list[Line]) -> list[Line]:
    return [*lines[:_MARGIN_LINES], *lines[-_MARGIN_LINES:]]


def _shape(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "0", line.text.strip()), round(line.y)


def _set_apart(lines: list[Line]) -> list[Line]:
    """The lines at the top and the foot that a gap parts from the rest. A wrapped line has none above it."""
    gaps = [above.y - below.y for above, below in pairwise(lines)]
    pitch = min((gap for gap, line in zip(gaps, lines, strict=False) if gap > line.size), default=0)
    apart = []
    for count in range(1, min(_MARGIN_LINES, len(gaps)) + 1):
        for ends, gap, next_line in (
            (lines[:count], gaps[count - 1], lines[count]),
            (lines[-count:], gaps[-count], lines[-count - 1]),
        ):
            if gap > _APART * pitch or all(abs(line.size - next_line.size) > 0.5 for line in ends):
                apart += ends
    return list({id(line): line for line in apart}.values())


def _is_added(line: Line, number: int, page: Page, repeated: Counter[tuple[str, int]]) -> bool:
    """Whether a line in the margin is the printer's. A bare number where a line would start is not."""
    if _KEY.match(line.text) or _HEADING.match(line.text) or line.text.lstrip().startswith("#"):
        return False
    if numbered := _PAGE_NUMBER.fullmatch(line.text):
        starts = [other.x for other in page.lines if other is not line]
        return int(numbered[1]) == number and line.x > min(starts) + 8 * line.size
    is_worded = len(re.findall(r"[^\W\d]{3,}", line.text)) > 0 and not re.search(r"[()^*+=\\]", line.text)
    return bool(_PRINTERS_WORDS.search(line.text)) or (is_worded and repeated[_shape(line)] > 1)


def _flagged(line: Line, page: Page, longest: int, is_written_on: bool) -> str:
    text = unflagged(line.text).replace("\n", " ").translate(_LIGATURES).rstrip()
    if not (key := _KEY.match(text)):
        return text
    is_blank = not text[key.end() :].strip()
    flags = {
        Flag.UNEVEN: line.is_uneven or is_written_on,
        Flag.LONG: len(text) >= max(_NEVER_CUT, _FULL * longest) and "#" not in text,
        Flag.SCANNED: page.is_scanned,
        Flag.OBJECT: page.has_picture and is_blank,
    }
    return _with(text, "".join(flag.value for flag, holds in flags.items() if holds))


def _with(line: str, flags: str) -> str:
    """Before any comment, so that the flags stay with the answer."""
    answer, sign, comment = line.partition(" #")
    return answer + flags + sign + comment


def _unwrapped(lines: list[str]) -> list[str]:
    """Joins each wrapped comment up to the end of its hint, and flags the parts beside any other line."""
    result: list[str] = []
    key_at: int | None = None  # the answer that a further line might continue
    is_next_in_doubt, has_begun, index = False, False, 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if _PART_COMMENT.match(line):
            line, index = _whole_comment(line, lines, index)
            key_at, has_begun = None, True
        elif _KEY.match(line):
            line = _with(line, Flag.WRAPPED.value * is_next_in_doubt)
            key_at, is_next_in_doubt, has_begun = len(result), False, True
        elif _HEADING.match(line) or line.lstrip().startswith("#"):
            pass
        elif key_at is not None:
            result[key_at] = _with(result[key_at], Flag.WRAPPED.value)
            line = f"  {line.strip()}"
        elif has_begun:
            line, is_next_in_doubt = f"# {line}", True
        elif result and result[-1].startswith("#"):
            result[-1] += f" {line}"
            continue
        result.append(line)
    return result


def _whole_comment(comment: str, lines: list[str], start: int) -> tuple[str, int]:
    """The comment up to the end of its hint, and the index of the line after it."""
    pieces = [comment]
    for line in lines[start : start + _MAX_COMMENT_LINES]:
        if _KEY.match(line) or _PART_COMMENT.match(line) or _with_hint(pieces):
            break
        pieces.append(line.strip())
    whole = _with_hint(pieces)
    return (whole, start + len(pieces) - 1) if whole else (comment, start)


def _with_hint(pieces: list[str]) -> str:
    """The pieces joined so that they have a hint, if they can be. Some printers break a line in a word."""
    if not pieces[-1].endswith(")") and len(pieces) > 1 and not find_hint(" ".join(pieces))[0]:
        return ""
    head, tail = " ".join(pieces[:-_MAX_BROKEN_WORDS] or pieces[:1]), pieces[1:][-_MAX_BROKEN_WORDS:]
    for gaps in product((" ", ""), repeat=len(tail)):
        if find_hint(joined := head + "".join(map(add, gaps, tail)))[0]:
            return joined
    return ""
