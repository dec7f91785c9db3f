"""Everything behind a student's link. No route takes a student's id: the link alone says whose page it is."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, g, jsonify, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from ltgrade.course.late_warning import LateWarning
from ltgrade.grading.batch import grade_student
from ltgrade.grading.disclosure import told
from ltgrade.grading.overrides import read_overrides
from ltgrade.handins.drafts import Draft
from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.inspection import Inspection, inspect
from ltgrade.handins.receiving import is_resent, new_receipt, repeated_attempt, standing_of
from ltgrade.handins.store import Overtaken, Receipt, StorageFull, Terms
from ltgrade.handins.votes import votes_as_hand_ins
from ltgrade.release.deadlines import is_closed_for_all
from ltgrade.release.sheet import Sheet
from ltgrade.render.feedback import feedback_body
from ltgrade.render.paper_html import form_context
from ltgrade.support.errors import InputError
from ltgrade.web.classroom import Classroom, Snapshot
from ltgrade.web.draft_forms import confirmation, draft_context, draft_state, sent_edits, sent_origin
from ltgrade.web.file_pages import attach_sent_files, files, files_context, with_files
from ltgrade.web.in_course import Unwarned, late_context, level_now, require_warning
from ltgrade.web.limits import MAX_UPLOAD_BYTES
from ltgrade.web.pages import GRADER, NOT_STORED, live_reading, page, wants_json
from ltgrade.web.receipts import moment, receipt_page
from ltgrade.web.sent_files import sent_answers
from ltgrade.web.voting_pages import keep_to_the_hall, voting

# Before each of these, the gate sets g.classroom, g.snapshot, g.holder and g.time.
student = Blueprint("student", __name__, url_prefix="/s/<token>")
student.before_request(keep_to_the_hall)
student.register_blueprint(voting)
student.register_blueprint(files)

_REFUSED = {"unusable": 422, "closed": 403, "spent": 403}
_log = logging.getLogger(__name__)


def _visit() -> tuple[Classroom, Snapshot, Sheet]:
    return g.classroom, g.snapshot, g.snapshot.sheet(g.holder)


@student.get("")
def paper(token: str) -> str:
    classroom, snapshot, sheet = _visit()
    handins = classroom.store.receipts(sheet.student)
    standing = standing_of(snapshot.release, sheet.student, handins, g.time)
    draft = _draft(handins)
    return page(
        "paper",
        **form_context(sheet, draft.answers),
        **draft_context(draft, standing),
        **files_context(),
        token=token,
        upload_limit=MAX_UPLOAD_BYTES,
        assignment=snapshot.assignment,
        standing=standing,
        handins=handins,
        when=partial(moment, snapshot.assignment),
        has_pdf=snapshot.pdf(sheet.student) is not None,
        level=level_now(),
        **late_context(token, standing),
    )


@student.post("/draft")
def save_draft(token: str) -> ResponseReturnValue:
    """Takes a page's changes, if it has any, and answers with the newest text of every part."""
    paper, edits = sent_edits()
    receipts = g.classroom.store.receipts(g.holder)
    draft, standing = _draft(receipts), standing_of(g.snapshot.release, g.holder, receipts, g.time)
    try:
        conflicts = draft.save(paper, edits)
    except sqlite3.Error:
        abort(503, "The server cannot store drafts just now.")
    return jsonify(draft_state(draft, paper, standing) | {"conflicts": conflicts})


def _draft(receipts: Sequence[Receipt]) -> Draft:
    classroom, snapshot, sheet = _visit()
    with GRADER:
        return Draft(classroom.store.database, snapshot.release, sheet, receipts)


@student.post("")
def hand_in(token: str) -> ResponseReturnValue:
    name, data = sent_answers(_visit()[2])
    file = HandIn(name, data).read()
    try:
        file = with_files(file)
        found = _inspected(file)
        kept = _record(file, found, data)
    except Overtaken:
        return _ask_first(token, file)
    except Unwarned as late:
        return _ask_first(token, file, late.warning)
    except StorageFull:
        abort(403, "It was not stored: you have sent all that is kept for one student. Ask the course staff.")
    except sqlite3.Error as error:
        g.failure = f"the database failed ({error})"
        abort(500, NOT_STORED)
    g.is_stored = True
    if not wants_json() and (kept.accepted or request.headers.get("Sec-Fetch-Mode") == "navigate"):
        # In a browser's history, a posted page cannot be gone back to, and reloading it sends it again.
        return redirect(url_for("student.receipt", token=token, code=kept.code), 303)
    return _receipt(token, kept, file, found), _REFUSED.get(kept.state, 200)


def _record(file: HandIn, found: Inspection, data: bytes) -> Receipt:
    classroom, snapshot, sheet = _visit()
    release, receipts = snapshot.release, classroom.store.receipts(sheet.student)
    new, origin = new_receipt(release, sheet.student, g.time, file, found), sent_origin(sheet, file)
    if origin:
        draft = _draft(receipts)
        conflicts = draft.conflicts(origin.paper, origin.edits)
        with suppress(sqlite3.Error):  # the hand-in must not fail for the sake of its draft
            draft.save(origin.paper, origin.worth_saving)
        if conflicts and new.accepted and standing_of(release, sheet.student, receipts, g.time).may_hand_in:
            raise Overtaken
    with GRADER:
        repeats = repeated_attempt(sheet, receipts, new)
    standing = standing_of(release, sheet.student, receipts, g.time)
    if new.accepted and standing.may_hand_in and not (repeats or is_resent(standing, data, file.attachments)):
        require_warning()
    if new.accepted and standing.may_hand_in:
        attach_sent_files()
    terms = Terms(release.assignment.attempts, repeats, origin.handin if origin else None)
    return classroom.store.record(new, data, terms)


def _ask_first(token: str, file: HandIn, late: LateWarning | None = None) -> ResponseReturnValue:
    """Without `late`, it is newer work that the student must know of."""
    classroom, snapshot, sheet = _visit()
    cause = "it was late" if late else "it came from a page that was out of date"
    g.failure = f"{cause}, and the student was asked to confirm it"
    origin = sent_origin(sheet, file)
    if late and (origin is None or wants_json()):
        return jsonify(error=late.text, days_late=late.days), 409
    if origin is None or wants_json():
        abort(409, "It was not stored: there is newer work than this page has seen. Load the page again.")
    receipts = classroom.store.receipts(sheet.student)
    standing = standing_of(snapshot.release, sheet.student, receipts, g.time)
    asked = confirmation(_draft(receipts), origin)
    return page(
        "confirm",
        **asked,
        **late_context(token, standing),
        is_overtaken=not late or asked["missed_hand_in"],
        token=token,
        sheet=sheet,
        standing=standing,
        when=partial(moment, snapshot.assignment),
        upload_limit=MAX_UPLOAD_BYTES,
    ), 409


def _inspected(file: HandIn) -> Inspection:
    _, snapshot, sheet = _visit()
    with GRADER:
        return inspect(file, snapshot.release, sheet)


@student.get("/receipts/<code>")
def receipt(token: str, code: str) -> ResponseReturnValue:
    kept = _with_code(code)
    file = HandIn(kept.file_name, g.classroom.store.file(kept), attachments=kept.attachments).read()
    return _receipt(token, kept, file, _inspected(file))


def _receipt(token: str, kept: Receipt, file: HandIn, found: Inspection) -> Response | str:
    classroom, snapshot, sheet = _visit()
    receipts = classroom.store.receipts(sheet.student)
    standing = standing_of(snapshot.release, sheet.student, receipts, g.time)
    shown = receipt_page(snapshot, kept, standing, file, found)
    if wants_json():
        return jsonify(shown.as_json())
    unsent = _draft(receipts).unsent if standing.latest and standing.may_hand_in else []
    when = moment(snapshot.assignment, kept.time)
    return page("receipt", token=token, sheet=sheet, receipt=shown, when=when, unsent=unsent)


def _with_code(code: str) -> Receipt:
    receipts = _visit()[0].store.receipts(g.holder)
    return next((kept for kept in receipts if kept.code == code), None) or abort(404)


@student.get("/receipts/<code>/file")
def sent_file(token: str, code: str) -> ResponseReturnValue:
    store = g.classroom.store
    handin = _with_code(code)
    content = BytesIO(store.file(handin))
    return send_file(content, "application/octet-stream", as_attachment=True, download_name=handin.file_name)


@student.post("/read")
def read(token: str) -> ResponseReturnValue:
    return live_reading({part.label: part.spec for part in _visit()[2].parts()})


@student.get("/paper.pdf")
def pdf(token: str) -> ResponseReturnValue:
    _, snapshot, sheet = _visit()
    path = snapshot.pdf(sheet.student) or abort(404, "This paper has no PDF. Print its page instead.")
    return send_file(BytesIO(path.read_bytes()), as_attachment=True, download_name=path.name)


@student.get("/solutions")
def solutions(token: str) -> str:
    assignment = g.snapshot.assignment
    if assignment.solutions == "never" or assignment.due is None:
        abort(403, "Solutions are not shown here.")
    return feedback(token)


@student.get("/feedback")
def feedback(token: str) -> str:
    """The page that `grade` would write from the student's hand-ins here."""
    classroom, snapshot, sheet = _visit()
    release, store = snapshot.release, classroom.store
    if release.assignment.is_on_paper:  # only a grading has the scans, and knows whose copy they wrote on
        abort(403, "This is answered on paper, so your feedback comes from the course staff.")
    if not is_closed_for_all(release, g.time):
        abort(403, "Solutions and grades come once hand-in has closed for all.")
    sent = [file.read() for file in store.hand_ins(store.receipts(sheet.student))]
    sent += votes_as_hand_ins(store, release, sheet.student)
    with GRADER:
        try:
            paper, decided = grade_student(release, sheet.student, sent, read_overrides(release)), True
        except InputError as error:
            _log.warning("Feedback is shown without the TAs' decisions. %s", error)
            paper, decided = grade_student(release, sheet.student, sent), False
        seen = told(paper, g.time)
        body = feedback_body(seen)
    if seen.level == "solutions":
        store.note_solution_view(sheet.student, g.time)
    return page("results", token=token, sheet=sheet, body=body, decided=decided)
