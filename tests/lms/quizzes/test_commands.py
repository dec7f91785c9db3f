"""`export moodle` and `export qti`, as an instructor runs them."""

import html
import re
import shlex
from collections import Counter

import pytest

from tests.courses import copy_course
from tests.grading.course import OPINION, SUM
from tests.lms.quizzes.canvas_reader import read_canvas
from tests.lms.quizzes.moodle_reader import leading_number, read_moodle

AWKWARD = r"""
title: Signs <b> & ]]>
text: |
  Is $a<b$ in $x_{1:n}$?
figures:
  dot:
    alt: A "dot".
    x: [0, 2]
    layers:
      - points: "[1]"
parts:
  signs:
    ask: Which?
    kind: choice
    shuffle: false
    options:
      braces:
        text: |
          $\{x : x<1\}~\#$ & co
        correct: true
      equals:
        text: |
          = 50% ~ #1 \\
        credit: 1/3
        feedback: |
          No: $a^{2} > b$ ~ #2}
  drawn:
    ask: Which picture?
    kind: choice
    shuffle: false
    options:
      blank: Nothing
      dot:
        text: << dot >>
        correct: true
  empty:
    ask: Which are negative?
    kind: choices
    options:
      by:
        each: d in [1, 2]
        text: << d >>
        correct: d < 0
"""
SINGLE = "title: One\ndraw: {n: 'integer(1, 999)'}\ntext: Take << n >>.\nparts:\n"
SINGLE += "  it: {ask: 'Which?', kind: integer, answer: n}\n"


@pytest.fixture
def export(run, tmp_path, monkeypatch):
    folder = copy_course(tmp_path / "course")
    monkeypatch.chdir(folder)
    sources = {"sum": SUM, "opinion": OPINION, "awkward": AWKWARD} | {f"one{n}": SINGLE for n in range(4)}
    for name, source in sources.items():
        (folder / "problems" / f"{name}.yaml").write_text(source)

    def export(kind, problems, *flags, settings="", variants=2):
        (folder / "hw.yaml").write_text(f"id: hw\ntitle: HW 1/2\nseed: s\n{settings}problems: {problems}\n")
        said = run("export", kind, "hw.yaml", "--variants", variants, "--out", "quiz.out", *flags)
        if said.status:
            return said, None
        data = (folder / "quiz.out").read_bytes()
        return said, read_moodle(data) if kind == "moodle" else read_canvas(data)[0]

    return export


def numbers(question):
    return map(int, re.search(r"numbers (\d+) and (\d+)", question.text).groups())


def test_moodle_marks_what_it_can_and_a_ta_the_rest(export):
    said, bank = export("moodle", "[{problem: sum, points: 6}]")
    assert "A TA marks these:\n  sum:triple: Moodle cannot follow through from `total` *" in said.out
    cloze, essay = bank["sum, version 2"], bank["sum, for a TA, version 2"]
    a, b = numbers(cloze)
    assert cloze.category == ["$course$", "top", "HW 1/2", "01 sum (mark 3)"]
    assert [cloze.gaps[0].mark(str(value)) for value in (a + b, a - b, a + b + 1)] == [1, 0.5, 0]
    assert cloze.gaps[0].matching(str(a - b)).feedback == "That is their difference."
    assert [cloze.gaps[1].mark(str(a / b * factor)) for factor in (1.00099, 1.00101)] == [1, 0]
    assert f"Adding gives \\({a + b}\\)" in cloze.solution
    assert (essay.kind, essay.mark) == ("essay", 3)
    assert "give this answer too" in essay.text and "What is their sum" in essay.text
    assert str(3 * (a + b)) in essay.guide and str(a + b) not in essay.text + cloze.text


def test_the_flags(export):
    said, bank = export("moodle", "[sum, opinion]", "--omit-ungradable")
    assert "These are left out:\n  sum:triple" in said.out and "opinion:reason: it is a written" in said.out
    assert {question.kind for question in bank.values()} == {"cloze"}
    said, bank = export("moodle", "[sum]", "--approximate")
    assert "but differently:\n  sum:triple" in said.out
    assert [gap.weight for gap in bank["sum, version 1"].gaps] == [1, 2, 1]
    said, _ = export("qti", "[kinds/built]", "--omit-ungradable")
    assert said.status == 2 and "has no part that Canvas can mark" in said.err


def test_a_canvas_item_stands_alone_and_tells_no_key(export):
    said, items = export("qti", "[sum]", "--approximate")
    assert "sum:total: Canvas cannot give a named mistake its partial credit" in said.out
    item = items["sum:triple, version 1"]
    a, b = numbers(item)
    assert "What is their sum" in item.text and "first number over" not in item.text
    assert str(a + b) not in item.text and "digits only" in item.text
    assert (item.points, item.mark(str(3 * (a + b)))) == (2, 1)
    total = items["sum:total, version 1"]
    assert total.mark(str(a - b)) == 0 and "their difference" in total.feedback["general_incorrect_fb"]


@pytest.mark.parametrize(("credit", "is_noted"), [("taking_part", True), ("right", False)])
def test_it_says_that_credit_for_taking_part_stays_behind(export, credit, is_noted):
    settings = f"live: true\nsame_for_all: true\ncredit: {credit}\n"
    said, _ = export("moodle", "[mle/coin-poll]", settings=settings)
    assert said.status == 0 and ("pays only for a right vote" in said.out + said.err) == is_noted


def test_toxic_options(export):
    _, bank = export("moodle", "[{problem: opinion, points: 8}]")
    vote = bank["opinion, version 1"].gaps[0]
    assert [vote.mark([index]) for index in range(3)] == [1, 0, -1]
    assert "(TOXIC)</strong> costs 2 points" in vote.answers[2].text
    said, items = export("qti", "[opinion]", "--approximate")
    assert "opinion:vote: Canvas cannot take points off" in said.out
    assert "costs" not in "".join(items["opinion:vote, version 1"].options.values())


def test_signs_that_mean_something_to_moodle_survive(export):
    said, bank = export("moodle", "[awkward]")
    assert "A TA marks" not in said.out
    question = bank["awkward, version 1"]
    signs, drawn, empty = question.gaps
    assert "Signs &lt;b&gt; &amp; ]]&gt;" in question.text and r"\(a&lt;b\)" in question.text
    assert "<" not in signs.answers[0].text
    assert [html.unescape(answer.text).strip() for answer in signs.answers] == [
        r"\(\{x : x<1\}~\#\) & co",
        "= 50% ~ #1 \\",
    ]
    assert html.unescape(signs.answers[1].feedback) == r"No: \(a^{2} > b\) ~ #2}"
    assert signs.mark([1]) == pytest.approx(1 / 3)
    assert [answer.text for answer in drawn.answers] == ["Option 1", "Option 2"] and "<img" in question.text
    assert [empty.mark(ticks) for ticks in ([2], [0], [0, 2])] == [1, 0, 0]


def test_a_pick_draws_no_problem_twice_and_keeps_the_total(export):
    said, items = export("qti", "[one0, {pick: 2, from: [one0, one1, one2, one3, sum], points: 5}]")
    groups = {(item.group, title.partition(":")[0], item.points) for title, item in items.items()}
    assert sorted(name for _, name, _ in groups) == ["one0", "one1", "one2", "one3"]
    assert sorted(Counter((group, points) for group, _, points in groups).values()) == [1, 1, 2]
    assert "Each student gets 3, worth 6 in all" in said.out and "sum is never picked" in said.out
    said, bank = export("moodle", "[{pick: 1, from: [one1, one2, sum], points: 2}]")
    assert bank["one2, version 1"].category[3:] == ["01 one of 2 problems (mark 2)", "one2"]
    assert bank["sum, version 1"].category[3:] == ["Spare", "sum"]
    assert "with its subcategories" in said.out


def test_the_command_for_tas_judges_that_very_version(export, run, tmp_path):
    _, items = export("qti", "[sum]")
    a, b = numbers(items["sum, for a TA, version 2"])
    guide = (tmp_path / "course" / "quiz-marking.txt").read_text()
    command = guide.partition("# Sums, version 2\n")[2].splitlines()[0]
    said = run(*shlex.split(command.replace("ANSWER", str(a - b), 1).replace("ANSWER", "1"))[1:])
    assert f"numbers {a} and {b}" in said.out and "That is their difference" in said.out


def test_a_problem_with_few_versions_is_reported(export):
    said, bank = export("moodle", "[awkward]", variants=4)
    assert "awkward gave only 2 different versions" in said.out and len(bank) == 2


def test_without_a_seed_the_numbers_cannot_be_foreseen(export, run, tmp_path):
    (tmp_path / "course" / "open.yaml").write_text("id: open\ntitle: Open\nproblems: [sum]\n")
    for name in ("a.xml", "b.xml"):
        assert "has no `seed`" in run("export", "moodle", "open.yaml", "--variants", 3, "--out", name).out
    assert (tmp_path / "course" / "a.xml").read_bytes() != (tmp_path / "course" / "b.xml").read_bytes()


def test_settings_and_repeatability(export, tmp_path):
    settings = "due: 2027-02-01 23:59 America/New_York\nattempts: 2\nsolutions: never\n"
    files = []
    for _ in range(2):
        _, items = export("qti", "[sum]", "--approximate", settings=settings, variants=5)
        files.append((tmp_path / "course" / "quiz.out").read_bytes())
    assert files[0] == files[1]
    assert len({item.text for item in items.values()}) == 15
    assert not any("general_fb" in item.feedback for item in items.values())
    found = read_canvas(files[0])[1]
    assert [found[name] for name in ("due_at", "allowed_attempts", "hide_results")] == [
        "2027-02-02T04:59:00Z",
        "2",
        "always",
    ]


def test_a_number_box_says_how_moodle_reads_it(export):
    said, bank = export("moodle", "[sum]")
    question = bank["sum, version 1"]
    a, b = numbers(question)
    assert question.gaps[0].mark(f"{a + b}/7") == 1
    assert "not read" not in question.text
    examples = re.findall(r"(\S+) counts as (\d+)", question.text)
    assert len(examples) == 4 and all(leading_number(typed) == int(read) for typed, read in examples)
    assert "reads only the number at the start" in said.out
    assert "number at the start" not in export("moodle", "[awkward]")[0].out


def test_moodle_keeps_a_space_between_two_tags(export, tmp_path):
    (tmp_path / "course" / "problems" / "one0.yaml").write_text(SINGLE.replace("Take", "Take **any** *one*"))
    _, bank = export("moodle", "[one0]")
    assert "<strong>any</strong> <em>one</em>" in bank["one0, version 1"].text


@pytest.mark.parametrize("kind", ["moodle", "qti", "slides"])
def test_maths_that_does_not_typeset_stops_an_export(export, tmp_path, kind):
    broken = OPINION.replace("Think of", r"Think of $\frac{1$ or")
    (tmp_path / "course" / "problems" / "opinion.yaml").write_text(broken)
    said, _ = export(kind, "[opinion]")
    assert said.status == 2 and re.search(r"opinion.yaml:\d+: this does not typeset", said.err)
    assert not (tmp_path / "course" / "quiz.out").exists()


def test_canvas_instructions_must_typeset(export):
    said, _ = export("qti", "[sum]", settings="instructions: Use $\\frac{1$.\n")
    assert said.status == 2 and "`instructions` does not typeset" in said.err


def test_a_long_table_fits_a_canvas_comment_whole(export):
    said, items = export("qti", "[vc-dimension/build-a-class]")
    comment = items["vc-dimension/build-a-class, for a TA, version 1"].feedback["general_fb"]
    assert "</table>" in comment and "too long" not in comment + said.out


def test_a_comment_that_cannot_fit_is_cut_between_paragraphs_and_kept_whole_for_staff(export, tmp_path):
    steps = "".join(f"      Step {n} adds *one* more to the count.\n\n" for n in range(300))
    long = SINGLE.replace("{ask: 'Which?', kind: integer, answer: n}", "\n    ask: Which?\n    kind: integer")
    (tmp_path / "course" / "problems" / "one0.yaml").write_text(
        f"{long}    answer: n\n    solution: |\n{steps}"
    )
    said, items = export("qti", "[one0]")
    comment = items["one0:it, version 1"].feedback["general_fb"]
    assert "Answer:" in comment and "Step 50 " in comment and comment.count("<p>") == comment.count("</p>")
    assert "one0:it" in said.out and "too long" in said.out and "too long" in comment
    assert "Step 299 adds one more" in (tmp_path / "course" / "quiz-marking.txt").read_text()
