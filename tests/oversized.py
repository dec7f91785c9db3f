"""Inputs that are over a limit, as commands. The tests assert each refusal, and a benchmark measures it."""

import io
import json
import sys
import zipfile
from functools import partial

from openpyxl import Workbook

from tests.answers.documents import drawn, filled_form, run, word
from tests.grading.course import Course
from tests.lms.zips import zipped

LTGRADE = (sys.executable, "-m", "ltgrade")
_MANY = "for i in range(100000)"

EXPRESSIONS = {
    "lists of lists": f"[[0]*100000 {_MANY}]",
    "factorials": f"sum(factorial(100000)%7 {_MANY})",
    "one list many times": "[[0]*100000]*100000",
    "long numbers": f"[2**4000000 + i {_MANY}]",
    "a long fraction": "3**1000000 / 7**500000",
    "a growing denominator": "sum(1/i for i in range(1, 100000))",
    "long tuples": "permutations(range(50000))",
    "long text": "join(range(100000), 'x'*100000)",
    "a loop in a loop": "(lambda xs: [0 for a in xs for b in xs if a < 0])(range(9999))",
    "recursion": "(lambda f: f(f, 40))(lambda f, n: 1 if n == 0 else f(f, n - 1) + f(f, n - 1))",
    "irrational numbers": f"[floor(exp(20000 + i)) {_MANY}]",
    "the theory core": f"[count_labellings('halfspaces', [(j, j*j) for j in range(14)]) {_MANY}]",
}


def _calc(source, folder):
    return "calc", source


def _check(make, folder):
    (folder / "answers").write_bytes(make())
    return "check", folder / "answers"


def _roster(make, folder):
    (folder / "roster").write_bytes(make())
    return "roster", folder / "roster"


def _workbook():
    Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    rows = b"<sheetData>" + (b"<row>" + b"<c><v>1</v></c>" * 100 + b"</row>") * 60_000 + b"</sheetData>"
    sheet = parts["xl/worksheets/sheet1.xml"].replace(b"<sheetData/>", b"<sheetData></sheetData>")
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet.replace(b"<sheetData></sheetData>", rows)})


def long_texts():
    text = "1a: " + "x" * 700_000
    return {f"{number}.txt": text for number in range(190)}


def long_zip(folder, is_canvas=True):
    """s001 sends a zip of long texts, and the two others their right answers."""
    course = Course(folder / "course", size=3)
    files = {"s001.zip": zipped(long_texts()), **{f"{s}.txt": course.text(s) for s in course.ids[1:]}}
    for number, (name, content) in enumerate(files.items(), 1):
        course.put(f"student_{41000 + number}_770012{number}_{name}" if is_canvas else name, content)
    return "grade", course.release, course.inbox, "--out", folder / "grades"


def _text_loops(folder):
    loops = "<% for i in range(100000) %><% for j in range(100000) %>x<% endfor %><% endfor %>"
    part = {"ask": "How many?", "kind": "integer", "answer": "n"}
    problem = {"title": "Loops", "draw": {"n": "integer(1, 99)"}, "text": loops, "parts": {"count": part}}
    (folder / "loops.yaml").write_text(json.dumps(problem))
    return "preview", folder / "loops.yaml"


_STEPS, _CELLS, _PDF = "1,000,000 steps", "2,000,000 cells", "too much on them"
_LINE = b"BT /F 10 Tf 50 700 Td (1a: 7) Tj ET\n"

# By name: what writes the input into a folder and gives the arguments, and words of the refusal.
REFUSED = {
    **{f"an expression: {name}": (partial(_calc, source), _STEPS) for name, source in EXPRESSIONS.items()},
    "loops in a text": (_text_loops, _STEPS),
    "a workbook of 6 million cells": (partial(_roster, _workbook), _CELLS),
    "a CSV of 20 million rows": (partial(_roster, lambda: b"a\n" * 20_000_000), _CELLS),
    "a Word file of 100 MB unpacked": (partial(_check, lambda: word([run("1" * 10**8)])), "4 MB"),
    "a Word file of 100,000 paragraphs": (partial(_check, lambda: word(["<w:r/>"] * 10**5)), "60,000"),
    "a PDF page of 70 MB unpacked": (partial(_check, lambda: drawn(_LINE * 2_000_000)), _PDF),
    "a PDF of 40 full pages": (partial(_check, lambda: drawn(_LINE * 1_000, pages=40)), _PDF),
    "a PDF of 2,000 pages": (partial(_check, lambda: drawn(_LINE, pages=2_000)), _PDF),
    "a PDF of 6,000 fields": (
        partial(_check, lambda: filled_form(dict.fromkeys(map(str, range(6_000)), 1))),
        _PDF,
    ),
}
