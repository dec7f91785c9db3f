"""Grading a class, one student at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from ltgrade.grading.changes import changes
from ltgrade.grading.decisions import PART_ACTIONS, Decision, rule, standing
from ltgrade.grading.filing import FILES_CHANGED, Filing, Folder
from ltgrade.grading.marks import ZERO, Column, Concern, Grades, ReviewItem, StudentMarks
from ltgrade.grading.matching import loose_ends, redrawn_since
from ltgrade.grading.paper import MarkedPaper, mark_paper, within
from ltgrade.handins.submission import Submission
from ltgrade.people.students import Student
from ltgrade.release.deadlines import Lateness, in_course_zone, late_by, lateness
from ltgrade.release.release import Release
from ltgrade.support.points import format_points

NAMES_SHOWN = 5

OnPaper = Callable[[StudentMarks, MarkedPaper, Sequence[ReviewItem]], None]


def grade_class(
    release: Release,
    files: Iterable[Submission],
    decisions: Iterable[Decision] = (),
    previous: Grades | None = None,
    on_paper: OnPaper | None = None,
) -> Grades:
    """`on_paper` sees each paper while it is in memory. `previous` is the last run's result."""
    submissions = tuple(files)
    batch = Batch(release, submissions, decisions, previous.pins if previous else {})
    students, review = [], []
    for student in batch.students:
        marks, paper, items = batch.grade(student)
        students.append(marks)
        review += items
        if on_paper:
            on_paper(marks, paper, items)
    review[:0] = batch.filing.unclaimed()
    assignment = release.assignment
    return Grades(
        assignment=assignment.id,
        title=assignment.title,
        course=assignment.course,
        columns=tuple(column for _, column in sorted(batch.columns.values(), key=lambda pair: pair[0])),
        students=tuple(students),
        files=batch.filing.records(),
        review=tuple(review),
        notes=(
            *_notes_on_blanks(students),
            *_notes_on_time(students, release),
            *batch.filing.notes,
            *batch.notes,
        ),
        changes=changes(previous, students, release) if previous else (),
        due=assignment.due,
        amendments=len(release.amendments),
        submissions=submissions,
        pins=batch.pins,
    )


def doubts_on(file: Submission, student_id: str, release: Release) -> dict[str, str]:
    """By label: why a person must look at a part, whatever its answer."""
    doubts = dict(file.doubts)
    if redrawn := redrawn_since(file, student_id, release):
        for question in release.papers[student_id].questions:
            if question.name in redrawn:
                doubts.update({part.label: redrawn[question.name] for part in question.shown.parts})
    return doubts


class Batch:
    def __init__(
        self,
        release: Release,
        files: Sequence[Submission],
        decisions: Iterable[Decision],
        pins: Mapping[str, str],
    ) -> None:
        dropped = set(release.dropped)
        decisions = [
            replace(d, pin=pins.get(d.id, "")) for d in standing(decisions) if d.student not in dropped
        ]
        self.release = release
        self.students = [student for student in release.roster.students if student.id not in dropped]
        self.filing = Filing(release, files, decisions)
        self.decisions: dict[str, list[Decision]] = defaultdict(list)
        for decision in decisions:
            self.decisions[decision.student].append(decision)
        self.columns: dict[str, tuple[tuple[int, str, int], Column]] = {}
        self.notes: list[str] = []
        self.pins: dict[str, str] = {}

    def grade(self, student: Student) -> tuple[StudentMarks, MarkedPaper, list[ReviewItem]]:
        folder = self.filing.folder(student.id)
        paper, is_marked = self._mark(student.id, folder)
        self._note_columns(paper)
        marks = StudentMarks(student.id, student.name, student.email, "missing", None, paper.max, paper.code)
        if is_marked:
            marks = self._scored(marks, paper, folder)
        marks = self._by_hand(marks, folder)
        if folder.review:
            marks = replace(marks, status="review")
        return marks, paper, folder.review

    def _mark(self, student_id: str, folder: Folder) -> tuple[MarkedPaper, bool]:
        """The marked paper, and whether there was anything to mark on it."""
        own = self.decisions.get(student_id, [])
        self.pins.update({d.id: d.pin or folder.stamp for d in own if d.action not in PART_ACTIONS})
        on_parts = [decision for decision in own if decision.action in PART_ACTIONS]
        if folder.counted is None:
            # Answers can be entered by hand for work on paper, but not while it is open which file counts.
            self.pins.update({d.id: d.pin for d in on_parts if d.pin})
            on_parts = [] if folder.review else on_parts
            return mark_paper(self.release, student_id, {}, decisions=on_parts), bool(on_parts)
        file = folder.counted.file
        doubts = doubts_on(file, student_id, self.release) if not file.fault else {}
        paper = mark_paper(self.release, student_id, file.answers, doubts, on_parts)
        if not folder.chosen and (reason := loose_ends(file, {mark.label for mark in paper.parts})):
            self.filing.record(folder.counted, "review", student_id, reason)
            folder.review.append(self.filing.item(folder.counted, student_id, reason))
        return paper, True

    def _scored(self, marks: StudentMarks, paper: MarkedPaper, folder: Folder) -> StudentMarks:
        source = folder.counted.file.source if folder.counted else ""
        folder.review.extend(replace(item, source=source) for item in paper.review)
        self.pins.update(paper.pins)
        for label in paper.outscored:
            self.notes.append(f"{marks.id} has {label} right, but a decision gives it less than full points.")
        late, waiver = self._lateness(marks.id, folder)
        earned = paper.score
        penalty = late.cost(earned) if late and late.share else ZERO
        return replace(
            marks,
            status="graded",
            score=earned - penalty,
            parts=paper.parts,
            source=source,
            lateness=late,
            penalty=penalty,
            decision="; ".join(str(decision) for decision in (folder.chosen, waiver) if decision),
        )

    def _lateness(self, student_id: str, folder: Folder) -> tuple[Lateness | None, Decision | None]:
        assignment, file = self.release.assignment, folder.counted.file if folder.counted else Submission("")
        late = lateness(assignment, student_id, file.time, file.marked_late)
        asked = len(folder.review)
        if decision := self._decided(student_id, "days late", folder):
            days = int(decision.value)
            found = late_by(assignment.late, days) if days else Lateness("waived")
            return replace(found, time=file.time and in_course_zone(assignment, file.time)), decision
        policy = assignment.late
        costs = policy is not None and (policy.per_day > 0 or policy.max_days is not None)
        if late and late.state == "marked late" and costs and len(folder.review) == asked:
            reason = "The system marks it late but gives no time, so the penalty is not known."
            folder.review.append(ReviewItem("lateness", student_id, reason, file.source, stamp=folder.stamp))
        return late, None

    def _by_hand(self, marks: StudentMarks, folder: Folder) -> StudentMarks:
        """A score entered by hand is final: it settles all else, and no penalty comes off it."""
        decision = self._decided(marks.id, "score", folder)
        if decision is None:
            return marks
        score = Fraction(decision.value)
        if not within(score, marks.max):
            what = f"the score {decision.value} is more than the paper is worth"
            raise decision.error(what, f"Give at most {format_points(marks.max)}.")
        self.filing.settle(marks.id, folder.review, f"By decision: {decision}.")
        folder.review.clear()
        return replace(
            marks, status="graded", score=score, penalty=ZERO, decision=str(decision), by_hand=True
        )

    def _decided(self, student_id: str, action: str, folder: Folder) -> Decision | None:
        found = [decision for decision in self.decisions.get(student_id, ()) if decision.action == action]
        ruling = rule(found, folder.stamp, FILES_CHANGED)
        if ruling.doubt:
            concern: Concern = "score" if action == "score" else "lateness"
            folder.review.append(
                ReviewItem(concern, student_id, ruling.doubt, stamp=folder.stamp, replaces=ruling.ids)
            )
        return ruling.decision

    def _note_columns(self, paper: MarkedPaper) -> None:
        for marked in paper.questions:
            question, variant = marked.question, marked.variant
            for index, (part, mark) in enumerate(zip(question.shown.parts, marked.marks, strict=True)):
                if mark.column not in self.columns:
                    column = Column(
                        mark.column,
                        question.shown.title,
                        mark.kind,
                        tuple(variant.problem.objectives) if variant else (),
                        variant.problem.difficulty if variant else "",
                        {},
                        self.release.voided.get(mark.column, ""),
                    )
                    self.columns[mark.column] = (question.slot, question.name, index), column
                if part.options:
                    texts = self.columns[mark.column][1].options
                    for option_id, option in zip(
                        question.order.get(part.name, ()), part.options, strict=False
                    ):
                        texts.setdefault(option_id, option.text)  # type: ignore[attr-defined]


def _notes_on_blanks(students: Sequence[StudentMarks]) -> list[str]:
    blank = [
        student.id
        for student in students
        if student.status == "graded"
        and student.source
        and not student.by_hand
        and not any(part.response or part.decision for part in student.parts)
    ]
    if not blank:
        return []
    return [f"Every answer is empty for {_some(blank)}. The blank file may have been handed in by mistake."]


def _notes_on_time(students: Sequence[StudentMarks], release: Release) -> list[str]:
    states = defaultdict(list)
    for student in students:
        if student.lateness and student.source:
            states[student.lateness.state].append(student.id)
    notes = []
    if unknown := states["unknown"]:
        notes.append(f"No hand-in time is known for {_some(unknown)}, so nothing was taken off for lateness.")
    if release.assignment.late is None and (late := states["late"] + states["marked late"]):
        notes.append(
            f"Work came late from {_some(late)}. There is no `late:` policy, so nothing was taken off."
        )
    return notes


def _some(ids: Sequence[str]) -> str:
    return ", ".join(ids) if len(ids) <= NAMES_SHOWN else f"{len(ids)} students"
