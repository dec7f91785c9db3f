"""Papers that a class shares: `versions` and `same_for_all`."""

import random
from collections import Counter

import pytest

from ltgrade.release.assignment import Assignment, Slot
from ltgrade.release.papers import picks
from tests.release.making import rows_of, text_of

PROBLEM = """\
title: Numbers
draw:
  n: integer(100, 1000000)
text: Let n be << n >>.
parts:
  double: {ask: Double it., kind: integer, answer: 2 * n}
  vote:
    ask: Which?
    kind: poll
    shuffle: true
    options: {a: Ant, b: Bee, c: Cat, d: Dog, e: Eel, f: Fox}
"""


@pytest.fixture(autouse=True)
def problems(course):
    for name in "pqr":
        course.write(f"problems/own/{name}.yaml", PROBLEM)


def different(release, position):
    return len({paper.questions[position].shown for paper in release.papers.values()})


def test_versions_are_shared_evenly_and_stay_when_students_join(course):
    course.assign("own/p", "{pick: 1, from: own}", top="versions: 3")
    before = dict(course.generate(7).papers)
    assert "".join(paper.version for paper in before.values()) == "ABCABCA"
    release = course.generate(60)
    assert {student: release.papers[student] for student in before} == before
    papers = list(release.papers.values())
    assert Counter(paper.version for paper in papers) == {"A": 20, "B": 20, "C": 20}
    assert len({(paper.version, *(q.shown for q in paper.questions)) for paper in papers}) == 3
    assert different(release, 0) == 3
    assert len({paper.code for paper in papers}) == 60
    assert "<dt>Version</dt><dd>B</dd>" in text_of("out/students/s01/hw.html")
    assert rows_of("out/instructor/versions.csv")[2] == {
        "student": "s02",
        "name": "Student 2",
        "version": "C",
    }
    assert {row["score"] for row in course.grade("out/instructor/keys").values()} == {"4"}


def test_a_late_student_takes_the_version_of_one_who_dropped(course):
    course.assign("own/p", top="versions: 3")
    course.generate(3)
    course.ok("amend", "out", "drop", "s01", "--why", "Left.")
    assert course.generate(4).papers["s03"].version == "B"


@pytest.mark.parametrize(
    ("top", "setting", "counts", "versions"),
    [
        ("same_for_all: true", "false", [1, 6], {""}),
        ("versions: 1", "true", [1, 1], {""}),
        ("", "true", [6, 1], {""}),
        ("versions: 2", "true", [2, 1], {"A", "B"}),
    ],
)
def test_same_for_all_goes_for_the_assignment_or_one_entry(course, top, setting, counts, versions):
    course.assign("own/p", f"{{problem: own/p, same_for_all: {setting}}}", top=top)
    release = course.generate(6)
    assert [different(release, 0), different(release, 1)] == counts
    assert {paper.version for paper in release.papers.values()} == versions


def test_a_shared_pick_never_depends_on_a_students_own():
    generator = random.Random(1)
    for _ in range(100):
        slots = tuple(
            Slot(
                tuple(generator.sample("abcde", 3)),
                generator.randint(1, 3),
                versions=generator.choice([0, 1, 2]),
            )
            for _ in range(4)
        )
        assignment, seen = Assignment("a", "", seed="s", slots=slots), {}
        for student, version in zip("uvwxyz", "ABABAB", strict=True):
            theirs = picks(assignment, student, version)
            assert [pick.number for pick in theirs] == list(range(1, sum(s.pick for s in slots) + 1))
            assert len({pick.name for pick in theirs}) == len(theirs)
            assert all(seen.setdefault((pick.drawn_for, pick.number), pick) == pick for pick in theirs)


def test_a_late_student_gets_the_version_as_it_was_amended(course):
    course.assign("own/p", top="versions: 2")
    course.generate(4)
    course.edit(
        "problems/own/p.yaml", "integer(100, 1000000)", "integer(2000000, 3000000)\nrequire: n > 1500000"
    )
    course.ok("amend", "out", "key", "own/p", "--redraw", "--why", "Too small.")
    assert "a key of their own" in "".join(
        vars(course.ok("amend", "out", "redraw", "s02", "1", "--why", "Seen."))[k] for k in ("out", "err")
    )
    n = [paper.questions[0].draws["n"] for paper in course.generate(6).papers.values()]
    assert min(n) >= 2000000
    assert n[0] == n[4] != n[2]
    assert n[1] == n[3] == n[5] != n[0]


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ("versions: 27", "from 1 to 26"),
        ("versions: 0", "from 1 to 26"),
        ("versions: 3\nsame_for_all: true", "Remove one"),
    ],
)
def test_bad_settings_are_refused(course, top, words):
    course.assign("own/p", top=top)
    assert words in course.refusal()


def test_versions_cannot_change_after_release(course):
    course.assign("own/p", top="versions: 2")
    course.generate()
    course.assign("own/p", top="versions: 3")
    assert "or versions" in course.refusal()


def test_the_report_names_nobody_for_having_a_version(course):
    course.assign(*["own/p"] * 12, top="versions: 3")
    release = course.generate(12)
    for student, paper in release.papers.items():
        course.hand_in(student, (release.papers["s01"] if student == "s00" else paper).key)
    course.grade()
    likeness = text_of("grades/report.html").partition('id="likeness"')[2].partition("</section>")[0]
    assert "No pair stands out" in likeness
    assert "anyone with version B" in likeness
    assert "s01" not in likeness


def test_a_quiz_has_that_many_versions(course):
    course.assign(
        "{problem: own/p, parts: double}", "{pick: 1, from: own, same_for_all: true}", top="versions: 3"
    )
    result = course.ok("export", "moodle", "hw.yaml", "--out", "q.xml", "--approximate")
    assert "4 questions" in result.out
    assert "do not get whole versions" in result.out + result.err


@pytest.mark.slow
def test_the_pdf_and_the_slides_show_the_version(course):
    course.write("hw.yaml", "id: hw\nversions: 2\nproblems: [own/p]")
    release = course.generate(2, "pdf")
    paper = text_of("out/students/s01/hw.pdf")
    assert "Version B" in paper
    assert "other students have other numbers" not in paper
    course.ok("export", "slides", "out", "--out", "s.pdf")
    for paper in release.papers.values():
        assert f"Let n be {paper.questions[0].draws['n']}" in text_of("s.pdf")
    result = course.ok("export", "slides", "hw.yaml", "--out", "s.pdf")
    assert "Name the release's folder" in result.out + result.err
