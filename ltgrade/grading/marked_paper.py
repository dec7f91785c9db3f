"""A paper with its marks, and the stamp that ties a decision to one of its answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from ltgrade.answers import kind_of
from ltgrade.bank.outcomes import WorkedPart
from ltgrade.bank.problem import Part
from ltgrade.bank.shown import ShownPart
from ltgrade.bank.variant import Variant
from ltgrade.grading.decisions import PART_ACTIONS, Decision, stamp
from ltgrade.grading.machine_readings import Unconfirmed
from ltgrade.grading.marks import PartMark, ReviewItem
from ltgrade.grading.rubrics import Rubric, Rubrics, newest, rubric_of, with_texts
from ltgrade.handins.attachments import Attachment, Attachments, digests
from ltgrade.release.papers import Question
from ltgrade.support.codes import code
from ltgrade.support.sums import exact_sum


@dataclass
class MarkedQuestion:
    question: Question
    variant: Variant | None  # None if the problem could not be computed at all
    marks: list[PartMark] = field(default_factory=list)  # in the order of `question.shown.parts`
    feedback: dict[str, str] = field(default_factory=dict)  # the author's Markdown, by label
    rubrics: Rubrics = field(default_factory=dict)
    unconfirmed: dict[str, Unconfirmed] = field(default_factory=dict)  # machines' readings, by label

    def part(self, name: str) -> Part | None:
        """As its author wrote it, unless the problem fails or no longer has it."""
        problem = self.variant.problem if self.variant else None
        return problem.part(name) if problem and name in problem.part_names else None

    def rubric(self, part_name: str) -> Rubric:
        """With the markers' edits, and this student's values."""
        part, version = self.part(part_name), newest(self.rubrics, f"{self.question.name}:{part_name}")
        return with_texts(rubric_of(part, version), self.variant if part else None, part_name)

    def worked(self, part_name: str) -> WorkedPart | None:
        """The key and the solution, unless they cannot be computed."""
        try:
            return self.variant.worked(part_name) if self.variant else None
        except Exception:  # a solution that fails must not cost anyone a mark, or stop the batch
            return None


@dataclass
class MarkedPaper:
    student: str
    code: str
    doubts: Mapping[str, str]
    unasked: frozenset[str] = frozenset()  # the labels of live questions that were never put to the hall
    attachments: Attachments = field(default_factory=dict)
    machine_read: frozenset[str] = frozenset()
    questions: list[MarkedQuestion] = field(default_factory=list)
    review: list[ReviewItem] = field(default_factory=list)
    first_stamps: dict[str, str] = field(default_factory=dict)  # stamps for the decisions that had none
    outscored: list[str] = field(default_factory=list)  # labels where a decision lowers a right answer

    @property
    def parts(self) -> tuple[PartMark, ...]:
        return tuple(mark for question in self.questions for mark in question.marks)

    @property
    def max(self) -> Fraction:
        return exact_sum(mark.worth for mark in self.parts)


@dataclass(frozen=True)
class PaperMarks:
    """What a `MarkedPaper` comes to, which is all that scoring needs."""

    inputs: str  # a digest of the student's own answers and decisions
    max: Fraction
    parts: tuple[PartMark, ...] = ()
    review: tuple[ReviewItem, ...] = ()
    first_stamps: Mapping[str, str] = field(default_factory=dict)
    outscored: tuple[str, ...] = ()

    @classmethod
    def of(cls, paper: MarkedPaper, inputs: str) -> "PaperMarks":
        return cls(
            inputs, paper.max, paper.parts, tuple(paper.review), paper.first_stamps, tuple(paper.outscored)
        )


def part_stamp(
    student_id: str,
    question: Question,
    part: ShownPart,
    response: str,
    doubt: str = "",
    attachments: Sequence[Attachment] = (),
) -> str:
    """Changes with the answer and with the student's numbers, but not with the key."""
    if attachments and not kind_of(part.spec).manual:
        response = doubt = ""  # the answer is the scan, whatever a machine makes of it today
    issued = next(each for each in question.as_issued.parts if each.name == part.name)
    shown = (variant_id(question), [option.text for option in issued.options])
    return stamp(student_id, question.name, part.name, shown, response.split(), doubt, *digests(attachments))


def part_items(paper: MarkedPaper, decisions: Sequence[Decision]) -> list[ReviewItem]:
    """For each part, what a new decision on it must carry. `decisions` are the student's standing ones."""
    on_parts, items = [d for d in decisions if d.action in PART_ACTIONS], []
    for question in paper.questions:
        for shown, mark in zip(question.question.shown.parts, question.marks, strict=True):
            doubt = paper.doubts.get(mark.label, "")
            tie = part_stamp(paper.student, question.question, shown, mark.response, doubt, mark.attachments)
            ids = tuple(d.id for d in on_parts if d.part.lower() in (mark.label, mark.column.lower()))
            items.append(mark.for_review(paper.student, mark.message, tie, ids))
    return items


def variant_id(question: Question) -> str:
    return code(question.problem_id, question.draws)
