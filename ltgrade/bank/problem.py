"""A problem as read from its file: checked, compiled and not yet drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from ltgrade.answers import KINDS
from ltgrade.answers.spec import Setting, Spec
from ltgrade.bank.figures import Figure
from ltgrade.bank.language.expression import Expression, Loop
from ltgrade.bank.language.text import Text
from ltgrade.bank.notation.translation import Translation
from ltgrade.support.yaml_nodes import Place


@dataclass(frozen=True)
class Mistake:
    name: str
    place: Place
    answer: Expression | Text | None
    matches: Expression | None
    when: Expression | None
    feedback: Text
    credit: Fraction


@dataclass(frozen=True)
class Check:
    condition: Expression
    otherwise: Text | None
    credit: Fraction = Fraction(0)


@dataclass(frozen=True)
class Option:
    id: str
    text: Text
    correct: Expression | None
    when: Expression | None
    each: Loop | None
    feedback: Text | None
    credit: Fraction
    toxic: bool


@dataclass(frozen=True)
class Criterion:
    id: str
    text: Text
    share: Fraction


@dataclass(frozen=True)
class Part:
    name: str
    place: Place
    ask: Text
    settings: Spec  # without what `per_student` and the options add
    per_student: Mapping[Setting[Any], Expression]
    points: Fraction
    answer: Expression | Text | None
    solution: Text | None
    mistakes: tuple[Mistake, ...]
    accept: tuple[Check, ...]
    options: tuple[Option, ...]
    shuffle: bool
    penalty: Fraction  # a share of the points
    rubric: tuple[Criterion, ...]
    follow: Fraction
    plausible: Expression | None
    fixed: bool
    depends_on: tuple[str, ...]  # earlier parts, directly or not

    @property
    def kind(self) -> str:
        return self.settings.kind

    @property
    def is_open_poll(self) -> bool:
        """Every option but the toxic one earns the point."""
        return KINDS[self.kind].is_vote and all(option.correct is None for option in self.options)


@dataclass(frozen=True, eq=False)
class Problem:
    id: str
    file: str
    source: str
    title: str
    objectives: tuple[str, ...]
    difficulty: str
    draws: Mapping[str, Expression]
    lets: Mapping[str, Expression]
    requires: tuple[Expression, ...]
    text: Text
    figures: Mapping[str, Figure]
    parts: tuple[Part, ...]
    translation: Translation = field(default_factory=Translation, kw_only=True)

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(part.kind for part in self.parts))

    @property
    def is_poll(self) -> bool:
        return all(KINDS[part.kind].is_vote for part in self.parts)

    @property
    def has_construction(self) -> bool:
        return any(part.accept for part in self.parts)

    @cached_property
    def part_names(self) -> list[str]:
        return [part.name for part in self.parts]

    def part(self, name: str) -> Part:
        return self.parts[self.part_names.index(name)]
