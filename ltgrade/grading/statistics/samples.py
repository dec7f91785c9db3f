"""The marks in the form that every statistic starts from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import fsum, sqrt
from string import ascii_lowercase
from typing import NamedTuple

from ltgrade.grading.marks import WAITING, Grades, PartMark, StudentMarks

_UNSETTLED = WAITING | {"void"}


class Settled(NamedTuple):
    """A part whose mark is final and says something: it neither waits for a person nor is void."""

    mark: PartMark
    worth: float
    credit: float


class Script(NamedTuple):
    """One student's marked paper."""

    student: StudentMarks
    parts: list[Settled]


def scripts_of(grades: Grades) -> list[Script]:
    return [
        Script(
            student,
            [
                Settled(part, _float(part.worth), _float(part.credit))
                for part in student.parts
                if part.status not in _UNSETTLED
            ],
        )
        for student in grades.students
        if student.parts
    ]


def _float(number: Fraction) -> float:
    return number.numerator / number.denominator  # several times as fast as float(), on every part


def by_column(scripts: Iterable[Script]) -> dict[str, list[Settled]]:
    columns = defaultdict(list)
    for script in scripts:
        for part in script.parts:
            columns[part.mark.column].append(part)
    return dict(columns)


def problem_number(mark: PartMark) -> str:
    """The 3 of `3b`. Under `pick`, students have different problems at the same number."""
    return mark.label.rstrip(ascii_lowercase)


def question_of(mark: PartMark) -> str:
    return mark.column.rpartition(":")[0]


def share_earned(parts: Sequence[Settled]) -> float | None:
    """Of the parts' points; None if they have none."""
    worth = sum(part.worth for part in parts)
    return sum(part.worth * part.credit for part in parts) / worth if worth else None


def mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def variance(values: Sequence[float]) -> float:
    """Of a sample of two or more. What is only rounding error counts as none."""
    centre = mean(values)
    spread = fsum((value - centre) ** 2 for value in values) / (len(values) - 1)
    return spread if spread > 1e-20 * max(1, centre**2) else 0.0


def correlation(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    """Pearson's; None below three pairs, or if either side never varies."""
    if len(xs) < 3 or not (scale := sqrt(variance(xs) * variance(ys))):
        return None
    mean_x, mean_y = mean(xs), mean(ys)
    covariance = fsum((x - mean_x) * (y - mean_y) for x, y in zip(xs, ys, strict=True)) / (len(xs) - 1)
    return max(-1.0, min(1.0, covariance / scale))
