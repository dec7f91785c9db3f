"""The hand-in server, and the one gate that every link passes."""

import math
import time
import zlib
from datetime import timedelta

from flask import Flask, abort, g, request
from werkzeug.exceptions import TooManyRequests

from ltgrade.web import limits
from ltgrade.web.classroom import Classroom
from ltgrade.web.hosting import QUEUED_SECONDS
from ltgrade.web.links import STAFF
from ltgrade.web.overview import Overview
from ltgrade.web.pages import new_app, page
from ltgrade.web.staff_pages import staff
from ltgrade.web.student_pages import student

_PUBLIC = ("asset", "home")


def handin_app(classroom: Classroom) -> Flask:
    app, gate = new_app(), _Gate(classroom)
    app.before_request(gate.admit)
    app.teardown_request(gate.charge)
    app.add_url_rule("/", "home", _home)
    app.register_blueprint(student)
    app.register_blueprint(staff)
    return app


def _home() -> str:
    text = "Open the personal link that your instructor sent you. It leads to your own paper."
    return page("message", title="Hand-in", text=text)


class _Gate:
    def __init__(self, classroom: Classroom) -> None:
        self.classroom, self.overview = classroom, Overview(classroom.store)
        # Cookies ignore ports, and one machine may serve several releases.
        self.cookie = f"staff-{zlib.crc32(bytes(classroom.folder.resolve())):x}"
        self.requests = limits.RateLimit(limits.REQUESTS_A_MINUTE)
        self.handins = limits.RateLimit(limits.HANDINS_A_MINUTE)
        self.wrong_links = limits.RateLimit(limits.WRONG_LINKS_A_MINUTE)

    def admit(self) -> None:
        """Every route but the public ones needs a live link of the right sort."""
        if request.endpoint is None or request.endpoint in _PUBLIC:
            return
        # Waiting in our own queue must not make anyone late.
        g.time = self.classroom.now() - timedelta(seconds=request.environ.get(QUEUED_SECONDS, 0))
        g.classroom, g.snapshot = self.classroom, self.classroom.snapshot()
        token = (request.view_args or {}).get("token") or request.cookies.get(self.cookie, "")
        holder = self.classroom.links.holder(token)
        if holder is None or not (
            holder == STAFF if request.blueprint == "staff" else holder in g.snapshot.students
        ):
            _take_turn(self.wrong_links, request.remote_addr or "")
            abort(404)
        g.holder, g.overview, g.cookie = holder, self.overview, self.cookie
        # Hand-ins have their own allowance, so that nothing else a student does can block one.
        if request.endpoint == "student.hand_in":
            _take_turn(self.handins, holder)
        else:
            _take_turn(self.requests, holder)
            g.started = time.thread_time()

    def charge(self, _: BaseException | None) -> None:
        """Slow requests count as several, so that one student's odd input cannot hold up the class."""
        if "started" in g and g.holder != STAFF:
            self.requests.charge(g.holder, (time.thread_time() - g.started) // limits.SECONDS_A_REQUEST)


def _take_turn(limit: limits.RateLimit, key: str) -> None:
    if seconds := math.ceil(limit.wait(key)):
        message = f"Too many requests, so this one was not taken. Go back and try again in {seconds} s."
        raise TooManyRequests(message, retry_after=seconds)
