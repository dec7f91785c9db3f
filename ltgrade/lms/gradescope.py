"""Gradescope: the roster and scores downloads, and the submissions export. It imports no scores."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import yaml

from ltgrade.lms.archives import MEGABYTE, Member, Unavailable
from ltgrade.lms.system import Claim, Download, RosterFormat, System
from ltgrade.lms.timestamps import read_timestamp, read_zone
from ltgrade.support.tables import Row

METADATA = "submission_metadata.yml"
MAX_METADATA_BYTES = 256 * MEGABYTE
MAX_METADATA_DEPTH = 100

_SUBMISSION = re.compile(r"(?:submission_)?(\d{1,18})(?:\.pdf)?")
_FOLDER = re.compile(r"submission_\d{6,18}")
_NULLS = frozenset({"", "~", "null"})


@dataclass
class _Record:
    ids: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    created: str = ""


def _recognise(keys: Sequence[str], rows: Sequence[Row]) -> bool:
    return "sid" in keys and "email" in keys and any(key in keys for key in ("role", "submissionid"))


def _claims(download: Download) -> Iterator[tuple[Member, Claim]]:
    records: dict[tuple[str, ...], _Record] = {}
    listings = [member for member in download.members if member.name == METADATA]
    for member in sorted(listings, key=lambda member: len(member.parts)):
        folder = member.parts[:-1]
        if _owned_part(folder, records) is not None:
            continue  # a student's own file of that name says nothing
        unreadable = ""
        try:
            listed = {(*folder, key): record for key, record in _records(member).items()}
            records |= listed
            if absent := _without_files(listed, download.members):
                unreadable = f"it lists work that is not in the download, from {', '.join(absent)}"
        except Unavailable as error:
            unreadable = f"Gradescope's list of submissions is unread: {error}"
        ignored = "" if unreadable else "Gradescope's list of submissions, for owners and times"
        yield member, Claim(len(folder), ignored=ignored, unreadable=unreadable)
    for member in download.members:
        if (depth := _owned_part(member.parts, records)) is not None:
            record = records.get(member.parts[: depth + 1], _Record())
            number = _SUBMISSION.fullmatch(member.parts[depth])
            yield member, Claim(
                depth,
                owner_ids=tuple(record.ids),
                owner_name=" and ".join(record.names),
                time=read_timestamp(record.created),
                zone=read_zone(record.created),
                sequence=int(number[1]) if number else None,
            )  # fmt: skip


def _without_files(records: Mapping[tuple[str, ...], _Record], members: Sequence[Member]) -> list[str]:
    """The submitters whose folder or file is absent."""
    present = {member.parts[: depth + 1] for member in members for depth in range(len(member.parts))}
    return [
        " and ".join(record.names or record.ids) or place[-1]
        for place, record in records.items()
        if place not in present
    ]


def _owned_part(parts: tuple[str, ...], records: Mapping[tuple[str, ...], _Record]) -> int | None:
    owned = (i for i, part in enumerate(parts) if parts[: i + 1] in records or _FOLDER.fullmatch(part))
    return next(owned, None)


def _records(member: Member) -> dict[str, _Record]:
    records: dict[str, _Record] = defaultdict(_Record)
    try:
        for path, value in _scalars(member.read(MAX_METADATA_BYTES)):
            match [key.lstrip(":") for key in path[1:]]:
                case ["submitters", _, "sid" | "email"] if value not in _NULLS:
                    records[path[0]].ids.append(value)
                case ["submitters", _, "name"] if value not in _NULLS:
                    records[path[0]].names.append(value)
                case ["created_at"] | ["created_at", "utc"]:
                    records[path[0]].created = value
    except yaml.YAMLError:
        raise Unavailable("it is not valid YAML") from None
    return records


def _scalars(data: bytes) -> Iterator[tuple[list[str], str]]:
    """Each value as text, with the keys that lead to it; `-` stands for an item of a list.

    The file has Ruby's tags, and the autograder's output for every attempt, so no tree is built.
    """
    path: list[str | None] = []  # None: a mapping that waits for its next key
    is_list: list[bool] = []
    anchors: dict[str | None, str] = {}
    for event in yaml.parse(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            if len(path) >= MAX_METADATA_DEPTH:
                raise Unavailable(f"it is nested over the limit of {MAX_METADATA_DEPTH} levels")
            is_list.append(isinstance(event, yaml.SequenceStartEvent))
            path.append("-" if is_list[-1] else None)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            del path[-1], is_list[-1]
        elif isinstance(event, yaml.ScalarEvent | yaml.AliasEvent) and path:
            if isinstance(event, yaml.ScalarEvent):
                anchors[event.anchor] = event.value
            value = anchors.get(event.anchor, "")
            if path[-1] is None:
                path[-1] = value
                continue
            yield [key or "" for key in path], value
        if path and not is_list[-1]:
            path[-1] = None


SYSTEM = System(
    "gradescope",
    "Gradescope",
    RosterFormat(_recognise, is_of_hand_ins=lambda keys, rows: "submissionid" in keys),
    _claims,
)
