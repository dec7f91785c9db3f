"""Who gets which version, and the questions that a version's students share."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ltgrade.release.papers import Paper, Question, drawn_for, picks
from ltgrade.release.release import Release

Shared = dict[tuple[str, str], Question]  # by whom it was drawn for, and its name


def versions_in(release: Release) -> dict[str, str]:
    """The version of each student in the class; empty if the assignment has none."""
    if not release.assignment.versions:
        return {}
    return {student.id: release.papers[student.id].version for student in release.students()}


@dataclass(frozen=True)
class Versions:
    of: Mapping[str, str] = field(default_factory=dict)  # by student id
    problems: frozenset[str] = frozenset()  # the numbers of those that go by version


def versions_of(release: Release) -> Versions:
    slots = release.assignment.slots
    numbers = (str(pick.number) for pick in picks(release.assignment, "") if slots[pick.slot].versions > 1)
    return Versions(versions_in(release), frozenset(numbers))


def share_out(release: Release, student_ids: Sequence[str]) -> dict[str, str]:
    """Gives each new student the version that fewest have, so that neighbours on the roster differ."""
    names, counts = release.assignment.versions or [""], Counter(versions_in(release).values())
    given = {}
    for student_id in student_ids:
        given[student_id] = min(names, key=counts.__getitem__)
        counts[given[student_id]] += 1
    return given


def shared_on(release: Release, paper: Paper) -> Shared:
    """The questions that others get as they stand on this paper: not those redrawn for its owner alone."""
    slots = release.assignment.slots
    redrawn = {
        name
        for record in release.amendments
        if record["action"] == "redraw" and paper.student in record["students"]
        for name in record["about"]
    }
    return {
        (drawn_for(slots[question.slot], paper.student, paper.version), question.name): question
        for question in paper.questions
        if slots[question.slot].versions and question.name not in redrawn
    }


def shared_questions(release: Release) -> Shared:
    """A late student gets these, since after an amendment or an upgrade the same seed may draw others."""
    shared: Shared = {}
    if any(slot.versions for slot in release.assignment.slots):
        for paper in release.papers.values():
            shared |= shared_on(release, paper)
    return shared
