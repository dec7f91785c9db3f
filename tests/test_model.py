"""Random terms: two accounts generate, take hand-ins, grade, review, amend and export, and are killed."""

import csv
import shutil
import tempfile
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import ltgrade
from ltgrade.grading.grades_file import load_grades
from ltgrade.grading.overrides import read_overrides
from ltgrade.web.classroom import Classroom
from ltgrade.web.handin_app import handin_app
from tests.courses import grade_rows
from tests.grading.course import LATE, SUM, Course, attempt
from tests.processes import KILLED, finish, start

ACCOUNTS = st.sampled_from(["ann", "bob"])
KILLS = st.none() | st.integers(1, 14)
ANSWERS = st.sampled_from([{}, {"1b": 1}, {"1a": "(("}, {"1c": "(("}])
AMENDMENTS = st.sampled_from(["due", "extend", "redraw", "void", "wording"])


class Term(RuleBasedStateMachine):
    """The model is what people were told had been done."""

    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.course = Course(self.root, size=3, settings=LATE)
        self.first_due = self.course.loaded.assignment.due
        self.time = self.first_due - timedelta(days=1)
        self.students = list(self.course.ids)
        self.hand_ins, self.decisions, self.amendments = [], [], []
        self.days_moved = 0
        self.classroom = Classroom(self.course.release, lambda: self.time)
        self.classroom.publish_links()
        self.client = handin_app(self.classroom).test_client()
        self.sources = [self.course.inbox, self.course.release / "instructor/handins.sqlite"]
        self.graded = None  # the hand-ins that the last grading saw
        self.is_current = False  # nothing has happened since
        self.grade("ann", None)

    def teardown(self):
        self.classroom.close()
        shutil.rmtree(self.root)

    def until_done(self, account, killed_at, *command):
        """Runs a command, and repeats it if it is killed."""
        if (status := finish(start(self.root / account, *command, killed_at=killed_at))) == KILLED:
            self.nothing_is_gone()
            status = finish(start(self.root / account, *command))
        assert status == 0, (self.root / account / "output.txt").read_text()

    @rule(account=ACCOUNTS, killed_at=KILLS)
    def add_a_student(self, account, killed_at):
        self.is_current = False
        self.students.append(f"s{len(self.students) + 1:03d}")
        roster = self.root / "roster.csv"
        roster.write_text("id,email\n" + "".join(f"{s},{s}@example.edu\n" for s in self.students))
        command = "generate", self.root / "hw.yaml", "--roster", roster, "--out", self.course.release
        self.until_done(account, killed_at, *command, "--format", "html", "--no-solutions")

    @rule(who=st.integers(0, 9), answers=ANSWERS, hours=st.integers(1, 20), by_server=st.booleans())
    def hand_in(self, who, answers, hours, by_server):
        self.is_current = False
        self.course.reload()
        self.time += timedelta(hours=hours)
        student = self.students[who % len(self.students)]
        if by_server:
            self.classroom.snapshot()
            link, text = self.classroom.links.addresses()[student], self.course.text(student, answers)
            reply = self.client.post(link, data=text, headers={"Accept": "application/json"}).json
            self.hand_ins += [reply["receipt"]] * reply["accepted"]
        else:
            name = attempt(student, f"{self.time:%Y-%m-%d %H:%M:%S}")
            self.hand_ins.append(self.course.hand_in(student, answers, name=name).name)

    @rule(account=ACCOUNTS, killed_at=KILLS)
    def grade(self, account, killed_at):
        self.until_done(
            account, killed_at, "grade", self.course.release, *self.sources, "--out", self.course.out
        )
        self.graded, self.is_current = list(self.hand_ins), True

    def reviewing(self, account, part, killed_at=None):
        """Starts to settle one case of `part`, if there is one."""
        why = f"decision {len(self.decisions)} of {account}"
        command = "review", self.course.out, "--part", part
        return why, start(self.root / account, *command, typed=["r", "7", why], killed_at=killed_at)

    def note_decision(self, account, why, status):
        said = (self.root / account / "output.txt").read_text()
        (self.root / account / "output.txt").unlink()
        assert status in (0, KILLED), said
        is_stored = any(decision.why == why for decision in read_overrides(self.reloaded()))
        assert is_stored or "saved in" not in said
        self.decisions += [why] * is_stored

    @rule(account=ACCOUNTS, part=st.sampled_from(["1a", "1c"]), killed_at=KILLS)
    def review(self, account, part, killed_at):
        if self.can_review():
            why, process = self.reviewing(account, part, killed_at)
            self.note_decision(account, why, status := finish(process))
            self.is_current &= status == 0

    def can_review(self):
        for account in ("ann", "bob"):
            (self.root / account / "output.txt").unlink(missing_ok=True)
        return any(student.parts for student in load_grades(self.course.out).students)

    def amendment(self, kind, account):
        why = f"amendment {len(self.amendments)} of {account}"
        self.days_moved += kind == "due"
        if kind == "wording":
            self.course.problem.write_text(
                SUM.replace("Take the", f"Take{'!' * (len(self.amendments) + 1)} the")
            )
        words = {
            "due": ["1 day"],
            "extend": ["s002", "9 days"],
            "redraw": ["s001", "1"],
            "void": ["1b", *["--undo"] * bool(self.reloaded().voided)],
            "wording": [self.course.problem],
        }
        return why, ("amend", self.course.release, kind, *words[kind], "--why", why)

    @rule(account=ACCOUNTS, kind=AMENDMENTS, killed_at=KILLS)
    def amend(self, account, kind, killed_at):
        self.is_current = False
        why, command = self.amendment(kind, account)
        self.until_done(account, killed_at, *command)
        self.amendments.append(why)

    @rule(kind=AMENDMENTS, part=st.sampled_from(["1a", "1c"]))
    def review_while_another_grades_and_amends(self, kind, part):
        if not self.can_review():
            return
        reason, command = self.amendment(kind, "bob")
        why, review = self.reviewing("ann", part)
        others = [
            start(self.root / "bob", *command),
            start(self.root / "bob", "grade", self.course.release, *self.sources, "--out", self.course.out),
        ]
        assert [finish(process) for process in others] == [0, 0]
        self.note_decision("ann", why, finish(review))
        self.amendments.append(reason)
        self.graded, self.is_current = list(self.hand_ins), False

    @rule(account=ACCOUNTS, killed_at=KILLS)
    def export(self, account, killed_at):
        self.grade(account, None)
        table = self.root / "export.csv"
        self.until_done(
            account, killed_at, "export", "gradebook", self.course.out, "--lms", "plain", "--out", table
        )
        with table.open(encoding="utf-8-sig", newline="") as stream:
            exported = {row[0]: row[-2] for row in csv.reader(stream)}
        for student, row in grade_rows(self.course.out).items():
            assert exported[student] == (row["score"] if row["status"] == "graded" else "")

    def reloaded(self):
        self.course.reload()
        return self.course.loaded

    def nothing_is_gone(self):
        release = self.reloaded()
        assert [record["why"] for record in release.amendments][: len(self.amendments)] == self.amendments
        assert {decision.why for decision in read_overrides(release)} >= set(self.decisions)
        seen = " ".join(record.source for record in load_grades(self.course.out).files) if self.graded else ""
        assert [name for name in self.graded or () if name not in seen] == []

    @invariant()
    def all_is_there_once_and_the_grades_are_those_from_scratch(self):
        self.nothing_is_gone()
        release = self.course.loaded
        assert len(release.amendments) == len(self.amendments)
        assert release.assignment.due.replace(tzinfo=None) - self.first_due.replace(tzinfo=None) == timedelta(
            self.days_moved
        )
        assert [student.id for student in release.students()] == self.students
        with tempfile.TemporaryDirectory() as name:
            fresh = ltgrade.grade(release.folder, self.sources, out=Path(name, "fresh"))
            files = (fresh.folder / "files.csv").read_text(encoding="utf-8")
            assert [name for name in self.hand_ins if name not in files] == []
            if self.is_current:
                assert grade_rows(self.course.out) == grade_rows(fresh.folder)
            else:
                copy = shutil.copytree(self.course.out, Path(name, "again"))
                assert ltgrade.grade(release.folder, self.sources, out=copy).rows == fresh.rows


@pytest.mark.slow
def test_no_sequence_loses_work_or_changes_a_grade():
    run_state_machine_as_test(
        Term,
        settings=settings(
            max_examples=6,
            stateful_step_count=20,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
