"""Everything behind a student's link. No route takes a student's id: the link alone says whose page it is."""

from collections.abc import Mapping
from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, g, jsonify, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.http import parse_options_header
from werkzeug.utils import secure_filename

from ltgrade import answers
from ltgrade.answers.checking import check_answer
from ltgrade.answers.spec import Spec
from ltgrade.handins.store import HandIn, StorageFull
from ltgrade.release.sheet import Sheet
from ltgrade.render.paper_html import form_context
from ltgrade.web import desk
from ltgrade.web.classroom import Classroom, Edition
from ltgrade.web.limits import MAX_UPLOAD_BYTES
from ltgrade.web.pages import GRADER, live_reading, page, typed, wants_json
from ltgrade.web.receipts import Standing, moment, receipt_for, standing_of
from ltgrade.web.results import results_page

# Before each of these, the gate sets g.classroom, g.edition, g.holder and g.time.
student = Blueprint("student", __name__, url_prefix="/s/<token>")

_REFUSED = {"unusable": 422, "closed": 403, "spent": 403}
_NAME_LENGTH = 120
_FORM = "application/x-www-form-urlencoded"


def _visit() -> tuple[Classroom, Edition, Sheet]:
    return g.classroom, g.edition, g.edition.sheet(g.holder)


def _standing(handins: list[HandIn]) -> Standing:
    return standing_of(g.edition, g.holder, handins, g.time)


@student.get("")
def paper(token: str) -> str:
    classroom, edition, sheet = _visit()
    handins = classroom.store.handins(sheet.student)
    standing = _standing(handins)
    return page(
        "paper",
        **form_context(sheet, _as_inputs(sheet, standing.latest.answers if standing.latest else {})),
        token=token,
        now=classroom.now(),
        upload_limit=MAX_UPLOAD_BYTES,
        assignment=edition.assignment,
        standing=standing,
        handins=handins,
        when=partial(moment, edition.assignment),
        has_pdf=edition.pdf(sheet.student) is not None,
        solutions_open=edition.solutions_open(g.time),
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
        ways = (" ".join(lines), ", ".join(lines), ", ".join(f"({line})" for line in lines), meant)
        return next((way for way in ways if check_answer("", way, spec).reading == meant), ways[0])


@student.post("")
def hand_in(token: str) -> ResponseReturnValue:
    classroom, edition, sheet = _visit()
    try:
        handin, known = desk.receive(classroom.store, edition, sheet.student, g.time, *_sent(sheet))
    except StorageFull:
        abort(403, "You have sent all that the server keeps for one student. Ask the course staff for help.")
    if wants_json():
        told = receipt_for(edition, handin, _standing(classroom.store.handins(sheet.student)), known)
        return jsonify(told.as_json()), _REFUSED.get(handin.state, 200)
    if handin.accepted or request.headers.get("Sec-Fetch-Mode") == "navigate":
        # In a browser's history, a posted page cannot be gone back to, and reloading it sends it again.
        return redirect(url_for(".receipt", token=token, code=handin.receipt), 303)
    return _receipt(token, handin, classroom.store.handins(sheet.student)), _REFUSED[handin.state]


def _sent(sheet: Sheet) -> tuple[str, bytes]:
    """A name and the content: of an upload, of the page's form, or of the request's whole body."""
    kind = request.mimetype
    if kind == "multipart/form-data" and (upload := request.files.get("file")) is not None:
        name, data = upload.filename or "", upload.read()
    elif kind == "multipart/form-data" or (kind == _FORM and request.get_data() and "paper" in request.form):
        values = {part.label: typed(part.label) for part in sheet.parts()}
        name, data = "", desk.file_from_form(sheet, " ".join(typed("paper").split()), values)
    else:
        name = parse_options_header(request.headers.get("Content-Disposition"))[1].get("filename", "")
        data = request.get_data()
    return secure_filename(name)[-_NAME_LENGTH:] or "answers.txt", data


@student.get("/receipts/<code>")
def receipt(token: str, code: str) -> ResponseReturnValue:
    handins = g.classroom.store.handins(g.holder)
    return _receipt(token, _with_receipt(handins, code), handins)


def _with_receipt(handins: list[HandIn], code: str) -> HandIn:
    return next((handin for handin in handins if handin.receipt == code), None) or abort(404)


def _receipt(token: str, handin: HandIn, handins: list[HandIn]) -> Response | str:
    _, edition, sheet = _visit()
    standing = _standing(handins)
    told = receipt_for(edition, handin, standing, {})
    if wants_json():
        return jsonify(told.as_json())
    when = moment(edition.assignment, handin.time)
    return page("receipt", token=token, sheet=sheet, receipt=told, when=when)


@student.get("/receipts/<code>/file")
def sent_file(token: str, code: str) -> ResponseReturnValue:
    store = g.classroom.store
    handin = _with_receipt(store.handins(g.holder), code)
    content = BytesIO(store.file(handin))
    return send_file(content, "application/octet-stream", as_attachment=True, download_name=handin.file_name)


@student.post("/read")
def read(token: str) -> ResponseReturnValue:
    return live_reading({part.label: part.spec for part in _visit()[2].parts()})


@student.get("/paper.pdf")
def pdf(token: str) -> ResponseReturnValue:
    _, edition, sheet = _visit()
    path = edition.pdf(sheet.student) or abort(404, "This paper has no PDF. Print its page instead.")
    return send_file(BytesIO(path.read_bytes()), as_attachment=True, download_name=path.name)


@student.get("/solutions")
def solutions(token: str) -> str:
    classroom, edition, sheet = _visit()
    if not edition.solutions_open(g.time):
        never = edition.assignment.solutions == "never" or edition.assignment.due is None
        abort(
            403,
            "Solutions are not shown here." if never else "Solutions come once hand-in has closed for all.",
        )
    classroom.store.note_solution_view(sheet.student, g.time)
    return results_page(classroom, edition, sheet.student, token)
