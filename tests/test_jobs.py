"""`ltgrade.generate` and `ltgrade.grade`."""

from pathlib import Path

import pytest

import ltgrade
from tests.courses import copy_course, grade_rows


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_course(tmp_path / "course"))


def generate(**changes):
    return ltgrade.generate(
        **{"assignment": "assignment.yaml", "out": "out", "copies": 2, "formats": ["html"]} | changes
    )


def test_they_print_nothing_and_the_rows_are_those_of_the_table(capfd):
    release = generate(formats=["html", "pdf"])
    grades = ltgrade.grade(release, ["out/instructor/keys/s001.txt"], out="grades")
    assert capfd.readouterr() == ("", "")
    assert release.students == ("s001", "s002") and Path(grades) == Path("grades")
    table = list(grade_rows(Path("grades")).values())
    assert [list(row) for row in grades.rows] == [list(row) for row in table]
    for row, written in zip(grades.rows, table, strict=True):
        texts, numbers = list(written.values())[:4], list(written.values())[4:]
        assert list(row.values()) == [*texts, *(float(cell) if cell else None for cell in numbers)]
    assert [(row["student"], row["reason"]) for row in grades.review] == [
        ("s001", "A written answer needs a mark.")
    ]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"assignment": "absent.yaml"}, "absent.yaml: there is no such file"),
        ({"roster": "roster.csv"}, "either a roster or"),
        ({"copies": None}, "either a roster or"),
        ({"copies": 0}, "cannot be 0 copies"),
        ({"formats": ["docx"]}, "`docx` is no format"),
        ({"out": "roster.csv/out"}, "roster.csv"),
    ],
)
def test_bad_input_to_generate_is_an_input_error(changes, words):
    with pytest.raises(ltgrade.InputError, match=words):
        generate(**changes)


@pytest.mark.parametrize(
    ("release", "submissions", "words"),
    [
        ("absent", "roster.csv", "no such folder"),
        ("out", ["absent.zip"], "absent.zip"),
        ("out", [], "nothing was named"),
    ],
)
def test_bad_input_to_grade_is_an_input_error(release, submissions, words):
    generate()
    with pytest.raises(ltgrade.InputError, match=words):
        ltgrade.grade(release, submissions, out="grades")


def test_dir_lists_them():
    assert {"InputError", "generate", "grade", "judge", "theory"} <= set(dir(ltgrade))
