"""The polls on papers that are handed in, tallied for the projector."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from ltgrade.answers import KINDS
from ltgrade.bank.shown import ShownOption, ShownPart
from ltgrade.grading.disclosure import level_at
from ltgrade.grading.marks import Column, PartMark
from ltgrade.grading.paper import MarkingInputs, mark_paper
from ltgrade.grading.statistics.polls import Poll, tally, with_poll
from ltgrade.handins.store import Receipt
from ltgrade.release.papers import Question
from ltgrade.release.release import Release


@dataclass(frozen=True)
class PaperPoll:
    tally: Poll
    ask: str  # Markdown; empty if papers differ in it
    options: dict[str, ShownOption]  # by id, as on the first paper
    letters_differ: bool = False


class PaperPolls:
    """For one state of a release. Each hand-in is marked once."""

    def __init__(self, release: Release) -> None:
        self._release = replace(release, voided={})  # a void part's votes are still right or wrong
        self._polls: dict[str, PaperPoll] = {}
        self._marks: dict[int, list[PartMark]] = {}  # by the hand-in's number
        for student in release.students():
            for question in release.papers[student.id].questions:
                for part in question.shown.parts:
                    if KINDS[part.spec.kind].is_vote:
                        self._take_in(question, part)

    def _take_in(self, question: Question, part: ShownPart) -> None:
        name, shown = f"{question.name}:{part.name}", question.shown
        # A problem that is nothing but its poll is shown whole.
        ask = f"{shown.text}\n\n{part.ask}" if len(shown.parts) == 1 else part.ask
        options = dict(zip(question.order[part.name], part.options, strict=True))
        first = PaperPoll(Poll(Column(name, shown.title, part.spec.kind), (), 0), ask, options)
        poll = self._polls.get(name, first)
        self._polls[name] = replace(
            poll,
            tally=replace(poll.tally, column=with_poll(poll.tally.column, self._release, question)),
            ask=ask if ask == poll.ask else part.ask if poll.ask.endswith(part.ask) else "",
            letters_differ=poll.letters_differ or list(options) != list(poll.options),
        )

    def tallies(self, votes: Iterable[PartMark], now: datetime) -> Iterator[PaperPoll]:
        """Right options and the names of mistakes wait until solutions are out."""
        marks = defaultdict(list)
        for mark in votes:
            marks[mark.column].append(mark)
        with_keys = level_at(self._release, now) == "solutions"
        for name, poll in self._polls.items():
            column = poll.tally.column if with_keys else replace(poll.tally.column, right=())
            yield replace(poll, tally=tally(column, marks[name], named=with_keys))

    def votes_in(self, receipt: Receipt) -> list[PartMark]:
        if self._polls and receipt.number not in self._marks:
            parts = mark_paper(self._release, receipt.student, MarkingInputs(receipt.answers)).parts
            self._marks[receipt.number] = [mark for mark in parts if mark.column in self._polls]
        return self._marks.get(receipt.number, [])
