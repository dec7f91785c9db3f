"""Asking a TA, in the terminal."""

import shutil
import textwrap
from collections.abc import Mapping, Sequence
from fractions import Fraction

import click

from ltgrade.cli.terminal import printable
from ltgrade.grading.decisions import Decision
from ltgrade.grading.overrides import parse_points
from ltgrade.grading.paper import within
from ltgrade.grading.review import Review
from ltgrade.support.wording import format_points

INDENT = 12
LONGEST_SHOWN = 4000


class Skip(Exception):
    pass


class Undo(Exception):
    pass


_LEAVING = {"s": ("skip", Skip), "u": ("undo the last decision", Undo), "q": ("quit", click.Abort)}


def say(text: str, bold: bool = False) -> None:
    click.secho(printable(text), bold=bold or None)


def fact(name: str, text: str, bold: bool = False) -> None:
    if len(text) > LONGEST_SHOWN:
        text = f"{text[:LONGEST_SHOWN]} … (the rest is in review.csv)"
    width = max(40, min(shutil.get_terminal_size().columns, 110) - INDENT - 1)
    lines = [
        line for paragraph in printable(text).splitlines() for line in textwrap.wrap(paragraph, width) or [""]
    ]
    body = f"\n{' ' * INDENT}".join(lines)
    click.echo(click.style(f"  {name:<{INDENT - 2}}", dim=True) + click.style(body, bold=bold or None))


def choose(choices: Mapping[str, str]) -> str:
    """One of the keys. Skipping, undoing and quitting are always on offer, and are raised."""
    click.echo()
    for row in (choices, {key: text for key, (text, _) in _LEAVING.items()}):
        menu = "   ".join(f"[{key}] {text}".replace(" ", "\xa0") for key, text in row.items())
        width = shutil.get_terminal_size().columns - 1
        click.echo(
            textwrap.fill(menu, width, initial_indent="  ", subsequent_indent="  ").replace("\xa0", " ")
        )
    while True:
        key = ask("Choice").lower()
        if key in choices:
            return key
        if key in _LEAVING:
            raise _LEAVING[key][1]
        say(f"Type one of: {', '.join([*choices, *_LEAVING])}")


def ask(question: str, default: str = "") -> str:
    return str(click.prompt(question, default=default, show_default=bool(default))).strip()


def ask_points(question: str, worth: Fraction) -> str | None:
    """None if the TA gives no answer."""
    while text := ask(f"{question}, out of {format_points(worth)} (empty to go back)"):
        points = parse_points(text)
        if points is not None and within(Fraction(points), worth):
            return points
        say(f"Type a decimal number, at most {format_points(worth)}.")
    return None


def save(review: Review, decisions: Sequence[Decision], usual_reason: str) -> None:
    review.save(decisions, ask("Why (the student sees this)", usual_reason))


def undo(review: Review) -> None:
    undone = review.undo()
    say(f"Undone: {undone[0]}" if undone else "There is nothing that can be undone.")
