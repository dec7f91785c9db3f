"""Photos, PDFs and sources that come as files of their own, beside an answer file or without one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from ltgrade.answers import kind_of
from ltgrade.answers.answer_file import read_answer_file
from ltgrade.handins.attachments import keep, plain_name
from ltgrade.handins.file_names import is_answer_file, parts_named
from ltgrade.handins.hand_in import HandIn, Reader
from ltgrade.handins.screening import PICTURES, SOURCES, Refused, drawn_kind, suffix_of
from ltgrade.release.release import Release

_NO_ANSWER_FILE = "it is a file for a written answer, not an answer file"


def written_labels(release: Release, student_id: str) -> dict[str, str]:
    """The labels of the parts of a paper that take files, each under itself and under its column."""
    return {
        name.lower(): part.label
        for question in release.papers[student_id].questions
        for part in question.shown.parts
        if kind_of(part.spec).manual
        for name in (part.label, f"{question.name}:{part.name}")
    }


def has_written_parts(release: Release) -> bool:
    return any(written_labels(release, student.id) for student in release.students())


def read_work(
    files: Iterable[HandIn], release: Release, reader: Reader = read_answer_file
) -> Iterator[HandIn]:
    """Reads each file in turn. One that can be a written answer is kept in the release, and says so."""
    takes_files = cache(partial(has_written_parts, release))
    for file in files:
        read, name = file.read(reader), _own_name(file)
        parts, suffix = parts_named(name, release.assignment.id), suffix_of(name)
        is_drawn = suffix in (*PICTURES, ".pdf") or drawn_kind(file.data) is not None
        if file.ignored or not (is_drawn or suffix in SOURCES):
            yield read
        elif file.unreadable:  # too large, or damaged inside its zip
            yield replace(read, named_for=parts if parts and takes_files() else ())
        elif parts and not is_answer_file(name, read) and takes_files():
            bare = replace(read, answers={}, doubts={}, stray_lines=(), unreadable=_NO_ANSWER_FILE)
            yield _kept(replace(bare, named_for=parts), name, file.data, release)
        # A typeset proof with headings such as "2c." reads as an answer file, yet a person may place it.
        elif (read.unreadable or not read.paper) and (is_drawn or suffix != ".txt") and takes_files():
            yield _kept(read, name, file.data, release)
        else:
            yield read


def _own_name(file: HandIn) -> str:
    """Without what a system put before it."""
    name = plain_name(file.source.rpartition(": ")[2])
    stem, dot, suffix = name.rpartition(".")
    return f"{file.hints[0]}.{suffix}" if dot and stem and file.hints else name


def _kept(read: HandIn, name: str, data: bytes, release: Release) -> HandIn:
    try:
        return replace(read, itself=keep(release.folder, name, data))
    except Refused as refusal:
        return replace(read, unreadable=str(refusal)) if read.unreadable else read
