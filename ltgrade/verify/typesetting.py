"""Maths that would not typeset."""

from collections.abc import Iterator

from ltgrade.bank.findings import Finding, all_markdown
from ltgrade.bank.variant import Variant
from ltgrade.release.assignment import Assignment
from ltgrade.render.markdown import typesetting_faults
from ltgrade.support.errors import InputError

CURE = "Correct the LaTeX; write a percent sign as \\% and a dollar sign as \\$."


def maths_findings(variant: Variant) -> Iterator[Finding]:
    for markdown, line in all_markdown(variant):
        for message in typesetting_faults(markdown):
            yield Finding(
                "maths", InputError(f"this does not typeset: {message}", variant.problem.file, line, CURE)
            )


def check_maths(variant: Variant) -> None:
    """Whatever gives a problem to students calls this first."""
    for finding in maths_findings(variant):
        raise finding.error


def check_heading(assignment: Assignment, file: str) -> None:
    texts = {
        "instructions": assignment.instructions,
        "hand_in": assignment.hand_in,
        "header": assignment.style.header,
    }
    for key, markdown in texts.items():
        for message in typesetting_faults(markdown):
            raise InputError(f"`{key}` does not typeset: {message}", file, cure=CURE)
