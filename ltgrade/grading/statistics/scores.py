"""The distribution of scores, and mastery of each objective."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from statistics import fmean, quantiles, stdev

from ltgrade.grading.marks import Column, StudentMarks
from ltgrade.grading.statistics.papers import ScoredPaper, SettledPart, share_earned

BINS = 10
MASTERED, APPROACHING = 0.8, 0.5
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Summary:
    count: int
    mean: float
    stdev: float | None  # the sample standard deviation; None for one score
    minimum: float
    quartiles: tuple[float, float, float]  # interpolated, as a spreadsheet's QUARTILE
    maximum: float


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
    """Summary statistics of the scores, in points; None if nobody has one."""
    scores = [float(student.score) for student in students if student.score is not None]
    if not scores:
        return None
    if len(scores) == 1:
        return Summary(1, scores[0], None, scores[0], (scores[0],) * 3, scores[0])
    low, middle, high = quantiles(scores, n=4, method="inclusive")
    return Summary(len(scores), fmean(scores), stdev(scores), min(scores), (low, middle, high), max(scores))


def histogram(students: Sequence[StudentMarks]) -> list[int]:
    """How many scores lie in each tenth of the maximum. The outer bins take what lies beyond."""
    counts = [0] * BINS
    for student in students:
        if student.score is not None and student.max:
            counts[max(0, min(BINS - 1, floor(student.score * BINS / student.max)))] += 1
    return counts


def mastery(papers: Sequence[ScoredPaper], columns: Sequence[Column]) -> list[Mastery]:
    """Mastery of each objective, the weakest first. A student counts on the parts of their own paper."""
    objectives = {column.name: column.objectives for column in columns}
    shares: dict[str, list[float]] = defaultdict(list)
    for paper in papers:
        own: dict[str, list[SettledPart]] = defaultdict(list)
        for part in paper.parts:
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
            mean=fmean(values),
            mastered=sum(value + _ROUNDING >= MASTERED for value in values),
            approaching=sum(APPROACHING <= value + _ROUNDING < MASTERED for value in values),
        )
        for objective, values in shares.items()
    ]
    return sorted(found, key=lambda entry: (entry.mean, entry.objective))
