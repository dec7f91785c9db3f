import json
import subprocess
import sys

import pytest

from ltgrade.answers import Spec
from ltgrade.answers.answer_file import Entry, read_answer_file, write_answer_file
from ltgrade.answers.checking import check_answers
from tests.answers.examples import M

SPECS = {
    "1a": Spec("integer", forbid=("!",)),
    "1b": Spec("expression", variables=(M,)),
    "1c": Spec("choice", options=3),
}


@pytest.fixture
def saved(tmp_path):
    def saved(*values, more=""):
        entries = [
            Entry(label, "?", spec, value) for (label, spec), value in zip(SPECS.items(), values, strict=True)
        ]
        path = tmp_path / "answers.txt"
        path.write_text(write_answer_file("hw1", "s1", "ABCD-EFGH", entries) + more, encoding="utf-8")
        return path

    return saved


def test_it_shows_each_reading(run, saved):
    result = run("check", saved("2¹⁰ samples", "m(m+1)", ""))
    assert result.status == 0
    assert "1a  2^10 = 1024\n  1b  m*(m + 1)\n  1c  (blank)" in result.out
    assert "2 read, 1 blank, 0 to fix" in result.out


@pytest.mark.parametrize(
    ("values", "more", "words"),
    [
        (("1", "1/2m", "A"), "", "write `1/(2m)` or"),
        (("5!", "m", "A"), "", "without factorials"),
        (("1", "m", "D"), "", "letters A to C"),
        (("1", "m", "A"), "1a: 2", "answered twice"),
        (("1", "m", "A"), "4a: 2", "no part 4a"),
        (("1", "m", "A"), "\nand 42", "`and 42` belongs to no part"),
        (("\x1b[2J", "m", "A"), "", "U+001B"),
    ],
)
def test_a_fault_is_named_and_exits_with_1(run, saved, values, more, words):
    result = run("check", saved(*values, more=more))
    assert result.status == 1
    assert words in result.out
    assert "\x1b" not in result.out


def test_json(run, saved):
    report = json.loads(run("check", saved("1", "1/2m", ""), "--json").out)
    assert (report["student"], report["ok"]) == ("s1", False)
    assert [part["status"] for part in report["parts"]] == ["read", "fault", "blank"]


def test_a_file_without_hints_is_shown_unchecked(run, tmp_path):
    path = tmp_path / "answers.json"
    path.write_text('{"student": "s1", "paper": "P", "1b": "1/2m"}')
    result = run("check", path)
    assert (result.status, "`1/2m` (not checked)" in result.out) == (0, True)
    assert not check_answers(read_answer_file(path.read_bytes()), SPECS).ok


def test_unreadable_and_missing_files(run, tmp_path):
    (tmp_path / "a.docx").write_bytes(b"PK\x03\x04")
    assert run("check", tmp_path / "a.docx").status == 1
    assert run("check", tmp_path / "absent.txt").status == 2


def test_it_imports_no_heavy_library(saved):
    heavy = {
        "sympy",
        "numpy",
        "weasyprint",
        "pypdf",
        "yaml",
        "jinja2",
        "ltgrade.answers.derivations.marking",
        "ltgrade.answers.phrasing.words",
    }
    script = (
        "import sys; from ltgrade.cli import main; status = main(['check', sys.argv[1]]);"
        f"print(status, {heavy} & set(sys.modules))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, saved("1", "m", "A")], capture_output=True, text=True, check=True
    )
    assert done.stdout.endswith("0 set()\n")


@pytest.mark.parametrize(
    "values", [("1", "m", "Coin B"), ("1", "m", "Step 3"), ("1", "m", "3/5"), ("41 heads", "m", "A")]
)
def test_words_that_the_paper_may_have_are_not_called_a_mistake(run, saved, values):
    result = run("check", saved(*values))
    assert result.status == 0 and "FIX" not in result.out and "To be sure" in result.out
    assert "2 read, 1 not checked, 0 blank, 0 to fix" in result.out
    with_paper = check_answers(read_answer_file(saved(*values).read_bytes()), SPECS)
    assert not with_paper.ok  # this paper has no such words


@pytest.mark.parametrize(
    ("number", "letter"),
    [("1", "A, B"), ("1", "a or b"), ("1", "maybe B"), ("not 41", "A"), ("41 thousand", "A"), ("4 +", "A")],
)
def test_what_no_paper_would_read_is_still_to_be_fixed(run, saved, number, letter):
    result = run("check", saved(number, "m", letter))
    assert result.status == 1 and "1 to fix" in result.out
