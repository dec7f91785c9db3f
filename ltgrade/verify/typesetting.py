"""Text that would reach a student garbled."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from ltgrade.bank.findings import Finding, all_markdown
from ltgrade.bank.language.expression import EvaluationError
from ltgrade.bank.language.scopes import extended
from ltgrade.bank.macros import split_source
from ltgrade.bank.problem import Problem
from ltgrade.bank.variant import Variant
from ltgrade.latex.preamble import FILE
from ltgrade.release.assignment import Assignment
from ltgrade.release.release import Release
from ltgrade.render.faults import Fault
from ltgrade.render.line_breaks import SMALLEST_POINTS
from ltgrade.render.markdown import typesetting_faults
from ltgrade.render.pdf.pictures import print_html
from ltgrade.support.errors import InputError

_LONG_ROW = re.compile(r"^(?=.{60}).*\|.*\|.*\|$", re.MULTILINE)
_FITTED = re.compile(r"--fit:([\d.]+)pt")


def maths_findings(variant: Variant, only_certain: bool = False) -> Iterator[Finding]:
    problem = variant.problem
    for markdown, line in _texts(variant):
        for fault in _faults(markdown):
            if fault.is_certain or not only_certain:
                yield Finding("maths", _error(problem, line, fault))


def check_maths(variant: Variant) -> None:
    """Whatever gives a problem to students calls this first."""
    for finding in maths_findings(variant, only_certain=True):
        raise finding.error


def check_heading(assignment: Assignment, file: str) -> None:
    texts = {
        "instructions": assignment.instructions,
        "hand_in": assignment.hand_in,
        "header": assignment.style.header,
    }
    for key, markdown in texts.items():
        for fault in (fault for fault in _faults(markdown) if fault.is_certain):
            raise InputError(f"`{key}` does not typeset: {fault.what}", file, cure=fault.cure)


def check_new_sources(release: Release, known: Collection[str]) -> None:
    """Refuses a correction that garbles something. What was garbled before does not hold it up."""
    earlier = {release.sources[digest].problem_id: digest for digest in known}
    if all(digest in known for digest in release.sources):
        return
    for question in (q for paper in release.papers.values() for q in paper.questions):
        if question.source not in known and (findings := list(maths_findings(release.variant(question)))):
            before: set[str] = set()
            with suppress(InputError, KeyError):
                old = release.variant(replace(question, source=earlier[question.problem_id]))
                before = {finding.error.what for finding in maths_findings(old)}
            for finding in findings:
                if finding.error.what not in before:
                    raise finding.error


def notes_on_papers(release: Release) -> list[str]:
    """What is garbled in the papers as they are frozen. An earlier ltgrade checked less."""
    notes: dict[str, str] = {}
    for question in (q for student in release.students() for q in release.papers[student.id].questions):
        shown = question.shown
        asks = (text for part in shown.parts for text in (part.ask, *(o.text for o in part.options)))
        for fault in (fault for text in (shown.title, shown.text, *asks) for fault in _faults(text)):
            cure = (
                "Correct what `ltgrade verify` finds, if anything; then run `ltgrade amend RELEASE wording`."
            )
            notes.setdefault(question.name, f"{question.name} does not typeset: {fault.what}. {cure}")
    return list(notes.values())


def _texts(variant: Variant) -> Iterator[tuple[str, int]]:
    yield variant.problem.title, 1
    yield from all_markdown(variant)
    # Feedback on a response is tried on the key, the one response that is at hand.
    for part in variant.problem.parts:
        on_mistakes = (mistake.feedback for mistake in part.mistakes if mistake.matches)
        for text in filter(None, (*on_mistakes, *(check.otherwise for check in part.accept))):
            with suppress(EvaluationError):
                response = variant.as_response(part.name, variant.reference(part.name))
                yield text(extended(variant.keys, {"response": response})), text.place.line


def _faults(markdown: str) -> Iterator[Fault]:
    yield from typesetting_faults(markdown)
    if "-|" in markdown.replace(":", "").replace(" ", "") and _LONG_ROW.search(markdown):
        for points in map(float, _FITTED.findall(print_html(markdown))):
            if points < SMALLEST_POINTS:
                what = f"a table is so wide that it would be set at {int(points)} pt"
                yield Fault(what, "Swap its rows and columns, or split it.")


def _error(problem: Problem, start: int, fault: Fault) -> InputError:
    """Names the line that has the fault, or else the line where its text starts."""
    line, what = start, f"this does not typeset: {fault.what}"
    written, definitions = split_source(problem.source)
    if fault.sample:
        sample = re.compile(re.escape(fault.sample) + "(?![A-Za-z])" * fault.sample.startswith("\\"))
        lines = enumerate(written.split("\n")[start - 1 :], start)
        line = next((number for number, text in lines if sample.search(text)), start)
        if not sample.search(written) and sample.search(definitions):
            what += f". It comes from a definition in {FILE}"
    return InputError(what, problem.file, line, fault.cure)
