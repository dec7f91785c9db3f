"""`grade`, the server and Gradescope get the same files, and must accept and reveal alike."""

import json
import re
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

import pytest

from ltgrade.cli import main
from ltgrade.gradescope import running
from ltgrade.render.answer_sheet import answer_file
from ltgrade.web.classroom import Classroom
from ltgrade.web.handin_app import handin_app
from tests.answers.documents import SAMPLES, filled_form, printed, raised, run, word, word_of
from tests.courses import grade_rows
from tests.gradescope import gradescope
from tests.grading.course import SUM, Course, attempt

PROBLEM = f"""{SUM}\
  signs:
    ask: Which are positive?
    kind: choices
    options:
      sum:
        text: The sum.
        correct: true
        feedback: OPTION-REMARK
      opposite:
        text: Its opposite.
"""
HOUR = timedelta(hours=1)
LATE = "late:\n  per_day: 10%\n  max_days: 3\n"


def succeed(*arguments):
    assert main([str(argument) for argument in arguments]) == 0


@dataclass(frozen=True)
class Outcome:
    is_clean: bool  # the student is told that nothing needs a second look
    score: float | None  # None while a person must look
    seen: str  # all that the student is shown


class FrontEnds:
    """One release. `grade` reads the real clock, so the due date is set around the present."""

    def __init__(self, folder, due_in, settings="", size=2, source=PROBLEM):
        self.now = datetime.now(timezone.utc)
        self.due = (self.now + due_in).replace(second=0, microsecond=0)
        self.sent = min(self.now, self.due) - HOUR
        settings = f"due: {self.due:%Y-%m-%d %H:%M} UTC\n{settings}"
        ids = tuple(f"{number:05d}" for number in range(1, size + 1))
        self.course = Course(folder, settings=settings, source=source, ids=ids)

    def outcomes(self, files):
        """For each front end, each sender's outcome."""
        return {way.__name__: way(files) for way in (self.grade, self.server, self.gradescope)}

    def grade(self, files):
        for student, content in files.items():
            self.course.put(attempt(student, f"{self.sent:%Y-%m-%d %H:%M:%S}"), content)
        succeed(*self.course.grade)
        scores = self._scores(self.course.out)
        return {s: Outcome(scores[s] is not None, scores[s], self.course.feedback(s)) for s in files}

    def server(self, files):
        time, found = self.sent, {}
        with closing(Classroom(self.course.release, lambda: time)) as classroom:
            classroom.publish_links()
            client, links = handin_app(classroom).test_client(), classroom.links.addresses()
            for student, content in files.items():
                time, link = self.sent, links[student]
                reply = client.post(link, data=content, headers={"Accept": "application/json"}).json
                time = self.now
                pages = [
                    client.get(f"{link}/{page}")
                    for page in (f"receipts/{reply['receipt']}", "solutions", "feedback")
                ]
                seen = json.dumps(reply["parts"]) + "".join(page.text for page in pages)
                found[student] = reply["accepted"] and reply["readable"], seen
        out = self.course.root / "served"
        succeed("grade", self.course.release, self.course.release / "instructor/handins.sqlite", "--out", out)
        scores = self._scores(out)
        return {student: Outcome(clean, scores[student], seen) for student, (clean, seen) in found.items()}

    def gradescope(self, files):
        root, found = self.course.root / "autograder", {}
        succeed("export", "gradescope", self.course.release, "--out", root.with_suffix(".zip"))
        gradescope.unpack(root.with_suffix(".zip"), root)
        for student, content in files.items():
            times = {"time": self.sent.isoformat(), "late_due": self.due.isoformat()}
            gradescope.submit(root, [gradescope.user(student)], {"answers.txt": content}, **times)
            running.grade(root)
            results = gradescope.results(root)
            found[student] = Outcome(
                results["tests"][0]["status"] == "passed",
                None if results["extra_data"]["needs_review"] else results["score"],
                gradescope.seen(results, *["after_due_date"] * (self.now > self.due)),
            )
        return found

    def _scores(self, out):
        rows = grade_rows(out).items()
        return {s: float(row["score"]) if row["status"] == "graded" else None for s, row in rows}


def _look_alikes(code):
    assert {"0", "1"} & set(code), "this case needs a student whose code has a 0 or a 1"
    return code.replace("0", "O").replace("1", "l")


def _power(course, student):
    """1a as its key times 1¹⁰, which would be 110 times too much if the exponent were lowered."""
    return run(f"1a: {course.right(student)['1a']} * 1") + raised("10")


def _typed_in_the_prompt(course, student):
    right = course.right(student)
    answers = {label: str(answer) for label, answer in right.items() if label != "1a"}
    text = answer_file(course.loaded.sheet(student), answers)
    return text.replace("# 1a  ", f"# 1a  {right['1a']} ")


# Each makes the file of student `s` of course `c`, with 4 points' worth of right answers.
CLEAN = {
    "as it should be": lambda c, s: c.text(s),
    "the id without its zeros": lambda c, s: c.text(s, student=int(s)),
    "the name with the family name first": lambda c, s: c.text(s, student="Placeholder, Cy"),
    "a paper code with O for 0": lambda c, s: c.text(s, paper=_look_alikes(c.loaded.code(s))),
    "a paper code in small letters": lambda c, s: c.text(s, paper=c.loaded.code(s).lower().replace("-", " ")),
    "the email for the id": lambda c, s: c.text(s, student=f"{s}@Example.edu"),
    "the assignment in capitals": lambda c, s: c.text(s, assignment="HW"),
    "no heading": lambda c, s: c.text(s, assignment=None, student=None, paper=None),
    "UTF-16": lambda c, s: c.text(s).encode("utf-16"),
    "JSON": lambda c, s: json.dumps({"student": s, "answers": c.right(s)}),
    "a Word file": lambda c, s: word_of(c.text(s)),
    "a Word file with a table": lambda c, s: word([[label, run(str(x))] for label, x in c.right(s).items()]),
    "a Word file with a power": lambda c, s: word_of(c.text(s, {"1a": ""}), _power(c, s)),
    "a printed answer file": lambda c, s: printed(c.text(s), footer='"Page " counter(page)'),
    "a PDF filled in by Poppler": lambda c, s: filled_form({"student": s, **c.right(s)}, AS="/N"),
}
FOR_A_PERSON = {
    "an unreadable answer": lambda c, s: c.text(s, {"1b": "(("}),
    "two answers to one part": lambda c, s: c.text(s) + "1a: 5\n",
    "a part that is not on the paper": lambda c, s: c.text(s, {"9z": 4}),
    "a stray line": lambda c, s: c.text(s) + "answer to b: 17\n",
    "a classmate's id": lambda c, s: c.text(s, student="00001"),
    "a stranger's id": lambda c, s: c.text(s, student="nobody"),
    "a classmate's paper": lambda c, s: c.text(s, paper=c.loaded.code("00001")),
    "an unknown paper": lambda c, s: c.text(s, paper="ZZZZ-ZZZZ"),
    "another assignment": lambda c, s: c.text(s, assignment="hw9"),
    "a photograph": lambda c, s: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "an iPhone's photograph": lambda c, s: (SAMPLES / "photo.HEIC").read_bytes(),
    "a Pages file": lambda c, s: (SAMPLES / "answers.pages").read_bytes(),
    "a Word file with an answer crossed out": lambda c, s: word_of(
        c.text(s, {"1a": ""}), run("1a: ") + run("7", "<w:strike/>")
    ),
    "a printed answer that wraps": lambda c, s: printed(c.text(s, {"1a": "1" + " + 1" * 40})),
    "an answer inside its prompt": lambda c, s: _typed_in_the_prompt(c, s),
    "an empty file": lambda c, s: b"",
}
FILES = CLEAN | FOR_A_PERSON


@pytest.fixture(scope="module")
def odd_files(tmp_path_factory):
    """For each kind of file, its outcome in each front end."""
    ends = FrontEnds(tmp_path_factory.mktemp("odd"), 24 * HOUR, "feedback: full\n", size=len(FILES))
    senders = dict(zip(FILES, ends.course.ids, strict=True))
    found = ends.outcomes({student: FILES[name](ends.course, student) for name, student in senders.items()})
    return {name: {way: found[way][student] for way in found} for name, student in senders.items()}


def everywhere(value):
    return dict.fromkeys(["grade", "server", "gradescope"], value)


@pytest.mark.parametrize("name", CLEAN)
def test_a_file_that_one_takes_all_take(odd_files, name):
    assert {way: (o.is_clean, o.score) for way, o in odd_files[name].items()} == everywhere((True, 4))


@pytest.mark.parametrize("name", FOR_A_PERSON)
def test_a_doubtful_file_waits_for_a_person_everywhere(odd_files, name):
    assert {way: (o.is_clean, o.score) for way, o in odd_files[name].items()} == everywhere((False, None))


@pytest.mark.parametrize("name", FOR_A_PERSON)
def test_a_doubtful_file_earns_no_verdict_and_names_no_classmate(odd_files, name):
    telling = re.compile(r'"right"|>right<|Correct\b(?! this| it| what)|Ada Example')
    assert {way: telling.findall(o.seen) for way, o in odd_files[name].items()} == everywhere([])


NOTHING = set()
VERDICTS = {"verdict"}
MARKS = {*VERDICTS, "points", "mistake"}
EVERYTHING = {*MARKS, "remark", "key", "solution"}
WHILE_OPEN = {"readability": NOTHING, "verdicts": VERDICTS, "full": MARKS}


def revealed(ends):
    """What each front end shows of a paper with a named mistake in 1a and nothing ticked in 1d."""
    a, b = ends.course.numbers("00001")
    signs = {
        "verdict": "partly right",
        "points": r'0\.5 of 1\b|"score": 0\.5, "max_score": 1\b',
        "mistake": "their difference",
        "remark": "OPTION-REMARK",
        "key": rf"(?<![\w.:-]){3 * (a + b)}(?![\w:-])",
        "solution": "Adding gives",
    }
    found = ends.outcomes({"00001": ends.course.text("00001", {"1a": a - b, "1b": 1, "1d": "none"})})
    return {
        way: {name for name, sign in signs.items() if re.search(sign, outcomes["00001"].seen, re.IGNORECASE)}
        for way, outcomes in found.items()
    }


@pytest.mark.parametrize("level", WHILE_OPEN)
@pytest.mark.parametrize(
    ("due_in", "settings"),
    [(24 * HOUR, ""), (-24 * HOUR, LATE), (-24 * HOUR, "extensions:\n  '00002': 2099-01-01\n")],
    ids=["before the due date", "while late work is taken", "while a classmate has an extension"],
)
def test_before_closing_the_feedback_setting_decides(tmp_path, level, due_in, settings):
    ends = FrontEnds(tmp_path, due_in, f"feedback: {level}\n{settings}")
    assert revealed(ends) == everywhere(WHILE_OPEN[level])


@pytest.mark.parametrize("level", WHILE_OPEN)
@pytest.mark.parametrize(("solutions", "expected"), [("after_due", EVERYTHING), ("never", MARKS)])
def test_after_closing_the_solutions_setting_decides(tmp_path, level, solutions, expected):
    ends = FrontEnds(tmp_path, -24 * HOUR, f"feedback: {level}\nsolutions: {solutions}\n")
    assert revealed(ends) == everywhere(expected)
