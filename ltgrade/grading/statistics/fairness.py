"""Whether the luck of the draw mattered: were some variants, or some picked problems, harder?

Papers are drawn at random, so if it did not matter, any reshuffling of the scores among the versions
is as likely as the real one. That is a permutation test, which holds for small groups and 0/1 scores.
Most problems have more variants than students, so variants are also grouped by each value drawn.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import fmean
from typing import Any, NamedTuple

from ltgrade.grading.statistics.papers import (
    ScoredPaper,
    SettledPart,
    problem_number,
    question_of,
    share_earned,
)

MIN_SHUFFLES = 1999
SHUFFLES_PER_COMPARISON = 100  # so that a clear difference still shows once the comparisons are allowed for
ENOUGH_AS_EXTREME = 20  # the answer is then plainly "chance", and shuffling stops (Besag and Clifford, 1991)
MIN_STUDENTS = 6
MAX_VALUES = 8  # a number with more is compared by its low, middle and high third
SIGNIFICANCE = 0.05

Draws = Mapping[str, Mapping[str, Any]]  # by `PartMark.variant`: the drawn values, by name


@dataclass(frozen=True)
class Version:
    what: str  # a drawn value or range, a picked problem's name, or a variant's id
    students: int
    mean: float  # the share of the problem's points earned
    example: str  # the id of one student who had it


@dataclass(frozen=True)
class Comparison:
    question: str  # whose variants are compared; empty if picked problems are
    number: str  # the place on the paper at which picked problems are compared
    drawn: str  # the name of the value that groups the variants; empty if they are compared whole
    students: int
    versions: tuple[Version, ...]  # those that two or more had, the hardest first
    p_value: float | None = None  # None if too few students shared a version
    adjusted_p: float | None = None  # Bonferroni: the p-value times the number of comparisons, at most 1

    @property
    def is_uneven(self) -> bool:
        return self.adjusted_p is not None and self.adjusted_p <= SIGNIFICANCE


class _Attempt(NamedTuple):
    student: str
    question: str
    variant: str
    share: float


_Groups = Mapping[str, Sequence[_Attempt]]


def compare_versions(papers: Sequence[ScoredPaper], draws: Draws | None = None) -> list[Comparison]:
    """Compares the variants of each problem, and the problems picked for each place on the paper."""
    by_question, by_number = _attempts(papers)
    groupings = [
        (question, "", drawn, groups)
        for question, attempts in by_question.items()
        for drawn, groups in _groupings(attempts, draws or {})
    ]
    groupings += [("", n, "", _grouped(tried, [a.question for a in tried])) for n, tried in by_number.items()]
    groupings = [grouping for grouping in groupings if len(grouping[-1]) > 1]
    tests = sum(_can_be_tested([len(group) for group in groups.values()]) for *_, groups in groupings)
    shuffles = max(MIN_SHUFFLES, SHUFFLES_PER_COMPARISON * tests)
    found = []
    for question, number, drawn, groups in groupings:
        comparison = Comparison(question, number, drawn, sum(map(len, groups.values())), _versions(groups))
        p_value = permutation_test(
            [[attempt.share for attempt in group] for group in groups.values()], shuffles
        )
        if p_value is not None:
            comparison = replace(comparison, p_value=p_value, adjusted_p=min(1.0, p_value * tests))
        found.append(comparison)
    return found


def permutation_test(groups: Sequence[Sequence[float]], max_shuffles: int = MIN_SHUFFLES) -> float | None:
    """The p-value of the between-group sum of squares; None if the groups are too small."""
    if not _can_be_tested([len(group) for group in groups]):
        return None
    import numpy as np

    shared = [group for group in groups if len(group) > 1]
    values = np.array([value for group in shared for value in group], dtype=float)
    sizes = np.array([len(group) for group in shared])
    starts = np.cumsum(sizes) - sizes

    def spread() -> float:
        return float((np.add.reduceat(values, starts) ** 2 / sizes).sum())

    observed, as_extreme = spread() - 1e-9, 0
    generator = np.random.default_rng(0)  # the same grades give the same report
    for shuffles in range(1, max_shuffles + 1):
        generator.shuffle(values)
        as_extreme += spread() >= observed
        if as_extreme == ENOUGH_AS_EXTREME:
            return as_extreme / shuffles
    return (as_extreme + 1) / (max_shuffles + 1)


def _can_be_tested(sizes: Sequence[int]) -> bool:
    shared = [size for size in sizes if size > 1]
    return len(shared) > 1 and sum(shared) >= MIN_STUDENTS


def _attempts(papers: Sequence[ScoredPaper]) -> tuple[_Groups, _Groups]:
    """Each student's result on each problem: by the problem, and by its place on the paper."""
    by_question, by_number = defaultdict(list), defaultdict(list)
    for paper in papers:
        problems: dict[str, list[SettledPart]] = defaultdict(list)
        for part in paper.parts:
            problems[question_of(part.mark)].append(part)
        for question, parts in problems.items():
            if (share := share_earned(parts)) is not None:
                attempt = _Attempt(paper.student.id, question, parts[0].mark.variant, share)
                by_question[question].append(attempt)
                by_number[problem_number(parts[0].mark)].append(attempt)
    return by_question, by_number


def _groupings(attempts: Sequence[_Attempt], draws: Draws) -> Iterator[tuple[str, _Groups]]:
    """Groups the attempts by whole variant, then by each drawn value. The scores play no part in it."""
    whole = _grouped(attempts, [attempt.variant for attempt in attempts])
    yield "", whole
    names = list(draws.get(attempts[0].variant, ()))
    for name in names:
        values = {variant: draws.get(variant, {}).get(name) for variant in whole}
        labels = _labels([values[attempt.variant] for attempt in attempts])
        if labels and len(groups := _grouped(attempts, labels)) < len(whole):
            yield name, groups


def _labels(values: Sequence[Any]) -> list[str]:
    """A group's name for each value; none if the values are too many and have no order."""
    if all(type(value) in (int, Fraction) and abs(value.numerator) < 10**100 for value in values):
        numbers = [value.numerator / value.denominator for value in values]
        if len(distinct := set(numbers)) <= MAX_VALUES:
            names = {number: f"{number:.10g}" for number in distinct}
            return [names[number] for number in numbers]
        ranked = sorted(numbers)
        low, high = ranked[len(ranked) // 3], ranked[2 * len(ranked) // 3]
        thirds = (f"up to {low:.10g}", f"over {low:.10g}, up to {high:.10g}", f"over {high:.10g}")
        return [thirds[bisect_left((low, high), number)] for number in numbers]
    texts: list[str] = []
    seen: set[str] = set()
    for value in values:
        texts.append(_text(value))
        seen.add(texts[-1])
        if len(seen) > MAX_VALUES:
            return []
    return texts


def _text(value: Any) -> str:
    if isinstance(value, Mapping):
        return _text(list(value.values()))
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_text, value))})"
    is_huge = isinstance(value, int | Fraction) and max(abs(value.numerator), value.denominator) >= 10**100
    return "a long number" if is_huge else str(value)


def _grouped(attempts: Sequence[_Attempt], labels: Sequence[str]) -> _Groups:
    groups = defaultdict(list)
    for attempt, label in zip(attempts, labels, strict=True):
        groups[label].append(attempt)
    return groups


def _versions(groups: _Groups) -> tuple[Version, ...]:
    versions = [
        Version(what, len(group), fmean(attempt.share for attempt in group), group[0].student)
        for what, group in groups.items()
        if len(group) > 1
    ]
    return tuple(sorted(versions, key=lambda version: (version.mean, -version.students)))
