"""Where every file of a release and of a grades folder is, relative to that folder."""

from pathlib import Path

from ltgrade.support.errors import InputError

STUDENTS = Path("students")  # whatever is here may reach a student
INSTRUCTOR = Path("instructor")
RELEASE = INSTRUCTOR / "release.json"
FUNCTIONS = INSTRUCTOR / "functions.py"
OVERRIDES = INSTRUCTOR / "overrides.csv"  # and each TA's own, whose name begins alike
RUBRICS = INSTRUCTOR / "rubrics.json"
MARKING_LOG = INSTRUCTOR / "marking.jsonl"
CLAIMS = INSTRUCTOR / ".claims"
DECIDING = INSTRUCTOR / ".deciding.lock"
DATABASE = INSTRUCTOR / "handins.sqlite"
VERSIONS = INSTRUCTOR / "versions.csv"
FAILURES = INSTRUCTOR / "failed-handins.jsonl"
LINKS = INSTRUCTOR / "links.csv"
STAFF_LINK = INSTRUCTOR / "staff-link.txt"
EXPORTED = INSTRUCTOR / "exported.json"
MAILED = INSTRUCTOR / "mailed.sqlite"
JOURNAL = INSTRUCTOR / ".published"
LOCK = INSTRUCTOR / ".lock"
UNFINISHED = INSTRUCTOR / ".amending"  # with a suffix for each amendment that is under way
ATTACHMENTS = INSTRUCTOR / "attachments"  # the files of written answers, as they were sent
ATTACHMENT_PAGES = INSTRUCTOR / "attachment-pages"  # drawings of them, which can be made again
BOXES = INSTRUCTOR / "boxes"  # what can be marked on each PDF that is answered on paper
PRINTED = INSTRUCTOR / "printed"  # each printing of such a copy, with its layout
SCANNED = INSTRUCTOR / "scanned"  # what was read on each scanned page, which can be read again
KEYS = INSTRUCTOR / "keys"
SOLUTIONS = INSTRUCTOR / "solutions"
PAPER_FILES = {
    "answers": STUDENTS / "{student}" / "answers.txt",
    "html": STUDENTS / "{student}" / "{assignment}.html",
    "pdf": STUDENTS / "{student}" / "{assignment}.pdf",
    "key": KEYS / "{student}.txt",
    "solutions": SOLUTIONS / "{student}.pdf",
    "solutions-html": SOLUTIONS / "{student}.html",
}

GRADES = "grades.json"
GRADES_TABLE = "grades.csv"
REVIEW_TABLE = "review.csv"
FILES_TABLE = "files.csv"
CHANGES_TABLE = "changes.csv"
WORKBOOK = "grades.xlsx"
REPORT = "report.html"
FEEDBACK = "feedback"
REUSABLE = ".reusable.json"  # what the next grading may take over
_OF_GRADES = (GRADES, GRADES_TABLE, REVIEW_TABLE, FILES_TABLE, CHANGES_TABLE, WORKBOOK, REPORT, EXPORTED.name)


# A course's `out` folder holds these beside each assignment's release and grades.
OUT = "out"
COURSE = Path("course")
CLASS_LIST = COURSE / "class.json"
COURSE_LINKS = COURSE / "links.csv"
STAFF_LINKS = COURSE / "staff-links.csv"
COURSE_DATABASE = COURSE / "server.sqlite"
GRADED = COURSE / "graded.json"
TERM = Path("term")
ARITHMETIC_TABLE = "arithmetic.csv"
SUBMISSIONS = "submissions"  # beside the course file, with a folder for each assignment
GRADES_SUFFIX = "-grades"


def paper_file(kind: str, student_id: str, assignment_id: str) -> str:
    return PAPER_FILES[kind].as_posix().format(student=student_id, assignment=assignment_id)


def table_file(student_id: str, name: str) -> Path:
    return STUDENTS / student_id / Path(name).name


def boxes_file(student_id: str) -> Path:
    return BOXES / f"{student_id}.json"


def printed_file(printing: str, suffix: str) -> Path:
    return PRINTED / f"{printing}.{suffix}"


def attachment_file(digest: str) -> Path:
    return ATTACHMENTS / Path(digest).name


def attachment_pages(digest: str) -> Path:
    return ATTACHMENT_PAGES / Path(digest).name


def feedback_file(student_id: str, suffix: str) -> str:
    return f"{FEEDBACK}/{student_id}.{suffix}"


def find_release(path: Path) -> Path:
    """The release's folder, given it, its `instructor` folder or its `release.json`."""
    for file in (path / RELEASE, path / RELEASE.name, path):
        if file.is_file() and file.suffix == ".json":
            for spelling in (file, file.resolve()):
                if spelling.parts[-2:] == RELEASE.parts:
                    return spelling.parent.parent
            raise InputError("a release is read where it was written", file, cure=f"Put it at OUT/{RELEASE}.")
    what = f"this is not a release: it has no {RELEASE}" if path.exists() else "there is no such folder"
    raise InputError(what, path, cure="Name the folder that `ltgrade generate --out` wrote.")


def refuse_handing_out(out: Path) -> None:
    place = out.resolve()
    for folder in (place, *place.parents):
        if folder.name == STUDENTS.name and (folder.parent / RELEASE).is_file():
            what = "is among the files that are handed out to students"
            raise InputError(what, out, cure=f"Choose an --out outside the release's `{STUDENTS}` folder.")


def is_record(path: Path) -> bool:
    """Whether a release or a grades folder keeps its own data under that name, now or later."""
    place = path.resolve()
    name = place.name.lower()
    own = (RELEASE, DATABASE, FAILURES, EXPORTED, RUBRICS, MARKING_LOG)
    if (
        name.startswith((OVERRIDES.stem, *(file.name for file in own)))
        and (place.parent / RELEASE.name).is_file()
    ):
        return True
    return name in _OF_GRADES and (place.parent / GRADES).is_file()
