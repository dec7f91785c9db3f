"""Endless practice, on the student's own machine or behind their link to a course."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from flask import Blueprint, Flask, abort, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ltgrade.bank.assess import assess
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.outcomes import Assessment
from ltgrade.bank.problem import Problem
from ltgrade.bank.shown import ShownPart
from ltgrade.bank.variant import Variant
from ltgrade.render.form_fields import form_field
from ltgrade.render.hints import paper_notes
from ltgrade.support.errors import InputError
from ltgrade.web.pages import GRADER, live_reading, new_app, page, typed_answer
from ltgrade.web.progress import Mastery, PracticeRecord, Progress, judged_parts, objectives_of, topic_of
from ltgrade.web.receipts import verdict_for

# The application's `PRACTICE` is a function that gives the visitor's `Practice`.
practice = Blueprint("practice", __name__)

_JUDGED = ("correct", "partial", "incorrect")


@dataclass(frozen=True)
class Practice:
    problems: Mapping[str, Problem]  # by id
    progress: PracticeRecord

    def mastery(self) -> list[Mastery]:
        return self.progress.mastery(list(self.problems.values()))

    def variant(self, problem_id: str, seed: int) -> Variant:
        problem = self.problems.get(problem_id) or abort(404, "There is no such problem to practise.")
        try:
            return _draw(problem, seed)
        except InputError as error:
            abort(500, f"This problem has a fault: {error}")


@lru_cache(maxsize=256)
def _draw(problem: Problem, seed: int) -> Variant:
    return draw_variant(problem, f"practice {seed}")


def practice_app(problems: Sequence[Problem], progress: Progress) -> Flask:
    # The browser may keep pages for its Back button: a checked answer is a posted page.
    app, own = new_app(caching="private, no-cache"), Practice({p.id: p for p in problems}, progress)
    # Another site's name that has been pointed at this machine is refused.
    app.config.update(TRUSTED_HOSTS=["localhost", "127.0.0.1"], PRACTICE=lambda: own)
    app.before_request(partial(_refuse_other_sites, progress.secret))
    app.register_blueprint(practice)
    return app


def _refuse_other_sites(secret: str) -> None:
    """Another site may link here, but it can neither read a page nor post without the page's secret."""
    fetch = request.headers.get
    foreign = fetch("Sec-Fetch-Site") in ("cross-site", "same-site") and fetch("Sec-Fetch-Dest") != "document"
    sent = request.form.get("secret", "").encode()
    if foreign or (request.method == "POST" and not secrets.compare_digest(sent, secret.encode())):
        abort(403, "This request did not come from a practice page. Open the page again.")


@practice.before_request
def _find_practice() -> None:
    (request.view_args or {}).pop("token", None)  # the course's gate has used it
    g.practice = current_app.config["PRACTICE"]()


@practice.get("/")
def home() -> str:
    own: Practice = g.practice
    topics: dict[str, list[Problem]] = {}
    for problem in own.problems.values():
        topics.setdefault(topic_of(problem), []).append(problem)
    if not topics:
        return page("message", title="Practice", text="There is nothing to practise yet.")
    tried = Counter(one.problem_id for one in own.progress.variants())
    return page("practice_home", topics=topics, mastery=own.mastery(), tried=tried)


@practice.get("/next", endpoint="next")
def next_variant() -> ResponseReturnValue:
    """A fresh variant: of one problem, or for the weakest objective of a topic or of everything."""
    own, wanted = g.practice, request.args.get
    problems = [
        problem
        for problem in own.problems.values()
        if wanted("problem") in (None, problem.id) and wanted("topic") in (None, topic_of(problem))
    ] or abort(404, "There is no such topic or problem.")
    objective = wanted("objective") or own.progress.mastery(problems)[0].objective
    problems = [p for p in problems if objective in objectives_of(p)] or abort(
        404, "There is no such objective."
    )
    chosen, seed = own.progress.next_problem(problems), secrets.randbelow(10**9)
    return redirect(url_for(".question", problem_id=chosen.id, seed=seed), 303)


@practice.route("/problem/<path:problem_id>/<int:seed>", methods=["GET", "POST"])
def question(problem_id: str, seed: int) -> str:
    own: Practice = g.practice
    context: dict[str, Any] = {"results": {}, "worked": {}}
    revealed = "solution" in request.form
    with GRADER:
        variant = own.variant(problem_id, seed)
        shown = variant.shown(1)
        values = {part.name: typed_answer(part) for part in shown.parts}
        if request.method == "POST":
            context["results"] = assess(variant, values)
            if revealed:
                context["worked"] = {part.name: variant.worked(part.name) for part in shown.parts}
    if context["results"]:
        own.progress.record(problem_id, str(seed), _credits(variant.problem, context["results"], revealed))
    return page(
        "practice_question",
        **context,
        problem=variant.problem,
        topic=topic_of(variant.problem),
        seed=seed,
        shown=shown,
        fields={part.name: form_field(part) for part in shown.parts},
        typing_notes=paper_notes(shown.parts, "page"),
        values=values,
        judged_from=_judged_from(variant, shown.parts),
        secret=own.progress.secret,
        verdict_for=verdict_for,
        weakest=own.mastery()[0].objective,
    )


@practice.post("/read/<path:problem_id>/<int:seed>")
def read(problem_id: str, seed: int) -> ResponseReturnValue:
    with GRADER:
        parts = g.practice.variant(problem_id, seed).shown(1).parts
    return live_reading({part.label: part.spec for part in parts})


def _judged_from(variant: Variant, parts: Sequence[ShownPart]) -> dict[str, str]:
    """By part, the labels of the answers on which its verdict rests: its own, and those that it builds on."""
    labels = {part.name: part.label for part in parts}
    return {name: " ".join(labels[used] for used in (*variant.depends_on(name), name)) for name in labels}


def _credits(problem: Problem, results: dict[str, Assessment], revealed: bool) -> dict[str, Fraction]:
    """A part that is blank or unreadable can still be earned, until the solution has been shown."""
    return {
        name: results[name].credit
        for name in judged_parts(problem)
        if results[name].status in _JUDGED or (revealed and results[name].status != "fault")
    }
