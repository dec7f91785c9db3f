import json
import signal
import subprocess
import sys
import time

import pypdf
import pytest

from ltgrade.release.release_file import load_release
from tests.courses import copy_course, grade_rows, snapshot


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_course(tmp_path / "course"))
    return tmp_path / "course"


@pytest.fixture
def generate(run, course):
    def generate(*flags, out="out", roster="roster.csv", assignment="assignment.yaml"):
        return run("generate", assignment, "--roster", roster, "--out", out, *(flags or ("--format", "html")))

    return generate


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_writes_the_release_and_two_runs_agree(generate, course):
    assert generate("--jobs", 1).status == generate("--jobs", 2, out="again").status == 0
    files = snapshot(course / "out")
    assert {name for name in files if "s001" in name} == {
        "students/s001/kinds.pdf",
        "students/s001/kinds.html",
        "students/s001/answers.txt",
        "instructor/keys/s001.txt",
        "instructor/solutions/s001.pdf",
    }
    assert files == snapshot(course / "again")


def test_nothing_that_students_get_holds_the_seed_or_a_solution(generate, course):
    generate("--jobs", 1)
    solutions = " ".join(
        page.extract_text() for page in pypdf.PdfReader("out/instructor/solutions/s001.pdf").pages
    )
    assert "SOLUTION-MARK" in solutions
    for file in (course / "out" / "students").glob("*/*"):
        text = file.read_bytes().decode(errors="replace")
        if file.suffix == ".pdf":
            text += " ".join(page.extract_text() for page in pypdf.PdfReader(file).pages)
        size = load_release(course / "out").papers[file.parent.name].questions[0].references["size"]
        for secret in (
            "a seed for tests only",
            "SOLUTION-MARK",
            "FEEDBACK-MARK",
            "holds two points",
            f" {size} ",
        ):
            assert secret not in text, file


def test_students_files_do_not_depend_on_any_key(generate, course):
    """The same bytes under other keys and other right options cannot mark which is right."""
    edit(course / "assignment.yaml", "problems:", "fillable: true\nproblems:")
    generate("--no-solutions")
    edit(course / "problems/kinds/chosen.yaml", "n % 3 == r", "(n + 1) % 3 == r")
    edit(course / "problems/kinds/chosen.yaml", "n % d == 0", "d == 101")
    edit(course / "problems/kinds/chosen.yaml", "n % 2 == 0", "n % 2 == 1")
    edit(course / "problems/kinds/typed.yaml", "answer: 3 ** n", "answer: 5 ** n")
    generate("--no-solutions", out="other")
    assert snapshot(course / "out/students") == snapshot(course / "other/students")
    assert snapshot(course / "out/instructor/keys") != snapshot(course / "other/instructor/keys")


def test_a_late_student_changes_no_other_paper_and_gets_the_released_problem(generate, course):
    edit(course / "assignment.yaml", "seed: a seed for tests only\n", "")
    generate()
    before = {file: file.stat().st_mtime_ns for file in course.glob("out/students/*/*")}
    edit(course / "roster.csv", "Ada", "Late Example,s000,late@example.edu\nAda")
    edit(course / "problems/kinds/typed.yaml", "What is $3^n$?", "Reworded.")
    result = generate()
    assert "(1 new); files written for 1" in result.out
    assert "kinds/typed; `ltgrade amend`" in result.err
    assert before == {file: file.stat().st_mtime_ns for file in before}
    assert "Reworded" not in (course / "out/students/s000/kinds.html").read_text(encoding="utf-8")


def test_a_paper_does_not_depend_on_the_class(generate, course):
    (course / "one.csv").write_text("name,id\nBen Sample,s002\n")
    generate()
    generate(out="one", roster="one.csv")
    assert snapshot(course / "one/students/s002") == snapshot(course / "out/students/s002")


def test_a_student_who_gains_an_id_keeps_their_paper(generate, course):
    edit(course / "roster.csv", ",s002,", ",,")
    generate()
    edit(course / "roster.csv", ",,", ",s002,")
    assert "3 papers (0 new)" in generate().out


def test_large_print_redoes_one_students_files(generate, course):
    generate()
    edit(course / "assignment.yaml", "problems:", "large_print: [BEN@example.edu]\nproblems:")
    assert "files written for 1" in generate().out
    assert load_release(course / "out").assignment.large_print == ("s002",)


def test_a_deleted_file_is_made_again(generate, course):
    generate()
    whole = snapshot(course / "out/students")
    (course / "out/students/s002/kinds.html").unlink()
    assert "files written for 1" in generate().out
    assert snapshot(course / "out/students") == whole


FAULTS = {
    "broken YAML": ("assignment.yaml", "title: Every", "title: [Every", "assignment.yaml:2"),
    "an unknown problem": ("assignment.yaml", "kinds/typed", "kinds/typo", "Did you mean `kinds/typed`"),
    "a duplicate id": ("roster.csv", "s002", "s001", "roster.csv:3"),
    "an id that is a path": ("roster.csv", "s002", "../x", "roster.csv:3"),
    "another seed": ("assignment.yaml", "a seed", "no seed", "another seed"),
    "other problems": ("assignment.yaml", "  - kinds/built\n", "", "other problems"),
    "another assignment": ("assignment.yaml", "id: kinds", "id: quiz", "the release of `kinds`"),
    "an impossible require": (
        "problems/kinds/typed.yaml",
        "text:",
        "require:\n  - n > 99\ntext:",
        "typed.yaml:7",
    ),
    "bad maths": ("problems/kinds/typed.yaml", "$3^n$", "$3^\\enn$", "does not typeset"),
}


@pytest.mark.parametrize(("file", "old", "new", "words"), FAULTS.values(), ids=FAULTS)
def test_bad_input_exits_2_and_leaves_earlier_output(generate, course, file, old, new, words):
    generate()
    before = snapshot(course / "out")
    edit(course / file, old, new)
    result = generate()
    assert (result.status, words in result.err) == (2, True), result.err
    assert snapshot(course / "out") == before


@pytest.mark.parametrize("missing", ["assignment", "roster"])
def test_a_missing_file_writes_nothing(generate, course, missing):
    result = generate(**{missing: "absent.txt"})
    assert (result.status, "absent.txt: there is no such file" in result.err) == (2, True)
    assert not (course / "out").exists()


@pytest.mark.slow
def test_a_killed_run_finishes_correctly(run, course):
    arguments = ["generate", "assignment.yaml", "--copies", "16", "--no-solutions", "--jobs", "2", "--out"]
    process = subprocess.Popen(
        [sys.executable, "-m", "ltgrade", *arguments, "out"], stderr=subprocess.DEVNULL
    )
    while process.poll() is None and len(list(course.glob("out/students/*/*.pdf"))) < 2:
        time.sleep(0.005)
    process.kill()
    assert process.wait() == -signal.SIGKILL
    assert run(*arguments, "out").status == run(*arguments, "whole").status == 0
    assert snapshot(course / "out/students") == snapshot(course / "whole/students")


def test_picks_are_personal_and_scaled(run, course):
    (course / "pick.yaml").write_text(
        "id: p\nproblems:\n  - kinds/typed\n  - {pick: 1, from: kinds, points: 7}\n  - kinds/typed"
    )
    assert (
        run(
            "generate", "pick.yaml", "--copies", 30, "--format", "html", "--no-solutions", "--out", "out"
        ).status
        == 0
    )
    papers = load_release(course / "out").papers.values()
    assert {tuple(question.name for question in paper.questions) for paper in papers} == {
        ("kinds/typed", "kinds/built", "kinds/typed#2"),
        ("kinds/typed", "kinds/chosen", "kinds/typed#2"),
    }
    assert {paper.questions[1].shown.points for paper in papers} == {7}
    assert sum(paper.questions[0].draws == paper.questions[2].draws for paper in papers) < 5


def test_a_courses_functions_travel_with_the_release(run, generate, course):
    (course / "extra.py").write_text("from math import sqrt\ndef triple(n):\n    return 3**n\n")
    edit(course / "assignment.yaml", "problems:", "functions: extra.py\nproblems:")
    edit(course / "problems/kinds/typed.yaml", "answer: 3 ** n", "answer: triple(n)")
    generate()
    (course / "extra.py").unlink()
    assert run("grade", "out", "out/instructor/keys", "--out", "grades").status == 0
    assert grade_rows(course / "grades")["s001"]["kinds/typed:size"] == "1"


def test_a_release_that_an_editor_laid_out_anew_still_opens(generate, course):
    generate()
    file = course / "out/instructor/release.json"
    before = load_release(file)
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2, sort_keys=True), encoding="utf-8-sig")
    assert dict(load_release(file).papers) == dict(before.papers)


def test_a_cut_off_release_is_refused(generate, course):
    generate()
    file = course / "out/instructor/release.json"
    file.write_bytes(file.read_bytes()[:-500])
    result = generate()
    assert (result.status, "release is damaged" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ("live: false", "Hand out: out/students Keep private: out/instructor"),
        ("live: true", "Run the polls: ltgrade serve out Keep private: out"),
        ("answer_on: paper", "Print it: ltgrade export print out --out quiz.pdf Keep private: out"),
    ],
)
def test_it_says_how_this_assignment_reaches_the_students(generate, course, setting, advice):
    (course / "one.yaml").write_text(f"id: one\n{setting}\nproblems: [vc-dimension/vc-poll]\n")
    assert " ".join(generate(assignment="one.yaml").out.split()).endswith(advice)
