"""Gradescope's side, from its documentation: the folders, the metadata, and what a student is shown."""

import json
import shutil
import zipfile

import jsonschema

VISIBILITY = {"enum": ["visible", "hidden", "after_due_date", "after_published"]}
TEST = {
    "type": "object",
    "additionalProperties": False,
    "required": ["name", "output", "output_format", "visibility"],
    "properties": {
        "name": {"type": "string"},
        "name_format": {"const": "text"},
        "score": {"type": "number"},
        "max_score": {"type": "number"},
        "status": {"enum": ["passed", "failed"]},
        "output": {"type": "string"},
        "output_format": {"const": "text"},
        "visibility": VISIBILITY,
    },
}
RESULTS = {
    "type": "object",
    "additionalProperties": False,
    "required": ["score", "output", "output_format", "tests"],
    "properties": {
        "score": {"type": "number"},
        "output": {"type": "string"},
        "output_format": {"const": "text"},
        "stdout_visibility": {"const": "hidden"},
        "extra_data": {"type": "object"},
        "tests": {"type": "array", "items": TEST},
    },
}
ON_TIME = "2027-02-01T09:30:00.365935-08:00"
DUE = "2027-02-01T20:59:00.000000-08:00"  # 23:59 in New York


def user(student):
    return {"email": f"{student}@example.edu", "id": 7, "name": "Any Name", "sid": student}


def unpack(archive, root):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(root / "source")
        for entry in opened.infolist():
            (root / "source" / entry.filename).chmod(entry.external_attr >> 16 & 0o777)
    shutil.copy(root / "source" / "run_autograder", root)


def submit(root, users, files, time=ON_TIME, late_due=None, previous=(), number=123456789):
    for name in ("submission", "results"):
        shutil.rmtree(root / name, ignore_errors=True)
        (root / name).mkdir()
    put(root / "submission", files)
    metadata = {
        "id": number,
        "created_at": time,
        "assignment": {"due_date": DUE, "late_due_date": late_due, "title": "HW", "total_points": "4.0"},
        "submission_method": "upload",
        "users": users,
        "previous_submissions": list(previous),
    }
    (root / "submission_metadata.json").write_text(json.dumps(metadata))


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def export(folder, student, files, utc_time, number):
    """Adds a submission to the download that "Export Submissions" gives."""
    put(folder / f"submission_{number}", files)
    folder.mkdir(exist_ok=True)
    with (folder / "submission_metadata.yml").open("a") as listing:
        listing.write(
            f"submission_{number}:\n  :submitters:\n  - :name: Any Name\n    :sid: {student}\n"
            f"    :email: {student}@example.edu\n  :created_at: {utc_time}.365935000 Z\n"
        )


def results(root):
    found = json.loads((root / "results" / "results.json").read_text(), parse_constant=_refuse)
    jsonschema.validate(found, RESULTS)
    return found


def _refuse(constant):
    raise ValueError(f"{constant} is not JSON")


def seen(found, *uncovered):
    """All that a student is shown, as text. The total shows once no test waits to be uncovered."""
    shown = ("visible", *uncovered)
    waits = any(test["visibility"] not in (*shown, "hidden") for test in found["tests"])
    tests = [test for test in found["tests"] if test["visibility"] in shown]
    return json.dumps(
        [found["output"], tests, "" if waits else f"TOTAL {found['score']}"], ensure_ascii=False
    )
