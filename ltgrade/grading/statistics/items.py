"""Classical test theory: each part's difficulty and discrimination, and the whole paper's reliability."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import atanh, isclose, sqrt
from statistics import correlation, fmean, variance

from ltgrade.grading.marks import Column, PartMark
from ltgrade.grading.statistics.papers import ScoredPaper, problem_number

FEW_STUDENTS = 30  # below this, correlations are mostly noise


@dataclass(frozen=True)
class PartStatistics:
    column: Column
    label: str  # its commonest place on a paper
    settled: int
    waiting: int
    blank: int
    credit: float | None  # the mean share earned: the classical difficulty index, high when easy
    discrimination: float | None  # the correlation with the share earned on the rest of the paper

    @property
    def is_inverted(self) -> bool:
        """Whether stronger students did worse, beyond doubt (Fisher's z, one-sided 2.5%)."""
        if self.discrimination is None or self.settled < 10:
            return False
        return atanh(max(-0.999, min(0.0, self.discrimination))) * sqrt(self.settled - 3) < -1.96


@dataclass(frozen=True)
class Reliability:
    alpha: float
    standard_error: float  # of one student's score, in points
    students: int
    items: int


def part_statistics(papers: Sequence[ScoredPaper], columns: Sequence[Column]) -> list[PartStatistics]:
    """Each part's difficulty and discrimination, among the students who had it."""
    credits: dict[str, list[float]] = defaultdict(list)
    paired: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for paper in papers:
        worth = sum(part.worth for part in paper.parts)
        earned = sum(part.worth * part.credit for part in paper.parts)
        for mark, own_worth, credit in paper.parts:
            credits[mark.column].append(credit)
            if worth - own_worth > 1e-9:
                here, elsewhere = paired[mark.column]
                here.append(credit)
                elsewhere.append((earned - own_worth * credit) / (worth - own_worth))
    marks = [part for paper in papers for part in paper.student.parts]
    waiting = Counter(mark.column for mark in marks if mark.needs_review)
    blank = Counter(mark.column for mark in marks if mark.status == "blank")
    places = Counter((mark.column, mark.label) for mark in marks)
    labels = dict(place for place, _ in reversed(places.most_common()))
    return [
        PartStatistics(
            column,
            labels[column.name],
            len(credits[column.name]),
            waiting[column.name],
            blank[column.name],
            fmean(credits[column.name]) if credits[column.name] else None,
            _discrimination(*paired[column.name]),
        )
        for column in columns
        if column.name in labels
    ]


def _discrimination(credits: Sequence[float], rest: Sequence[float]) -> float | None:
    return correlation(credits, rest) if _varies(credits) and _varies(rest) else None


def _varies(values: Sequence[float]) -> bool:
    """Whether there are three or more values, which differ by more than rounding error."""
    return len(values) >= 3 and not isclose(min(values), max(values), abs_tol=1e-9)


def reliability_by_problem(papers: Sequence[ScoredPaper]) -> Reliability | None:
    """Cronbach's alpha with each numbered problem as one item.

    A problem's parts build on each other, so taking them as items would flatter the paper. Under `pick`,
    an item is whichever problem stands at that number, so the luck of the draw counts as error.
    """
    return _reliability(papers, problem_number)


def reliability_by_part(papers: Sequence[ScoredPaper]) -> Reliability | None:
    """Cronbach's alpha over parts, as an LMS would give it; None unless all had the same parts."""
    layouts = {frozenset(part.column for part in paper.student.parts) for paper in papers}
    return _reliability(papers, lambda mark: mark.column) if len(layouts) == 1 else None


def _reliability(papers: Sequence[ScoredPaper], item_of: Callable[[PartMark], str]) -> Reliability | None:
    # A part that still waits for most students is left out; then so is a student with any other waiting.
    balance: Counter[str] = Counter()
    for paper in papers:
        for mark in paper.student.parts:
            balance[mark.column] += -1 if mark.needs_review else 1
    rows = []
    for paper in papers:
        if not any(mark.needs_review and balance[mark.column] >= 0 for mark in paper.student.parts):
            row: dict[str, float] = defaultdict(float)
            for mark, worth, credit in paper.parts:
                if worth and balance[mark.column] >= 0:
                    row[item_of(mark)] += worth * credit
            rows.append(row)
    items = sorted({item for row in rows for item in row})
    totals = [sum(row.values()) for row in rows]
    if len(items) < 2 or not _varies(totals):
        return None
    total_variance = variance(totals)
    item_variances = sum(variance(row[item] for row in rows) for item in items)
    alpha = len(items) / (len(items) - 1) * (1 - item_variances / total_variance)
    return Reliability(alpha, sqrt(total_variance * min(1, max(0, 1 - alpha))), len(rows), len(items))
