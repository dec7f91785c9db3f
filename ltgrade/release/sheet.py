"""Everything on one student's paper. Student pages are rendered from this alone, so they cannot leak."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ltgrade.bank.shown import ShownPart, ShownProblem
from ltgrade.release.assignment import PageStyle
from ltgrade.support.sums import exact_sum


@dataclass(frozen=True)
class Sheet:
    assignment: str  # its id
    title: str
    course: str
    student: str  # their id
    name: str  # empty on a numbered copy, which has a line to write it on
    paper: str  # "7F3K-9QXA"
    problems: tuple[ShownProblem, ...]
    due: str = ""  # ready to print
    instructions: str = ""  # Markdown
    hand_in: str = ""  # Markdown
    style: PageStyle = field(default_factory=PageStyle)
    large_print: bool = False
    version: str = ""  # "A", if the assignment has several
    is_shared: bool = False  # whether classmates are meant to have some of the same numbers
    as_issued: tuple[ShownProblem, ...] = ()  # `problems` before any rewording
    is_copy: bool = False  # numbered, and so nobody's until it is handed out

    @property
    def points(self) -> Fraction:
        return exact_sum(problem.points for problem in self.problems)

    def parts(self) -> Iterator[ShownPart]:
        return (part for problem in self.problems for part in problem.parts)

    def without(self, labels: Collection[str]) -> "Sheet":
        """Without these parts, and without any problem that has no other."""
        if not labels:
            return self
        kept = (replace(p, parts=tuple(q for q in p.parts if q.label not in labels)) for p in self.problems)
        return replace(self, problems=tuple(problem for problem in kept if problem.parts), as_issued=())
