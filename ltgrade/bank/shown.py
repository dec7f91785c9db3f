"""A problem as one student sees it. Nothing here tells an answer; all text is Markdown."""

from dataclasses import dataclass
from fractions import Fraction

from ltgrade.answers.spec import Spec


@dataclass(frozen=True)
class ShownOption:
    letter: str
    text: str
    penalty: Fraction | None = None  # the points that a poll's toxic option costs; it is openly marked


@dataclass(frozen=True)
class ShownPart:
    name: str  # "samples"
    label: str  # "1b": the key in the answer file
    ask: str
    spec: Spec
    points: Fraction
    options: tuple[ShownOption, ...] = ()


@dataclass(frozen=True)
class ShownProblem:
    number: int
    title: str
    text: str
    parts: tuple[ShownPart, ...]

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))
