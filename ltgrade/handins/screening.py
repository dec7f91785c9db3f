"""Which files can be a written answer. The content decides what a file is; its name only rules one out."""

import os
import sys
from pathlib import Path, PurePosixPath
from threading import BoundedSemaphore
from typing import Literal

from ltgrade.handins import decoder
from ltgrade.support.text import decode

FileKind = Literal["picture", "pdf", "source"]

MEGABYTE = 2**20
MAX_BYTES = 25 * MEGABYTE
MAX_SOURCE_BYTES = 200_000
PICTURES = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".png",
    ".heic",
    ".heif",
    ".webp",
    ".avif",
    ".tif",
    ".tiff",
    ".gif",
    ".bmp",
)
TYPESET = (".tex", ".md", ".markdown")
SOURCES = (*TYPESET, ".txt", ".typ", ".py", ".r", ".jl", ".m", ".lean", ".c", ".cpp", ".java")
SUFFIXES = (*PICTURES, ".pdf", *SOURCES)
TOO_LARGE = f"it is over the limit of {MAX_BYTES // MEGABYTE} MB. Send a smaller picture, or fewer pages"

_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG\r\n", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1", b"avif")
_decoders = BoundedSemaphore(4)  # at once, since each may need much memory


class Refused(Exception):
    """A file cannot be an answer. `str()` says why and what to do, without a capital or a full stop."""


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def drawn_kind(data: bytes) -> FileKind | None:
    """What the first bytes say, if it is a picture or a PDF."""
    is_bitmap = data[:2] == b"BM" and data[6:10] == bytes(4)
    is_webp = data[:4] == b"RIFF" and data[8:12] == b"WEBP"
    if (
        data.startswith(_SIGNATURES)
        or is_bitmap
        or is_webp
        or (data[4:8] == b"ftyp" and data[8:12] in _BRANDS)
    ):
        return "picture"
    return "pdf" if data[:1024].lstrip(b"\xef\xbb\xbf\0 \t\r\n").startswith(b"%PDF-") else None


def kind_of_file(name: str, data: bytes) -> FileKind:
    """Raises `Refused`. It decodes nothing, so it is quick."""
    suffix = suffix_of(name)
    if len(data) > MAX_BYTES:
        raise Refused(TOO_LARGE)
    if not data.strip():
        raise Refused("it is empty. If it is kept in a cloud, download it first")
    if kind := drawn_kind(data):
        return kind
    if suffix in (*PICTURES, ".pdf"):
        named = "PDF" if suffix == ".pdf" else "picture"
        is_page = data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        what = (
            f"it is a web page under a {named}'s name"
            if is_page
            else f"it is not a {named}, despite its name"
        )
        raise Refused(f"{what}. Save the {named} itself, and send that")
    if suffix not in SOURCES:
        raise Refused("it is not a picture, a PDF or a source file such as .tex. Save it as a PDF")
    if len(data) > MAX_SOURCE_BYTES:
        raise Refused(
            f"it is over the limit of {MAX_SOURCE_BYTES:,} bytes for a source file. Send a PDF of it"
        )
    if decode(data) is None:
        raise Refused("it is not text, despite its name. Save it as plain text or as a PDF")
    return "source"


def draw_pages(kind: FileKind, data: bytes, folder: Path) -> None:
    """Writes 1.jpg and so on into `folder`. Raises `Refused`, or `OSError` if the file is not to blame."""
    import subprocess

    # By its path: with `-m`, a student's file in the working folder could be imported.
    command = [sys.executable, decoder.__file__, kind, str(folder)]
    quiet = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    too_much = "it could not be opened in the time and memory that one file gets. Send plain photos instead"
    with _decoders:
        try:
            done = subprocess.run(
                command, input=data, capture_output=True, timeout=decoder.MAX_SECONDS, env=quiet, check=False
            )
        except subprocess.TimeoutExpired:
            raise Refused(too_much) from None
    if done.returncode == 1:
        reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(f"pictures cannot be drawn on this computer: {reason}")
    if done.returncode:
        raise Refused(done.stdout.decode(errors="replace").strip() or too_much)
    if not any(folder.iterdir()):
        raise Refused("it has no pages. Save it again")
