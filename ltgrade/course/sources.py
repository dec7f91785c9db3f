"""Reading what was named to `grade`: answer files and downloads, tables of answers, and scans."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory

from ltgrade.answers.answer_file import read_answer_file
from ltgrade.handins.answer_tables import is_staff_table, table_hand_ins
from ltgrade.handins.attachments import plain_name
from ltgrade.handins.file_names import parts_named
from ltgrade.handins.hand_in import HandIn, Reader
from ltgrade.handins.screening import PICTURES, drawn_kind, suffix_of
from ltgrade.handins.separate_files import read_work
from ltgrade.lms.archives import Member, Unavailable
from ltgrade.lms.downloads import find_hand_ins
from ltgrade.release.release import Release
from ltgrade.support.errors import InputError


def read_sources(
    sources: Sequence[Path], release: Release, progress: bool, reader: Reader = read_answer_file
) -> list[HandIn]:
    rows: list[HandIn] = []
    if not release.assignment.is_on_paper:
        files = _without_tables(find_hand_ins(sources, release.roster), release, rows)
        return [*read_work(files, release, reader), *rows]
    from ltgrade.scans.page_records import read_scans  # slow to import

    with TemporaryDirectory() as unzipped:
        scans = _Scans(release, Path(unzipped))
        others = filterfalse(scans.take_zipped, find_hand_ins(sources, release.roster, scans.take))
        work = list(read_work(_without_tables(others, release, rows), release, reader))
        return [*work, *rows, *read_scans(release, scans.files, progress)]


class _Scans:
    """Every picture and PDF is a scan, unless it is named for a part and comes with an answer file."""

    def __init__(self, release: Release, unzipped: Path) -> None:
        self._assignment_id, self._unzipped = release.assignment.id, unzipped
        self.files: dict[Path, str] = {}

    def take(self, member: Member) -> bool:
        """A scanner's file is read where it lies, since it may be far larger than any answer file."""
        if member.path is None or not _is_drawn(member):
            return False
        if parts_named(member.name, self._assignment_id) and any(member.path.parent.glob("*.txt")):
            return False
        self.files[member.path] = member.source
        return True

    def take_zipped(self, file: HandIn) -> bool:
        if not drawn_kind(file.data) or parts_named(
            plain_name(file.source.rpartition(": ")[2]), self._assignment_id
        ):
            return False
        path = self._unzipped / str(len(self.files))
        path.write_bytes(file.data)
        self.files[path] = file.source
        return True


def _is_drawn(member: Member) -> bool:
    try:
        return suffix_of(member.name) in (*PICTURES, ".pdf") or drawn_kind(member.fetch(1024)) is not None
    except Unavailable:
        return False


def _without_tables(files: Iterable[HandIn], release: Release, rows: list[HandIn]) -> Iterator[HandIn]:
    """The tables' rows are added to `rows`."""
    for file in files:
        try:
            found = table_hand_ins(file, release) if is_staff_table(file) else None
        except InputError as error:
            if release.assignment.is_on_paper:  # carrying on would mark the whole class as missing
                raise
            place = f" (line {error.line})" if error.line else ""
            file, found = replace(file, unreadable=f"{error.what}{place}. {error.cure}"), None
        if found is None:
            yield file
        else:
            rows += found or [HandIn(file.source, ignored="it is a table with no answers in it")]
