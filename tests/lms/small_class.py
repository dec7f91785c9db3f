"""A class of any roster, in which everyone's score is what the test says, out of 3."""

import re

from ltgrade.release.release_file import load_release
from tests.lms.classroom import PROBLEM, table


class SmallClass:
    def __init__(self, run, folder):
        self.run, self.folder = run, folder
        self.out = folder / "import.csv"
        (folder / "problems").mkdir()
        (folder / "problems" / "counting.yaml").write_text(PROBLEM)

    def roster(self, text):
        (path := self.folder / "roster.csv").write_text(text, "utf-8")
        return path

    def generate(self, roster, name="hw1"):
        """`roster` is a roster's text, or a number of copies."""
        file = self.folder / f"{name}.yaml"
        file.write_text(f"id: {name}\ntitle: Homework {name[2:]}\nseed: s\nproblems: [counting]\n")
        who = ("--copies", roster) if isinstance(roster, int) else ("--roster", self.roster(roster))
        options = ("--format", "html", "--no-solutions", "--jobs", 1)
        return self.run("generate", file, *who, "--out", self.folder / name, *options)

    def ids(self, name="hw1"):
        return [student.id for student in load_release(self.folder / name).students()]

    def grade(self, scores, name="hw1", out=None):
        inbox = self.folder / f"{name}-inbox"
        inbox.mkdir(exist_ok=True)
        for student, score in scores.items():
            key = (self.folder / name / "instructor" / "keys" / f"{student}.txt").read_text("utf-8")
            answers = re.sub(r"(?m)^(1[abc]):.*", r"\1: 0", key, count=3 - score) if score < 3 else key
            (inbox / f"{student}.txt").write_text(answers, "utf-8")
        grades = self.folder / (out or f"{name}-grades")
        result = self.run("grade", self.folder / name, inbox, "--out", grades)
        assert result.status == 0, result.err
        return grades

    def export(self, *arguments, roster=None):
        given = ("--roster", self.roster(roster)) if roster else ()
        return self.run("export", "gradebook", *arguments, *given, "--out", self.out)

    def rows(self, *arguments, roster=None):
        """The exported rows, and what the command said."""
        result = self.export(*arguments, roster=roster)
        assert result.status == 0, result.err
        return table(self.out), result.out
