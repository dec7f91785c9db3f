import pytest

from tests.grading.course import Course


@pytest.fixture
def course(tmp_path, run):
    course = Course(tmp_path, size=1)
    course.hand_in("s001")
    run(*course.grade)
    return course


@pytest.mark.parametrize("place", ["students", "students/s001/more"])
def test_grades_are_never_written_among_the_handouts(course, run, place):
    out = course.release / place
    for refused in (
        run("grade", course.release, course.inbox, "--out", out),
        run("export", "gradebook", course.out, "--out", out / "all.csv"),
    ):
        assert (refused.status, "handed out" in refused.err) == (2, True)
    assert not out.exists()


@pytest.mark.parametrize("name", ["overrides.csv", "overrides-ann.csv", "Overrides-new.csv", "release.json"])
def test_no_export_replaces_decisions_or_the_release(course, run, name):
    for existing in ("overrides.csv", "overrides-ann.csv"):
        course.decide("s001,1a,points,0,Ann,copied", name=existing)
    instructor = course.overrides.parent
    before = {path: path.read_bytes() for path in instructor.iterdir()}
    assert run("export", "gradebook", course.out, "--out", instructor / name).status == 2
    assert {path: path.read_bytes() for path in instructor.iterdir()} == before


@pytest.mark.parametrize("place", [".", "instructor"])
def test_the_release_is_not_taken_for_submissions(course, run, place):
    refused = run("grade", course.release, course.release / place, "--out", course.out)
    assert (refused.status, "holds the release" in refused.err) == (2, True)


def test_grading_the_keys_is_called_a_rehearsal(course, run):
    assert "rehearsal" not in run(*course.grade).out
    keys = course.inbox.rename(course.release / "instructor" / "keys")
    assert "rehearsal" in run("grade", course.release, keys, "--out", course.out).out
