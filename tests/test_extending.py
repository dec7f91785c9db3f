"""A new answer kind, hypothesis family and LMS: each is one definition and one registration."""

import json
import re
import sys
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

import pypdf
import pytest

from ltgrade.answers import KINDS, BadReference, Kind, Reading, Unreadable
from ltgrade.answers.verdicts import correct, incorrect
from ltgrade.lms.columns import Role
from ltgrade.lms.registry import SYSTEMS
from ltgrade.lms.system import Claim, GradebookFormat, ImportFile, RosterFormat, System
from ltgrade.theory.families import FAMILIES, Family
from ltgrade.theory.geometry.coordinates import read_number
from tests.courses import grade_rows


class Bits(Kind):
    name = "bits"
    noun = "a string of bits"

    def read(self, text, spec, latex):
        if not re.fullmatch("[01]+", bits := text.replace(" ", "")):
            raise Unreadable("Write only 0 and 1.")
        return Reading(bits, bits, bits)

    def as_reference(self, value, spec):
        if not isinstance(value, str):
            raise BadReference("expected a string of bits")
        return str(value)

    def compare(self, reading, reference, spec):
        return correct(reading) if reading.value == reference else incorrect(reading)

    def write(self, reference, spec):
        return reference

    def describe(self, spec):
        return "bits, such as 01"


class Proof(type(KINDS["text"])):
    name = "proof"
    noun = "a proof"


@dataclass(frozen=True)
class Singletons(Family):
    """The number a labels x = a positive. VC dimension 1."""

    only_dim = 1

    def read_hypothesis(self, raw):
        return read_number(raw)

    def contains(self, hypothesis, point):
        return point[0] == hypothesis

    def fit(self, points, labels):
        xs = [x for (x,) in points]
        fitting = (a for a in (*xs, max(xs, default=0) + 1) if self.predict(a, points) == tuple(labels))
        return next(fitting, None)

    def vc_dimension(self):
        return 1


def _claims(download):
    for member in download.members:
        if found := re.fullmatch(r"slate~(\d+)~(.+)", member.name):
            yield member, Claim(len(member.parts) - 1, found[2], owner_ids=(found[1],))


def _import_file(students, columns):
    rows = [["Slate Key", *(f"Mark: {column.title}" for column in columns)]]
    for index, student in enumerate(students):
        rows.append([student.by_role[Role.STUDENT_ID], *(column.scores[index] for column in columns)])
    return ImportFile(rows)


SLATE = System(
    "slate",
    "Slate",
    RosterFormat(
        recognise=lambda keys, rows: "slatekey" in keys,
        own_roles=lambda keys, rows: {keys.index("slatekey"): Role.STUDENT_ID},
    ),
    _claims,
    GradebookFormat(lambda heading: heading[6:] if heading.startswith("Mark: ") else None, _import_file),
)

ROSTER = "Name,Slate Key\nAda Example,101\nBen Sample,102\n"
SQUARE = "kind: integer\n    answer: n * n"


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Writes a course whose one problem has the given part."""
    monkeypatch.chdir(tmp_path)

    def write(part, roster="id,name\n101,Ada Example\n102,Ben Sample\n"):
        (tmp_path / "problems").mkdir()
        (tmp_path / "problems/new.yaml").write_text(
            f"title: New\ndraw:\n  n: integer(1, 15)\ntext: Take n = << n >>.\n"
            f"parts:\n  only:\n    ask: Which?\n    {part}\n"
        )
        (tmp_path / "hw.yaml").write_text(
            "id: hw\ntitle: Homework\nseed: s\nfillable: true\nproblems: [new]\n"
        )
        (tmp_path / "roster.csv").write_text(roster)
        return tmp_path

    return write


def generate(run, formats="html"):
    result = run("generate", "hw.yaml", "--roster", "roster.csv", "--out", "out", "--format", formats)
    assert result.status == 0, result.err


def answered(folder, student, answer_for):
    """The student's blank file, filled in from the n on their page."""
    own = folder / "out/students" / student
    n = int(re.search(r"Take n = (\d+)", (own / "hw.html").read_text("utf-8"))[1])
    return re.sub(r"(?m)^1a:.*", f"1a: {answer_for(n)}", (own / "answers.txt").read_text("utf-8"))


def outcomes(run, folder, *uploads):
    assert run("grade", "out", *uploads, "--out", "grades").status == 0
    return [(row["status"], row["score"]) for row in grade_rows(folder / "grades").values()]


def test_a_new_kind(run, course, monkeypatch):
    monkeypatch.setitem(KINDS, "bits", Bits())
    folder = course("kind: bits\n    answer: join([n // 2 ** k % 2 for k in [3, 2, 1, 0]], '')")
    assert run("verify", "new", "--variants", 20).status == 0
    generate(run, "pdf,html")
    assert "bits, such as 01" in (folder / "out/students/101/hw.html").read_text("utf-8")
    paper = pypdf.PdfReader(folder / "out/students/101/hw.pdf")
    assert paper.get_fields()["1a"]["/FT"] == "/Tx"

    (folder / "ada.txt").write_text(answered(folder, "101", lambda n: f"{n:04b}"))
    (folder / "ben.txt").write_text(answered(folder, "102", lambda n: "2"))
    assert run("check", "ada.txt").status == 0
    refusal = run("check", "ben.txt")
    assert (refusal.status, "Write only 0 and 1." in refusal.out) == (1, True)
    assert [status for status, _ in outcomes(run, folder, "ada.txt", "ben.txt")] == ["graded", "review"]
    (folder / "ben.txt").write_text(answered(folder, "102", lambda n: f"{n - 1:04b}"))
    assert outcomes(run, folder, "ada.txt", "ben.txt") == [("graded", "1"), ("graded", "0")]

    assert run("export", "gradescope", "out", "--out", "autograder.zip").status == 0
    assert run("init", "fresh").status == 0
    schema = json.loads((folder / "fresh/.schemas/problem.schema.json").read_text("utf-8"))
    assert schema["definitions"]["part"]["properties"]["kind"]["enum"] == list(KINDS)


def test_a_quiz_export_says_that_it_cannot_mark_a_new_kind(run, course, monkeypatch):
    monkeypatch.setitem(KINDS, "bits", Bits())
    folder = course(f"{SQUARE}\n  more:\n    ask: And?\n    kind: bits\n    answer: str(n % 2)")
    result = run("export", "moodle", "hw.yaml", "--variants", 2, "--out", "quiz.xml")
    assert "Moodle marks 1 of 2 parts" in result.out
    assert ElementTree.parse(folder / "quiz.xml").getroot().tag == "quiz"


def test_a_new_kind_that_a_person_marks(run, course, monkeypatch):
    monkeypatch.setitem(KINDS, "proof", Proof())
    folder = course("kind: proof")
    generate(run)
    for student in ("101", "102"):
        (folder / f"{student}.txt").write_text(answered(folder, student, lambda n: "By induction."))
    assert [status for status, _ in outcomes(run, folder, "101.txt", "102.txt")] == ["review", "review"]
    exported = run("export", "gradescope", "out", "--out", "autograder.zip")
    assert "wait for a person" in exported.out + exported.err


def test_a_new_family(run, course, monkeypatch):
    monkeypatch.setitem(FAMILIES, "singletons", Singletons)
    assert run("calc", "vc_dimension('singletons')").out == "1\n"
    assert run("calc", "count_labellings('singletons', [1, 2, 3, 4])").out == "5\n"
    assert run("calc", "[shatters('singletons', xs) for xs in [[7], [7, 8]]]").out == "[True, False]\n"

    folder = course(
        "kind: labelling\n    size: 3\n    answer: [1, 1, -1]\n"
        "    accept: not realizable('singletons', [0, n, 20], response)"
    )
    generate(run)
    (folder / "ada.txt").write_text(answered(folder, "101", lambda n: "+ - +"))
    (folder / "ben.txt").write_text(answered(folder, "102", lambda n: "- + -"))
    assert outcomes(run, folder, "ada.txt", "ben.txt") == [("graded", "1"), ("graded", "0")]


def test_a_new_lms(run, course, monkeypatch):
    monkeypatch.setitem(SYSTEMS, "slate", SLATE)
    # A command lists its choices when it is imported, which another test may already have done.
    monkeypatch.delitem(sys.modules, "ltgrade.cli.export.gradebook", raising=False)
    folder = course(SQUARE, ROSTER)
    assert "a Slate export" in run("roster", "roster.csv").out
    generate(run)
    with zipfile.ZipFile(folder / "download.zip", "w") as archive:
        for student, answer_for in (("101", lambda n: n * n), ("102", lambda n: -n)):
            # Without its header, only the system's name for the file tells whose it is.
            body = re.sub(r"(?m)^(student|paper):.*", "", answered(folder, student, answer_for))
            archive.writestr(f"slate~{student}~answers.txt", body)
    assert outcomes(run, folder, "download.zip") == [("graded", "1"), ("graded", "0")]

    result = run("export", "gradebook", "grades", "--lms", "slate", "--out", "import.csv")
    sys.modules.pop("ltgrade.cli.export.gradebook")
    assert result.status == 0, result.err
    assert (folder / "import.csv").read_text("utf-8") == "Slate Key,Mark: Homework\n101,1\n102,0\n"
