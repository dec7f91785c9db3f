import errno
import itertools
import shutil
from pathlib import Path

import pytest

from ltgrade.grading import staging
from ltgrade.grading.grades_file import load_grades
from tests.grading.course import Course


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and staging.WORK not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def write(folder, word):
    with staging.staged(folder) as new:
        for name in ("grades.csv", "report.html", f"feedback/{word}.html", "feedback/both.html"):
            new.write(name, [word])
        if not new.take_over("feedback/same.html", staging.Written(folder)):
            new.write("feedback/same.html", ["same"])
    return new


@pytest.mark.parametrize("failing", ["feedback/s002.html", "grades.csv", "grades.json"])
def test_a_full_disk_leaves_the_last_grades_whole(tmp_path, run, monkeypatch, failing):
    course = Course(tmp_path, size=2)
    course.hand_in("s001")
    run(*course.grade)
    before, real = contents(course.out), staging.Staging.write

    def filling(self, name, pieces, durable=True):
        real(self, name, ["half"] if name == failing else pieces, durable)
        if name == failing:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(staging.Staging, "write", filling)
    course.hand_in("s002")
    result = run(*course.grade)
    assert result.status == 2 and "No space left" in result.err
    assert contents(course.out) == before
    assert not (course.out / staging.WORK / "new").exists()


@pytest.fixture
def old_and_new(tmp_path):
    for name, words in (("old", ["old"]), ("new", ["old", "new"])):
        for word in words:
            write(tmp_path / name, word)
            (tmp_path / name / "feedback/mine.txt").write_text("mine")
    return contents(tmp_path / "old"), contents(tmp_path / "new")


def before_each_rename(monkeypatch, act):
    def watched(real):
        return lambda path, target: (act(), real(path, target))[1]

    for name in ("rename", "replace"):
        monkeypatch.setattr(Path, name, watched(getattr(Path, name)))


def test_a_kill_between_any_two_renames_ends_as_one_run_or_the_other(tmp_path, monkeypatch, old_and_new):
    killed = []
    with monkeypatch.context() as patch:
        before_each_rename(
            patch, lambda: killed.append(shutil.copytree(tmp_path / "old", tmp_path / f"{len(killed)}"))
        )
        write(tmp_path / "old", "new")
    assert len(killed) > 6
    for number, folder in enumerate(killed):
        staging.recover(folder)
        assert contents(folder) == old_and_new[number > 0]  # the first rename is the commit


@pytest.mark.parametrize("refused", range(7))
def test_a_refused_rename_puts_the_old_files_back(tmp_path, monkeypatch, old_and_new, refused):
    counter = itertools.count()

    def refuse():
        if next(counter) == refused:
            raise PermissionError(errno.EACCES, "The file is open in another program")

    before_each_rename(monkeypatch, refuse)
    with pytest.raises(PermissionError):
        write(tmp_path / "old", "new")
    assert contents(tmp_path / "old") == old_and_new[0]


def test_stale_pages_go_and_the_users_files_stay(tmp_path):
    (tmp_path / "grades.csv").write_text("from another program")
    write(tmp_path, "old")
    for name in ("notes.txt", "feedback/mine.html", "report.html", "feedback/both.html"):
        (tmp_path / name).write_text("by hand")
    assert len(write(tmp_path, "new").kept) == 2
    assert contents(tmp_path) == {
        "feedback/same.html": b"same",
        **dict.fromkeys(("grades.csv", "report.html", "feedback/new.html", "feedback/both.html"), b"new"),
        **dict.fromkeys(
            ("notes.txt", "feedback/mine.html", "kept/report.html", "kept/feedback/both.html"), b"by hand"
        ),
        "kept/grades.csv": b"from another program",
    }


def test_a_damaged_grades_json_is_written_anew(tmp_path, run):
    course = Course(tmp_path, size=1)
    run(*course.grade)
    (course.out / "grades.json").write_text('{"format": 1, "stud')
    assert "is damaged" in run("review", course.out).err
    assert run(*course.grade).status == 0
    assert load_grades(course.out).assignment == "hw"
