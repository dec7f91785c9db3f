import pytest

from ltgrade.grading.grades_file import load_grades
from ltgrade.scans.recognizer import FOLDER_VARIABLE
from tests.courses import grade_rows
from tests.scans.models import model, without_model  # noqa: F401

pytestmark = pytest.mark.slow


def test_the_example_class_is_graded_as_its_readme_says(run, tmp_path, without_model, model, monkeypatch):  # noqa: F811
    """If this fails after a change to a problem, run scripts/make_example_class.py."""
    result = run("demo", "--out", tmp_path)
    rows = grade_rows(tmp_path / "grades")
    assert result.status == 0
    assert [(row["status"], row["score"]) for row in rows.values()] == [
        ("graded", "18"),
        ("graded", "12"),
        ("graded", "18"),
        ("review", "16"),
        ("review", ""),
        ("graded", "14"),
        ("graded", "0"),
        ("missing", ""),
    ]
    named = [line.split()[-1] for line in result.out.partition("Look at:\n")[2].splitlines()]
    assert len(named) == 9
    assert all((tmp_path / path).is_file() for path in named)
    term = grade_rows(tmp_path / "course/out/term")
    assert [term["s001"][name] for name in ("total", "hw1", "hw2", "hw3")] == ["100", "100", "100", "not due"]
    assert (term["s007"]["hw2"], term["s008"]["hw1"]) == ("missing", "excused")
    assert (
        "1 day late, using 1 late day" in (tmp_path / "course/out/hw1-grades/feedback/s002.html").read_text()
    )
    assert "asks for a regrade" in (tmp_path / "course/out/hw2-grades/review.csv").read_text()
    assert "out of date" not in result.out

    assert "simulated" in result.out and "16 handwritten answers wait for a person" in result.out
    monkeypatch.setenv(FOLDER_VARIABLE, str(model))
    quiz = tmp_path / "quiz"
    assert run("grade", quiz / "release", quiz / "simulated-scans.pdf", "--out", quiz / "grades").status == 0
    waiting = [(item.student, item.label) for item in load_grades(quiz / "grades").review]
    assert waiting == [("s002", "2a"), ("s003", "2b"), ("s004", "1a")]
