"""A small course whose keys a test can work out from the numbers on each student's page."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.enrolment import enrol, resolve_students, start_release
from ltgrade.release.papers import draw_variants, freeze_paper
from ltgrade.release.release_file import load_release, locked, save_release

SUM = """\
title: Sums
objectives: [adding]
draw:
  a: integer(100, 499)
  b: integer(11, 89)
text: |
  Take the numbers << a >> and << b >>.
parts:
  total:
    ask: |
      What is their sum $s$?
    kind: integer
    answer: a + b
    mistakes:
      - name: difference
        answer: a - b
        credit: 0.5
        feedback: That is their difference.
    solution: |
      Adding gives $<< total >>$.
  triple:
    ask: |
      What is $3s$?
    kind: integer
    points: 2
    answer: 3 * total
  ratio:
    ask: |
      What is the first number over the second?
    kind: number
    rtol: 0.001
    answer: a / b
"""

OPINION = """\
title: Opinions
draw:
  n: integer(3, 50)
text: |
  Think of << n >>.
parts:
  vote:
    ask: |
      Is it a number?
    kind: poll
    options:
      agree:
        text: It is.
        correct: true
      deny:
        text: It is not.
      silly:
        text: It is a fish.
        toxic: true
  larger:
    ask: |
      Give a larger whole number.
    kind: integer
    answer: n + 1
    accept:
      - check: response > n
        otherwise: << response >> is not larger.
  reason:
    ask: |
      Why is there no largest number?
    kind: text
    points: 2
    rubric:
      successor:
        text: Adds one.
        points: 1.5
      clear:
        text: Is clear.
        points: 0.5
"""

NAMES = ("Ada Example", "Ben Sample", "Cy Placeholder", "Di Specimen", "Eve Instance", "Flo Model")
DUE = "due: 2027-02-01 23:59 America/New_York\n"
LATE = DUE + "late:\n  grace: 10 minutes\n  per_day: 10%\n  max_days: 3\n"


@dataclass
class Course:
    """1a, 1b and 1c are worth 1, 2 and 1; 2a, 2b and 2c, if `opinion` is set, 1, 1 and 2."""

    root: Path
    size: int = 4
    problems: tuple[str, ...] = ("sum",)
    settings: str = ""
    source: str = SUM
    ids: tuple[str, ...] = ()

    def __post_init__(self):
        self.release, self.inbox, self.out = (self.root / name for name in ("release", "inbox", "grades"))
        self.overrides = self.release / "instructor" / "overrides.csv"
        self.problem = self.root / "problems" / "sum.yaml"
        self.problem.parent.mkdir(parents=True)
        self.inbox.mkdir()
        self.problem.write_text(self.source)
        self.problem.with_name("opinion.yaml").write_text(OPINION)
        listed = "".join(f"  - {name}\n" for name in self.problems)
        (self.root / "hw.yaml").write_text(
            f"id: hw\ntitle: Homework\nseed: s\n{self.settings}problems:\n{listed}"
        )
        self.ids = self.ids or tuple(f"s{number:03d}" for number in range(1, self.size + 1))
        self._release()

    def _release(self):
        assignment, library = load_assignment(self.root / "hw.yaml")
        release = start_release(self.release, assignment, library)
        students = [
            Student(name, NAMES[n] if n < len(NAMES) else "", f"{name}@example.edu", (name, f"{41001 + n}"))
            for n, name in enumerate(self.ids)
        ]
        enrol(release, Roster(tuple(students)))
        resolve_students(release)
        for student in students:
            drawn = draw_variants(release.assignment, release, student.id)
            release.papers[student.id] = freeze_paper(release.assignment, student.id, drawn)
        with locked(self.release):
            save_release(release)
        self.loaded = release

    def reload(self):
        self.loaded = load_release(self.release)

    def numbers(self, student, problem=1):
        return [int(n) for n in re.findall(r"\d+", self.loaded.sheet(student).problems[problem - 1].text)]

    def right(self, student):
        a, b = self.numbers(student)
        return {"1a": a + b, "1b": 3 * (a + b), "1c": f"{a}/{b}"}

    def text(self, owner, answers=None, /, **header):
        fields = {"assignment": "hw", "student": owner, "paper": self.loaded.code(owner), **header}
        fields |= self.right(owner) | (answers or {})
        return "".join(f"{key}: {value}\n" for key, value in fields.items() if value is not None)

    def hand_in(self, owner, answers=None, /, name=None, **header):
        """The right answers to problem 1, but for `answers`."""
        return self.put(name or f"{owner}.txt", self.text(owner, answers, **header))

    def put(self, name, content):
        path = self.inbox / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def decide(self, *rows, name="overrides.csv"):
        header = "student,part,decision,value,by,why,file\n"
        self.overrides.with_name(name).write_text(header + "".join(f"{row}\n" for row in rows))

    @property
    def grade(self):
        return "grade", self.release, self.inbox, "--out", self.out

    def table(self, name):
        with (self.out / name).open(newline="", encoding="utf-8") as stream:
            return list(csv.DictReader(stream))

    def results(self):
        return {row["student"]: (row["status"], row["score"]) for row in self.table("grades.csv")}

    def reasons(self, student):
        return " ".join(row["reason"] for row in self.table("review.csv") if row["student"] == student)

    def outcomes(self):
        return {row["source"].removeprefix("inbox/"): row["outcome"] for row in self.table("files.csv")}

    def feedback(self, student):
        return (
            (self.out / "feedback" / f"{student}.html").read_text(encoding="utf-8").partition("</style>")[2]
        )


def attempt(student, time):
    """The name under which Blackboard's download has a file."""
    return f"HW_{student}_attempt_{time.replace(' ', '-').replace(':', '-')}_answers.txt"
