"""A set of points with exact coordinates."""

import re
from typing import Any

from ltgrade.answers import phrasing
from ltgrade.answers.kinds.base import ALLOW_NONE, DIMENSION, LOG_BASE, SIZE, Kind, check_key_size, expected
from ltgrade.answers.kinds.collection import EMPTY, enclosed_text, in_named_order, split_items, split_numbers
from ltgrade.answers.kinds.name import check_label_order
from ltgrade.answers.kinds.scalar import read_number
from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.plain import quoted, unbracketed
from ltgrade.answers.notation.printing import latex as tree_latex
from ltgrade.answers.notation.statement import without_label
from ltgrade.answers.numeric.arithmetic import Budget
from ltgrade.answers.numeric.values import authors_number, number_text, tree_of
from ltgrade.answers.spec import MAX_ITEMS, Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict, correct, incorrect
from ltgrade.support.wording import plural

_BETWEEN = re.compile(r"[,;]\s*(?:and\s)?|\band\b|\n|(?<=[)\]⟩]) ?(?=[(\[⟨])")
_POINT_NAME = re.compile(r"[A-Z](?:_?[0-9]|_\{[0-9]\})? ?:? ?(?=\()")
_COLUMNS = re.compile(r"x ?= ?[(\[].*[,;\s]y ?= ?[(\[].*", re.DOTALL)
_BITS = re.compile(r"[01]{2,}")
_BETWEEN_BITS = re.compile(r"(?:[\s,;]|\band\b)+")
_AXES = (("x", "y", "z"), ("x1", "x2", "x3"))


def _dimension(spec: Spec) -> int:
    return spec[DIMENSION] or 2


def _check_axes(text: str) -> None:
    for axes in _AXES:
        check_label_order(text, axes)


def _without_name(point: str) -> str:
    """`(2, 3)`, from `D(2, 3)` or `D: (2, 3)`."""
    name = _POINT_NAME.match(point)
    return point[name.end() :] if name else point


def _in_axis_order(row: list[str]) -> list[str]:
    """`y = 3, x = 2` goes by the names."""
    axes = _AXES[not any(piece.startswith("y") for piece in row)]
    return in_named_order(row, axes[: len(row)])


def _rows(text: str) -> list[list[str]]:
    """The coordinates of each point, as text."""
    inside = unbracketed(text)
    if _COLUMNS.fullmatch(inside) or inside.startswith("\\binom"):
        raise Unreadable("It is unclear which numbers make a point. Write each point as (x, y).")
    pieces = split_items(inside, _BETWEEN)
    for piece in pieces:
        _check_axes(piece)
    pieces = [_without_name(without_label(piece)) for piece in pieces]
    if all(unbracketed(piece) != piece for piece in pieces):
        rows = [split_numbers(unbracketed(piece)) for piece in pieces]
        if any(len(row) > 1 for row in rows):
            return rows
    if inside == text and re.search("[;\n]", text):  # `0,1; 2,3`
        return [split_numbers(piece) for piece in split_items(text, re.compile("[;\n]"))]
    return [split_numbers(inside)]


def _bit_rows(text: str, spec: Spec) -> list[list[str]]:
    """The coordinates in `011, 110`; nothing if these are ordinary numbers, as in `(10, 11)`."""
    dimension = _dimension(spec)
    words = [unbracketed(word) for word in _BETWEEN_BITS.split(unbracketed(text)) if word]
    if len(words) > MAX_ITEMS or not all(map(_BITS.fullmatch, words)):
        return []
    leading_zero = any(word[0] == "0" for word in words)
    misfit = next((word for word in words if len(word) != dimension), None)
    if not leading_zero and (misfit or dimension == 2):
        return []
    if misfit:
        raise Unreadable(
            f"{quoted(misfit)} has {len(misfit)} digits, but a point has {dimension} coordinates."
        )
    if len(words) == dimension and (dimension == 2 or not leading_zero):  # as many numbers as one point has
        if spec[SIZE] == 1 or unbracketed(text, "(") != text:
            return []
        if spec[SIZE] is None:
            raise Unreadable("This may be one point or several. Put each point's coordinates in brackets.")
    return [list(word) for word in words]


class Points(Kind):
    name = "points"
    noun = "points"
    nouns = "sets of points"
    settings = (SIZE, DIMENSION, ALLOW_NONE, LOG_BASE)
    widget = "points"

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        dialect, budget, dimension = Dialect(latex=latex, log_base=spec[LOG_BASE]), Budget(), _dimension(spec)
        if EMPTY.fullmatch(text):
            rows = []
        elif dimension == 1:
            if re.fullmatch(r"\(.*[,;].*\)\s*,?\s*\(.*[,;].*\)", text[:200]):
                raise Unreadable("The points lie on a line, so each is one number.")
            rows = [[without_label(piece)] for piece in split_numbers(unbracketed(enclosed_text(text)))]
        else:
            _check_axes(text)
            text = enclosed_text(text)
            rows = _bit_rows(text, spec) or [_in_axis_order(row) for row in _rows(text)]
        for row in rows:
            if len(row) != dimension:
                cure = f"Put each point's {dimension} coordinates in brackets of their own."
                raise Unreadable(f"{quoted(', '.join(row))} has {plural(len(row), 'coordinate')}. {cure}")
        points = [tuple(read_number(parse(piece, dialect), budget).value for piece in row) for row in rows]
        if len(set(points)) < len(points):
            raise Unreadable("A point is given twice. Give each once.")
        if spec[SIZE] not in (None, len(points)):
            raise Unreadable(f"Give {plural(spec[SIZE] or 0, 'point')}; this has {len(points)}.")
        value = tuple(point[0] if dimension == 1 else point for point in points)
        return Reading(value, self.write(sorted(value), spec), self.typeset(value, spec).strip("$"))

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        return phrasing.items.points_text(text, spec)

    def as_reference(self, value: object, spec: Spec) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple | range) or len(value) > MAX_ITEMS:
            raise BadReference(expected(f"a list of up to {MAX_ITEMS} points", value))
        rows = [point if isinstance(point, list | tuple) else [point] for point in value]
        if any(len(row) != _dimension(spec) for row in rows):
            raise BadReference(
                f"each point must have {plural(_dimension(spec), 'coordinate')}, as `dimension` says"
            )
        points = [tuple(map(authors_number, row)) for row in rows]
        if len(set(points)) < len(points):
            raise BadReference("the key holds a point twice")
        check_key_size(len(points), spec[SIZE], "point")
        return tuple(point[0] if len(point) == 1 else point for point in points)

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        return correct(reading) if sorted(reading.value) == sorted(reference) else incorrect(reading)

    def write(self, reference: Any, spec: Spec) -> str:
        if _dimension(spec) == 1:
            return ", ".join(map(number_text, reference)) or "{}"
        return ", ".join(f"({', '.join(map(number_text, point))})" for point in reference) or "{}"

    def typeset(self, reference: Any, spec: Spec) -> str:
        rows = [point if isinstance(point, tuple) else (point,) for point in reference]
        texts = [", ".join(tree_latex(tree_of(x)) for x in row) for row in rows]
        return (
            "$"
            + (r",\ ".join(text if _dimension(spec) == 1 else f"({text})" for text in texts) or r"\emptyset")
            + "$"
        )

    def hint(self, spec: Spec) -> str:
        what = {None: "points", 1: "one point"}.get(spec[SIZE], f"{spec[SIZE]} points")
        shapes = {1: "on the line", 2: "(x, y)", 3: "(x, y, z)"}
        return f"{what} {shapes.get(_dimension(spec), f'(x1, ..., x{_dimension(spec)})')}"

    def notes(self, spec: Spec) -> tuple[str, ...]:
        return ("Give the exact coordinates of points, with commas between the points.",)

    def describe(self, spec: Spec) -> str:
        # A hint that opens with "1 point" would read like the part's marks.
        what = {None: "the points", 1: "one point"}.get(spec[SIZE], f"{spec[SIZE]} points")
        if _dimension(spec) == 1:
            return (
                f"the exact position of {what} on the line"
                if spec[SIZE] == 1
                else f"the exact positions of {what} on the line, with commas between them"
            )
        shape = {2: "x, y", 3: "x, y, z"}.get(_dimension(spec), f"x1, ..., x{_dimension(spec)}")
        return f"the exact coordinates of {what}, as ({shape}){', ...' * (spec[SIZE] != 1)}"

    def infer(self, key: str, spec: Spec) -> Spec:
        text = enclosed_text(key)
        rows = _rows(text)
        on_a_line = len(rows) == 1 and not re.search(r"(?<![A-Za-z0-9])\(.*[,;]", text)
        return spec if EMPTY.fullmatch(key) else spec.replace(dimension=1 if on_a_line else len(rows[0]))
