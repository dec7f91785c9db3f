"""The zip, installed by its own script into a fresh Python 3.10, beside `ltgrade grade`."""

import os
import subprocess

import pytest

from ltgrade.cli import main
from ltgrade.release.release_file import load_release
from tests.courses import copy_course, grade_rows
from tests.gradescope import gradescope
from tests.oldest_python import find_python310
from tests.render.pdf.filling import filled

ASSIGNMENT = """\
id: kinds
title: Every kind of answer
seed: for tests only
functions: course.py
due: 2027-02-01 23:59 America/New_York
late: {per_day: 10%, max_days: 3}
extensions: {s004: 2027-02-05 23:59}
fillable: true
problems: [kinds/typed, kinds/chosen, mle/derive-an-estimator, svm/max-margin, doubling]
"""
DOUBLING = """\
title: Doubling
draw:
  n: integer(10, 99)
text: Take << n >>.
parts:
  twice: {ask: Double it., kind: integer, answer: double(n)}
"""
STUDENTS = [f"s{number:03d}" for number in range(1, 11)]

pytestmark = pytest.mark.slow


def call(script, root, **settings):
    """With a root of its own, neither script calls apt or writes outside that root."""
    environment = {**os.environ, "AUTOGRADER_ROOT": str(root), "TMPDIR": str(root), **settings}
    return subprocess.run([script], cwd=root, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = copy_course(tmp_path_factory.mktemp("gradescope") / "course")
    files = {
        "assignment.yaml": ASSIGNMENT,
        "problems/doubling.yaml": DOUBLING,
        "course.py": "def double(n):\n    return 2 * n\n",
        "roster.csv": "id,email\n" + "".join(f"{name},{name}@example.edu\n" for name in STUDENTS),
    }
    gradescope.put(folder, files)
    assignment, roster, out = (str(folder / name) for name in ("assignment.yaml", "roster.csv", "out"))
    assert main(["generate", assignment, "--roster", roster, "--out", out, "--format", "html"]) == 0
    assert main(["export", "gradescope", out, "--out", str(folder / "autograder.zip")]) == 0
    return folder


@pytest.fixture(scope="module")
def root(course):
    root = course.parent / "autograder"
    gradescope.unpack(course / "autograder.zip", root)
    setup = call(root / "source" / "setup.sh", root, AUTOGRADER_PYTHON=str(find_python310()))
    assert setup.returncode == 0, setup.stdout + setup.stderr
    return root


def answers(release, student):
    questions = release.papers[student].questions
    return {part.label: q.references[part.name] for q in questions for part in q.shown.parts}


def answer_file(release, student, **changes):
    lines = {"assignment": "kinds", "student": student, "paper": release.code(student)}
    return "".join(
        f"{key}: {value}\n" for key, value in (lines | answers(release, student) | changes).items()
    )


def uploads(release):
    """By student: the day of February on which they hand in, and their files."""
    from ltgrade.render.pdf import paper_pdf

    wrong = {"1a": "12345", "1c": "x", "2d": "B", "3b": "S/N"}
    form = filled(paper_pdf(release.sheet("s008")), {"1a": answers(release, "s008")["1a"]})
    rich = "{\\rtf1\\ansi " + answer_file(release, "s009", **{"1f": "1"}).replace("\n", "\\par\n") + "}"
    return {
        "s001": (1, {"kinds.txt": answer_file(release, "s001")}),
        "s002": (1, {"kinds.txt": ("# José\n" + answer_file(release, "s002", **wrong)).encode("cp1252")}),
        "s003": (3, {"late.txt": answer_file(release, "s003", **wrong)}),
        "s004": (3, {"extended.txt": answer_file(release, "s004")}),
        "s005": (1, {"empty.txt": ""}),
        "s006": (1, {"foreign.txt": answer_file(release, "s001")}),
        "s007": (1, {"corrupt.pdf": b"%PDF-1.7\n" + bytes(range(256))}),
        "s008": (1, {"filled.pdf": form}),
        "s009": (1, {"rich.rtf": rich}),
        "s010": (1, {"unreadable.txt": answer_file(release, "s010", **{"1b": "(("})}),
    }


def test_scores_equal_those_of_grade(course, root, run):
    found = {}
    for number, (student, (day, files)) in enumerate(uploads(load_release(course / "out")).items(), 7000001):
        gradescope.export(course / "download", student, files, f"2027-02-0{day} 17:30:00", number)
        time = f"2027-02-0{day}T09:30:00.365935-08:00"
        gradescope.submit(root, [gradescope.user(student)], files, time, number=number)
        ran = call(root / "run_autograder", root)
        assert (ran.returncode, ran.stdout, ran.stderr) == (0, "", "")
        found[student] = gradescope.results(root)
        assert "Traceback" not in str(found[student])
    run("grade", course / "out", course / "download", "--out", course / "grades")
    rows = grade_rows(course / "grades")
    for student, results in found.items():
        assert results["score"] == pytest.approx(float(rows[student]["score"] or 0), abs=0.005), student
        assert results["extra_data"]["needs_review"] == (rows[student]["status"] == "review"), student
    scores = {student: results["score"] for student, results in found.items()}
    assert scores["s001"] == scores["s004"] == float(rows["s001"]["max"]) > scores["s002"] > 0
    parts = sum(test.get("score", 0) for test in found["s003"]["tests"])
    assert scores["s003"] == pytest.approx(0.8 * parts)
    assert scores["s008"] == 1 and scores["s009"] == scores["s001"] - 1
    assert [name for name in found if "NOT GRADED" in found[name]["output"]] == ["s005", "s006", "s007"]


def test_nothing_for_typesetting_pdfs_is_installed(root):
    installed = {path.name.lower() for path in (root / "venv/lib/python3.10/site-packages").iterdir()}
    assert "mpmath" in installed
    assert installed.isdisjoint({"weasyprint", "cffi", "numpy", "flask", "fonttools"})


def test_results_are_written_even_if_ltgrade_cannot_start(course, tmp_path):
    gradescope.unpack(course / "autograder.zip", tmp_path)
    gradescope.submit(tmp_path, [gradescope.user("s001")], {"kinds.txt": "1a: 1"})
    ran = call(tmp_path / "run_autograder", tmp_path)
    assert ran.returncode == 0 and "NEEDS REVIEW" in ran.stdout
    page = gradescope.seen(gradescope.results(tmp_path), "after_due_date")
    assert "NOT GRADED" in page and "TOTAL" not in page
