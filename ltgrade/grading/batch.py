"""Grading a class, one student at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial

from ltgrade.answers import KINDS
from ltgrade.grading.class_notes import notes_on_blanks, notes_on_handwriting, notes_on_time
from ltgrade.grading.decisions import PAGE_ACTIONS, PART_ACTIONS, Decision, rule, standing
from ltgrade.grading.filing import FILES_CHANGED, Filing, StudentFiles
from ltgrade.grading.last_run import LastRun
from ltgrade.grading.machine_readings import machine_read
from ltgrade.grading.marked_paper import MarkedPaper, PaperMarks, part_items
from ltgrade.grading.marks import ZERO, Column, Concern, Grades, ReviewItem, StudentMarks, total
from ltgrade.grading.paper import MarkingInputs, mark_paper, within
from ltgrade.grading.paper_filing import PaperFiling
from ltgrade.grading.regrades import Regrades, review_item
from ltgrade.grading.rubrics import Rubrics, read_rubrics
from ltgrade.grading.statistics.polls import with_poll
from ltgrade.handins.extensions import with_extensions
from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.matching import doubts_on, loose_ends
from ltgrade.handins.regrade_requests import RegradeRequest
from ltgrade.handins.timing import NAME_THE_ZONE, lateness_of, rests_on_the_due_zone
from ltgrade.handins.votes import never_asked
from ltgrade.people.students import Student
from ltgrade.release.deadlines import Lateness, late_by
from ltgrade.release.handing_out import as_handed_out
from ltgrade.release.release import Release
from ltgrade.release.release_file import marking_digest
from ltgrade.support.codes import digest
from ltgrade.support.wording import format_points

_NO_ZONE = f"Times without a zone were read in the due date's, and some cost points. {NAME_THE_ZONE}"


@dataclass(frozen=True)
class GradedPaper:
    """One student's result. It holds keys, so a student sees it only through `told`."""

    release: Release
    marks: StudentMarks
    paper_marks: PaperMarks
    mark: Callable[[], MarkedPaper]  # marks the paper, if that has not been needed yet
    review: Sequence[ReviewItem]
    hand_in: HandIn | None  # the one that counts

    @property
    def marked(self) -> MarkedPaper:
        return self.mark()


def grade_student(
    release: Release, student_id: str, files: Sequence[HandIn], decisions: Iterable[Decision] = ()
) -> GradedPaper:
    """For a front end that has only this student's files."""
    own = [decision for decision in decisions if decision.student in (student_id, "")]
    # A hand-in's receipt passes no decisions, and must not fail on anything that markers write.
    return Batch(release, files, own, {}, rubrics=None if own else {}).grade(release.student(student_id))


def grade_key(release: Release, student_id: str) -> GradedPaper:
    """The result of handing in the recorded key."""
    key = HandIn("the key", paper=release.code(student_id), answers=release.papers[student_id].key)
    return grade_student(replace(release, disclosures={}), student_id, [key])


class Batch:
    def __init__(
        self,
        release: Release,
        files: Sequence[HandIn],
        decisions: Iterable[Decision],
        first_stamps: Mapping[str, str],
        requests: Iterable[RegradeRequest] = (),
        rubrics: Rubrics | None = None,
    ) -> None:
        """`rubrics` are the release's unless given."""
        decisions = list(decisions)
        # Read after the decisions, they have every item that one of those names.
        self.rubrics = read_rubrics(release.folder) if rubrics is None else rubrics
        self._earlier_stamps = first_stamps
        self.regrades = Regrades(requests, decisions)
        decisions = [
            replace(d, first_stamp=first_stamps.get(d.id, ""))
            for d in standing(decisions)
            if not d.student or release.in_class(d.student) or d.action in PAGE_ACTIONS
        ]
        self.release, self.notes = with_extensions(release, files)
        self.notes += dict.fromkeys(file.note for file in files if file.note)
        self.unasked = never_asked(release, files)
        self.on_paper = PaperFiling(self.release, files, decisions)
        self.notes += self.on_paper.notes
        self.filing = Filing(self.release, self.on_paper.files, decisions)
        self.decisions: dict[str, list[Decision]] = defaultdict(list)
        for decision in decisions:
            self.decisions[decision.student].append(decision)
        self.columns: dict[str, tuple[tuple[int, str, int], Column]] = {}
        self.first_stamps: dict[str, str] = {}
        self._as_drawn, self.release = self.release, self._as_handed_out()
        self._known: Mapping[str, PaperMarks] = {}
        self._known_columns: tuple[Column, ...] = ()

    def take_over(self, last: LastRun) -> None:
        """Marks only the papers whose answers or decisions are not those of the last run."""
        common = digest(marking_digest(self.release), self.rubrics, sorted(self.unasked))
        self._known, self._known_columns = last.marks_under(common)

    def _as_handed_out(self) -> Release:
        release = self.release
        if not release.assignment.is_on_paper and not any(file.copy for file in self.on_paper.files):
            return release
        files = {student.id: self.filing.of_student(student.id) for student in release.students()}
        copies = {name: own.hand_in.copy for name, own in files.items() if own.hand_in and own.hand_in.copy}
        in_use = {name for name, own in files.items() if own.hand_in or own.review or name in self.decisions}
        return as_handed_out(release, copies, in_use)

    def decide(self, student_id: str, decisions: Sequence[Decision]) -> None:
        """Takes up new decisions on a student's paper, none of them about a file.

        `decisions` are all of theirs, and all others that replace any.
        """
        self.regrades.decide(student_id, decisions)
        self.decisions[student_id] = [
            replace(d, first_stamp=self._earlier_stamps.get(d.id, ""))
            for d in standing(decisions)
            if d.student == student_id
        ]

    def grade(self, student: Student) -> GradedPaper:
        theirs = self.filing.of_student(student.id)
        theirs.review += self.on_paper.items(student.id)
        work = self._work(student.id, theirs)
        mark = cache(partial(mark_paper, self.release, student.id, work, self.unasked, self.rubrics))
        is_marked = bool(theirs.hand_in or work.decisions)
        paper, inputs = self._known.get(student.id), digest(work, is_marked)
        if paper is None or paper.inputs != inputs:
            paper = PaperMarks.of(mark(), inputs)
        if not self._known_columns:
            self._note_columns(mark())
        self._note_loose_ends(student.id, theirs, paper)
        code = self.release.code(student.id)
        marks = StudentMarks(student.id, student.name, student.email, "missing", None, paper.max, code)
        if is_marked:
            marks = self._scored(marks, paper, theirs)
        marks = self._by_hand(marks, theirs)
        if theirs.review:
            marks = replace(marks, status="review")
        if answered := self.regrades.answered(student.id):
            marks = replace(marks, regrades=answered)
        if student.id in self.release.excused:
            marks = replace(marks, status="excused")
        # A request leaves the status alone: the old mark counts while it waits.
        review = [*theirs.review, *self._regrade_items(marks, mark)]
        return GradedPaper(self.release, marks, paper, mark, review, theirs.hand_in)

    def unclaimed(self) -> list[ReviewItem]:
        """The pages and files that no student took. Call it once everyone is graded."""
        return [*self.on_paper.items(""), *self.filing.unclaimed()]

    def result(self, students: Sequence[StudentMarks], review: Sequence[ReviewItem]) -> Grades:
        """Call it once everyone is graded."""
        assignment, found = self.release.assignment, sorted(self.columns.values(), key=lambda pair: pair[0])
        return Grades(
            assignment=assignment.id,
            title=assignment.title,
            course=assignment.course,
            columns=self._known_columns or tuple(column for _, column in found),
            students=tuple(students),
            review=(*self.unclaimed(), *review),
            files=(*self.filing.records(), *self.on_paper.records()),
            notes=(
                *notes_on_blanks(students),
                *notes_on_time(students, self.release),
                *self.filing.notes,
                *self.notes,
                *notes_on_handwriting(review),
            ),
            due=assignment.due,
            amendments=len(self.release.amendments),
            hand_ins=(*(match.file for match in self.filing.matches), *self.on_paper.pages),
            first_stamps=self.first_stamps,
        )

    def _regrade_items(self, marks: StudentMarks, mark: Callable[[], MarkedPaper]) -> list[ReviewItem]:
        waiting = self.regrades.waiting(marks.id)
        parts = part_items(mark(), self.decisions.get(marks.id, ())) if waiting else []
        by_column = {item.column: replace(item, source=marks.source) for item in parts}
        return [review_item(request, by_column.get(request.column)) for request in waiting]

    def _work(self, student_id: str, theirs: StudentFiles) -> MarkingInputs:
        own = self.decisions.get(student_id, [])
        self.first_stamps.update(
            {d.id: d.first_stamp or theirs.stamp for d in own if d.action not in PART_ACTIONS}
        )
        on_parts = [decision for decision in own if decision.action in PART_ACTIONS]
        if theirs.hand_in is None:
            # Answers can be entered by hand for work on paper, but not while it is open which file counts.
            self.first_stamps.update({d.id: d.first_stamp for d in on_parts if d.first_stamp})
            return MarkingInputs(decisions=[] if theirs.review else on_parts)
        file = theirs.hand_in
        doubts = doubts_on(file, file.copy or student_id, self._as_drawn) if not file.unreadable else {}
        return MarkingInputs(
            file.answers, doubts, on_parts, file.attachments, sorted(machine_read(file, doubts))
        )

    def _note_loose_ends(self, student_id: str, theirs: StudentFiles, paper: PaperMarks) -> None:
        file, labels = theirs.hand_in, {mark.label for mark in paper.parts}
        if file and theirs.counted and not theirs.chosen and (reason := loose_ends(file, labels)):
            self.filing.record(theirs.counted, "review", student_id, reason)
            theirs.review.append(self.filing.item(theirs.counted, student_id, reason))

    def _scored(self, marks: StudentMarks, paper: PaperMarks, theirs: StudentFiles) -> StudentMarks:
        source = theirs.hand_in.source if theirs.hand_in else ""
        theirs.review.extend(replace(item, source=source) for item in paper.review)
        self.first_stamps.update(paper.first_stamps)
        for label in paper.outscored:
            self.notes.append(f"{marks.id} has {label} right, but a decision gives it less than full points.")
        late, waiver = self._lateness(marks.id, theirs)
        earned = total(paper.parts)
        penalty = late.cost(earned) if late and late.share else ZERO
        return replace(
            marks,
            status="graded",
            score=earned - penalty,
            parts=paper.parts,
            source=source,
            lateness=late,
            penalty=penalty,
            decision="; ".join(str(decision) for decision in (theirs.chosen, waiver) if decision),
        )

    def _lateness(self, student_id: str, theirs: StudentFiles) -> tuple[Lateness | None, Decision | None]:
        assignment, file = self.release.assignment, theirs.hand_in or HandIn("")
        late = lateness_of(file, assignment, student_id)
        asked = len(theirs.review)
        if decision := self._decided(student_id, "days late", theirs):
            days = int(decision.value)
            found = (
                late_by(assignment.late, days, assignment.late_days_for(student_id))
                if days
                else Lateness("waived")
            )
            return replace(found, time=late.time if late else None), decision
        if late and late.doubt and len(theirs.review) == asked:
            item = ReviewItem("lateness", student_id, late.doubt, file.source, stamp=theirs.stamp)
            theirs.review.append(item)
        elif (
            late
            and (late.share or late.covered)
            and rests_on_the_due_zone(file)
            and _NO_ZONE not in self.notes
        ):
            self.notes.append(_NO_ZONE)
        return late, None

    def _by_hand(self, marks: StudentMarks, theirs: StudentFiles) -> StudentMarks:
        """A score entered by hand is final: it settles all else, and no penalty comes off it."""
        decision = self._decided(marks.id, "score", theirs)
        if decision is None:
            return marks
        score = Fraction(decision.value)
        if not within(score, marks.max):
            what = f"the score {decision.value} is more than the paper is worth"
            raise decision.error(what, f"Give at most {format_points(marks.max)}.")
        self.filing.settle(marks.id, theirs.review, f"By decision: {decision}.")
        theirs.review.clear()
        return replace(
            marks, status="graded", score=score, penalty=ZERO, decision=str(decision), by_hand=True
        )

    def _decided(self, student_id: str, action: str, theirs: StudentFiles) -> Decision | None:
        found = [decision for decision in self.decisions.get(student_id, ()) if decision.action == action]
        ruling = rule(found, theirs.stamp, FILES_CHANGED)
        if ruling.doubt:
            concern: Concern = "score" if action == "score" else "lateness"
            theirs.review.append(
                ReviewItem(concern, student_id, ruling.doubt, stamp=theirs.stamp, replaces=ruling.ids)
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
                if KINDS[mark.kind].is_vote and variant:
                    place, column = self.columns[mark.column]
                    self.columns[mark.column] = place, with_poll(column, self.release, question)
                elif part.options:
                    texts = self.columns[mark.column][1].options
                    for option_id, option in zip(
                        question.order.get(part.name, ()), part.options, strict=False
                    ):
                        texts.setdefault(option_id, option.text)  # type: ignore[attr-defined]
