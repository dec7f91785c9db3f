"""A small course folder for tests that run whole commands."""

import csv
import shutil
from pathlib import Path

EVERY_KIND = Path(__file__).parent / "data" / "every-kind"


def copy_course(target):
    return Path(shutil.copytree(EVERY_KIND, target))


def snapshot(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def grade_rows(folder):
    with (folder / "grades.csv").open(encoding="utf-8-sig", newline="") as stream:
        return {row["student"]: row for row in csv.DictReader(stream)}
