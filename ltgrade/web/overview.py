"""The whole class at a glance, kept up to date from the hand-ins that are new since the last look."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field

from ltgrade.answers import KINDS
from ltgrade.answers.checking import check_answer
from ltgrade.bank.shown import ShownOption, ShownPart
from ltgrade.handins.store import History, Receipt, Store
from ltgrade.web.classroom import Snapshot
from ltgrade.web.pages import GRADER


@dataclass
class Tally:
    option: ShownOption  # as on the first paper that has it
    votes: int = 0


@dataclass
class Poll:
    title: str
    ask: str
    tallies: dict[str, Tally] = field(default_factory=dict)  # by option id
    letters_differ: bool = False
    wording_differs: bool = False

    @property
    def votes(self) -> int:
        return sum(tally.votes for tally in self.tallies.values())


@dataclass(frozen=True)
class _Ballot:
    """One poll on one student's paper, with their vote."""

    column: str
    title: str
    ask: str
    part: ShownPart
    ids: dict[str, str]  # by letter
    letter: str


class Overview:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self._last = 0
        self._handins: dict[str, list[Receipt]] = {}
        self._snapshot: Snapshot | None = None
        self._ballots: dict[tuple[str, int], list[_Ballot]] = {}  # by student and hand-in

    def handins(self) -> dict[str, list[Receipt]]:
        with self._lock:
            for handin in self._store.receipts_after(self._last):
                self._handins[handin.student] = [*self._handins.get(handin.student, []), handin]
                self._last = handin.number
            return dict(self._handins)

    def polls(self, snapshot: Snapshot) -> list[Poll]:
        """Each student's last accepted vote, counted by option, since letters are shuffled."""
        polls: dict[str, Poll] = {}
        for ballot in self._all_ballots(snapshot):
            poll = polls.setdefault(ballot.column, Poll(ballot.title, ballot.ask))
            poll.wording_differs |= ballot.ask != poll.ask
            for option in ballot.part.options:
                tally = poll.tallies.setdefault(ballot.ids[option.letter], Tally(option))
                tally.votes += option.letter == ballot.letter
                poll.letters_differ |= option.letter != tally.option.letter
                poll.wording_differs |= option.text != tally.option.text
        return list(polls.values())

    def _all_ballots(self, snapshot: Snapshot) -> list[_Ballot]:
        with self._lock:
            if snapshot is not self._snapshot:
                self._snapshot, self._ballots = snapshot, {}
            sent, ballots = self.handins(), []
            for position, student_id in enumerate(snapshot.students):
                latest = History.of(sent.get(student_id, ()), snapshot.release.code(student_id)).latest
                if latest is None and position:  # the first paper shows the polls before anyone votes
                    continue
                key = (student_id, latest.number if latest else 0)
                if key not in self._ballots:
                    with GRADER:
                        self._ballots[key] = list(_ballots_of(snapshot, student_id, latest))
                ballots += self._ballots[key]
            return ballots


def _ballots_of(snapshot: Snapshot, student_id: str, handin: Receipt | None) -> Iterator[_Ballot]:
    for question in snapshot.release.papers[student_id].questions:
        for part in question.shown.parts:
            if not KINDS[part.spec.kind].is_vote:
                continue
            vote = (
                handin.answers.get(part.label, "")
                if handin and part.label not in handin.format_errors
                else ""
            )
            letter = check_answer(part.label, vote, part.spec).reading
            ids = dict(
                zip((option.letter for option in part.options), question.order[part.name], strict=True)
            )
            # A problem that is nothing but its poll is shown whole.
            ask = f"{question.shown.text}\n\n{part.ask}" if len(question.shown.parts) == 1 else part.ask
            yield _Ballot(f"{question.name}:{part.name}", question.shown.title, ask, part, ids, letter)
