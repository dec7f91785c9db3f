"""Bytes to text, for files saved by any editor or spreadsheet."""

import chardet

# A short file with one or two signs fits many code pages. With any more of them to choose from,
# chardet reads some Western files wrongly: `2 × 3` as `2 Ч 3`, or `Núñez` as `Nśńez`.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1254"),
)


def decode(data: bytes) -> str | None:
    """The text, with `\\n` line ends and U+FFFD for an unreadable byte; None if the bytes are not text."""
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n")
