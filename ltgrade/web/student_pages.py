"""Everything behind a student's link. No route takes a student's id: the link alone says whose page it is."""

import logging
from collections.abc import Mapping
from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, g, jsonify, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.http import parse_options_header
from werkzeug.utils import secure_filename

from ltgrade import answers
from ltgrade.answers.answer_file import Entry, write_answer_file
from ltgrade.answers.checking import check_answer
from ltgrade.answers.spec import Spec
from ltgrade.grading.batch import grade_student
from ltgrade.grading.disclosure import level_at, told
from ltgrade.grading.overrides import read_overrides
from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.inspection import Inspection, inspect
from ltgrade.handins.receiving import new_receipt, standing_of
from ltgrade.handins.store import Receipt, StorageFull
from ltgrade.release.deadlines import is_closed_for_all
from ltgrade.release.sheet import Sheet
from ltgrade.render.feedback import feedback_body
from ltgrade.render.paper_html import form_context
from ltgrade.support.errors import InputError
from ltgrade.web.classroom import Classroom, Snapshot
from ltgrade.web.limits import MAX_UPLOAD_BYTES
from ltgrade.web.pages import GRADER, live_reading, page, typed, wants_json
from ltgrade.web.receipts import moment, receipt_page

# Before each of these, the gate sets g.classroom, g.snapshot, g.holder and g.time.
student = Blueprint("student", __name__, url_prefix="/s/<token>")

_REFUSED = {"unusable": 422, "closed": 403, "spent": 403}
_NAME_LENGTH = 120
_log = logging.getLogger(__name__)
_FORM = "application/x-www-form-urlencoded"


def _visit() -> tuple[Classroom, Snapshot, Sheet]:
    return g.classroom, g.snapshot, g.snapshot.sheet(g.holder)


@student.get("")
def paper(token: str) -> str:
    classroom, snapshot, sheet = _visit()
    handins = classroom.store.receipts(sheet.student)
    standing = standing_of(snapshot.release, sheet.student, handins, g.time)
    return page(
        "paper",
        **form_context(sheet, _as_inputs(sheet, standing.latest.answers if standing.latest else {})),
        token=token,
        now=classroom.now(),
        upload_limit=MAX_UPLOAD_BYTES,
        assignment=snapshot.assignment,
        standing=standing,
        handins=handins,
        when=partial(moment, snapshot.assignment),
        has_pdf=snapshot.pdf(sheet.student) is not None,
        level=level_at(snapshot.release, g.time),
    )


def _as_inputs(sheet: Sheet, given: Mapping[str, str]) -> dict[str, str]:
    """An uploaded file may say `(b)` or `true`, where the page has a button for `B` or `yes`."""
    values = {}
    for part in sheet.parts():
        text, widget = given.get(part.label, ""), answers.KINDS[part.spec.kind].widget
        values[part.label] = text if widget == "prose" else _on_one_line(text, part.spec)
        if text and (part.options or widget == "yes-no"):
            try:
                with GRADER:
                    value = answers.read(text, part.spec).value
            except answers.Unreadable:
                continue
            values[part.label] = (", ".join(value) or "none") if part.options else "yes" if value else "no"
    return values


def _on_one_line(text: str, spec: Spec) -> str:
    """A text box has no line breaks, and in a list or a set of points they stand for something."""
    lines = text.splitlines()
    if len(lines) < 2:
        return text
    with GRADER:
        meant = check_answer("", text, spec).reading
        ways = (
            " ".join(lines),
            ", ".join(lines),
            "; ".join(lines),
            ", ".join(f"({line})" for line in lines),
            meant,
        )
        return next((way for way in ways if check_answer("", way, spec).reading == meant), ways[0])


@student.post("")
def hand_in(token: str) -> ResponseReturnValue:
    classroom, snapshot, sheet = _visit()
    name, data = _sent(sheet)
    file, found = _read(name, data)
    try:
        draft = new_receipt(snapshot.release, sheet.student, g.time, file, found)
        kept = classroom.store.record(draft, data, snapshot.assignment.attempts)
    except StorageFull:
        abort(403, "You have sent all that the server keeps for one student. Ask the course staff for help.")
    if not wants_json() and (kept.accepted or request.headers.get("Sec-Fetch-Mode") == "navigate"):
        # In a browser's history, a posted page cannot be gone back to, and reloading it sends it again.
        return redirect(url_for(".receipt", token=token, code=kept.code), 303)
    return _receipt(token, kept, file, found), _REFUSED.get(kept.state, 200)


def _read(name: str, data: bytes) -> tuple[HandIn, Inspection]:
    _, snapshot, sheet = _visit()
    file = HandIn(name, data).read()
    with GRADER:
        return file, inspect(file, snapshot.release, sheet)


def _sent(sheet: Sheet) -> tuple[str, bytes]:
    """A name and the content: of an upload, of the page's form, or of the request's whole body."""
    kind = request.mimetype
    if kind == "multipart/form-data" and (upload := request.files.get("file")) is not None:
        name, data = upload.filename or "", upload.read()
    elif kind == "multipart/form-data" or (kind == _FORM and request.get_data() and "paper" in request.form):
        # Kept as an answer file too, so that `grade` has one thing to read.
        entries = [Entry(part.label, "", part.spec, typed(part.label, part.spec)) for part in sheet.parts()]
        code = " ".join(typed("paper").split())
        name, data = "", write_answer_file(sheet.assignment, sheet.student, code, entries).encode()
    else:
        name = parse_options_header(request.headers.get("Content-Disposition"))[1].get("filename", "")
        data = request.get_data()
    return secure_filename(name)[-_NAME_LENGTH:] or "answers.txt", data


@student.get("/receipts/<code>")
def receipt(token: str, code: str) -> ResponseReturnValue:
    kept = _with_code(code)
    return _receipt(token, kept, *_read(kept.file_name, g.classroom.store.file(kept)))


def _receipt(token: str, kept: Receipt, file: HandIn, found: Inspection) -> Response | str:
    classroom, snapshot, sheet = _visit()
    standing = standing_of(snapshot.release, sheet.student, classroom.store.receipts(sheet.student), g.time)
    shown = receipt_page(snapshot, kept, standing, file, found)
    if wants_json():
        return jsonify(shown.as_json())
    return page(
        "receipt", token=token, sheet=sheet, receipt=shown, when=moment(snapshot.assignment, kept.time)
    )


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
    if not is_closed_for_all(release, g.time):
        abort(403, "Solutions and grades come once hand-in has closed for all.")
    files = [file.read() for file in store.hand_ins(store.receipts(sheet.student))]
    with GRADER:
        try:
            paper, decided = grade_student(release, sheet.student, files, read_overrides(release)), True
        except InputError as error:
            _log.warning("Feedback is shown without the TAs' decisions. %s", error)
            paper, decided = grade_student(release, sheet.student, files), False
        seen = told(paper, g.time)
        body = feedback_body(seen)
    if seen.level == "solutions":
        store.note_solution_view(sheet.student, g.time)
    return page("results", token=token, sheet=sheet, body=body, decided=decided)
