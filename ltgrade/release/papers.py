"""Drawing a student's paper, and freezing it."""

import hashlib
import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol

from ltgrade.bank import values
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.language.randomness import Stream, keyed_hash
from ltgrade.bank.problem import Problem
from ltgrade.bank.shown import SHOWN, ShownProblem
from ltgrade.bank.variant import Variant
from ltgrade.release.assignment import Assignment, Slot
from ltgrade.release.sheet import Sheet

_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LONGEST_KEPT_LET = 1000  # characters of JSON; a longer value is kept as its hash


class Problems(Protocol):
    """A library, or a release."""

    def load(self, problem_id: str) -> Problem: ...


@dataclass(frozen=True)
class Question:
    name: str  # the problem's id, with "#2" for its second use on a paper
    slot: int
    source: str  # the digest of the source that grades it
    draws: Mapping[str, Any]
    lets: Mapping[str, Any]  # as JSON: only ever compared
    order: Mapping[str, list[str]]
    references: Mapping[str, str]
    shown: ShownProblem
    first_shown: ShownProblem | None = None  # if it was reworded since

    @property
    def as_issued(self) -> ShownProblem:
        """Decisions and a browser's drafts are tied to these words, so new ones disturb neither."""
        return self.first_shown or self.shown

    @property
    def problem_id(self) -> str:
        base, _, use = self.name.rpartition("#")
        return base if base and use.isdigit() else self.name


@dataclass(frozen=True)
class Paper:
    student: str
    code: str
    questions: tuple[Question, ...]
    version: str = ""  # "A", if the assignment has several

    @property
    def key(self) -> dict[str, str]:
        """The recorded right answers, by label."""
        return {part.label: q.references[part.name] for q in self.questions for part in q.shown.parts}


def plain_code(code: str) -> str:
    """A paper code however it was retyped."""
    return re.sub(r"[\W_]", "", code).upper().translate(_LOOK_ALIKES)


@dataclass(frozen=True)
class Pick:
    """A problem's place on one student's paper."""

    name: str
    slot: int
    number: int
    points: Fraction | None
    problem_id: str
    parts: tuple[str, ...]  # those that are asked, if not all
    drawn_for: str  # the student's id, or the name of all who share the draw

    def problem(self, problems: Problems) -> Problem:
        return problems.load(self.problem_id).only(self.parts)


def source_digest(problem: Problem) -> str:
    lines = [problem.id, problem.source, *(picture.digest for picture in problem.pictures.values())]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def frozen_lets(variant: Variant, recorded: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A long value is kept as its digest. One that is as `recorded` need not be measured again."""
    lets = {}
    for name in variant.problem.lets:
        try:
            encoded = values.encode(variant.values[name])
        except TypeError:
            continue  # a lambda or a formula: the source holds it
        text = "" if recorded and recorded.get(name) == encoded else json.dumps(encoded)
        lets[name] = (
            encoded
            if len(text) <= _LONGEST_KEPT_LET
            else {"sha256": hashlib.sha256(text.encode()).hexdigest()}
        )
    return lets


def freeze(variant: Variant, name: str, slot: int, shown: ShownProblem) -> Question:
    problem = variant.problem
    return Question(
        name=name,
        slot=slot,
        source=source_digest(problem),
        draws=variant.draws,
        lets=frozen_lets(variant),
        order={part: list(ids) for part, ids in variant.order.items()},
        references={part.name: variant.typed_key(part.name) for part in problem.parts},
        shown=shown,
    )


def paper_code(assignment_id: str, student_id: str, questions: Iterable[Question]) -> str:
    """A hash of what was shown and never of a key, so that a corrected key leaves it valid."""
    shown = [assignment_id, student_id, *(SHOWN.write(question.shown) for question in questions)]
    code = hashed_code(json.dumps(shown, sort_keys=True), 8)
    return f"{code[:4]}-{code[4:]}"


def hashed_code(text: str, length: int) -> str:
    return "".join(_CODE_ALPHABET[byte % 32] for byte in hashlib.sha256(text.encode()).digest()[:length])


def next_use(problem_id: str, uses: Counter[str]) -> str:
    """Counts one more use of the problem, and gives that use its name."""
    uses[problem_id] += 1
    return problem_id if uses[problem_id] == 1 else f"{problem_id}#{uses[problem_id]}"


def drawn_for(slot: Slot, student_id: str, version: str) -> str:
    """Whose draw of this entry a student gets. No student's id holds a space, so a version's is nobody's."""
    return f"version {version if slot.versions > 1 else 'A'}" if slot.versions else student_id


def picks(assignment: Assignment, student_id: str, version: str = "") -> list[Pick]:
    uses: Counter[str] = Counter()
    certain = {
        name for slot in assignment.slots if slot.pick == len(slot.candidates) for name in slot.candidates
    }
    found = []
    # The most widely shared entries go first, so that none depends on what only some students got.
    for index, slot in sorted(enumerate(assignment.slots), key=lambda entry: entry[1].versions or math.inf):
        chosen, owner = list(slot.candidates), drawn_for(slot, student_id, version)
        if slot.pick < len(chosen):
            # A problem that the paper has anyway is picked again only if nothing else is left.
            order = Stream(assignment.seed, assignment.id, owner, "pick", index).shuffled(chosen)
            order.sort(key=lambda problem_id: problem_id in certain or problem_id in uses)
            chosen = sorted(order[: slot.pick], key=slot.candidates.index)
        points = None if slot.points is None else slot.points / slot.pick
        first = 1 + sum(earlier.pick for earlier in assignment.slots[:index])
        for number, problem_id in enumerate(chosen, first):
            found.append(
                Pick(next_use(problem_id, uses), index, number, points, problem_id, slot.parts, owner)
            )
    return sorted(found, key=lambda pick: pick.number)


def variant_for(
    assignment: Assignment, problem: Problem, student_id: str, name: str, salt: str = ""
) -> Variant:
    """Another `salt` gives another draw of the same problem."""
    return draw_variant(problem, keyed_hash(assignment.seed, assignment.id, student_id, name, salt))


def draw_pick(assignment: Assignment, problems: Problems, pick: Pick) -> Variant:
    return variant_for(assignment, pick.problem(problems), pick.drawn_for, pick.name)


def draw_variants(assignment: Assignment, problems: Problems, student_id: str) -> list[tuple[Pick, Variant]]:
    return [(pick, draw_pick(assignment, problems, pick)) for pick in picks(assignment, student_id)]


def freeze_pick(pick: Pick, variant: Variant) -> Question:
    return freeze(variant, pick.name, pick.slot, variant.shown(pick.number, pick.points))


def paper_of(
    assignment: Assignment, student_id: str, questions: Sequence[Question], version: str = ""
) -> Paper:
    return Paper(student_id, paper_code(assignment.id, student_id, questions), tuple(questions), version)


def freeze_paper(assignment: Assignment, student_id: str, drawn: Iterable[tuple[Pick, Variant]]) -> Paper:
    return paper_of(assignment, student_id, [freeze_pick(pick, variant) for pick, variant in drawn])


def practice_sheet(variant: Variant) -> Sheet:
    """One problem by itself, outside any assignment."""
    shown = variant.shown(1)
    code = paper_code("practice", "", [freeze(variant, variant.problem.id, 0, shown)])
    return Sheet("practice", variant.problem.title, "", "practice", "", code, (shown,))
