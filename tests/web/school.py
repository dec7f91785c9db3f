"""A small served class, with a clock that tests can set."""

import csv
import shutil
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from pathlib import Path

from waitress import wasyncore

from ltgrade.answers.answer_file import read_answer_file
from ltgrade.cli import main
from ltgrade.release.release_file import load_release, save_release
from ltgrade.web import hosting
from ltgrade.web.classroom import Classroom
from ltgrade.web.handin_app import handin_app
from tests.courses import EVERY_KIND

DUE = datetime(2027, 2, 1, 23, 59, tzinfo=timezone.utc)
DAY = timedelta(days=1)
JSON = {"Accept": "application/json"}


def generate_every_kind(out, roster=EVERY_KIND / "roster.csv", assignment=EVERY_KIND / "assignment.yaml"):
    options = ["--roster", roster, "--out", out, "--format", "html", "--no-solutions", "--jobs", 1]
    assert main(["generate", str(assignment), *map(str, options)]) == 0
    return out


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return {row["student"]: row for row in csv.DictReader(stream)}


@contextmanager
def serving(app, prefix=""):
    """The real server, in a thread, on a free port of this machine."""
    with hosting.listen("127.0.0.1", 0) as listener:
        server = hosting.make_server(app, listener, prefix)
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            yield hosting.address_of(listener) + prefix
        finally:
            server.task_dispatcher.shutdown()
            server.trigger.pull_trigger(lambda: wasyncore.close_all(server._map))
            thread.join()


class School:
    def __init__(self, release, out):
        self.out = Path(shutil.copytree(release, out))
        self.instructor = self.out / "instructor"
        self.database = self.instructor / "handins.sqlite"
        self.now = DUE - DAY
        self.configure(due=DUE)
        self.classroom = Classroom(self.out, lambda: self.now)
        self.classroom.publish_links()
        self.app = handin_app(self.classroom)
        self.client = self.app.test_client()
        self._stack = ExitStack()

    def configure(self, **settings):
        release = load_release(self.out)
        release.assignment = replace(release.assignment, **settings)
        save_release(release)

    def serve(self, prefix=""):
        """From now on, links are whole addresses."""
        self.classroom.links.set_base(self._stack.enter_context(serving(self.app, prefix)))
        self.classroom.publish_links()

    def link(self, student="s001"):
        return rows_of(self.instructor / "links.csv")[student]["link"]

    def staff_link(self):
        return (self.instructor / "staff-link.txt").read_text().strip()

    def key_file(self, student="s001"):
        return self.instructor / "keys" / f"{student}.txt"

    def key(self, student="s001"):
        return read_answer_file(self.key_file(student).read_bytes()).answers

    def hand_in(self, content, student="s001", client=None):
        """`content`: a file's bytes, or answers by label."""
        if isinstance(content, dict):
            content = "".join(f"{label}: {text}\n" for label, text in content.items()).encode()
        return (client or self.client).post(self.link(student), data=content, headers=JSON)

    def save_draft(self, answers, over=None, student="s001", paper=None):
        """As a page would that has seen `over`, or else empty parts."""
        edits = {
            label: {"text": text, "over": [(over or {}).get(label, "")]} for label, text in answers.items()
        }
        paper = paper or self.classroom.snapshot().sheet(student).paper
        return self.client.post(f"{self.link(student)}/draft", json={"paper": paper, "edits": edits})

    def draft(self, student="s001"):
        return {
            label: text
            for label, text in self.save_draft({}, student=student).json["answers"].items()
            if text
        }

    def receipts(self, student="s001"):
        return self.classroom.store.receipts(student)

    def grade(self, run):
        grades = self.out.parent / "grades"
        result = run("grade", self.out, self.database, "--out", grades)
        assert result.status == 0, result.err
        return rows_of(grades / "grades.csv")

    def close(self):
        self._stack.close()
        self.classroom.close()
