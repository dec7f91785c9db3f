"""The photos, PDFs and source files of written answers: kept once by digest, and shown only as drawings."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ltgrade.answers.checking import CheckedPart
from ltgrade.handins.screening import FileKind, Refused, draw_pages, kind_of_file
from ltgrade.release import paths
from ltgrade.support.errors import InputError
from ltgrade.support.files import sync_folder, write_atomically
from ltgrade.support.records import dict_of, list_of, record
from ltgrade.support.text import decode

MAX_NAME = 120


@dataclass(frozen=True, slots=True)
class Attachment:
    digest: str  # SHA-256 of the original
    name: str  # as the student named it, so it may say who they are
    kind: FileKind
    pages: int = 1  # a source file has none

    @property
    def page_numbers(self) -> range:
        return range(1, self.pages + 1)


Attachments = Mapping[str, tuple[Attachment, ...]]  # by label, each part's in order, without empty ones

ATTACHMENT = record(Attachment, "digest name kind pages")
BY_LABEL = dict_of(list_of(ATTACHMENT))


def digests(attachments: Iterable[Attachment]) -> tuple[str, ...]:
    return tuple(attachment.digest for attachment in attachments)


def contents(attachments: Attachments) -> list[tuple[str, tuple[str, ...]]]:
    """Equal for the same files in the same places, however they are named."""
    return sorted((label, digests(files)) for label, files in attachments.items())


def listed(attachments: Iterable[Attachment]) -> str:
    """Their names, for their own student or for a terminal."""
    return ", ".join(one.name + f" ({one.pages} pages)" * (one.pages > 1) for one in attachments)


def with_files(part: CheckedPart, files: Sequence[Attachment]) -> CheckedPart:
    """A part that has files is answered, whether or not anything is typed."""
    if not files or part.status == "fault":
        return part
    reading = f"{listed(files)}, " + (f"and {part.reading}" if part.reading else "for a person to mark")
    return replace(part, status="read", reading=reading)


def copy_originals(
    attachments: Iterable[Attachment], instructor: Path, release_folder: Path
) -> list[Attachment]:
    """Brings in the files of a database from another copy of the release. Returns those that neither has."""
    missing = []
    for attachment in attachments:
        own = release_folder / paths.attachment_file(attachment.digest)
        other = instructor / paths.ATTACHMENTS.name / own.name
        if not own.is_file() and other.is_file():
            _store(own, other.read_bytes())
        elif not own.is_file():
            missing.append(attachment)
    return missing


def keep(release_folder: Path, name: str, data: bytes) -> Attachment:
    """Checks the file, draws its pages, and stores it so that it survives a power cut. Raises `Refused`."""
    kind, digest = kind_of_file(name, data), hashlib.sha256(data).hexdigest()
    pages = 0 if kind == "source" else _drawn(release_folder, digest, kind, data)
    original = release_folder / paths.attachment_file(digest)
    if not original.is_file() or original.stat().st_size != len(data):
        _store(original, data)
    return Attachment(digest, plain_name(name), kind, pages)


def keep_drawing(release_folder: Path, name: str, jpeg: bytes) -> Attachment:
    """Like `keep`, for a picture that ltgrade itself drew from a scan, and so can draw again."""
    digest = hashlib.sha256(jpeg).hexdigest()
    for place in (paths.attachment_file(digest), paths.attachment_pages(digest) / "1.jpg"):
        if not (path := release_folder / place).is_file() or path.stat().st_size != len(jpeg):
            write_atomically(path, jpeg, durable=False)
    return Attachment(digest, name, "picture")


def examine(name: str, data: bytes) -> Attachment:
    """Like `keep`, but nothing is kept."""
    with TemporaryDirectory() as folder:
        return keep(Path(folder), name, data)


def plain_name(name: str) -> str:
    """Without folders or control characters, and short, but with its suffix."""
    name = "".join(filter(str.isprintable, re.split(r"[/\\]", name)[-1])).strip() or "file"
    return name if len(name) <= MAX_NAME else f"{name[: MAX_NAME - 21]}…{name[-20:]}"


def original_bytes(release_folder: Path, attachment: Attachment) -> bytes:
    path = release_folder / paths.attachment_file(attachment.digest)
    if not path.is_file():
        cure = f"Copy the whole of {paths.ATTACHMENTS.as_posix()} from where the work was handed in."
        raise InputError("this file of a written answer is missing", path, cure=cure)
    return path.read_bytes()


def source_text(release_folder: Path, attachment: Attachment) -> str:
    return decode(original_bytes(release_folder, attachment)) or ""


def page_file(release_folder: Path, attachment: Attachment, page: int) -> Path:
    """Where `page_picture` is cached. It is drawn again if it was deleted."""
    if page not in attachment.page_numbers:
        raise InputError(f"this file has no page {page}")
    path = _drawing(release_folder, attachment, page)
    if not _has_content(path):
        try:
            _draw(path.parent, attachment.kind, original_bytes(release_folder, attachment))
        except Refused as refusal:
            raise InputError(
                str(refusal), release_folder / paths.attachment_file(attachment.digest)
            ) from None
    return path


def is_at_hand(release_folder: Path, attachment: Attachment) -> bool:
    """Whether the file and the drawings of its pages are all there."""
    drawings = (_drawing(release_folder, attachment, page) for page in attachment.page_numbers)
    return all(map(_has_content, (release_folder / paths.attachment_file(attachment.digest), *drawings)))


def _drawing(release_folder: Path, attachment: Attachment, page: int) -> Path:
    return release_folder / paths.attachment_pages(attachment.digest) / f"{page}.jpg"


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def page_picture(release_folder: Path, attachment: Attachment, page: int) -> bytes:
    """A JPEG of a page, counted from 1: upright, without metadata, and at most 2,000 pixels a side.

    Raises `InputError` if there is no such page, or the original is missing.
    """
    return page_file(release_folder, attachment, page).read_bytes()


def _drawn(release_folder: Path, digest: str, kind: FileKind, data: bytes) -> int:
    folder = release_folder / paths.attachment_pages(digest)
    count = folder / "count"
    known = count.read_text() if count.is_file() else ""
    return int(known) if known.isdigit() else _draw(folder, kind, data)


def _draw(folder: Path, kind: FileKind, data: bytes) -> int:
    """Each page appears whole, and their count comes last, so several threads may draw one file."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=folder.parent) as name:
        draw_pages(kind, data, Path(name))
        pages = list(Path(name).iterdir())
        (count := Path(name, "count")).write_text(str(len(pages)))
        folder.mkdir(exist_ok=True)
        for path in (*pages, count):
            path.replace(folder / path.name)
    return len(pages)


def _store(original: Path, data: bytes) -> None:
    original.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=original.parent) as name:  # two threads may store one file
        write_atomically(Path(name, original.name), data)
        Path(name, original.name).replace(original)
    sync_folder(original.parent)
    sync_folder(original.parent.parent)
