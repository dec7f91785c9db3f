import io
import json

import pytest

from ltgrade.render.publishing import publish
from tests.grading.course import LATE, SUM, Course, attempt

FULL = ("graded", "4")


@pytest.fixture
def amend(run):
    return lambda course, *arguments: run(
        "amend", course.release, *arguments, "--by", "Prof", "--why", "a slip"
    )


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_wrong_key_an_override_amend_and_the_regrade(tmp_path, run, amend, monkeypatch):
    course = Course(tmp_path, size=3, source=SUM.replace("3 * total", "2 * total"))
    publish(course.loaded, kinds=["html"])
    total = course.right("s002")["1a"]
    course.hand_in("s001")
    course.hand_in("s002", {"1b": 2 * total})
    course.hand_in("s003", {"1c": "a bit more than one"})
    run(*course.grade)
    monkeypatch.setattr("sys.stdin", io.StringIO("p\n0.5\nvague\n"))
    run("review", course.out, "--by", "Ann")
    assert [score for _, score in course.results().values()] == ["2", "4", "1.5"]

    course.problem.write_text(SUM)
    before, shown = files_of(course.release), files_of(course.release / "students")
    trial = amend(course, "key", course.problem, "--dry-run")
    assert f"s002 1b (sum:triple): {2 * total} -> {3 * total}" in trial.out
    assert files_of(course.release) == before
    assert "3 keys change" in amend(course, "key", course.problem).out
    assert files_of(course.release / "students") == shown
    assert f"1b: {3 * total}" in (course.release / "instructor/keys/s002.txt").read_text()

    regrade = run(*course.grade)
    assert course.results() == {"s001": FULL, "s002": ("graded", "2"), "s003": ("graded", "3.5")}
    assert "s002: 4 -> 2  1b 2 to 0: sum corrected, 3 keys change (Prof: a slip)" in regrade.out
    assert len(course.table("changes.csv")) == 3
    assert "Nothing differs" in amend(course, "key", tmp_path / "hw.yaml").out
    [record] = json.loads(run("amend", course.release, "list", "--json").out)
    assert (record["action"], record["by"], record["why"]) == ("key", "Prof", "a slip")
    assert "Prof: a slip" in run("amend", course.release).out


def test_a_new_tolerance_grades_while_the_page_stays(tmp_path, run, amend):
    course = Course(tmp_path, size=1)
    a, b = course.numbers("s001")
    course.hand_in("s001", {"1c": a / b * 1.01})
    run(*course.grade)
    sheet = course.loaded.sheet("s001")
    course.problem.write_text(SUM.replace("0.001", "0.02"))
    assert "The papers still say" in amend(course, "key", tmp_path / "hw.yaml").out
    course.reload()
    assert course.loaded.sheet("s001") == sheet
    assert "s001: 3 -> 4" in run(*course.grade).out


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("their sum", "the sum", 'said "What is their sum $s$?" and would say'),
        ("<< a >> and", "<< a + 1 >> and", "the text said"),
        ("points: 2", "points: 3", "was worth 2"),
        ("  ratio:", "  quotient:", "the parts are no longer the same"),
        ("answer: a / b", "answer: a / (b - b)", "fails on their numbers"),
    ],
)
def test_what_students_saw_is_never_changed_silently(tmp_path, amend, old, new, words):
    course = Course(tmp_path, size=2)
    course.problem.write_text(SUM.replace(old, new))
    before = files_of(course.release)
    result = amend(course, "key", course.problem)
    assert result.status == 2 and words in result.err and "--redraw" in result.err
    assert files_of(course.release) == before


def test_new_wording_is_issued_only_to_those_it_concerns(tmp_path, amend):
    course = Course(tmp_path, size=3)
    a, _ = numbers = course.numbers("s002")
    codes = [course.loaded.code(student) for student in course.ids]
    course.problem.write_text(SUM.replace("Take", f"<% if a == {a} %>Now take<% else %>Take<% endif %>"))
    assert amend(course, "key", course.problem, "--redraw").status == 0
    course.reload()
    assert [course.loaded.code(s) == code for s, code in zip(course.ids, codes, strict=True)] == [
        True,
        False,
        True,
    ]
    assert course.numbers("s002") == numbers


def test_a_redraw_knows_the_old_paper(tmp_path, run, amend):
    course = Course(tmp_path, size=2, problems=("sum", "opinion"))
    numbers, other = course.numbers("s001"), course.loaded.papers["s002"]
    course.hand_in("s001", {"2a": "A"}, student=None, name="old.txt")
    assert amend(course, "redraw", "Ada Example", "1").status == 0
    course.reload()
    assert course.numbers("s001") != numbers and course.loaded.papers["s002"] == other
    assert course.loaded.code("s001") in (course.release / "students/s001/answers.txt").read_text()
    run(*course.grade)
    assert course.results()["s001"] == ("review", "1")
    assert "drawn anew" in course.reasons("s001") and "earlier paper" in course.reasons("s001")
    course.hand_in("s001", {"2a": "A"}, name="old.txt")
    run(*course.grade)
    assert course.results()["s001"] == ("graded", "5")


def test_a_void_part_gives_its_points_to_all_who_handed_in(tmp_path, run, amend):
    course = Course(tmp_path, size=3)
    course.hand_in("s001", {"1b": "eh?"})
    course.hand_in("s002", {"1b": ""})
    run(*course.grade)
    amend(course, "void", "1b")
    assert "sum:triple is void (Prof: a slip)" in run(*course.grade).out
    assert course.results() == {"s001": FULL, "s002": FULL, "s003": ("missing", "")}
    amend(course, "void", "sum:triple", "--undo")
    run(*course.grade)
    assert course.results()["s002"] == ("graded", "2")


def test_dates_policy_and_dropping(tmp_path, run, amend):
    course = Course(tmp_path, size=3, settings=LATE)
    for student in course.ids:
        course.hand_in(student, name=attempt(student, "2027-02-04 10:00:00"))
    run(*course.grade)
    for arguments, scores, words in (
        (
            ("extend", "s001", "2", "days"),
            ["3.6", "2.8", "2.8"],
            "3 days late, now 1 day late: s001 has until",
        ),
        (("due", "2027-02-02"), ["3.6", "3.2", "3.2"], "due Tuesday 2 February 2027, 23:59 EST"),
        (("late", "--per-day", "25%"), ["3", "2", "2"], "25% off a day"),
        (("drop", "s003"), ["3", "2"], "s003 is dropped"),
        (("due", "2027-02-05 09:00 Europe/Paris"), ["4", "4"], "now on time"),
    ):
        assert amend(course, *arguments).status == 0
        assert words in run(*course.grade).out
        assert [score for _, score in course.results().values()] == scores
    assert not (course.out / "feedback/s003.html").exists()
    assert list(course.outcomes().values()) == ["graded", "graded", "ignored"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("void", "9z"), "no part `9z`"),
        (("void", "1a", "--undo"), "is not void"),
        (("drop", "s01"), "Did you mean `s001`?"),
        (("redraw", "s001", "7"), "no problem `7`"),
        (("extend", "s001", "2027-01-01"), "not after the due date"),
        (("due", "01/02/2027"), "more than one day"),
        (("late", "--per-day", "10"), "such as 10%"),
        (("key", "summ"), "Did you mean `sum`?"),
        (("key", "lost.yaml"), "no such file"),
    ],
)
def test_refusals(tmp_path, amend, arguments, words):
    course = Course(tmp_path, size=1, settings=LATE)
    before = files_of(course.release)
    result = amend(course, *arguments)
    assert result.status == 2 and words in result.err
    assert files_of(course.release) == before


def test_an_amendment_needs_a_reason(tmp_path, run):
    result = run("amend", Course(tmp_path, size=1).release, "void", "1a")
    assert result.status == 2 and "--why" in result.err


def test_a_label_that_differs_between_papers_is_not_voided(tmp_path, run, amend):
    course = Course(tmp_path, size=8, problems=("pick: 1\n    from: [sum, opinion]\n    points: 4",))
    result = amend(course, "void", "1a")
    assert result.status == 2 and "opinion:vote, sum:total" in result.err
    assert amend(course, "void", "sum").status == 0
    for student in course.ids:
        course.put(f"{student}.txt", "1a:\n")
    run(*course.grade)
    has_sum = [course.loaded.sheet(student).problems[0].title == "Sums" for student in course.ids]
    assert [score for _, score in course.results().values()] == ["4" if has else "0" for has in has_sum]


def test_a_new_late_policy_is_given_as_the_reason(tmp_path, run):
    course = Course(tmp_path, size=1, settings=LATE)
    course.hand_in("s001", name=attempt("s001", "2027-02-02 10:00:00"))
    run(*course.grade)
    run("amend", course.release, "late", "--per-day", "25%", "--why", "as announced")
    assert "s001: 3.6 -> 3  1 day late, at another cost: " in run(*course.grade).out
