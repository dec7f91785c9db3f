"""An assignment as groups of questions, from each of which a system draws one for a student.

Groups draw independently, so whatever shares a student's numbers must be one question.
"""

import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from ltgrade.bank.candidates import candidates
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.language.randomness import Stream, keyed_hash
from ltgrade.bank.problem import Part, Problem
from ltgrade.bank.shown import ShownProblem
from ltgrade.bank.variant import Variant
from ltgrade.lms.quizzes.gaps import CannotMark, Marking, NumberGap
from ltgrade.lms.quizzes.marking import marking_of
from ltgrade.lms.quizzes.systems import QuizSystem
from ltgrade.release.assignment import Assignment, Slot
from ltgrade.release.papers import Problems, next_use
from ltgrade.support.wording import plural

Fate = Literal["marked", "approximated", "ta", "omitted"]

_TRIES_PER_VARIANT = 5  # a draw that repeats an earlier one is passed over
_SEED_LENGTH = 16


@dataclass(frozen=True)
class Settings:
    system: QuizSystem
    variants: int
    omit: bool = False  # leave out what would go to a TA
    approximate: bool = False  # let the system mark a part if only its partial credit differs


@dataclass(frozen=True)
class Drawn:
    name: str  # the problem's id, with "#2" for its second use
    number: int  # of the version
    variant: Variant
    shown: ShownProblem
    seed: str  # with which `ltgrade preview` shows this variant; empty if it would show another


@dataclass(frozen=True)
class Question:
    drawn: Drawn
    asked: Mapping[str, Marking | None]  # by part; None for all of them, or for none, since a TA marks them
    points: Fraction
    title: str

    @property
    def is_for_ta(self) -> bool:
        return None in self.asked.values()


@dataclass(frozen=True)
class Outcome:
    """What became of one part, in all its versions."""

    problem: str
    part: str
    fate: Fate
    reasons: tuple[str, ...] = ()
    could_approximate: bool = False


@dataclass(frozen=True)
class Group:
    pools: tuple[tuple[Question, ...], ...]  # the versions of a question; one pool for each problem

    @property
    def points(self) -> Fraction:
        return self.pools[0][0].points

    @property
    def title(self) -> str:
        first = self.pools[0][0]
        several = f"one of {len(self.pools)} problems{', for a TA' * first.is_for_ta}"
        return first.title if len(self.pools) == 1 else several


@dataclass
class Quiz:
    assignment: Assignment
    groups: list[Group] = field(default_factory=list)
    spares: list[Group] = field(default_factory=list)  # candidates of a `pick` that fit no group
    outcomes: list[Outcome] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def questions(self) -> list[Question]:
        """Every version that a student can get."""
        return [question for group in self.groups for pool in group.pools for question in pool]

    @property
    def points(self) -> Fraction:
        return sum((group.points for group in self.groups), Fraction(0))


@dataclass(frozen=True)
class _Converted:
    name: str
    pools: tuple[tuple[Question, ...], ...]  # in the order in which a student meets them

    @property
    def shape(self) -> list[tuple[Fraction, bool]]:
        return [(pool[0].points, pool[0].is_for_ta) for pool in self.pools]


def build_quiz(assignment: Assignment, problems: Problems, settings: Settings) -> Quiz:
    quiz = Quiz(assignment)
    if not assignment.seed:  # with a known seed, anyone who has ltgrade could export the same keys
        assignment = replace(assignment, seed=secrets.token_urlsafe(24))
        quiz.notes.append("The assignment has no `seed`, so another export will have other numbers.")
    if assignment.versions:
        quiz.notes.append(
            f"Each problem has {len(assignment.versions)} versions, but {settings.system.name} draws one "
            "for each question by itself, so students do not get whole versions."
        )
    uses: Counter[str] = Counter()
    for index, slot in enumerate(assignment.slots):
        converted, own = [], replace(settings, variants=slot.versions or settings.variants)
        for problem_id in _candidates(assignment, index, uses):
            name = next_use(problem_id, uses)
            points = None if slot.points is None else slot.points / slot.pick
            problem = problems.load(problem_id).only(slot.parts)
            versions = _versions(assignment, problem, name, points, own.variants)
            converted.append(_convert(versions, own, quiz))
        _arrange(converted, slot, quiz)
    gaps = (gap for q in quiz.questions for marking in filter(None, q.asked.values()) for gap in marking.gaps)
    if settings.system.reads_leading_number and any(isinstance(gap, NumberGap) for gap in gaps):
        quiz.notes.append(
            f"{settings.system.name} reads only the number at the start of a box, "
            "so it takes 18000/7 for 18000, right or wrong. Each box tells students so."
        )
    return quiz


def _candidates(assignment: Assignment, index: int, uses: Mapping[str, int]) -> list[str]:
    """The problems of one entry, in a seeded order. If enough is left, none that is met anyway."""
    slot = assignment.slots[index]
    if slot.pick == len(slot.candidates):
        return list(slot.candidates)
    taken = {name for s in assignment.slots if s.pick == len(s.candidates) for name in s.candidates}
    taken.update(uses)
    order = Stream(assignment.seed, assignment.id, "quiz", index).shuffled(list(slot.candidates))
    order.sort(key=taken.__contains__)
    if slot.versions == 1:
        return order[: slot.pick]
    kept = max(slot.pick, sum(name not in taken for name in order))
    # Where a later entry picks from the same problems, some are left for it.
    later = sum(
        other.pick
        for other in assignment.slots[index + 1 :]
        if other.pick < len(other.candidates) and not set(other.candidates).isdisjoint(order)
    )
    return order[: max(slot.pick, kept * slot.pick // (slot.pick + later))]


def _versions(
    assignment: Assignment, problem: Problem, name: str, points: Fraction | None, wanted: int
) -> list[Drawn]:
    found: dict[ShownProblem, Drawn] = {}
    for number in range(wanted * _TRIES_PER_VARIANT):
        # No student's id holds a space, so these draws are nobody's.
        seed = keyed_hash(assignment.seed, assignment.id, f"quiz {number}", name)[:_SEED_LENGTH]
        variant = draw_variant(problem, seed)
        shown = variant.shown(1, points)
        if shown not in found:
            _, first = next(candidates(problem, seed, lambda refusal: None))
            found[shown] = Drawn(name, len(found) + 1, variant, shown, seed * (first.draws == variant.draws))
        if len(found) == wanted:
            break
    return list(found.values())


def _convert(versions: Sequence[Drawn], settings: Settings, quiz: Quiz) -> _Converted:
    name, problem = versions[0].name, versions[0].variant.problem
    if len(versions) < settings.variants:
        quiz.notes.append(f"{name} gave only {plural(len(versions), 'different version')}.")
    marked: dict[str, list[Marking]] = {}
    for_ta = []
    for part in problem.parts:
        outcome, markings = _decide(versions, part, settings)
        quiz.outcomes.append(outcome)
        if outcome.fate == "ta":
            for_ta.append(part.name)
        elif outcome.fate != "omitted":
            marked[part.name] = markings
    pools = list(_marked_pools(versions, marked, settings.system))
    if for_ta:
        pools.append(tuple(_question(drawn, dict.fromkeys(for_ta), ", for a TA") for drawn in versions))
    return _Converted(name, tuple(pools))


def _decide(versions: Sequence[Drawn], part: Part, settings: Settings) -> tuple[Outcome, list[Marking]]:
    """A part fares alike in all versions, so that all students are marked alike."""
    name, system = versions[0].name, settings.system
    otherwise: Fate = "omitted" if settings.omit else "ta"
    offers_none = any(drawn.variant.reference(part.name) == () for drawn in versions)
    try:
        markings = [marking_of(drawn.variant, part, system, offers_none) for drawn in versions]
        if not system.has_cloze and len({len(marking.gaps) for marking in markings}) > 1:
            raise CannotMark(f"the list's length varies, and {system.name} needs a question for each item")
    except CannotMark as reason:
        return Outcome(name, part.name, otherwise, (str(reason),)), []
    reasons = tuple(dict.fromkeys(reason for marking in markings for reason in marking.differences))
    if not reasons:
        return Outcome(name, part.name, "marked"), markings
    if settings.approximate:
        return Outcome(name, part.name, "approximated", reasons), markings
    return Outcome(name, part.name, otherwise, reasons, could_approximate=True), []


def _marked_pools(
    versions: Sequence[Drawn], marked: Mapping[str, Sequence[Marking]], system: QuizSystem
) -> Iterator[tuple[Question, ...]]:
    if system.has_cloze:
        if marked:
            yield tuple(
                _question(drawn, {part: markings[index] for part, markings in marked.items()}, "")
                for index, drawn in enumerate(versions)
            )
        return
    for part, markings in marked.items():
        boxes = len(markings[0].gaps)
        for box in range(boxes):
            suffix = f":{part}{f' {box + 1}' * (boxes > 1)}"
            yield tuple(
                _question(drawn, {part: replace(marking, gaps=(marking.gaps[box],))}, suffix, boxes)
                for drawn, marking in zip(versions, markings, strict=True)
            )


def _question(drawn: Drawn, asked: Mapping[str, Marking | None], suffix: str, shares: int = 1) -> Question:
    points = sum((part.points for part in drawn.shown.parts if part.name in asked), Fraction(0))
    return Question(drawn, asked, points / shares, drawn.name + suffix)


def _arrange(converted: Sequence[_Converted], slot: Slot, quiz: Quiz) -> None:
    """Deals a `pick`'s problems into piles, one for each pick, so that none can be drawn twice.

    A group has one value for all its questions, so only problems that split alike can share a pile.
    """
    usable = [problem for problem in converted if problem.pools]
    shapes = Counter(str(problem.shape) for problem in usable)
    if slot.pick < len(converted):
        usable.sort(key=lambda problem: -shapes[str(problem.shape)])
    piles = [[problem] for problem in usable[: slot.pick]]
    for problem in usable[slot.pick :]:
        if fitting := [pile for pile in piles if pile[0].shape == problem.shape]:
            min(fitting, key=len).append(problem)
        else:
            quiz.spares += [Group((pool,)) for pool in problem.pools]
            quiz.notes.append(
                f"{problem.name} is never picked: its points split into other questions than those of "
                f"{piles[0][0].name}, and one random draw cannot mix the two."
            )
    for pile in piles:
        quiz.groups += [Group(pools) for pools in zip(*(problem.pools for problem in pile), strict=True)]
