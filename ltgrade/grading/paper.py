"""Marking one paper. `grade`, Gradescope and the server all come through here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ltgrade.answers import kind_of
from ltgrade.bank.assess import assess
from ltgrade.bank.outcomes import Assessment, status_of
from ltgrade.bank.shown import ShownPart
from ltgrade.grading.decisions import NO_RULING, Decision, Ruling, rule
from ltgrade.grading.machine_readings import BUILT_ON, awaited, weigh, why_it_waits
from ltgrade.grading.marked_paper import MarkedPaper, MarkedQuestion, part_stamp, variant_id
from ltgrade.grading.marks import ZERO, PartMark, PartStatus
from ltgrade.grading.rubrics import Rubrics, is_requeued
from ltgrade.handins.attachments import Attachments
from ltgrade.release.papers import Question
from ltgrade.release.release import Release
from ltgrade.support.errors import suggestion
from ltgrade.support.wording import format_points

_ROUNDING = Fraction(1, 200)  # 0.67 points for a part worth 2/3 is full marks


@dataclass(frozen=True)
class MarkingInputs:
    """All that one student's marks depend on, beyond the release. Its parts go by label."""

    answers: Mapping[str, str] = field(default_factory=dict)
    doubts: Mapping[str, str] = field(default_factory=dict)  # reasons for review
    decisions: Sequence[Decision] = ()  # on their parts
    attachments: Attachments = field(default_factory=dict)
    machine_read: Sequence[str] = ()


def mark_paper(
    release: Release,
    student_id: str,
    work: MarkingInputs,
    unasked: frozenset[str] = frozenset(),
    rubrics: Rubrics | None = None,
) -> MarkedPaper:
    paper, machine_read = release.papers[student_id], frozenset(work.machine_read)
    marked = MarkedPaper(student_id, paper.code, work.doubts, unasked, work.attachments, machine_read)
    by_label = _by_label(work.decisions, paper.questions)
    for question in paper.questions:
        marker = _Marker(release, question, marked, work.answers, rubrics or {})
        marked.questions.append(marker.mark(by_label))
    return marked


def _by_label(decisions: Sequence[Decision], questions: Sequence[Question]) -> dict[str, list[Decision]]:
    if not decisions:
        return {}
    labels = {
        name.lower(): part.label
        for question in questions
        for part in question.shown.parts
        for name in (part.label, f"{question.name}:{part.name}")
    }
    found: dict[str, list[Decision]] = {}
    for decision in decisions:
        label = labels.get(decision.part.lower())
        if label is None:
            what = f"the paper of {decision.student} has no part `{decision.part}`"
            raise decision.error(what, suggestion(decision.part, labels) or "Give a label such as 1b.")
        found.setdefault(label, []).append(decision)
    return found


class _Marker:
    """Marks one question of a paper."""

    def __init__(
        self,
        release: Release,
        question: Question,
        paper: MarkedPaper,
        answers: Mapping[str, str],
        rubrics: Rubrics,
    ) -> None:
        self.question, self.paper, self.doubts, self.voided = question, paper, paper.doubts, release.voided
        self.pays_any_vote = release.assignment.pays_any_vote
        self.parts, self.is_on_paper = question.shown.parts, release.assignment.is_on_paper
        self.responses = {part.name: answers.get(part.label, "").strip() for part in self.parts}
        self.variant_id = variant_id(question)
        try:
            variant = release.variant(question)
            self.stale = release.stale_parts(question, variant)
        except Exception as error:  # the author's fault or ours, and never the student's zero
            variant = None
            self.stale = {part.name: f"the problem cannot be computed: {error}" for part in self.parts}
        self.awaited: set[str] = set()  # the labels of the answers that later parts wait for
        self.confirmed: dict[str, str] = {}  # by name: what a person read the answer as
        self.marked = MarkedQuestion(question, variant, rubrics=rubrics)

    def mark(self, decisions: Mapping[str, list[Decision]]) -> MarkedQuestion:
        rulings = {p.name: self._ruling(p, decisions[p.label]) for p in self.parts if p.label in decisions}
        decided = {name: ruling.decision for name, ruling in rulings.items() if ruling.decision}
        self.confirmed = {name: d.value for name, d in decided.items() if d.action == "read as"}
        read = self.responses | self.confirmed
        assessments = assess(self.marked.variant, read, self.question.shown) if self.marked.variant else {}
        for part in self.parts:
            ruling = rulings.get(part.name, NO_RULING)
            mark = self._settled(part, self._automatic(part, assessments.get(part.name)), ruling)
            if (self.is_on_paper or self.paper.machine_read) and part.name in assessments:
                mark = self._as_scanned(part, mark, assessments[part.name], ruling)
            self.marked.marks.append(mark)
            if mark.needs_review:
                self._ask(
                    part, mark, ruling, assessments[part.name].proposal if mark.status == "invalid" else ""
                )
        for part, mark in zip(self.parts, self.marked.marks, strict=True):
            is_settled = mark.needs_review or part.name in decided
            if part.label in self.awaited and part.label in self.marked.unconfirmed and not is_settled:
                self._ask(part, replace(mark, message=BUILT_ON), NO_RULING, "")
        return self.marked

    def _as_scanned(self, part: ShownPart, mark: PartMark, found: Assessment, ruling: Ruling) -> PartMark:
        """Takes back whatever the mark says on the strength of a reading that nobody has confirmed."""
        label, reading = part.label, None
        if label in self.paper.machine_read and not mark.is_written:
            if part.name in self.confirmed:
                mark = replace(mark, response=self.confirmed[part.name])
            else:
                reading = self.marked.unconfirmed[label] = weigh(found, self.doubts.get(label, ""))
        has_points = ruling.decision and part.name not in self.confirmed
        if not (has_points or ruling.doubt or mark.status in ("void", "fault")):
            earlier = self._awaited(part, found)
            self.awaited.update(earlier)
            if reason := why_it_waits(reading, earlier):
                mark = self._instead(mark, "held", ZERO, mark.message if mark.status == "held" else reason)
        if mark.status == "held" or (reading and not reading.stands):
            self.marked.feedback.pop(label, None)
            mark = replace(mark, reading="", own_key="", options=(), mistake="")
        return mark

    def _awaited(self, part: ShownPart, found: Assessment) -> list[str]:
        labels, asked = {p.name: p.label for p in self.parts}, self.marked.part(part.name)
        unsure, standing = set[str](), set[str]()
        for name in labels.keys() - self.confirmed.keys():
            label = labels[name]
            if reading := self.marked.unconfirmed.get(label):
                (standing if reading.stands else unsure).add(name)
            elif label in self.doubts or (label in self.paper.attachments and not self.responses[name]):
                unsure.add(name)  # its page is missing, or nobody has typed in its formula
        earlier = [each for each in map(self.marked.part, labels) if each]
        return [labels[name] for name in awaited(asked, found, earlier, unsure, standing)] if asked else []

    def _stamp(self, part: ShownPart) -> str:
        doubt = self.doubts.get(part.label, "")
        files = self.paper.attachments.get(part.label, ())
        return part_stamp(self.paper.student, self.question, part, self.responses[part.name], doubt, files)

    def _ruling(self, part: ShownPart, decisions: list[Decision]) -> Ruling:
        current = self._stamp(part)
        self.paper.first_stamps.update({d.id: d.first_stamp or current for d in decisions if not d.stamp})
        ruling = rule(decisions, current, "The answer has changed")
        column = f"{self.question.name}:{part.name}"
        if ruling.decision and is_requeued(self.marked.rubrics, column, ruling.decision.id):
            return Ruling(None, f"The rubric has changed since this decision: {ruling.decision}.", ruling.ids)
        return ruling

    def _automatic(self, part: ShownPart, found: Assessment | None) -> PartMark:
        if found is None or part.name in self.stale:
            why = self.stale.get(part.name, "the part is no longer in the problem").rstrip(".")
            cure = "Correct it with `ltgrade amend RELEASE refresh` or `key`, or `void` the part."
            found = Assessment("fault", message=f"The key cannot be trusted: {why}. {cure}")
        elif found.feedback:
            self.marked.feedback[part.label] = found.feedback
        files = self.paper.attachments.get(part.label, ())
        if files and found.status == "blank" and part.name not in self.confirmed:
            found = Assessment("manual", message="A person marks this part.")
        if self.pays_any_vote:
            found = _for_taking_part(found, part)
        return PartMark(
            column=f"{self.question.name}:{part.name}",
            label=part.label,
            kind=part.spec.kind,
            status=found.status,
            worth=part.points,
            credit=ZERO if found.needs_review else found.credit,
            response=self.responses[part.name],
            reading=found.reading,
            key=self.question.references.get(part.name, ""),
            own_key=found.own_key,
            variant=self.variant_id,
            options=self._picked(part, found.reading) if part.options and not found.needs_review else (),
            mistake=found.mistake,
            followed=tuple(p.label for p in self.parts if p.name in found.followed) if found.followed else (),
            message=found.message,
            attachments=files,
        )

    def _picked(self, part: ShownPart, reading: str) -> tuple[str, ...]:
        options = self.marked.variant.options(part.name) if self.marked.variant else {}
        picked = [options[word].id for word in reading.replace(",", " ").split() if word in options]
        return tuple(picked if kind_of(part.spec).ordered else sorted(picked))

    def _settled(self, part: ShownPart, mark: PartMark, ruling: Ruling) -> PartMark:
        if part.label in self.paper.unasked:
            return replace(self._instead(mark, "void", ZERO, "It was not asked."), worth=ZERO)
        if mark.column in self.voided:
            return self._instead(mark, "void", Fraction(1), self.voided[mark.column])
        decision = ruling.decision
        if decision and decision.action != "read as":
            credit = self._credit(part, decision)
            if mark.status == "correct" and credit < 1:
                self.paper.outscored.append(part.label)
            rubric = tuple(decision.value.split()) if decision.action == "rubric" else None
            mark = self._instead(mark, status_of(credit), credit, "")
            return replace(mark, decision=str(decision), rubric=rubric, comments=decision.comments)
        if decision:
            return replace(mark, decision=str(decision), comments=decision.comments)
        doubt = ruling.doubt or self.doubts.get(part.label)
        return self._instead(mark, "held", ZERO, doubt) if doubt and mark.status != "fault" else mark

    def _instead(self, mark: PartMark, status: PartStatus, credit: Fraction, message: str) -> PartMark:
        if status in ("void", "held", "correct"):
            self.marked.feedback.pop(mark.label, None)
            mark = replace(mark, mistake="")
        return replace(mark, status=status, credit=credit, message=message, followed=())

    def _credit(self, part: ShownPart, decision: Decision) -> Fraction:
        if decision.action == "rubric":
            rubric, chosen = self.marked.rubric(part.name), decision.value.split()
            known = [item.id for item in rubric.items]
            if unknown := sorted(set(chosen) - set(known)):
                cure = suggestion(unknown[0], known) or "Give `points` instead."
                raise decision.error(f"{part.label} has no rubric item `{unknown[0]}`", cure)
            return rubric.credit(chosen)
        points = Fraction(decision.value)
        if not within(points, part.points):
            verb, limit = ("is worth", "at most ") if points > 0 else ("can cost", "at least -")
            what = f"{decision.value} points are more than {part.label} {verb}"
            raise decision.error(what, f"Give {limit}{format_points(part.points)}.")
        if not part.points:
            return ZERO
        return Fraction(1) if abs(points - part.points) <= _ROUNDING else points / part.points

    def _ask(self, part: ShownPart, mark: PartMark, ruling: Ruling, proposal: str) -> None:
        reason = "A written answer needs a mark." if mark.status == "manual" else mark.message
        item = mark.for_review(self.paper.student, reason, self._stamp(part), ruling.ids)
        if part.label in self.marked.unconfirmed and mark.status != "fault":
            proposal = "" if self.marked.unconfirmed[part.label].verdict == "invalid" else mark.response
        self.paper.review.append(replace(item, proposal=proposal))


def _for_taking_part(found: Assessment, part: ShownPart) -> Assessment:
    """A wrong vote stays wrong in the feedback and the report, but earns the points unless it is toxic."""
    is_toxic = any(option.letter == found.reading and option.penalty is not None for option in part.options)
    if found.status not in ("incorrect", "partial") or is_toxic:
        return found
    return replace(found, credit=Fraction(1), message="It earns full points for taking part.")


def within(points: Fraction, worth: Fraction) -> bool:
    """Whether a person may give these points: a typing error such as 15 for 1.5 must not pass."""
    return abs(points) <= worth + _ROUNDING
