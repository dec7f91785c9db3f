"""`copy`, `new`, and how a course's functions are found."""

from pathlib import Path

import pytest

from ltgrade.support.resources import data_folder
from tests.release.making import course  # noqa: F401

# ruff: noqa: F811

CALLING = """\
title: Own
draw:
  n: integer(10, 9000)
text: Let n be << n >>.
parts:
  a: {ask: Go., kind: integer, answer: perceptron(n)}
"""
FUNCTIONS = "def perceptron(n):\n    return 3 * n\n"


def test_a_copy_takes_the_place_of_the_banks_problem_and_is_never_overwritten(course):
    course.ok("copy", "mle/coin-flips")
    file = Path("problems/mle/coin-flips.yaml")
    assert file.read_bytes() == (data_folder("problems") / "mle/coin-flips.yaml").read_bytes()
    course.edit(file, "title: ", "title: Mine ")
    assert "already there" in course.run("copy", "mle/coin-flips").err
    assert course.ok("preview", "mle/coin-flips").out.startswith("Mine ")
    course.ok("copy", "mle/coin-flips.yaml", "mine/tack")
    assert not course.ok("preview", "mine/tack").out.startswith("Mine ")


def test_a_new_problem_verifies_as_it_stands(course):
    course.ok("new")
    assert "1 of 1 clean" in course.ok("verify", "mine/new-problem").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("copy", "mle/coin-flip"), "Did you mean `mle/coin-flips`"),
        (("copy", "mle"), "It is a folder"),
        (("copy", "mle/coin-flips", "mle/coin-poll"), "would hide"),
        (("copy", "mle/coin-flips", "../away"), "cannot be an id"),
        (("new", "/away"), "cannot be an id"),
        (("new", "mle/coin-poll"), "would hide"),
        (("new", "kept"), "already there"),
    ],
)
def test_refusals_write_nothing(course, arguments, words):
    course.write("problems/kept.yml", "mine")
    result = course.run(*arguments)
    assert (result.status, words in result.err) == (2, True)
    assert [path.name for path in Path("..").rglob("*.*ml")] == ["kept.yml"]


@pytest.mark.parametrize("file", ["functions.py", "problems/functions.py", "course.py"])
def test_every_command_finds_the_functions(course, file, monkeypatch):
    course.write("problems/own.yaml", CALLING)
    course.write(file, FUNCTIONS)
    if file == "course.py":
        course.write("other.yaml", "id: other\nfunctions: course.py\nproblems: [own]")
    course.assign("own")
    assert "Own" in course.ok("list", "own").out
    assert course.ok("calc", "perceptron(5)").out == "15\n"
    course.ok("preview", "own")
    course.ok("export", "moodle", "hw.yaml", "--out", "q.xml")
    paper = course.generate().papers["s00"]
    assert paper.key == {"1a": str(3 * paper.questions[0].draws["n"])}
    with monkeypatch.context() as elsewhere:
        elsewhere.chdir("..")
        course.ok("verify", "course/problems/own.yaml", "--variants", 5)
    Path(file).unlink()
    assert course.grade("out/instructor/keys")["s00"]["score"] == "1"


def test_a_file_that_no_problem_calls_is_neither_run_nor_released(course):
    course.write("functions.py", "open('ran', 'w').close()\n" + FUNCTIONS)
    course.assign("mle/coin-poll")
    course.ok("list", "mle/coin-poll")
    assert course.generate().functions is None
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("call", "words", "never"),
    [
        ("perceptron(n)", "define it in `functions.py`", "percent"),
        ("len(set([n]))", "`distinct(items)`", "`str`"),
        ("factorail(n)", "Did you mean `factorial`", "quotes"),
    ],
)
def test_a_missing_function_has_its_true_cure(course, call, words, never):
    course.write("problems/own.yaml", CALLING.replace("perceptron(n)", f'"{call}"'))
    error = course.run("preview", "own").err
    assert words in error
    assert never not in error


def test_functions_that_would_be_ambiguous_are_refused(course):
    course.write("problems/own.yaml", CALLING)
    course.write("functions.py", FUNCTIONS + "def mean(xs):\n    return 0\n")
    assert "defines `mean`, which the problem language has too" in course.run("preview", "own").err
    course.write("other.py", "")
    course.assign("own", top="functions: other.py")
    assert "It is in functions.py, but the functions in use are those of other.py" in course.refusal()
