"""Moodle: grade and participant exports, the grading worksheet and the submissions zip."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import chain

from ltgrade.handins.extensions import UNREAD_DATE
from ltgrade.handins.hand_in import HandIn
from ltgrade.lms.archives import Member, Unavailable
from ltgrade.lms.columns import Role, heading_key, is_heading, role_of
from ltgrade.lms.moodle_gradebook import GRADEBOOK
from ltgrade.lms.moodle_status import Status, read_status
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
_REOPENED = (
    "Moodle reopened their attempt, and its download leaves out the earlier one. "
    "Fetch that file from Moodle's grading page, and grade it with the rest."
)
_NO_WORKSHEET = (
    "Moodle's download came without its grading worksheet, so drafts, extensions and times are not known. "
    "Name the worksheet beside it."
)
_NO_ROW = (
    "Some of Moodle's files fit no row of the worksheet, so their status and time are not known. "
    "Download both from the same assignment, at the same time."
)
_IN_ENGLISH = "Set Moodle to English, and download the worksheet again."
_KEYS = {Role.EMAIL: "Email address", Role.STUDENT_ID: "ID number", Role.LOGIN: "Username"}


@dataclass(frozen=True)
class Participant:
    """A student under the number that Moodle gives them for one assignment only."""

    number: str
    name: str
    ids: tuple[str, ...] = ()
    time: datetime | None = None
    status: Status = field(default_factory=Status)
    has_saved: bool = False  # the worksheet shows a time for their work, readable or not


@dataclass(frozen=True)
class _Sheet:
    """What a worksheet's rows show together."""

    usual: str = ""  # in an unknown language: the commonest state of those who saved something
    has_due_date: bool = False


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
    status = _status_column(keys, [row for row in rows[start:] if _PARTICIPANT.fullmatch(row.cell(key))])
    return [
        Participant(
            number=found[1],
            name=" ".join(unguard(row.cell(index)) for index, role in roles.items() if role is Role.NAME),
            ids=tuple(filter(None, (unguard(row.cell(i)) for i, role in roles.items() if role in _KEYS))),
            time=None if modified is None else read_timestamp(row.cell(modified)),
            has_saved=modified is not None and any(map(str.isdigit, row.cell(modified))),
            status=Status() if status is None else read_status(row.cell(status)),
        )
        for row in rows[start:]
        if (found := _PARTICIPANT.fullmatch(row.cell(key)))
    ]


def _status_column(keys: Sequence[str], rows: Sequence[Row]) -> int | None:
    """By its heading, by the dashes that Moodle puts in each of its cells, or by its words."""
    headed = (index for index, key in enumerate(keys) if key in ("status", "statut", "estado", "stato"))
    dashed = (index for index in range(len(keys)) if all(row.cell(index).endswith(" -") for row in rows))
    known = (i for i in range(len(keys)) if any(read_status(r.cell(i)).state == "submitted" for r in rows))
    return next(chain(headed, dashed, known), None)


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
    known: dict[str, list[tuple[Participant, _Sheet]]] = defaultdict(list)
    for member in (*download.members, *(download.beside if named else ())):
        if member not in named and (participants := worksheet_in(member)):
            sheet = _sheet_of(participants)
            for participant in participants:
                known[participant.number].append((participant, sheet))
            if member not in download.beside:
                yield (
                    member,
                    Claim(len(member.parts), ignored="a Moodle grading worksheet, for owners and times"),
                )
    has_worksheet = bool(known)
    for participant in roster_participants(download.roster) if named and download.roster else ():
        known[participant.number].append((participant, _Sheet()))
    for member, (depth, found) in named.items():
        is_typed = found["plugin"] == "onlinetext" and member.name.endswith((".html", "onlinetext"))
        claim = Claim(
            depth,
            name=found["rest"],
            owner_name=_shown_name(found["who"]),
            alias="" if _shown_name(found["who"]) else found["number"],
            hints=tuple(found["who"].split("_")[:-1]),  # some sites put the username first
            note="" if has_worksheet else _NO_WORKSHEET,
            extract=typed_text if is_typed else None,
        )
        rows = (row for row in known.get(found["number"], []) if _is_named(row[0], claim.owner_name))
        if row := next(rows, None):
            claim = _with_row(claim, *row)
        elif has_worksheet:
            claim = replace(claim, note=_NO_ROW)
        yield member, claim


def _named_part(member: Member) -> tuple[int, re.Match[str]] | None:
    matches = enumerate(map(_NAME.fullmatch, member.parts))
    return next(((depth, found) for depth, found in matches if found), None)


def _shown_name(who: str) -> str:
    name = who.rpartition("_")[2].strip()
    return "" if re.fullmatch(_ANONYMOUS, name, re.IGNORECASE) else name


def worksheet_in(member: Member) -> list[Participant]:
    if not member.name.lower().endswith((".csv", ".tsv", ".xlsx")):
        return []
    try:
        return worksheet_participants(parse_table(member.read(), member.source, is_heading).rows)
    except (Unavailable, InputError):
        return []  # it is then accounted for like any other file


def _is_named(participant: Participant, name: str) -> bool:
    """The number alone is not trusted: it may be a team's, or the worksheet another assignment's."""
    letters = sorted(heading_key(name))  # sites order and punctuate names differently
    return not letters or not participant.name or sorted(heading_key(participant.name)) == letters


def _sheet_of(participants: Sequence[Participant]) -> _Sheet:
    statuses = [participant.status for participant in participants]
    unknown = Counter(p.status.words for p in participants if p.has_saved and p.status.state == "unknown")
    is_understood = any(status.state == "submitted" for status in statuses)
    usual = "" if is_understood else max(unknown, key=unknown.__getitem__, default="")
    return _Sheet(usual, any(status.marked_late for status in statuses))


def _with_row(claim: Claim, participant: Participant, sheet: _Sheet) -> Claim:
    status = participant.status
    claim = replace(claim, owner_ids=participant.ids, extension=status.extension)
    if status.state in ("reopened", "none"):  # the row is not about this file
        return replace(claim, doubt=f"Moodle's worksheet now says `{status.words}`, so it may be withdrawn.")
    if status.state == "draft":
        claim = replace(claim, doubt="It is a draft: they saved it in Moodle, but did not submit it.")
    elif status.state == "unknown" and status.words == sheet.usual != "":
        claim = replace(claim, note=f"Moodle's `{status.words}` was taken to mean submitted. {_IN_ENGLISH}")
    elif status.state == "unknown" and status.words:
        claim = replace(claim, doubt=f"Moodle's status for it is `{status.words}`, unlike most others'.")
    return replace(
        claim,
        time=None if status.unread_extension else participant.time,  # Moodle's own mark allows for that
        marked_late=status.marked_late,
        late_by=timedelta(0) if sheet.has_due_date and status.marked_late is False else status.late_by,
    )


def _without_files(download: Download) -> Iterator[HandIn]:
    """The rows that matter though they have no file, from each worksheet that fits the download."""
    senders = {found.number: found.name for m in download.members if (found := participant_in(m.parts))}
    for member in (*download.members, *download.beside) if senders else ():
        rows = [] if _named_part(member) else worksheet_in(member)
        fits = any(row.number in senders and _is_named(row, senders[row.number]) for row in rows)
        for row in rows if fits else ():
            source = f"{member.source}: {row.name or f'participant {row.number}'}"
            if row.status.unread_extension:
                yield _unread_extension(source, row.status.unread_extension)
            if row.number not in senders and (record := _row_alone(source, row)):
                yield record


def _row_alone(source: str, row: Participant) -> HandIn | None:
    status = row.status
    record = HandIn(
        source, owner_ids=row.ids, owner_name=row.name, alias=row.number, extension=status.extension
    )
    if status.state == "reopened":
        return replace(record, is_absent=True, unreadable=_REOPENED)
    if status.state == "submitted" or (status.state == "unknown" and status.words and row.has_saved):
        why = f"Moodle's worksheet says `{status.words}`, but the download has no file of theirs."
        return replace(record, is_absent=True, unreadable=why)
    return replace(record, ignored="an extension, with no file yet") if status.extension else None


def _unread_extension(source: str, remark: str) -> HandIn:
    """Nobody's, so that it excuses no lateness, but it keeps the solutions back."""
    note = f"The date in `{remark}` cannot be read, so the solutions are held back. {_IN_ENGLISH}"
    return HandIn(source, extension=UNREAD_DATE, ignored="an extension with an unreadable date", note=note)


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
    without_files=_without_files,
)
