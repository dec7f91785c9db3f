"""Bytes to text, for files saved by any editor or spreadsheet."""

import codecs

_BY_MARK = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str | None:
    """The text, with `\\n` line ends, or None if the bytes are not text."""
    text = _decode(data)
    return None if text is None or "\0" in text else text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str | None:
    encoding = next((name for mark, name in _BY_MARK if data.startswith(mark)), "utf-8")
    try:
        if encoding != "utf-8" or b"\0" not in data:
            return data.decode(encoding)
    except UnicodeDecodeError:
        pass
    from charset_normalizer import from_bytes

    best = from_bytes(data).best()
    # A short file gives the detector little to go on, so a tie goes to what Western Windows saves.
    western = from_bytes(data, cp_isolation=["cp1252"]).best()
    if best is not None and western is not None and western.chaos <= best.chaos:
        best = western
    return None if best is None else str(best)
