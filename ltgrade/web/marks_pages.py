"""A student's published feedback in a course, and their requests for a regrade."""

import sqlite3
from functools import partial

from flask import Blueprint, abort, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ltgrade.course.published import MAX_REASON_LENGTH, PublishedWork, RegradeRefused, published_work
from ltgrade.render.feedback import body_of
from ltgrade.web.pages import page, typed
from ltgrade.web.receipts import moment

# Before each of these, the gate sets g.term, g.entry, g.classroom, g.snapshot, g.holder and g.time.
published = Blueprint("published", __name__, url_prefix="/s/<token>")


def _published() -> PublishedWork:
    work = published_work(g.term.book, g.entry, g.snapshot.release, g.holder, g.time)
    return work or abort(403, "Your marks come once hand-in has closed and the course staff publish them.")


def feedback(token: str) -> str:
    """What the last grading wrote for the student, wherever their work came from."""
    work, store = _published(), g.classroom.store
    try:
        body = body_of(work.feedback_page())
    except OSError:
        abort(
            503, "Your feedback cannot be read just now. Try again in a minute, then tell the course staff."
        )
    if work.has_solutions:
        store.note_solution_view(g.holder, g.time)
    return page(
        "published",
        token=token,
        sheet=g.snapshot.sheet(g.holder),
        body=body,
        has_paper_page=g.snapshot.assignment.answered_by == "file",
        regrades=work.regrades(store.database),
        may_ask=work.takes_requests(g.time) and bool(work.parts_to_ask_about(store.database)),
    )


@published.route("/regrades", methods=["GET", "POST"])
def regrades(token: str) -> ResponseReturnValue:
    work, database, refusal, status = _published(), g.classroom.store.database, "", 200
    if request.method == "POST":
        try:
            work.ask(database, typed("part"), typed("reason"), g.time)
            return redirect(url_for(".regrades", token=token), 303)
        except RegradeRefused as error:
            refusal, status = str(error), 422
        except sqlite3.Error:
            refusal, status = "The server could not store your request. Send it again.", 503
    return page(
        "regrades",
        token=token,
        sheet=g.snapshot.sheet(g.holder),
        regrades=work.regrades(database),
        parts=work.parts_to_ask_about(database),
        is_in_time=work.takes_requests(g.time),
        window_ends=work.window_ends,
        when=partial(moment, g.snapshot.assignment),
        refusal=refusal,
        chosen=typed("part"),
        reason=typed("reason"),
        longest=MAX_REASON_LENGTH,
    ), status
