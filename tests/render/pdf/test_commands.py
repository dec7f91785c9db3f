"""`export print`, `export slides`, and a fillable paper from `generate` to `grade`."""

import csv
import math
import re

import pytest

from ltgrade.release.release_file import load_release
from tests.render.pdf.filling import filled, flattened
from tests.render.pdf.samples import page_texts, reader

pytestmark = pytest.mark.slow

EVERY_KIND = """\
title: Every kind
draw: {n: "integer(3, 40)"}
text: Let $n = << n >>$.
parts:
  whole: {ask: "Twice $n$?", kind: integer, answer: 2 * n}
  real: {ask: "Its root?", kind: number, answer: sqrt(n)}
  formula: {ask: "Times $m$?", kind: expression, variables: {m: [1, 9]}, answer: "<< n >> * m"}
  growth: {ask: "Order?", kind: order, variables: {m: [1, 9]}, answer: m^2}
  even: {ask: "Even?", kind: boolean, answer: n % 2 == 0}
  one: {ask: "Pick.", kind: choice, options: {a: {text: this, correct: true}, b: {text: that}}}
  some:
    ask: Pick some.
    kind: choices
    options: {a: {text: this, correct: true}, b: {text: that}, c: {text: these, correct: true}}
  items: {ask: "List.", kind: list, answer: "[n, 1]"}
  members: {ask: "Set.", kind: set, of: integer, answer: "[n, 1]"}
  places: {ask: "Points.", kind: points, answer: "[(0, n), (1, 1)]"}
  marks: {ask: "Labels.", kind: labelling, size: 3, answer: "[1, -1, 1]"}
  vote:
    ask: What is half of << 2 * n >>?
    kind: poll
    options: {a: {text: "<< n >>", correct: true}, b: {text: none}, c: {text: "-1", toxic: true}}
    solution: Divide by two.
"""


@pytest.fixture
def course(tmp_path):
    def course(problem=EVERY_KIND, settings=""):
        (tmp_path / "problems").mkdir()
        (tmp_path / "problems/ours.yaml").write_text(problem)
        (tmp_path / "quiz.yaml").write_text(
            f"id: quiz\ntitle: Quiz\nseed: fixed\nproblems: [ours]\n{settings}"
        )
        return tmp_path / "quiz.yaml"

    return course


def test_a_filled_paper_earns_full_marks_and_a_flattened_one_goes_to_review(course, run, tmp_path):
    out, handed_in = tmp_path / "out", tmp_path / "in"
    generated = run(
        "generate", course(settings="fillable: true"), "--copies", 2, "--out", out, "--no-solutions"
    )
    assert generated.status == 0, generated.err
    release = load_release(out)
    handed_in.mkdir()
    for student, save in (("s001", bytes), ("s002", flattened)):
        key = {label: part.typed for label, part in release.worked(release.papers[student]).items()}
        paper = (out / "students" / student / "quiz.pdf").read_bytes()
        (handed_in / f"{student}.pdf").write_bytes(save(filled(paper, key)))
    assert run("grade", out, handed_in, "--out", tmp_path / "grades").status == 0
    with (tmp_path / "grades/grades.csv").open(encoding="utf-8-sig") as grades:
        first, second = csv.DictReader(grades)
    assert (first["status"], first["score"], first["max"]) == ("graded", "12", "12")
    assert second["status"] == "review"


@pytest.mark.parametrize("css", ["", "h2 { color: navy }", "p + p {color: #111}"])
def test_each_footer_names_its_own_student(course, run, tmp_path, css):
    (tmp_path / "course.css").write_text(css)
    out = tmp_path / "out"
    generated = run("generate", course(settings="css: course.css"), "--copies", 3, "--out", out)
    assert generated.status == 0, generated.err
    release = load_release(out)
    for student in ("s001", "s002", "s003"):
        for file in (f"students/{student}/quiz.pdf", f"instructor/solutions/{student}.pdf"):
            for page in page_texts((out / file).read_bytes()):
                assert f"{student} · paper {release.papers[student].code}" in page
                assert set(re.findall(r"s00\d", page)) == {student}


def test_printed_papers_each_start_on_a_sheet_of_their_own(course, run, tmp_path):
    out, joined = tmp_path / "out", tmp_path / "all.pdf"
    run("generate", course(settings="large_print: [s002]"), "--copies", 3, "--out", out, "--format", "html")
    result = run("export", "print", out, "--no-boxes", "--out", joined)
    pages = page_texts(joined.read_bytes())
    owners = [
        next((student for student in ("s001", "s002", "s003") if student in page), "") for page in pages
    ]
    expected = []
    for student in ("s001", "s002", "s003"):
        expected += [student] * owners.count(student) + [""] * (owners.count(student) % 2)
    assert (result.status, owners) == (0, expected)
    assert "" in owners
    assert f"Papers: 3; sheets, printed on both sides: {math.ceil(len(pages) / 2)}" in result.out
    assert [item.title for item in reader(joined.read_bytes()).outline] == ["s001", "s002", "s003"]
    run("export", "print", out, "--out", joined)
    assert "Write each answer in its box" in page_texts(joined.read_bytes())[0]


def test_each_poll_is_followed_by_its_answer(course, run, tmp_path):
    result = run("export", "slides", course(), "--variants", 3, "--out", tmp_path / "polls.pdf")
    pages = page_texts((tmp_path / "polls.pdf").read_bytes())
    assert (result.status, len(pages)) == (0, 6)
    asked = set()
    for question, answer in zip(pages[::2], pages[1::2], strict=True):
        whole = int(question.partition("half of ")[2].partition("?")[0])
        asked.add(whole)
        assert "(TOXIC)" in question
        assert "Answer" not in question
        assert f"Answer: A. {whole // 2} Divide by two." in answer
    assert len(asked) == 3


def test_a_long_poll_is_set_smaller_to_fit_its_slide(course, run, tmp_path):
    problem = EVERY_KIND.replace("text: Let", "text: " + "Many words come first. " * 45 + "Let")
    run("export", "slides", course(problem), "--out", tmp_path / "polls.pdf")
    assert len(page_texts((tmp_path / "polls.pdf").read_bytes())) == 2


def test_slides_need_a_poll(course, run, tmp_path):
    result = run(
        "export", "slides", course(EVERY_KIND.partition("  vote:")[0]), "--out", tmp_path / "polls.pdf"
    )
    assert (result.status, (tmp_path / "polls.pdf").exists()) == (2, False)
    assert "has no poll" in result.err
