"""Replacing the files of a grades folder all together.

Everything is written beside the old files first. Only then is the manifest written, which commits the run:
a few renames follow, and if they are cut short, whoever opens the folder next finishes them.
"""

import json
import os
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from ltgrade.support.errors import InputError
from ltgrade.support.files import write_atomically
from ltgrade.support.locks import holding

WORK = ".ltgrade"
KEPT = "kept"
MANIFEST = "manifest.json"


class Written:
    """The files that the last run wrote."""

    def __init__(self, out: Path) -> None:
        self.out, self.checksums = out, _manifest(out / WORK / MANIFEST)

    def is_intact(self, name: str) -> bool:
        return _has_checksum(self.out / name, self.checksums.get(name))


class Staging:
    """Takes the new files. `kept` then lists the user's files that stood in the way, at their new places."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.checksums: dict[str, int] = {}
        self.kept: list[Path] = []

    def write(self, name: str, pieces: Iterable[str | bytes], durable: bool = True) -> None:
        path = self.folder / name
        if not path.parent.is_dir():
            path.parent.mkdir()
        checksum = 0
        with path.open("xb") as stream:  # never through a link to the last run's file
            for piece in pieces:
                data = piece.encode(errors="replace") if isinstance(piece, str) else piece
                checksum = zlib.crc32(data, checksum)
                stream.write(data)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        self.checksums[name] = checksum

    def take_over(self, name: str, last: Written) -> bool:
        """Takes a file of the last run as it is. False if it has to be written."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        try:
            if not last.is_intact(name):
                return False
            os.link(last.out / name, path)
        except OSError:  # some disks have no links
            return False
        self.checksums[name] = last.checksums[name]
        return True


@contextmanager
def staged(out: Path) -> Iterator[Staging]:
    """On leaving without an error, what was written takes the place of the last run's files."""
    if out.exists() and not out.is_dir():
        raise InputError("is a file", out, cure="Name a folder for the grades.")
    work = out / WORK
    work.mkdir(parents=True, exist_ok=True)
    with holding(out / WORK / "lock", out):
        _finish(out)
        staging = Staging(work / "new")
        staging.folder.mkdir()
        try:
            yield staging
            write_atomically(work / "commit.json", json.dumps(staging.checksums))
            try:
                _swap(out)
            except OSError:
                _swap_back(out)
                raise
        finally:
            staging.kept = _finish(out)


def recover(out: Path) -> None:
    """Finishes the renames of a run that was killed in the middle of them."""
    if (out / WORK / "commit.json").exists():
        with holding(out / WORK / "lock", out):
            _finish(out)


def _finish(out: Path) -> list[Path]:
    """Completes a committed run, and clears away one that is not."""
    work, kept = out / WORK, []
    if (work / "commit.json").exists():
        _swap(out)
        kept = _rescue(out)
        (work / "commit.json").replace(work / MANIFEST)
    for name in ("new", "old"):
        shutil.rmtree(work / name, ignore_errors=True)
    return kept


def _swap(out: Path) -> None:
    new, old = out / WORK / "new", out / WORK / "old"
    old.mkdir(exist_ok=True)
    coming = _tops(out / WORK / "commit.json")
    for name in sorted(coming | _tops(out / WORK / MANIFEST)):
        is_new = (new / name).exists()
        if (is_new or name not in coming) and os.path.lexists(out / name) and not (old / name).exists():
            (out / name).rename(old / name)
        if is_new:
            (new / name).replace(out / name)


def _swap_back(out: Path) -> None:
    """For a rename that was refused, as when Excel has grades.xlsx open."""
    new, old = out / WORK / "new", out / WORK / "old"
    for name in _tops(out / WORK / "commit.json"):
        if not (new / name).exists():
            (out / name).rename(new / name)
    for path in _entries(old):
        path.rename(out / path.name)
    (out / WORK / "commit.json").unlink()


def _rescue(out: Path) -> list[Path]:
    """Saves every replaced file that the last run did not write, or that was edited since."""
    old, ours, kept = out / WORK / "old", _manifest(out / WORK / MANIFEST), []
    for top in _entries(old):
        for path in _entries(top) if top.is_dir() and not top.is_symlink() else [top]:
            name = path.relative_to(old).as_posix()
            place = out / name
            if _is_taken_over(path, place) or _has_checksum(path, ours.get(name)):
                continue
            if name in ours or os.path.lexists(place):
                place = _free_name(out / KEPT / name)
                kept.append(place)
            place.parent.mkdir(parents=True, exist_ok=True)
            path.rename(place)
    return kept


def _is_taken_over(old: Path, new: Path) -> bool:
    return not old.is_symlink() and new.is_file() and old.samefile(new)


def _has_checksum(path: Path, checksum: int | None) -> bool:
    return checksum is not None and path.is_file() and zlib.crc32(path.read_bytes()) == checksum


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}-{n}{path.suffix}") if n else path for n in count())
    return next(name for name in names if not os.path.lexists(name))


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if folder.is_dir() else []


def _tops(manifest: Path) -> set[str]:
    return {name.partition("/")[0] for name in _manifest(manifest)} - {"", ".", "..", WORK}


def _manifest(path: Path) -> dict[str, int]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return {}  # then every file in the way counts as the user's
