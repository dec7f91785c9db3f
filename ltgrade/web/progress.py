"""What a student has practised, and what to offer next."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from ltgrade.answers import KINDS
from ltgrade.bank.problem import Problem
from ltgrade.support.database import Database, Schema

_VERSION_1 = (
    """CREATE TABLE results (
        number INTEGER PRIMARY KEY, problem TEXT NOT NULL, seed TEXT NOT NULL, part TEXT NOT NULL,
        credit REAL NOT NULL, time TEXT DEFAULT CURRENT_TIMESTAMP, UNIQUE (problem, seed, part))""",
    "CREATE TABLE secret (value TEXT NOT NULL)",
    "INSERT INTO secret VALUES (hex(randomblob(16)))",
)
SCHEMA = Schema("practice database", b"ltgP", (_VERSION_1,))
_TRIED = "SELECT problem, sum(credit), count(*) FROM {} GROUP BY problem, seed ORDER BY min(number)"
_FADING = 0.7  # the weight of each variant against the next newer one
_UNTRIED, _UNTRIED_WEIGHT = 0.5, 0.5  # so what went badly comes first, then what is new, then what went well


@dataclass(frozen=True)
class Mastery:
    objective: str
    scores: tuple[float, ...]  # one for each variant, oldest first
    graded: float | None = None  # the share of the points in a course's marked work; it counts as the oldest

    @property
    def is_tried(self) -> bool:
        return bool(self.scores) or self.graded is not None

    @property
    def recent(self) -> float:
        return self._average(0) if self.is_tried else 0

    @property
    def estimate(self) -> float:
        return self._average(_UNTRIED_WEIGHT)

    def _average(self, doubt: float) -> float:
        scores = self.scores if self.graded is None else (self.graded, *self.scores)
        weighted = [(_FADING**age, score) for age, score in enumerate(reversed(scores))]
        total = sum(weight * score for weight, score in weighted) + doubt * _UNTRIED
        return total / (sum(weight for weight, _ in weighted) + doubt)


class Tried(NamedTuple):
    problem_id: str
    credit: float  # the sum over its parts
    answered: int  # how many parts have a result

    def score(self, problem: Problem) -> float:
        """A part that was skipped earns nothing. The problem may have had more parts then than now."""
        return self.credit / max(self.answered, len(judged_parts(problem)))


def objectives_of(problem: Problem) -> tuple[str, ...]:
    return problem.objectives or (topic_of(problem),)


def judged_parts(problem: Problem) -> list[str]:
    """The names of the parts that practice can call right or wrong."""
    return [part.name for part in problem.parts if not KINDS[part.kind].manual]


def topic_of(problem: Problem) -> str:
    return problem.topic or "other"


class PracticeRecord(ABC):
    secret = ""  # that a practice page's form must carry, where no link guards it
    graded: Mapping[str, float] = {}  # by objective

    @abstractmethod
    def record(self, problem_id: str, seed: str, credits: Mapping[str, Fraction]) -> None:
        """By part. Only the first result for each part of a variant counts."""

    @abstractmethod
    def variants(self) -> list[Tried]:
        """Each variant tried, oldest first."""

    def mastery(self, problems: Sequence[Problem]) -> list[Mastery]:
        """Of these problems' objectives, weakest first; among equals, those with easier problems first."""
        by_id = {problem.id: problem for problem in sorted(problems, key=_hardness)}
        scores: dict[str, list[float]] = {name: [] for one in by_id.values() for name in objectives_of(one)}
        for tried in self.variants():
            if problem := by_id.get(tried.problem_id):
                for name in objectives_of(problem):
                    scores[name].append(tried.score(problem))
        found = [Mastery(name, tuple(results), self.graded.get(name)) for name, results in scores.items()]
        return sorted(found, key=lambda mastery: mastery.estimate)

    def next_problem(self, problems: Sequence[Problem]) -> Problem:
        """The one left alone longest; of those never tried, one of the easiest."""
        last_tried = {tried.problem_id: turn for turn, tried in enumerate(self.variants())}
        shuffled = random.sample(problems, len(problems))
        return min(shuffled, key=lambda problem: (last_tried.get(problem.id, -1), _hardness(problem)))


class Progress(PracticeRecord):
    """One person's, on their own computer."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path, SCHEMA)
        self.secret = self.database.rows("SELECT value FROM secret")[0][0]

    def record(self, problem_id: str, seed: str, credits: Mapping[str, Fraction]) -> None:
        statement = "INSERT OR IGNORE INTO results (problem, seed, part, credit) VALUES (?, ?, ?, ?)"
        with self.database.transaction():
            for part, credit in credits.items():
                self.database.rows(statement, [problem_id, seed, part, max(0.0, float(credit))])

    def variants(self) -> list[Tried]:
        return [Tried(*row) for row in self.database.rows(_TRIED.format("results"))]

    def close(self) -> None:
        self.database.close()


class StudentProgress(PracticeRecord):
    """One student's, in their course's database."""

    def __init__(self, database: Database, student_id: str, graded: Mapping[str, float]) -> None:
        self._database, self._student_id, self.graded = database, student_id, graded

    def record(self, problem_id: str, seed: str, credits: Mapping[str, Fraction]) -> None:
        statement = "INSERT OR IGNORE INTO practice VALUES (NULL, ?, ?, ?, ?, ?)"
        with self._database.transaction():
            for part, credit in credits.items():
                self._database.rows(
                    statement, [self._student_id, problem_id, seed, part, max(0.0, float(credit))]
                )

    def variants(self) -> list[Tried]:
        query = _TRIED.format("practice WHERE student = ?")
        return [Tried(*row) for row in self._database.rows(query, [self._student_id])]


def _hardness(problem: Problem) -> int:
    return {"easy": 0, "hard": 2}.get(problem.difficulty, 1)
