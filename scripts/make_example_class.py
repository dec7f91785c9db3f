"""Rewrites submissions/answers/. Run it after a change to a problem of the example homework."""

import json
import re
import shutil
from pathlib import Path

from ltgrade.lms.rosters import read_roster
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.enrolment import enrol, start_release
from ltgrade.release.release import Release
from ltgrade.render.answer_sheet import answer_file
from ltgrade.theory import finite_realizable_samples
from ltgrade.verify.class_papers import draw_missing_papers

EXAMPLE = Path(__file__).parent.parent / "submissions"


def keys(release: Release, student: str) -> dict[str, str]:
    questions = release.papers[student].questions
    return {
        part.label: question.references[part.name] for question in questions for part in question.shown.parts
    }


def with_mistakes(release: Release, student: str) -> dict[str, str]:
    """A miscount that is followed through, a construction that fails and a slip in an estimate."""
    bound, _, _, coin, *_ = map(release.variant, release.papers[student].questions)
    n, epsilon, delta = (bound.draws[name] for name in ("n", "epsilon", "delta"))
    followed = str(finite_realizable_samples(2**n, epsilon, delta))
    slip = coin.mistakes("estimate")[0].typed
    return keys(release, student) | {"1a": f"2^{n}", "1b": followed, "2b": "(0, 0)", "4a": slip, "5b": ""}


def untidy(release: Release, student: str) -> bytes:
    """All right, but as a hurried student saves it from Notepad."""
    typed = keys(release, student)
    typed |= {"1b": f"m ≥ {typed['1b']} examples", "1c": f"({typed['1c'].lower()})", "3a": "|H| e^(−εm)"}
    typed["3b"] = typed["3b"].replace(".", ",")
    text = answer_file(release.sheet(student), typed)
    text = re.sub(r"^1a:", "1A)", re.sub(r"^5a: ", "5a =\n", text, flags=re.MULTILINE), flags=re.MULTILINE)
    return f"My homework\n{text}".replace("\n", "\r\n").encode("utf-16")


def example_files(release: Release) -> dict[str, str | bytes]:
    def filled(student: str, **changes: str) -> str:
        answers = keys(release, student) | {label.removeprefix("q"): text for label, text in changes.items()}
        return answer_file(release.sheet(student), answers)

    header = {"assignment": "hw1", "student": "s006", "paper": release.code("s006")}
    return {
        "s001.txt": filled("s001", q6a="C"),
        "s002.txt": answer_file(release.sheet("s002"), with_mistakes(release, "s002")),
        "s003.txt": untidy(release, "s003"),
        "s004.txt": filled("s004", q3a="H e^-εm", q5a="a lot", q6a="D"),
        "s005.txt": filled("s001").replace("student: s001", "student: s005"),
        "s006.json": json.dumps(header | keys(release, "s006") | {"3c": "", "6a": "E"}, indent=2) + "\n",
        "s007.txt": answer_file(release.sheet("s007")),
    }


def main() -> None:
    release = start_release(Path(), *load_assignment(EXAMPLE / "hw1.yaml"))
    enrol(release, read_roster(EXAMPLE / "roster.csv"))
    draw_missing_papers(release)
    files = example_files(release)
    shutil.rmtree(EXAMPLE / "answers", ignore_errors=True)
    (EXAMPLE / "answers").mkdir()
    for name, content in files.items():
        (EXAMPLE / "answers" / name).write_bytes(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    main()
