"""Gathering each student's work from the releases and their grades, for `term_grade`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cache

from ltgrade.course.class_list import ClassList
from ltgrade.course.course import Course, Entry
from ltgrade.course.results import Result, Results, load_results
from ltgrade.course.term import ZERO, State, TermGrade, Work, term_grade
from ltgrade.release import paths
from ltgrade.release.deadlines import is_closed, is_closed_for_all, lateness
from ltgrade.release.release import Release
from ltgrade.release.release_file import load_release
from ltgrade.support.files import version_of

ReleaseOf = Callable[[Entry], Release | None]


def release_of(entry: Entry) -> Release | None:
    return load_release(entry.release) if entry.is_generated else None


def with_late_days(entry: Entry, release: Release, left: Mapping[str, int]) -> Release:
    """With the course's limit, and the days that earlier work has `left`, by the release's ids."""
    most = entry.late_days(release.assignment)
    fewer = {name: days for name, days in left.items() if days < most}
    return replace(release, assignment=replace(release.assignment, late_days=most, late_days_left=fewer))


class TermBook:
    """It follows the grades folders. It follows the releases if `releases` does; else it reads each once."""

    def __init__(self, course: Course, class_list: ClassList, releases: ReleaseOf | None = None) -> None:
        self.course, self.class_list = course, class_list
        self.release: ReleaseOf = releases or cache(release_of)
        self._results: dict[str, tuple[object, Results | None]] = {}
        self._ids: dict[str, tuple[object, dict[str, str]]] = {}

    def results(self, entry: Entry) -> Results | None:
        """Of its last grading, if any."""
        version = version_of(entry.grades / paths.GRADES)
        if entry.id not in self._results or self._results[entry.id][0] != version:
            self._results[entry.id] = version, load_results(entry)
        return self._results[entry.id][1]

    def ids(self, entry: Entry, release: Release) -> dict[str, str]:
        """The release's id of each student, by the course's."""
        if entry.id not in self._ids or self._ids[entry.id][0] is not release.roster:
            self._ids[entry.id] = release.roster, self.class_list.ids_in(release)
        return self._ids[entry.id][1]

    def is_published(self, entry: Entry) -> bool:
        """Whether students may see its grades folder: a grading since hand-in was reopened holds no grade."""
        release = self.release(entry)
        results = self.results(entry) if release and release.assignment.published else None
        return results is not None and not results.is_early

    def is_hidden(self, entry: Entry) -> bool:
        """Whether it was published, but last graded while hand-in was open again."""
        release = self.release(entry)
        return bool(release and release.assignment.published) and not self.is_published(entry)

    def ever_late(self) -> set[str]:
        """The students with any graded work that came late. The others have spent no late day."""
        late = set()
        for entry in self.course.entries:
            if (release := self.release(entry)) and (results := self.results(entry)):
                names = {name for name, result in results.by_student.items() if result.days_late}
                late |= {student for student, name in self.ids(entry, release).items() if name in names}
        return late

    def grade(self, student_id: str, now: datetime) -> TermGrade:
        """As the staff see it: all that has been graded."""
        return term_grade(self.course.syllabus, self.works(student_id, now))

    def works(self, student_id: str, now: datetime) -> list[Work]:
        return [self._work(entry, student_id, now, None, True) for entry in self.course.entries]

    def published_grade(self, student_id: str, now: datetime, handed_in: Mapping[str, datetime]) -> TermGrade:
        """As the student sees it: only published marks, and nothing of an assignment that has not opened.

        `handed_in` has, by assignment, the time of the hand-in that stands on the server.
        """
        works = [
            self._work(entry, student_id, now, handed_in.get(entry.id), self.is_published(entry))
            if entry.is_open(now)
            else Work(entry.id, "not due", group=entry.group, weight=entry.weight)
            for entry in self.course.entries
        ]
        return term_grade(self.course.syllabus, works)

    def objectives(self, student_id: str) -> dict[str, float]:
        """Their share of the published points under each objective, the weakest first."""
        sums: dict[str, tuple[float, float]] = {}
        for entry in filter(self.is_published, self.course.entries):
            result = self._result(entry, student_id)
            for name, (points, worth) in (result.objectives if result else {}).items():
                before = sums.get(name, (0, 0))
                sums[name] = before[0] + points, before[1] + worth
        shares = {name: points / worth for name, (points, worth) in sums.items() if worth}
        return dict(sorted(shares.items(), key=lambda pair: pair[1]))

    def _result(self, entry: Entry, student_id: str) -> Result | None:
        release, results = self.release(entry), self.results(entry)
        return (
            results.by_student.get(self.ids(entry, release).get(student_id, ""))
            if release and results
            else None
        )

    def _work(
        self, entry: Entry, student_id: str, now: datetime, sent: datetime | None, with_marks: bool
    ) -> Work:
        release = self.release(entry)
        if release is None:
            return Work(entry.id, "not due", title=entry.id, group=entry.group, weight=entry.weight)
        assignment, name = release.assignment, self.ids(entry, release).get(student_id, "")
        results = self.results(entry)
        result = results.by_student.get(name) if results else None
        days = result.days_late if result else 0
        is_newer = bool(sent) and not (result and result.last_served and sent and sent <= result.last_served)
        is_amended = results is not None and results.amendments != len(release.amendments)
        if is_newer or (sent and is_amended and not (result and result.is_decided)):
            late = lateness(assignment, name, sent)
            days = late.days if late else 0
        counted = result if with_marks and not is_newer and results and results.has_work else None
        has_work = bool(sent) or (result is not None and result.has_work)
        state = _state(entry, release, name, now, counted, has_work)
        if state == "missing" and results and results.has_waiting_scans:
            state = "unmarked"
        return Work(
            id=entry.id,
            state=state,
            earned=counted.earned if counted and state == "marked" else ZERO,
            out_of=counted.out_of if counted else ZERO,
            days_late=0 if state == "no paper" else days,
            title=assignment.title,
            group=entry.group,
            weight=entry.weight,
            due=assignment.due,
            policy=assignment.late,
            most_late_days=entry.late_days(assignment),
        )


def _state(
    entry: Entry, release: Release, name: str, now: datetime, counted: Result | None, has_work: bool
) -> State:
    if not release.in_class(name):
        return "no paper"
    if name in release.excused:
        return "excused"
    if has_work:
        return "marked" if counted and counted.status == "graded" else "unmarked"
    release = with_late_days(entry, release, {})
    if release.assignment.due_for(name):
        is_over = is_closed(release.assignment, name, now)
    else:
        is_over = counted is not None and is_closed_for_all(release, now)
    if not (is_over and entry.is_open(now)):
        return "not due"
    if release.assignment.live and counted and not counted.out_of:  # no question was asked
        return "excused"
    return "missing" if counted and counted.status == "missing" else "unmarked"
