"""A small class on each system: its roster, its download, and the scores that it must get.

Ada is right and on time. Ben gets the first of three equal parts wrong, and is a day late where the system
tells the time. Zoë hands in a Word file. Dirk hands in nothing.
"""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from tests.lms.zips import WORKSHEET_HEADER, receipt, zipped

PROBLEM = """\
title: Counting
objectives: [count]
draw:
  n: integer(5, 900)
text: There are << n >> hypotheses.
parts:
  more: {ask: "How many with one more?", kind: integer, answer: n + 1}
  twice: {ask: "How many if doubled?", kind: integer, answer: 2 * n}
  pairs: {ask: "How many ordered pairs?", kind: integer, answer: n * n}
"""
ASSIGNMENT = """\
id: {id}
title: "Homework {number}: counting"
seed: for the tests only
due: 2026-01-05 23:59 America/New_York
late: {{per_day: 0.25}}
problems: [counting]
"""
PEOPLE = [
    ("Ada", "Example", "000101", "aexample"),
    ("Ben", "Sample", "000102", "b_sample"),
    ("Zoë", "Placeholder", "000103", "zplace"),
    ("Dirk", "Dummy", "000104", "ddummy"),
]
_ROSTERS = {
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (5501),HW 11 (5511),Current Score\n"
        "    Points Possible,,,,,3.00,3.00,(read only)\n",
        '"{last}, {first}",4100{n},{id},{login},ML 101,,,\n',
    ),
    "moodle": (
        "First name,Last name,ID number,Email address,Assignment: Homework 1 (Real),"
        "Last downloaded from this course\n",
        "{first},{last},{id},{login}@example.edu,-,1767225600\n",
    ),
    "gradescope": (
        "First Name,Last Name,SID,Email,Role\n",
        "{first},{last},{id},{login}@example.edu,Student\n",
    ),
    "blackboard": (
        "Last Name\tFirst Name\tUsername\tStudent ID\tHomework 1 [Total Pts: 3 Score] |880002\n",
        "{last}\t{first}\t{login}\t{id}\t\n",
    ),
    "brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,hw1 Points Grade <Numeric MaxPoints:3>,"
        "End-of-Line Indicator\n",
        "#{id},#{login},{last},{first},,#\n",
    ),
    "worksheet": (
        WORKSHEET_HEADER,
        'Participant 730{n},{first} {last},{login}@example.edu,,,"{day} January 2026, 2:15 PM",-\n',
    ),
}
_NAMES = {
    "canvas": "{login}_4100{n}_770012{n}_{file}",
    "moodle": "{first} {last}_730{n}_assignsubmission_file/{file}",
    "gradescope": "assignment_9_export/submission_50000010{n}/{file}",
    "blackboard": "Homework 1_{login}_attempt_2026-01-0{day}-14-15-00_{file}",
    "brightspace": "6100{n}-8200 - {first} {last} - Jan {day}, 2026 215 PM - {file}",
}
_RECORD = (
    "submission_50000010{n}:\n  :submitters:\n  - :name: {first} {last}\n    :sid: '{id}'\n"
    "    :email: {login}@example.edu\n  :created_at: 2026-01-0{day} 14:15:00.000000000 -08:00\n"
)
_FIELDS = [
    {"n": n, "first": first, "last": last, "id": number, "login": login, "day": 6 if n == 2 else 5}
    for n, (first, last, number, login) in enumerate(PEOPLE, 1)
]


@dataclass(frozen=True)
class Course:
    roster: Path
    worksheet: Path
    release: Path
    download: Path
    grades: Path


def roster_text(system):
    header, row = _ROSTERS[system]
    return header + "".join(row.format(**fields) for fields in _FIELDS)


def table(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def graded_course(run, folder, system, number=1, roster=None):
    """Generates, hands in through `system` and grades. `roster` is the text of another roster."""
    (folder / "problems").mkdir(parents=True, exist_ok=True)
    (folder / "problems" / "counting.yaml").write_text(PROBLEM)
    name = f"hw{number}"
    (assignment := folder / f"{name}.yaml").write_text(ASSIGNMENT.format(id=name, number=number))
    course = Course(
        *(folder / f"{name}{end}" for end in ("-roster.csv", "-sheet.csv", "", ".zip", "-grades"))
    )
    course.roster.write_text(roster or roster_text(system), "utf-16" if system == "blackboard" else "utf-8")
    course.worksheet.write_text(roster_text("worksheet"), "utf-8")
    options = ("--format", "html", "--no-solutions", "--jobs", 1)
    made = run("generate", assignment, "--roster", course.roster, "--out", course.release, *options)
    assert made.status == 0, made.err
    course.download.write_bytes(zipped(_download(system, course.release)))
    beside = [course.worksheet] if system == "moodle" else []
    graded = run("grade", course.release, course.download, *beside, "--out", course.grades)
    assert graded.status == 0, graded.err
    return course


def _download(system, release):
    ada, ben = (
        (release / "instructor" / "keys" / f"{id}.txt").read_text("utf-8") for id in ("000101", "000102")
    )
    ben = "".join("1a: 0\n" if line.startswith("1a:") else line for line in ben.splitlines(keepends=True))
    handed_in = [
        ("answers.txt", ada),
        ("mine.zip", zipped({"a.txt": ben})),
        ("a.docx", zipped({"word/a": ""})),
    ]
    files = {"__MACOSX/._answers.txt": ""}
    for fields, (file, content) in zip(_FIELDS, handed_in, strict=False):
        name = _NAMES[system].format(file=file, **fields)
        files[name] = content
        if system == "blackboard":
            date = "January {day}, 2026 2:15:00 PM EST".format(**fields)
            files[name.replace(f"_{file}", ".txt")] = receipt(fields["first"], fields["login"], date)
    if system == "gradescope":
        files["assignment_9_export/submission_metadata.yml"] = "".join(
            _RECORD.format(**f) for f in _FIELDS[:3]
        )
    return files
