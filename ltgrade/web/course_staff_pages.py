"""The staff's home in a course, and publishing marks. They may be projected, so they name no student."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, abort, current_app, g, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ltgrade.answers import KINDS
from ltgrade.course.course import Entry
from ltgrade.course.left_out import stray_work
from ltgrade.course.published import WaitingRegrades
from ltgrade.course.publishing import obstacle_to_publishing
from ltgrade.course.results import Result, Results
from ltgrade.course.term_book import with_late_days
from ltgrade.release.dates import format_moment
from ltgrade.release.deadlines import closes_for_all, is_closed_for_all, is_past_due
from ltgrade.release.handing_out import without_spares
from ltgrade.release.release import Release
from ltgrade.support.errors import InputError
from ltgrade.web.gate import has_form_secret
from ltgrade.web.pages import GRADER, fragment, page, wants_json
from ltgrade.web.publishing_jobs import Job
from ltgrade.web.receipts import moment
from ltgrade.web.staff_pages import remember_link

# Before each of these, the gate sets g.served, g.book, g.staff, g.time and g.form_secret.
course_staff = Blueprint("course_staff", __name__, url_prefix="/staff")
_waiting_regrades = WaitingRegrades()


@dataclass(frozen=True)
class _Row:
    """One assignment. Only `ltgrade status` reads the hand-ins themselves; this must be quick."""

    entry: Entry
    release: Release | None = None
    state: str = "No papers yet"
    is_open: bool = False
    students: int = 0
    handed_in: int = 0
    absent: int = 0  # those with no work and no excusal
    ungraded: int = 0  # those who have handed in since the last grading
    has_polls: bool = False
    results: Results | None = None
    regrades: int | None = 0  # None if the decisions cannot be read
    is_published: bool = False
    published: str = ""  # when and by whom
    obstacle: str = "It has no papers yet."  # to publishing
    job: Job | None = None


@course_staff.get("/<token>")
def enter(token: str) -> ResponseReturnValue:
    return remember_link(redirect(url_for(".home"), 303), token, f"{request.script_root}/")


@course_staff.get("")
def home() -> ResponseReturnValue:
    context = {"course": g.book.course, "rows": list(map(_row, g.book.course.entries))}
    context |= {"faults": g.served.fault_messages(), "students": len(g.book.class_list.students())}
    if wants_json():
        return jsonify(html=fragment(page("staff_assignments", **context)))
    return page("staff_home", member=g.staff, **context)


@course_staff.route("/publish/<name>", methods=["GET", "POST"])
def publish(name: str) -> ResponseReturnValue:
    row = _row(next((entry for entry in g.book.course.entries if entry.id == name), None) or abort(404))
    if request.method != "POST":
        context = {"row": row, "course": g.book.course, "has_strays": bool(stray_work(g.book.course))}
        return page("staff_publish", member=g.staff, secret=g.form_secret, **context)
    if not has_form_secret():
        abort(403, "Nothing was published: the form was not this page's own. Open the page again.")
    if row.obstacle:
        abort(409, f"Nothing was published. {row.obstacle}")
    if not row.is_published:
        current_app.config["PUBLISHING"].start(g.book.course, row.entry, g.staff)
    return redirect(url_for(".home"), 303)


def _row(entry: Entry) -> _Row:
    stored = g.book.release(entry)
    if stored is None:
        return _Row(entry, state="Cannot be read") if entry.is_generated else _Row(entry)
    release, results = with_late_days(entry, stored, {}), g.book.results(entry)
    classroom = g.served.classroom(entry) if entry.is_open(g.time) else None
    sent, graded = classroom.store.newest_times() if classroom else {}, results.by_student if results else {}
    senders = {*sent, *(name for name, result in graded.items() if result.has_work)}
    students = without_spares(release)
    lacking = [student.id for student in students if student.id not in senders]
    try:
        regrades = _waiting_regrades.count(stored, classroom.store.database) if classroom else 0
    except InputError:
        regrades = None
    return _Row(
        entry,
        release,
        _state(entry, release, g.time),
        is_open=entry.is_open(g.time) and not is_closed_for_all(release, g.time),
        students=len(students),
        handed_in=sum(map(release.in_class, senders)),
        absent=sum(name not in release.excused for name in lacking),
        ungraded=sum(
            release.in_class(name) and _is_new(time, graded.get(name)) for name, time in sent.items()
        ),
        has_polls=_has_polls(stored),
        results=results,
        regrades=regrades,
        is_published=g.book.is_published(entry),
        published=_published(release),
        obstacle=_obstacle(entry, release),
        job=current_app.config["PUBLISHING"].last(entry),
    )


def _obstacle(entry: Entry, release: Release) -> str:
    if obstacle := obstacle_to_publishing(g.book.course, entry, release, g.time):
        return f"{obstacle.what}. {obstacle.cure}"
    if g.book.is_hidden(entry):
        command = g.book.course.command("grade")
        return f"The marks are published, but their grading is out of date. Run `{command}`."
    return ""


def _is_new(sent: datetime, result: Result | None) -> bool:
    return not (result and result.last_served and sent <= result.last_served)


def _has_polls(release: Release) -> bool:
    with GRADER, suppress(InputError):
        problems = map(release.load, release.assignment.problem_ids)
        return any(KINDS[part.kind].is_vote for problem in problems for part in problem.parts)
    return False


def _state(entry: Entry, release: Release, now: datetime) -> str:
    assignment = release.assignment
    if entry.opens and not entry.is_open(now):
        return f"Opens on {format_moment(entry.opens)}"
    if is_closed_for_all(release, now):
        return "Closed"
    if is_past_due(assignment, "", now):
        closing = closes_for_all(release)
        return "Past due; takes late work" + (f" until {moment(assignment, closing)}" if closing else "")
    return f"Open; due on {moment(assignment, assignment.due)}" if assignment.due else "Open"


def _published(release: Release) -> str:
    if release.assignment.published is None:
        return ""
    by = [record["by"] for record in release.amendments if record["action"] == "publish"][-1:]
    return " by ".join([moment(release.assignment, release.assignment.published), *by])
