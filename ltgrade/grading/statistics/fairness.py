"""Whether the luck of the draw mattered: were some variants, or some picked problems, harder?

Papers are drawn at random, so if it did not matter, any reshuffling of the scores among the versions
is as likely as the real one. That is a permutation test, which holds for small groups and 0/1 scores.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ltgrade.grading.statistics.samples import (
    Script,
    Settled,
    mean,
    problem_number,
    question_of,
    share_earned,
)

SHUFFLES = 4999
SHUFFLES_IN_A_LARGE_CLASS, LARGE_CLASS = 1999, 2000
ENOUGH_AS_UNEVEN = 20  # the answer is then plainly "chance", and shuffling stops (Besag and Clifford, 1991)
LEAST_STUDENTS = 6
LEVEL = 0.05


@dataclass(frozen=True)
class Version:
    question: str
    students: int
    mean: float  # the share of the problem's points earned
    example: str  # the id of one student who had it


@dataclass(frozen=True)
class Comparison:
    question: str  # whose variants are compared; empty if picked problems are
    number: str  # the place on the paper at which picked problems are compared
    students: int
    distinct: int  # how many versions there were
    versions: tuple[Version, ...]  # those that two or more had, the hardest first
    p_value: float | None  # None if too few students shared a version
    chance: float | None  # the p-value times the number of comparisons made, at most 1

    @property
    def is_uneven(self) -> bool:
        return self.chance is not None and self.chance <= LEVEL


_Groups = dict[tuple[str, str], list[tuple[float, str]]]  # (question, variant) -> (share, student id)


def compare_versions(scripts: Sequence[Script]) -> list[Comparison]:
    """One comparison for each problem that has variants, and for each place that holds picked problems."""
    tables: dict[tuple[str, str], _Groups] = defaultdict(lambda: defaultdict(list))
    for script in scripts:
        problems: dict[str, list[Settled]] = defaultdict(list)
        for part in script.parts:
            problems[question_of(part.mark)].append(part)
        for question, parts in problems.items():
            if (share := share_earned(parts)) is not None:
                mark, entry = parts[0].mark, (share, script.student.id)
                tables[question, ""][question, mark.variant].append(entry)
                tables["", problem_number(mark)][question, ""].append(entry)
    varied = {key: groups for key, groups in tables.items() if len(groups) > 1}
    p_values = {
        key: shuffle_test([[share for share, _ in group] for group in groups.values()])
        for key, groups in varied.items()
    }
    tests = sum(p_value is not None for p_value in p_values.values())
    return [_comparison(*key, groups, p_values[key], tests) for key, groups in varied.items()]


def shuffle_test(groups: Sequence[Sequence[float]]) -> float | None:
    """How often a reshuffling spreads the groups' means as widely, by the sum of squares between them."""
    shared = [group for group in groups if len(group) > 1]
    if len(shared) < 2 or sum(map(len, shared)) < LEAST_STUDENTS:
        return None
    import numpy as np

    values = np.concatenate([np.array(group, dtype=float) for group in shared])
    sizes = np.array([len(group) for group in shared])
    starts = np.cumsum(sizes) - sizes

    def spread() -> float:
        return float((np.add.reduceat(values, starts) ** 2 / sizes).sum())

    observed, as_uneven = spread() - 1e-9, 0
    generator = np.random.default_rng(0)  # the same grades give the same report
    most = SHUFFLES if len(values) < LARGE_CLASS else SHUFFLES_IN_A_LARGE_CLASS
    for shuffles in range(1, most + 1):
        generator.shuffle(values)
        as_uneven += spread() >= observed
        if as_uneven == ENOUGH_AS_UNEVEN:
            return as_uneven / shuffles
    return (as_uneven + 1) / (most + 1)


def _comparison(question: str, number: str, groups: _Groups, p_value: float | None, tests: int) -> Comparison:
    versions = [
        Version(name, len(group), mean([share for share, _ in group]), group[0][1])
        for (name, _), group in groups.items()
        if len(group) > 1
    ]
    return Comparison(
        question,
        number,
        students=sum(map(len, groups.values())),
        distinct=len(groups),
        versions=tuple(sorted(versions, key=lambda version: (version.mean, -version.students))),
        p_value=p_value,
        chance=None if p_value is None else min(1.0, p_value * tests),
    )
