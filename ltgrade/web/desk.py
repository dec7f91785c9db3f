"""Taking a hand-in. No key is consulted here, so what is free of cost can reveal nothing."""

from collections.abc import Mapping
from datetime import datetime

from ltgrade.answers.answer_file import AnswerFile, Entry, read_answer_file, write_answer_file
from ltgrade.answers.checking import Check, CheckedPart, check_answers
from ltgrade.handins.store import HandIn, State, Store
from ltgrade.people.students import Student, folded
from ltgrade.release.deadlines import is_closed
from ltgrade.release.sheet import Sheet
from ltgrade.web.classroom import Edition
from ltgrade.web.pages import GRADER

_SHOWN = 80  # characters of a line that a message quotes


def file_from_form(sheet: Sheet, paper_code: str, values: Mapping[str, str]) -> bytes:
    """Answers typed in the page are kept as an answer file too, so that `grade` has one thing to read."""
    entries = [Entry(part.label, "", part.spec, values[part.label]) for part in sheet.parts()]
    return write_answer_file(sheet.assignment, sheet.student, paper_code, entries).encode()


def receive(
    store: Store, edition: Edition, student_id: str, time: datetime, name: str, data: bytes
) -> tuple[HandIn, dict[str, CheckedPart]]:
    """The hand-in as it is kept, and how each answer was read."""
    sheet, found = edition.sheet(student_id), read_answer_file(data, name)
    given = {p.label: text for p in sheet.parts() if (text := found.answers.get(p.label, "").strip())}
    state: State
    check = Check((), ())
    if reason := _why_unusable(sheet, found, given):
        state, slips, given = "unusable", {"": reason}, {}
    else:
        with GRADER:
            check = check_answers(found, {part.label: part.spec for part in sheet.parts()})
        slips = _slips(sheet, check) | _wrong_name(edition.students[student_id], found)
        state = "unreadable" if slips else "attempt"
    if is_closed(edition.assignment, student_id, time):
        state = "closed"
    handin = HandIn(student_id, time, sheet.paper, state, name, given, slips)
    kept = store.record(handin, data, edition.assignment.attempts)
    return kept, {part.label: part for part in check.parts if part.typed == kept.answers.get(part.label)}


def _why_unusable(sheet: Sheet, found: AnswerFile, given: Mapping[str, str]) -> str:
    if found.fault:
        return f"Nothing could be read: {found.fault.rstrip('.')}."
    if found.paper and _bare(found.paper) != _bare(sheet.paper):
        return f"These answers are for paper {found.paper[:_SHOWN]}, but yours is {sheet.paper}."
    if found.assignment and folded(found.assignment) != folded(sheet.assignment):
        return f"These answers are for {found.assignment[:_SHOWN]}, not for {sheet.assignment}."
    return "" if given else "It holds no answer to any part of your paper."


def _wrong_name(student: Student, found: AnswerFile) -> dict[str, str]:
    if folded(found.student) in ("", *map(folded, (student.id, student.email, student.name, *student.ids))):
        return {}
    return {"": f"The file says “student: {found.student[:_SHOWN]}”, but you are {student.id}."}


def _bare(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def _slips(sheet: Sheet, check: Check) -> dict[str, str]:
    """What `ltgrade check` would find."""
    labels = {part.label for part in sheet.parts()}
    slips = {part.label: part.message for part in check.parts if part.status == "fault"}
    general = [*(slips.pop(label) for label in list(slips) if label not in labels), *check.faults]
    if general:
        slips[""] = general[0] + f" ({len(general) - 1} more like it.)" * (len(general) > 1)
    return slips
