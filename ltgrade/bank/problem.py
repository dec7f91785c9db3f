"""A problem as read from its file: checked, compiled and not yet drawn."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from ltgrade.answers import KINDS
from ltgrade.answers.spec import Setting, Spec
from ltgrade.bank.books import Taught
from ltgrade.bank.data_tables import DataTable
from ltgrade.bank.figures import Figure, PictureFigure
from ltgrade.bank.language.expression import Expression, Loop
from ltgrade.bank.language.text import Text
from ltgrade.bank.notation.translation import Translation
from ltgrade.bank.pictures import Picture
from ltgrade.bank.proofs.graph import Graph
from ltgrade.bank.view import View
from ltgrade.support.errors import InputError
from ltgrade.support.yaml_nodes import Place

VOTES = "votes"  # in `pooled`: how many chose each option, by its id
_OR_REWORD = "or copy the problem with `ltgrade copy`, and reword it."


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
    last: bool  # it stays after the others, however they are shuffled
    name: str = ""  # of the mistake, for the report


@dataclass(frozen=True)
class Claim:
    """A condition that shows a line of a proof to be true, or false, for one student's numbers."""

    line: str
    condition: Expression
    must_hold: bool


@dataclass(frozen=True)
class Proof:
    graph: Graph
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class Criterion:
    id: str
    text: Text
    share: Fraction
    source: str  # of `text`, for a marker to edit


@dataclass(frozen=True)
class Part:
    name: str
    position: int  # in the file's order
    place: Place
    ask: Text
    settings: Spec  # without what `per_student` and the options add
    per_student: Mapping[Setting[Any], Expression | Text]
    points: Fraction
    answer: Expression | Text | None
    solution: Text | None
    mistakes: tuple[Mistake, ...]
    accept: tuple[Check, ...]
    options: tuple[Option, ...]
    proof: Proof | None  # if the options are the lines of one
    shuffle: bool
    penalty: Fraction  # a share of the points
    rubric: tuple[Criterion, ...]
    follow: Fraction
    plausible: Expression | None
    fixed: bool
    depends_on: tuple[str, ...]  # earlier parts, directly or not
    needs: tuple[str, ...]  # earlier parts that its words refer to
    view: View  # what its solution and its rubric can see
    pooled: Text | None = None  # of a poll: what to project from the whole class's votes

    @property
    def kind(self) -> str:
        return self.settings.kind

    @cached_property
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
    figures: Mapping[str, Figure | PictureFigure]
    tables: Mapping[str, DataTable]
    parts: tuple[Part, ...]
    minutes: int | None = None  # that the whole problem should take
    taught: Taught = field(default_factory=dict)
    release_format: int = 1  # the oldest whose readers all know its keys
    cited: int = 0  # so many of the first parts must stay, since the text names one by its letter
    left_out: tuple[Part, ...] = ()  # not asked, though a solution or a mistake may use their keys
    translation: Translation = field(default_factory=Translation)

    @property
    def topic(self) -> str:
        """The folder that it is in, below `problems`."""
        return self.id.rpartition("/")[0]

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))

    @property
    def pictures(self) -> dict[str, Picture]:
        """By the path that the problem gives."""
        return {f.file: f.picture for f in self.figures.values() if isinstance(f, PictureFigure)}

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
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> dict[str, Part]:
        return {part.name: part for part in (*self.parts, *self.left_out)}

    def parts_from(self, name: str) -> list[Part]:
        """That part and those after it in the file, asked or not."""
        start = self.part(name).position
        return [part for part in self._by_name.values() if part.position >= start]

    def only(self, names: Collection[str]) -> "Problem":
        """The problem with just these parts, in its own order; with no names, all of it."""
        if not names or list(names) == self.part_names:
            return self
        if (asked := frozenset(names)) not in self._selections:
            self._selections[asked] = self._select(names)
        return self._selections[asked]

    @cached_property
    def _selections(self) -> dict[frozenset[str], "Problem"]:
        """Each is made once, since grading caches by a problem's identity."""
        return {}

    def _select(self, names: Collection[str]) -> "Problem":
        for name in names:
            if name not in self.part_names:
                cure = f"Its parts are {', '.join(self.part_names)}."
                raise InputError(f"`{self.id}` has no part `{name}`", cure=cure)
        if lacking := [f"`{name}`" for name in self.part_names[: self.cited] if name not in names]:
            cure = f"Add {' and '.join(lacking)} to `parts`; {_OR_REWORD}"
            raise InputError(f"the text of `{self.id}` names a part by a letter that would change", cure=cure)
        kept = tuple(part for part in self.parts if part.name in names)
        for part in kept:
            if lacking := [f"`{name}`" for name in self._required_by(part) if name not in names]:
                what = f"the part `{part.name}` of `{self.id}` builds on {' and '.join(lacking)}"
                cure = f"Add {' and '.join(lacking)} to `parts`, or leave `{part.name}` out too; {_OR_REWORD}"
                raise InputError(f"{what}, which would be left out", cure=cure)
        return replace(self, parts=kept, left_out=tuple(p for p in self.parts if p.name not in names))

    def _required_by(self, part: Part) -> list[str]:
        required = {part.name}
        for other in reversed(self.parts):
            if other.name in required:
                required.update(other.depends_on, other.needs)
        return [name for name in self.part_names if name in required and name != part.name]
