"""Reading the manual's examples, and following the tutorial as its reader would."""

import csv
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).parent.parent
TUTORIAL = ROOT / "docs/tutorial.md"
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# A block that starts with a comment holding a path is that file.
FILE_NAME = re.compile(r"# ([\w/-]+\.(?:yaml|txt))\n")
REPLY = re.compile(r"(?<=: )([^:\n]*) ⏎$", re.MULTILINE)  # what the reader types at a prompt


@dataclass(frozen=True)
class File:
    name: str
    text: str


@dataclass(frozen=True)
class Command:
    line: str
    shown: str

    @property
    def words(self):
        return shlex.split(self.line, comments=True)


def steps(page):
    """The files that a page gives and the commands of its `console` blocks, in order."""
    for language, body in FENCE.findall(page.read_text(encoding="utf-8")):
        if language == "console":
            for step in re.split(r"^\$ ", body.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                line, _, shown = step.partition("\n")
                yield Command(line, shown)
        elif name := FILE_NAME.match(body):
            yield File(name[1], body)


def is_as_shown(printed, shown):
    """All of it and in order, apart from spacing and what `...` leaves out."""
    pieces = [re.escape(" ".join(piece.split())) for piece in REPLY.sub("", shown).split("...")]
    return bool(re.fullmatch(".*".join(pieces), " ".join(printed.lstrip("\ufeff").split())))


def follow_tutorial(ltgrade, folder, environment):
    """`ltgrade` is the words that start the program. Returns the course's folder."""
    environment = environment | {"BROWSER": "true"}  # a program that opens nothing
    options = {
        "env": environment,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
        "encoding": "utf-8",
    }
    for step in steps(TUTORIAL):
        if isinstance(step, File):
            (folder / step.name).write_text(step.text, encoding="utf-8")
            continue
        program, *arguments = step.words
        words = [*ltgrade, *arguments] if program == "ltgrade" else step.words
        if program == "cd":
            folder, printed = folder / arguments[0], ""
        elif arguments[0] == "serve":
            printed = _visit_as_ada(words, folder, options)
        else:
            replies = "".join(f"{reply}\n" for reply in REPLY.findall(step.shown))
            result = subprocess.run(words, cwd=folder, input=replies, **options)
            printed = result.stdout
            assert result.returncode == 0, f"{step.line}\n{printed}"
        assert is_as_shown(printed, step.shown), f"{step.line}\n{printed}"
    _check_what_the_reader_opens(folder)
    return folder


def _visit_as_ada(words, folder, options):
    """On any free port, which is then reported as the usual one."""
    with subprocess.Popen([*words, "--port", "0"], cwd=folder, **options) as server:
        try:
            printed = ""
            while "Ctrl-C" not in printed and (line := server.stdout.readline()):
                printed += line
            with (folder / "out/course/links.csv").open(encoding="utf-8-sig") as links:
                link = next(row["link"] for row in csv.DictReader(links) if row["student"] == "s001")
            with urlopen(link, timeout=60) as page:
                assert "83.33" in page.read().decode()
        finally:
            server.terminate()
    return re.sub(r"(?<=127\.0\.0\.1:)\d+", "8000", printed)


def _check_what_the_reader_opens(folder):
    for name, text in [
        ("hw1/students/s001/hw1.html", "40 Boolean attributes"),
        ("hw1/students/s002/hw1.html", "30 Boolean attributes"),
        ("hw1/students/s001/hw1.html", "Save answer file"),
        ("hw1/students/s001/answers.txt", "paper: 11PH-HPCS"),
        ("hw1-mail/s001.eml", "hw1.pdf"),
        ("hw1-mail/s001.eml", "hw1.html"),
        ("hw1-mail/s001.eml", "answers.txt"),
        ("hw1-grades/feedback/s001.html", "615.54"),
        ("hw1-grades/feedback/s001.html", "That is just below the bound. Round up."),
        ("hw1-grades/feedback/s002.html", "Next time, give a number."),
        ("hw1-grades/feedback/s002.html", "Ann"),
    ]:
        assert text in (folder / "out" / name).read_text(encoding="utf-8"), name
    assert (folder / "out/hw1/students/s001/hw1.pdf").read_bytes().startswith(b"%PDF")
