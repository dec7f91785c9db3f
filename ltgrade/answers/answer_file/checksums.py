"""A code for each part's comment, by which a file itself shows that something was typed into one."""

import re
import textwrap
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b

_START = "# Checksums:"
_LETTERS = "bcdfghjkmpqrstvz"  # without vowels or digits, a code is never a word or a label
_LINE = re.compile(rf"\s*#\s*checksums:((?:\s+[{_LETTERS}]{{4}})+)\s*", re.IGNORECASE)
_DASH = re.compile("[\u2010-\u2015\u2212]")
# Editors and printers change the spaces, quotation marks and Greek letters of a line that nobody touched.
_FRAGILE = re.sub(b"[a-z0-9+-]", b"", bytes(range(128)))
_DASHES = re.compile(b"--+")
_LETTER_OF_BYTE = _LETTERS.encode() * 16


@lru_cache(maxsize=1024)
def checksum(comment: str) -> str:
    plain = _DASH.sub("-", comment.lower()).encode("ascii", "ignore")
    kept = _DASHES.sub(b"-", plain.translate(None, _FRAGILE))
    return blake2b(kept, digest_size=4).digest().translate(_LETTER_OF_BYTE).decode()


def checksum_lines(comments: Iterable[str]) -> list[str]:
    """Short lines, which no printer wraps."""
    return [f"{_START} {codes}" for codes in textwrap.wrap(" ".join(map(checksum, comments)), 45)]


def checksums_in(line: str) -> list[str]:
    match = _LINE.fullmatch(line)
    return match[1].lower().split() if match else []
