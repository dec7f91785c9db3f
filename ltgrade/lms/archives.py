"""The files in folders and zips, listed first and read one at a time. Nothing is unpacked to disk."""

import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unicodedata import normalize

MEGABYTE = 2**20
MAX_FILE_BYTES = 25 * MEGABYTE

_TOOL_FOLDERS = frozenset({".git", ".svn", ".ipynb_checkpoints", "__pycache__"})
_SYSTEM_FILES = frozenset({".ds_store", "thumbs.db", "desktop.ini", ".gitkeep", ".gitignore", ".localized"})
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class Unavailable(Exception):
    """A file's content cannot be had. `str()` says why."""


@dataclass(frozen=True, eq=False, slots=True)
class Member:
    source: str  # for people
    parts: tuple[str, ...]  # its folders, then its name
    fetch: Callable[[int], bytes]  # at most so many bytes
    path: Path | None = None  # if it is a plain file on disk

    @property
    def name(self) -> str:
        return self.parts[-1]

    def read(self, limit: int = MAX_FILE_BYTES) -> bytes:
        data = self.fetch(limit + 1)
        if len(data) > limit:
            raise Unavailable(f"the file is over the limit of {limit // MEGABYTE} MB")
        return data


@dataclass
class Allowance:
    """What one zip, with all the zips inside it, may still unpack."""

    files: int
    size: int
    is_own: bool = False  # a student's zip, not a download


def is_clutter(member: Member) -> bool:
    """Whether an operating system or a tool left the file there."""
    return (
        member.name.lower() in _SYSTEM_FILES
        or member.name.startswith(("._", "~$", ".~lock."))
        or any(part == "__MACOSX" or part in _TOOL_FOLDERS for part in member.parts)
    )


def members_on_disk(path: Path, label: str) -> Iterator[Member]:
    """The file, or all files under the folder, in order of name. Sources begin with `label`."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (resolving a link would change the name)
    if path.is_dir():
        yield from _walk(path, label, (whole.name,))
    else:
        yield _member(label, (whole.parent.name, whole.name), partial(_fetch_file, path), path)


def members_in_zip(archive: zipfile.ZipFile, source: str, allowance: Allowance) -> list[Member]:
    entries = [(_entry_name(entry), entry) for entry in archive.infolist()]
    members = [
        _member(f"{source}: {name}", tuple(name.split("/")), partial(_fetch_entry, archive, entry, allowance))
        for name, entry in sorted(entries, key=lambda pair: pair[0])
        if not name.endswith("/")
    ]
    if len(members) > allowance.files:
        raise Unavailable(f"the zip holds {len(members):,} files, over the limit of {allowance.files:,}")
    allowance.files -= len(members)
    return members


def _member(
    source: str, parts: tuple[str, ...], fetch: Callable[[int], bytes], path: Path | None = None
) -> Member:
    return Member(_printable(source), tuple(map(_printable, parts)), fetch, path)


def _printable(name: str) -> str:
    """Composed, since macOS splits accents off, and without control characters or undecodable bytes."""
    name = normalize("NFC", name)
    if name.isprintable():
        return name
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in name)


def _walk(folder: Path, label: str, parts: tuple[str, ...]) -> Iterator[Member]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        yield _member(label, parts, partial(_refuse, f"the folder cannot be read ({error.strerror})"))
        return
    for entry in entries:
        source, own = f"{label}/{entry.name}", (*parts, entry.name)
        # A link that came out of a student's zip could point at the keys.
        if os.path.islink(entry):  # noqa: PTH114 (the os.path tests never raise)
            yield _member(source, own, partial(_refuse, "it is a symbolic link, which is not followed"))
        elif os.path.isfile(entry):  # noqa: PTH113
            yield _member(source, own, partial(_fetch_file, entry), entry)
        elif os.path.isdir(entry) and entry.name not in _TOOL_FOLDERS:  # noqa: PTH112
            yield from _walk(entry, source, own)
        else:
            yield _member(source, own, partial(_refuse, "it is not a file that can be read"))


def _refuse(reason: str, most: int) -> bytes:
    raise Unavailable(reason)


def _fetch_file(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise Unavailable(f"the file cannot be read ({error.strerror})") from None


def _entry_name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:  # macOS and some servers write UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _fetch_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, allowance: Allowance, most: int) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise Unavailable("the file is encrypted with a password")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Unavailable("it is a symbolic link, which is not followed")
    # zipfile cannot bound the output of its other methods.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unavailable("the file is compressed in an unusual way; unzip it by hand")
    if entry.file_size >= most:
        raise Unavailable(f"the file is over the limit of {most // MEGABYTE} MB")
    if entry.file_size > allowance.size:
        raise Unavailable("the zip unpacks to more than the limit for its size; unzip it by hand")
    allowance.size -= entry.file_size
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)
    except Exception:  # damage surfaces as BadZipFile, zlib.error, EOFError, struct.error and more
        raise Unavailable("the file is damaged inside the zip") from None
