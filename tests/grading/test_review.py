import io

import pytest

from tests.grading.course import LATE, Course

FULL = ("graded", "4")


@pytest.fixture
def review(run, monkeypatch):
    def review(course, *lines, options=()):
        if not course.out.exists():
            run(*course.grade)
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        result = run("review", course.out, "--by", "Ann", *options)
        assert (result.status, result.err) == (0, "")
        return result.out

    return review


def test_one_reading_settles_equal_answers_each_on_its_own_key(tmp_path, review):
    course = Course(tmp_path, size=3)
    total = course.right("s001")["1a"]
    course.hand_in("s001", {"1a": f"roughly {total} I think"})
    course.hand_in("s002", {"1a": f"roughly  {total} I think"})
    course.hand_in("s003", {"1a": f"roughly {total} I think", "1b": 1})
    out = review(course, "r", "still words", total, "plain enough")
    assert "1 case left" in out and "[f]" not in out
    assert course.results() == {"s001": FULL, "s002": ("graded", "3"), "s003": ("graded", "1")}
    assert course.overrides.read_text().count("Ann,plain enough") == 3


def test_points_span_only_the_same_key(tmp_path, review):
    course = Course(tmp_path, size=2)
    for student in course.ids:
        course.hand_in(student, {"1c": "see my sheet"})
    review(course, "o", "f", "", "p", "7", "0.5", "")
    assert course.results() == {"s001": FULL, "s002": ("graded", "3.5")}


def test_rubric_undo_skip_and_stopping_halfway(tmp_path, review):
    course = Course(tmp_path, size=3, problems=("sum", "opinion"))
    for student, words in zip(course.ids, ("Add one.", "It goes on.", "Because."), strict=True):
        course.hand_in(student, {"2c": words})
    out = review(course, "z", "", "u", "m", "3", "1", "", "s")
    assert "Undone: 0 points" in out
    assert list(course.results().values()) == [("graded", "5.5"), ("review", "4"), ("review", "4")]
    assert "1.5 of 2: earned" in course.feedback("s001") and "0.5 of 2: not earned" in course.feedback("s001")
    assert "2 cases to review" in review(course, options=["--list"])
    review(course, "m", "all", "", "m", "none", "", options=["--own-file", "--part", "2c"])
    assert [score for _, score in course.results().values()] == ["5.5", "6", "4"]
    assert course.overrides.with_name("overrides-ann.csv").exists()


def test_decisions_on_files_and_lateness(tmp_path, run, review):
    course = Course(tmp_path, size=5, settings=LATE)
    course.put("a-junk.bin", b"\0\1")
    course.hand_in("s001", {"1c": "what?"}, name="b-stray.txt", student=None, paper=None)
    course.hand_in("s002", {"1b": 0}, name="first.txt")
    course.hand_in("s002", name="second.txt")
    course.put("s003.docx", b"PK")
    course.put("s004.docx", b"PK")
    course.hand_in("s005", name="eve_LATE_41005_7700123_hw.txt")
    typed = course.right("s003")
    review(
        course,
        *("i", ""),
        *("g", "nobody", "Ada Example", ""),
        *("c", "2", ""),
        *("t", typed["1a"], typed["1b"], "", ""),
        *("h", "2.5", ""),
        *("d", "1", ""),
        *("z", ""),
    )
    expected = [("graded", score) for score in ("3", "4", "3", "2.5", "3.6")]
    assert list(course.results().values()) == expected
    moved = course.inbox.rename(tmp_path / "downloaded-again")
    assert "0 results changed" in run("grade", course.release, moved, "--out", course.out).out
    (moved / "third.txt").write_text(course.text("s002", {"1a": 5}))
    run("grade", course.release, moved, "--out", course.out)
    assert course.results()["s002"] == ("review", "")


def test_a_settled_mark_can_be_changed_and_changed_back(tmp_path, review):
    course = Course(tmp_path, size=1)
    course.hand_in("s001", {"1b": 5})
    one_part = ["--student", "s001", "--part", "1b"]
    for keys, score in ((["f"], "4"), (["w"], "2"), (["f"], "4"), (["p", "1"], "3"), (["f"], "4")):
        review(course, *keys, "", "q", options=one_part)
        assert course.results()["s001"] == ("graded", score)
    review(course, "h", "1", "", "q", options=one_part[:2])
    assert course.results()["s001"] == ("graded", "1")
    review(course, "w", "", "q", options=one_part[:2])
    assert course.results()["s001"] == FULL


def test_a_conflict_is_settled_and_a_tas_own_columns_are_kept(tmp_path, review):
    course = Course(tmp_path, size=1)
    course.hand_in("s001", {"1b": 5})
    course.overrides.write_text("Student;Part;Decision;Value;Mine\ns001;1b;points;0,5;keep me\n")
    course.decide("s001,1b,points,2,Bob,", name="overrides-bob.csv")
    assert "Decisions conflict" in review(course, "p", "1", "between")
    assert course.results()["s001"] == ("graded", "3")
    assert "keep me" in course.overrides.read_text()


def test_the_end_of_input_decides_nothing_and_says_so(tmp_path, review):
    course = Course(tmp_path, size=1)
    course.hand_in("s001", {"1c": "see my sheet"})
    assert "Nothing was decided" in review(course)
    assert not course.overrides.exists()
