"""Moodle: grade and participant exports, the grading worksheet and the submissions zip."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ltgrade.lms.archives import Member, Unavailable
from ltgrade.lms.columns import Role, heading_key, is_heading, role_of
from ltgrade.lms.moodle_gradebook import GRADEBOOK
from ltgrade.lms.online_text import typed_text
from ltgrade.lms.system import Claim, Download, RosterFormat, System
from ltgrade.lms.timestamps import read_timestamp
from ltgrade.people.roster import Roster
from ltgrade.support.errors import InputError
from ltgrade.support.tables import Row, parse_table, unguard

_ANONYMOUS = (
    r"(?:particip|partecip|teilnehm|deelnem|delta[gk]|uczestni|osallistu|участни|参与者|参加者)\D{0,12}?"
)
_PARTICIPANT = re.compile(rf"{_ANONYMOUS}(\d+)", re.IGNORECASE)
_TELLING_HEADINGS = (
    {"lastdownloadedfromthiscourse"},
    {"idnumber", "emailaddress"},
    {"firstname", "emailaddress", "groups"},
    {"idnummer", "emailadresse"},
    {"numerodidentification", "adressedecourriel"},
    {"numerodeid", "direcciondecorreo"},
)
_NAME = re.compile(r"(?P<who>.*?)_(?P<number>\d+)_assignsubmission_(?P<plugin>[a-z]+)_?(?P<rest>.*)")
_KEYS = {Role.EMAIL: "Email address", Role.STUDENT_ID: "ID number", Role.LOGIN: "Username"}


@dataclass(frozen=True)
class Participant:
    """A student under the number that Moodle gives them for one assignment only."""

    number: str
    name: str
    ids: tuple[str, ...] = ()
    time: datetime | None = None
    marked_late: bool | None = None


def worksheet_participants(rows: Sequence[Row]) -> list[Participant]:
    """The rows of a grading worksheet in any language; none if it is some other table."""
    start = next((index for index, row in enumerate(rows) if any(map(_PARTICIPANT.fullmatch, row.cells))), 0)
    if start == 0:
        return []
    header = max((row.cells for row in reversed(rows[:start])), key=lambda cells: sum(map(is_heading, cells)))
    key = next(index for index, cell in enumerate(rows[start].cells) if _PARTICIPANT.fullmatch(cell))
    roles = {index: role_of(heading) for index, heading in enumerate(header) if index != key}
    # "Last modified (submission)" comes before "Last modified (grade)", whatever they are called.
    bracketed = [index for index, heading in enumerate(header) if re.search("[(（]", heading)]
    keys = [heading_key(heading) for heading in header]
    modified = bracketed[0] if len(bracketed) == 2 else None
    if "lastmodifiedsubmission" in keys:
        modified = keys.index("lastmodifiedsubmission")
    return [
        Participant(
            number=found[1],
            name=" ".join(unguard(row.cell(index)) for index, role in roles.items() if role is Role.NAME),
            ids=tuple(filter(None, (unguard(row.cell(i)) for i, role in roles.items() if role in _KEYS))),
            time=None if modified is None else read_timestamp(row.cell(modified)),
            marked_late=("status" in keys and row.cell(keys.index("status")).endswith(" late")) or None,
        )
        for row in rows[start:]
        if (found := _PARTICIPANT.fullmatch(row.cell(key)))
    ]


def roster_participants(roster: Roster) -> list[Participant]:
    """The participants of a roster that was itself a grading worksheet."""
    return [
        Participant(found[1], student.name, (student.id,))
        for student in roster.students
        if roster.system == "moodle"
        and (found := next(filter(None, map(_PARTICIPANT.fullmatch, student.cells.values())), None))
    ]


def participant_in(parts: Sequence[str]) -> Participant | None:
    """Whose file this is, by the folders and name that it has in a download."""
    found = next(filter(None, map(_NAME.fullmatch, parts)), None)
    return Participant(found["number"], _shown_name(found["who"])) if found else None


def _recognise(keys: Sequence[str], rows: Sequence[Row]) -> bool:
    return bool(_own_roles(keys, rows)) or any(telling <= set(keys) for telling in _TELLING_HEADINGS)


def _own_roles(keys: Sequence[str], rows: Sequence[Row]) -> Mapping[int, Role]:
    """A worksheet's column of participants, which in German is headed `ID`."""
    for index, key in enumerate(keys):
        # A typed list may number its students "participant1", but has no status and grades.
        is_worksheet = key == "identifier" or (len(keys) > 4 and role_of(key) is not Role.NAME)
        if is_worksheet and any(_PARTICIPANT.fullmatch(row.cell(index)) for row in rows[:5]):
            return {index: Role.SYSTEM_ID}
    return {}


def _caution(keys: Sequence[str]) -> str:
    roles = set(map(role_of, keys))
    if Role.SECTION not in roles or roles & {Role.ENROLMENT, Role.NAME} or _TELLING_HEADINGS[0] <= set(keys):
        return ""
    return (
        "Moodle's list of participants includes staff and suspended users, and does not say who they are. "
        "Remove their rows, or use the export of the grades, which has only students."
    )


def _unwrap(cell: str, role: Role) -> str:
    return found[1] if role is Role.SYSTEM_ID and (found := _PARTICIPANT.fullmatch(cell)) else cell


def _claims(download: Download) -> Iterator[tuple[Member, Claim]]:
    named = {member: place for member in download.members if (place := _named_part(member))}
    known: dict[str, list[Participant]] = defaultdict(list)
    for member in (*download.members, *(download.beside if named else ())):
        if member not in named and (participants := _worksheet_in(member)):
            for participant in participants:
                known[participant.number].append(participant)
            if member not in download.beside:
                yield (
                    member,
                    Claim(len(member.parts), ignored="a Moodle grading worksheet, for owners and times"),
                )
    for participant in roster_participants(download.roster) if named and download.roster else ():
        known[participant.number].append(participant)
    for member, (depth, found) in named.items():
        is_typed = found["plugin"] == "onlinetext" and member.name.endswith((".html", "onlinetext"))
        claim = Claim(
            depth,
            name=found["rest"],
            owner_name=_shown_name(found["who"]),
            hints=tuple(found["who"].split("_")[:-1]),  # some sites put the username first
            extract=typed_text if is_typed else None,
        )
        yield member, _with_worksheet(claim, known.get(found["number"], []))


def _named_part(member: Member) -> tuple[int, re.Match[str]] | None:
    matches = enumerate(map(_NAME.fullmatch, member.parts))
    return next(((depth, found) for depth, found in matches if found), None)


def _shown_name(who: str) -> str:
    name = who.rpartition("_")[2].strip()
    return "" if re.fullmatch(_ANONYMOUS, name, re.IGNORECASE) else name


def _worksheet_in(member: Member) -> list[Participant]:
    if not member.name.lower().endswith((".csv", ".tsv", ".xlsx")):
        return []
    try:
        return worksheet_participants(parse_table(member.read(), member.source, is_heading).rows)
    except (Unavailable, InputError):
        return []  # it is then accounted for like any other file


def _with_worksheet(claim: Claim, candidates: Sequence[Participant]) -> Claim:
    """The number alone is not trusted: it may be a team's, or the worksheet another assignment's."""
    letters = sorted(heading_key(claim.owner_name))  # sites order and punctuate names differently
    for participant in candidates:
        if not letters or not participant.name or sorted(heading_key(participant.name)) == letters:
            return replace(
                claim, owner_ids=participant.ids, time=participant.time, marked_late=participant.marked_late
            )
    return claim


SYSTEM = System(
    "moodle",
    "Moodle",
    RosterFormat(
        _recognise,
        _own_roles,
        unwrap=_unwrap,
        is_of_hand_ins=lambda keys, rows: bool(_own_roles(keys, rows)),
        caution=_caution,
    ),
    _claims,
    GRADEBOOK,
)
