"""A course folder whose files are written in the test that uses them."""

import csv
import io
import json
from pathlib import Path
from textwrap import dedent

import pypdf
import pytest

from ltgrade.release.release_file import load_release


class Course:
    def __init__(self, run):
        self.run = run

    def write(self, name, content):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())

    def edit(self, name, old, new):
        text = Path(name).read_text(encoding="utf-8")
        assert old in text
        Path(name).write_text(text.replace(old, new), encoding="utf-8")

    def assign(self, *entries, top=""):
        listed = "".join(f"  - {entry}\n" for entry in entries)
        self.write("hw.yaml", f"id: hw\nseed: for tests\n{top}\nproblems:\n{listed}")

    def try_generating(self, students=2, formats="html"):
        rows = "".join(f"s{n:02d},Student {n},s{n}@example.edu\n" for n in range(students))
        self.write("roster.csv", f"id,name,email\n{rows}")
        return self.run(
            "generate", "hw.yaml", "--roster", "roster.csv", "--format", formats, "--out", "out", "--jobs", 1
        )

    def generate(self, students=2, formats="html"):
        result = self.try_generating(students, formats)
        assert result.status == 0, result.err
        return self.release

    def refusal(self):
        result = self.try_generating()
        assert result.status == 2
        return result.err

    def ok(self, *arguments):
        result = self.run(*arguments)
        assert result.status == 0, result.err + result.out
        return result

    @property
    def release(self):
        return load_release(Path("out"))

    @property
    def stored(self):
        return json.loads(Path("out/instructor/release.json").read_bytes())

    def hand_in(self, student, answers):
        lines = "".join(f"{label}: {answer}\n" for label, answer in answers.items())
        heading = f"assignment: hw\nstudent: {student}\npaper: {self.release.code(student)}\n"
        self.write(f"in/{student}.txt", heading + lines)

    def grade(self, source="in", *flags):
        self.ok("grade", "out", source, "--out", "grades", *flags)
        return {row["student"]: row for row in rows_of("grades/grades.csv")}


@pytest.fixture
def course(run, tmp_path, monkeypatch):
    (tmp_path / "course").mkdir()
    monkeypatch.chdir(tmp_path / "course")
    return Course(run)


def rows_of(file):
    return list(csv.DictReader(io.StringIO(Path(file).read_text(encoding="utf-8-sig"))))


def text_of(file):
    if str(file).endswith(".pdf"):
        return " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(file).pages).split())
    return Path(file).read_text(encoding="utf-8")
