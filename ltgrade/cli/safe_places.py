"""Places where no command's --out may point."""

from pathlib import Path

from ltgrade.support.errors import InputError

_OF_A_RELEASE = ("release.json", "overrides", "handins.sqlite")  # how the names begin
_OF_GRADES = frozenset(
    {"grades.csv", "grades.json", "grades.xlsx", "review.csv", "files.csv", "changes.csv", "report.html"}
)


def refuse_handing_out(out: Path) -> None:
    """Whatever is under a release's `students` may reach a student."""
    place = out.resolve()
    for folder in (place, *place.parents):
        if folder.name == "students" and (folder.parent / "instructor" / "release.json").is_file():
            what = "is among the files that are handed out to students"
            raise InputError(what, out, cure="Choose an --out outside the release's `students` folder.")


def is_record(path: Path) -> bool:
    """Whether a release or a grades folder keeps its own data under that name, now or later."""
    place = path.resolve()
    name = place.name.lower()
    if name.startswith(_OF_A_RELEASE) and (place.parent / "release.json").is_file():
        return True
    return name in _OF_GRADES and (place.parent / "grades.json").is_file()
