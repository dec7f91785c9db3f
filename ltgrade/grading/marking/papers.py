"""The cases about a whole paper: its files, its lateness and its score. They cannot be settled unnamed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from ltgrade.grading.cases import Case, Refused, Stale
from ltgrade.grading.decisions import Decision, signed_now
from ltgrade.grading.marking.claims import Marker
from ltgrade.grading.marking.forms import checked_points, checked_text, reading_slip
from ltgrade.grading.marking.journal import Entry
from ltgrade.grading.marking.marking import Marking
from ltgrade.grading.marking.splitting import case_handles
from ltgrade.grading.review import Review
from ltgrade.handins.attachments import Attachment
from ltgrade.handins.matching import Match
from ltgrade.handins.timing import time_text
from ltgrade.release.dates import format_moment
from ltgrade.release.handing_out import writer_of
from ltgrade.support.codes import code
from ltgrade.support.errors import InputError

MAX_DAYS = 9999


@dataclass(frozen=True)
class PaperCase:
    handle: str
    concern: str
    has_owner: bool
    claimed_by: str


@dataclass(frozen=True)
class FileView:
    id: str
    source: str
    time: str
    reason: str
    answers: Mapping[str, str]
    attachments: tuple[Attachment, ...]
    is_readable: bool
    can_be_placed: bool
    adds_to_answers: bool


@dataclass(frozen=True)
class PaperView:
    case: PaperCase
    version: str
    student: str
    who: str
    reason: str
    due: str
    max: Fraction
    files: tuple[FileView, ...]
    parts: tuple[tuple[str, str, bool], ...]  # each one's label and question, and whether it is written
    can_withdraw: bool


@dataclass(frozen=True)
class PaperForm:
    action: str  # a decision's, `give file` or `type in`
    file: str = ""
    student: str = ""  # any id, email or name; empty for the case's own
    value: str = ""  # the score, the days, or the labels of parts
    why: str = ""
    typed: Mapping[str, str] = field(default_factory=dict)  # by label


def paper_cases(marking: Marking, marker: Marker) -> list[PaperCase]:
    return [_listed(marking, marker, handle, case) for handle, case in sorted(_cases(marking).items())]


def open_paper(marking: Marking, marker: Marker, handle: str) -> None:
    """Claims the case, and logs that its names are shown."""
    with marking.turn():
        item, revealed = find_case(marking, handle).items[0], marking.sitting(marker).revealed
        if handle not in marking.claims.of_others(marker):
            marking.claims.take(marker, handle)
        if handle not in revealed:
            marking.journal.add(Entry("reveal", item.student, "", marker.name, signed_now(), item.source))
            revealed.add(handle)


def paper_view(marking: Marking, marker: Marker, handle: str, owner: str = "") -> PaperView:
    """`owner` is whom a file that is nobody's is about to be given to."""
    marking.refresh()
    review, case = marking.review, find_case(marking, handle)
    if handle not in marking.sitting(marker).revealed or case.concern == "page":
        raise Refused("This case shows a name, so open it from the list.")
    item, reasons = case.items[0], {item.file: item.reason for item in case.items}
    student_id = item.student or (student_named(review, owner) if owner else "")
    marks, answers = review.student(student_id) if student_id else (None, [])
    due = review.batch.release.assignment.due_for(item.student)
    return PaperView(
        _listed(marking, marker, handle, case),
        _version(case),
        student_id,
        str(review.release.student(student_id)) if student_id else "",
        "" if item.file else item.reason,
        format_moment(due) if due else "",
        marks.max if marks else Fraction(0),
        tuple(_file(review, match, student_id, reasons.get(match.id, "")) for match in _files(review, case)),
        tuple((a.mark.label, a.shown.ask, a.mark.is_written) for a in answers),
        bool(item.replaces) and case.concern in ("lateness", "score"),
    )


def paper_attachment(marking: Marking, marker: Marker, handle: str, digest: str) -> Attachment | None:
    files = paper_view(marking, marker, handle).files
    return next((each for file in files for each in file.attachments if each.digest == digest), None)


def settle_paper(marking: Marking, marker: Marker, handle: str, version: str, form: PaperForm) -> str:
    """Returns what was decided, and for whom."""
    with marking.turn():
        case, review, sitting = find_case(marking, handle), marking.review, marking.sitting(marker)
        if version != _version(case):
            raise Stale("This case changed while you had it open. Look again.")
        decisions, usual = _decisions(review, case, form)
        if not (why := checked_text(form.why, "the reason") or usual):
            raise Refused("Write your answer to the student's request.")
        review.write(decisions, why, sitting.writer)
        sitting.saved.append("")
    last = decisions[-1]
    gist = "their answers were typed in" if form.action == "type in" else last.gist
    return f"for {review.release.student(last.student)}: {gist}" if last.student else gist


def _cases(marking: Marking) -> dict[str, Case]:
    """A regrade request is one only if its part has left the paper."""
    cases = (case for case in marking.review.cases() if case.concern != "part")
    by_handle = {case_handles(marking.review.release, case)[0]: case for case in cases}
    return {handle: case for handle, case in by_handle.items() if handle not in marking.queues.by_handle}


def find_case(marking: Marking, handle: str) -> Case:
    if case := _cases(marking).get(handle):
        return case
    raise Stale("This case has been settled.")


def _listed(marking: Marking, marker: Marker, handle: str, case: Case) -> PaperCase:
    others = marking.claims.of_others(marker)
    return PaperCase(handle, case.concern, bool(case.items[0].student), others.get(handle, ""))


def _version(case: Case) -> str:
    return code([(item.file, item.stamp, item.replaces) for item in case.items])


def _files(review: Review, case: Case) -> list[Match]:
    return review.files(case.items[0].student, case.items)


def _file(review: Review, match: Match, student_id: str, reason: str) -> FileView:
    file = match.file
    attachments = [each for files in file.attachments.values() for each in files]
    return FileView(
        match.id,
        file.source,
        time_text(file, review.release.assignment) if file.time else "",
        reason,
        dict(file.answers),
        tuple(dict.fromkeys([*attachments, *filter(None, [file.itself])])),
        not file.unreadable,
        file.itself is not None,
        bool(student_id) and review.adds_to_answers(match, student_id),
    )


def _decisions(review: Review, case: Case, form: PaperForm) -> tuple[list[Decision], str]:
    """With their usual reason."""
    item, value = case.items[0], form.value.strip()
    match = next((match for match in _files(review, case) if match.id == form.file), None)
    if form.action == "ignore file" and match:
        return [review.on_file("ignore file", match)], "it is not to be graded"
    if form.action == "keep mark" and case.concern == "regrade":
        return [review.keeping_mark(item)], ""
    if form.action == "withdraw" and item.replaces:
        return [Decision("withdraw", item.student, replaces=item.replaces)], "it no longer applies"
    owner = student_named(review, form.student.strip() or item.student)
    if form.action in ("use file", "give file") and match:
        # Counted as it is, a file that cannot be read would be all blanks.
        if match.file.unreadable:
            raise Refused("This file cannot be read. Type in its answers, or enter the score by hand.")
        return [review.on_file("use file", match, owner)], "checked by hand"
    if form.action == "place file" and match:
        labels, places = value.lower().replace(",", " ").split(), review.places(match, owner)
        if not labels or not set(labels) <= set(places):
            raise Refused(f"Name the written parts that it answers: {', '.join(places) or 'there are none'}.")
        return [review.on_placing(match, owner, labels)], "placed by hand"
    if form.action == "type in" and match and match.file.unreadable:
        return _typed_in(review, owner, match, form.typed), "copied from the work handed in"
    if form.action == "score" and owner == item.student:
        score = checked_points(value, review.student(owner)[0].max)
        return [review.on_paper("score", owner, score)], "marked by hand"
    if form.action == "days late" and owner == item.student:
        if not (value.isascii() and value.isdigit() and len(value) <= len(str(MAX_DAYS))):
            raise Refused("Give the days late as a whole number, or 0 to waive lateness.")
        days = str(int(value))
        usual = "excused" if days == "0" else "by the system's record"
        return [review.on_paper("days late", owner, days)], usual
    raise Refused("That cannot be decided on this case.")


def student_named(review: Review, name: str, or_copy: bool = False) -> str:
    """With `or_copy`, a copy's number stands for whoever wrote on it."""
    if not name:
        raise Refused("Say whose it is, by id, email or name.")
    try:
        student_id = review.release.directory.find(name)
    except InputError as error:
        raise Refused(f"{error.what}. {error.cure}") from None
    if or_copy:
        student_id = writer_of(review.release, student_id)
    if not review.release.in_class(student_id):
        if review.release.student(student_id).is_copy:
            raise Refused(f"{student_id} is the number of a copy. Name the student.")
        raise Refused(f"{student_id} is no longer in the class.")
    return student_id


def _typed_in(review: Review, student_id: str, match: Match, typed: Mapping[str, str]) -> list[Decision]:
    copied = []
    for answer in review.student(student_id)[1]:
        if text := checked_text(typed.get(answer.mark.label, ""), "each answer"):
            if slip := reading_slip([answer], text):
                raise Refused(f"{answer.mark.label}: {slip}")
            copied.append((answer, text))
    if not copied:
        raise Refused("No answer was typed. For a zero, enter the score by hand.")
    return review.on_typing_in(match, copied)
