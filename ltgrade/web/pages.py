"""What both servers share: assets, security headers, error pages and live readings."""

import hashlib
import re
import threading
from functools import cache, lru_cache
from html import unescape
from typing import Any

from flask import Flask, Response, abort, current_app, g, jsonify, request, url_for
from markupsafe import Markup
from werkzeug.datastructures import MIMEAccept
from werkzeug.exceptions import HTTPException, default_exceptions
from werkzeug.http import parse_accept_header

from ltgrade.answers import kind_of
from ltgrade.answers.boxes import edited
from ltgrade.answers.checking import CheckedPart, check_answer
from ltgrade.answers.spec import Spec
from ltgrade.bank.shown import ShownPart
from ltgrade.render import feedback
from ltgrade.render.assets import bundle, policy_hash
from ltgrade.render.fonts import maths_font, maths_font_rules
from ltgrade.render.maths import mathml
from ltgrade.render.paper_html import SCRIPTS, STYLES
from ltgrade.render.templates import quoting, template
from ltgrade.render.written import written_html
from ltgrade.web.limits import MAX_FORM_BYTES, MAX_UPLOAD_BYTES

# Held around every use of the grader, whose lazy scopes and caches are not written for threads.
GRADER = threading.RLock()

_STYLES = (*STYLES, "web/site.css", "web/course.css", "web/polls.css", "web/written.css")
_SCRIPTS = (*SCRIPTS, "web/site.js", "web/handing_in.js", "web/drafts.js", "web/written.js", "web/polls.js")
_MARKING_STYLES = ("page/base.css", "marking/marking.css", "marking/readings.css")
_MARKING_SCRIPTS = ("marking/keys.js", "marking/answer.js", "marking/comments.js", "marking/readings.js")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{styles}; img-src 'self' data:; "
    "font-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
NOT_STORED = (
    "The server could not write your hand-in, so it was not stored and you have no receipt. Send it again. "
    "If it keeps failing, tell the course staff, who can see when you tried."
)
_LONGEST_ACCEPT = 1000
_STYLE_BLOCK = re.compile(r"<style>([^<]*(?:<(?!/style>)[^<]*)*)</style>")
_STYLE_ATTRIBUTE = re.compile(r' style="([^"]*)"')
_EXPLANATIONS = {
    404: "There is nothing at this address. If it is your personal link, check that you copied all of it, "
    "or ask the course staff for a new one.",
    413: f"That is too large: a file may have {MAX_UPLOAD_BYTES // 10**6} MB, and typed answers "
    f"{MAX_FORM_BYTES // 10**6} MB. It was not stored, and nothing was handed in.",
    500: "Something failed on the server. If you were handing in, "
    "you have no receipt yet: go back and try again.",
}


def new_app(caching: str = "no-store") -> Flask:
    app = Flask("ltgrade", static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_UPLOAD_BYTES, MAX_FORM_MEMORY_SIZE=MAX_FORM_BYTES)
    app.config["PAGE_CACHING"] = caching
    app.url_map.strict_slashes = False
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.add_url_rule("/assets/<name>", "asset", _asset)
    app.after_request(_secure)
    app.register_error_handler(HTTPException, _error_page)
    app.register_error_handler(Exception, _fault_page)
    _assets()  # so that the first visitor does not wait for the font
    return app


def page(name: str, **context: Any) -> str:
    return page_from(f"web/{name}", **context)


def page_from(path: str, **context: Any) -> str:
    helpers = {
        "url_for": url_for,
        "asset": _asset_url,
        "reading_html": reading_html,
        "written_html": written_html,
    }
    return template(f"{path}.html").render(context, **helpers, course_home=g.get("course_home"))


def fragment(html: str) -> str:
    """Markup for the script to insert. The page's policy cannot know its styles, so the script sets those."""
    return html.replace(' style="', ' data-style="')


def wants_json() -> bool:
    return _prefers_json(request.environ.get("HTTP_ACCEPT", "")[:_LONGEST_ACCEPT])


@lru_cache(maxsize=64)
def _prefers_json(accept: str) -> bool:
    return parse_accept_header(accept, MIMEAccept).best == "application/json"


def typed(name: str) -> str:
    """A field of the posted form; ticked boxes are joined."""
    return ", ".join(request.form.getlist(name)).replace("\r\n", "\n").strip()


def typed_answer(part: ShownPart) -> str:
    """A part's answer in the posted form, with the boxes of its items joined."""
    grid = kind_of(part.spec).grid(part.spec)
    return edited(typed(part.label), request.form.getlist(f"{part.label}.box"), grid.columns if grid else 0)


def reading_html(checked: CheckedPart) -> Markup:
    return (
        Markup(mathml(checked.latex)) if checked.latex else Markup("<code>{}</code>").format(checked.reading)
    )


def live_reading(specs: dict[str, Spec]) -> Response:
    """How the posted text is read. It needs no key, so it can tell nothing about being right."""
    label = request.form.get("label", "")
    spec = specs.get(label) or abort(400)
    with GRADER:
        checked = check_answer(label, typed("text"), spec)
    if checked.status == "read" and kind_of(spec).manual:
        return jsonify(html=fragment(str(written_html(checked.typed))))
    return (
        jsonify(html=fragment(reading_html(checked)))
        if checked.status == "read"
        else jsonify(slip=quoting(checked.message))
    )


@cache
def _assets() -> dict[str, tuple[str, bytes]]:
    font = maths_font()
    face = maths_font_rules(f'url(maths.woff2?v={_version(font)}) format("woff2")')
    return {
        "site.css": ("text/css", (str(bundle(_STYLES)) + face).encode()),
        "feedback.css": ("text/css", (str(bundle((*feedback.STYLES, "web/course.css"))) + face).encode()),
        "site.js": ("text/javascript", bundle(_SCRIPTS).encode()),
        "marking.css": ("text/css", (str(bundle(_MARKING_STYLES)) + face).encode()),
        "marking.js": ("text/javascript", bundle(_MARKING_SCRIPTS).encode()),
        "maths.woff2": ("font/woff2", font),
    }


@cache
def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _asset_url(name: str) -> str:
    # Not url_for, which has no routes to go by on the error page for a bad Host header.
    return f"{request.script_root}/assets/{name}?v={_version(_assets()[name][1])}"


def _asset(name: str) -> Response:
    kind, content = _assets().get(name) or abort(404)
    return Response(content, mimetype=kind, headers={"Cache-Control": "public, max-age=31536000, immutable"})


def _secure(response: Response) -> Response:
    styles = []
    if response.mimetype == "text/html":
        # The course's own CSS, and the alignment inside formulas and tables, are allowed by their hashes.
        html = response.get_data(as_text=True)
        styles = [policy_hash(block) for block in _STYLE_BLOCK.findall(html)]
        if attributes := sorted(set(_STYLE_ATTRIBUTE.findall(html))):
            styles += ["'unsafe-hashes'", *(policy_hash(unescape(style)) for style in attributes)]
    response.headers["Content-Security-Policy"] = _POLICY.format(styles=" ".join(["", *styles]))
    if request.endpoint != "asset" or response.status_code != 200:
        response.headers["Cache-Control"] = current_app.config["PAGE_CACHING"]
    response.headers.extend(_HEADERS)
    return response


def _error_page(error: HTTPException) -> Response:
    status, message = error.code or 500, error.description
    if status in _EXPLANATIONS and message == default_exceptions[status].description:
        message = _EXPLANATIONS[status]
    response = (
        jsonify(error=message) if wants_json() else Response(page("message", title=error.name, text=message))
    )
    response.status_code = status
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def _fault_page(error: Exception) -> Response:
    # Flask's own message would name the path, and with it the student's link.
    current_app.logger.error("A request for `%s` failed", request.endpoint, exc_info=error)
    return _error_page(default_exceptions[500]())
