"""The distribution of scores, and mastery of each objective."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, sqrt
from statistics import quantiles

from ltgrade.grading.marks import Column, StudentMarks
from ltgrade.grading.statistics.samples import Script, Settled, mean, share_earned, variance

BINS = 10
MASTERED, APPROACHING = 0.8, 0.5
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Summary:
    count: int
    mean: float
    deviation: float | None  # the sample's standard deviation; None for one score
    least: float
    quartiles: tuple[float, float, float]  # interpolated, as a spreadsheet's QUARTILE
    most: float


@dataclass(frozen=True)
class Mastery:
    objective: str
    parts: int
    students: int
    mean: float  # of the students' shares of the objective's points
    mastered: int
    approaching: int

    @property
    def struggling(self) -> int:
        return self.students - self.mastered - self.approaching


def summarise(students: Sequence[StudentMarks]) -> Summary | None:
    """Of the scores that there are, in points."""
    scores = [float(student.score) for student in students if student.score is not None]
    if not scores:
        return None
    if len(scores) == 1:
        return Summary(1, scores[0], None, scores[0], (scores[0],) * 3, scores[0])
    low, middle, high = quantiles(scores, n=4, method="inclusive")
    deviation = sqrt(variance(scores))
    return Summary(len(scores), mean(scores), deviation, min(scores), (low, middle, high), max(scores))


def histogram(students: Sequence[StudentMarks]) -> list[int]:
    """How many scores lie in each tenth of the maximum. The outer bins take what lies beyond."""
    counts = [0] * BINS
    for student in students:
        if student.score is not None and student.max:
            counts[max(0, min(BINS - 1, floor(student.score * BINS / student.max)))] += 1
    return counts


def mastery(scripts: Sequence[Script], columns: Sequence[Column]) -> list[Mastery]:
    """The weakest objective first. Each student counts on the parts that their own paper had."""
    objectives = {column.name: column.objectives for column in columns}
    shares: dict[str, list[float]] = defaultdict(list)
    for script in scripts:
        own: dict[str, list[Settled]] = defaultdict(list)
        for part in script.parts:
            for objective in objectives.get(part.mark.column, ()):
                own[objective].append(part)
        for objective, parts in own.items():
            if (share := share_earned(parts)) is not None:
                shares[objective].append(share)
    found = [
        Mastery(
            objective,
            parts=sum(objective in column.objectives and not column.voided for column in columns),
            students=len(values),
            mean=mean(values),
            mastered=sum(value + _ROUNDING >= MASTERED for value in values),
            approaching=sum(APPROACHING <= value + _ROUNDING < MASTERED for value in values),
        )
        for objective, values in shares.items()
    ]
    return sorted(found, key=lambda entry: (entry.mean, entry.objective))
