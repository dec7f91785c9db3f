"""The shortcut for untouched parts must read every file exactly as the general rules do."""

import random

from ltgrade.answers.answer_file import Entry, lines, read_answer_file, write_answer_file
from ltgrade.answers.spec import Spec

SPECS = [Spec("integer"), Spec("text"), Spec("labelling", size=3), Spec("list"), Spec("choice", options=4)]
VALUES = [
    *("", "5", "-3/5", "- + -", "---", "...", "(1, 2), (3, 4)", "**4**", "B", "null", "2a", "2a) 4", "1b: 7"),
    *("one two three four", "7 # or 8", "'5'", "[1, 2]", "|", "a  b", "1 +  " * 20 + "1", "first\nsecond"),
]
LINES = [
    "",
    " ",
    "7",
    "  8",
    "# note",
    "# 1a",
    "# 2a  again",
    "1a: 9",
    "2:",
    "a: 3",
    "name: Ada",
    "- 1",
    "---",
]


def edited_file(chance):
    labels = ["1a", "1b", "2a", "2b", "3a"]
    entries = [Entry(label, "What is it?", chance.choice(SPECS)) for label in labels]
    text = write_answer_file("hw1", "s001", "ABCD-EFGH", entries)
    for label in labels:
        text = text.replace(
            f"{label}: \n", f"{label}:{chance.choice(['', ' ', ' ', '  '])}{chance.choice(VALUES)}\n"
        )
    rows = text.split("\n")
    for _ in range(chance.randrange(4)):
        at = chance.randrange(len(rows))
        rows[at : at + 1] = chance.choice(
            [[], [rows[at], chance.choice(LINES)], [rows[at], chance.choice(rows)], [rows[at] + " 6"]]
        )
    return "\n".join(rows).encode()


def test_the_shortcut_changes_no_reading(monkeypatch):
    chance, taken, shortcut = random.Random(0), [], lines._Reader.take_as_written
    files = [(edited_file(chance), chance.choice(["a.txt", "a.yaml"])) for _ in range(1500)]

    def counting(reader, index):
        taken.append(shortcut(reader, index))
        return taken[-1]

    monkeypatch.setattr(lines._Reader, "take_as_written", counting)
    quickly = [read_answer_file(*file) for file in files]
    monkeypatch.setattr(lines._Reader, "take_as_written", lambda *_: False)
    for file, found in zip(files, quickly, strict=True):
        assert found == read_answer_file(*file), file
    assert sum(taken) > len(files)
