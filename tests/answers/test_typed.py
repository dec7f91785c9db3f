"""Untidy answers to whole problems, as students type them."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from benchmarks.typed import score, variant_of
from ltgrade import answers
from ltgrade.answers.answer_file import read_answer_file
from ltgrade.answers.checking import check_answer, check_answers
from ltgrade.bank.library import Library
from ltgrade.release.papers import practice_sheet
from ltgrade.render.answer_sheet import answer_file

DATA = Path(__file__).parent.parent / "data" / "typed"
FILES = ("typed.jsonl", "untidy.jsonl")
# It is labelled incorrect, but it is the upper bound 0.288004 rounded up, which is right.
ROUNDED_UP = ("tested", "0.289")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("problems")
    with ZipFile(DATA / "problems.zip") as problems:
        problems.extractall(folder)
    return Library([folder])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "overruled"), [("typed.jsonl", [ROUNDED_UP]), ("untidy.jsonl", []), ("blind.jsonl", [])]
)
def test_nine_in_ten_are_judged_as_labelled_and_the_rest_go_to_review(library, file, overruled):
    scored = list(score(DATA / file, library))
    missed = [each for each in scored if each.outcome != "as labelled"]
    assert len(missed) <= len(scored) / 10
    assert [(m.line["part"], m.line["response"]) for m in missed if m.outcome != "to review"] == overruled


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES)
def test_the_page_reads_as_grading_does_and_check_never_reads_otherwise(library, file):
    for line, result, _ in score(DATA / file, library):
        variant = variant_of(library, line["problem"], line["assignment"], "s001", "blind-two")
        sheet = practice_sheet(variant)
        part = next(part for part in sheet.parts() if part.name == line["part"])
        hinted = read_answer_file(answer_file(sheet).encode()).specs[part.label]
        on_page, in_file = (check_answer("", line["response"], spec) for spec in (part.spec, hinted))
        assert bool(on_page.reading) == bool(result.reading) or result.status == "invalid", line
        if on_page.reading and result.reading:
            assert answers.read(line["response"], part.spec).text == result.reading, line
        assert in_file.reading in ("", on_page.reading), line
        if on_page.status == "read" and part.options:
            filled = read_answer_file(answer_file(sheet, {part.label: line["response"]}).encode())
            assert all(one.status != "fault" for one in check_answers(filled).parts), line


@pytest.mark.slow
@pytest.mark.parametrize(
    "wrapping", ["not {}", "{} or 12345", "maybe {}", "{}?", "half of {}", "{} thousand"]
)
def test_no_right_answer_survives_a_denial_a_hedge_or_a_scale(library, wrapping):
    for line, result, _ in (each for file in FILES for each in score(DATA / file, library)):
        variant = variant_of(library, line["problem"], line["assignment"], "s001", "blind-two")
        spec = next(part.spec for part in variant.shown(1).parts if part.name == line["part"])
        typed = wrapping.format(line["response"])
        # A reason is free text, `not shattered` and `not x5` are answers, and a letter has no size.
        is_remark = "since" in typed or (answers.kind_of(spec).has_options and "thousand" in typed)
        if result.status == "correct" and spec.kind != "boolean" and not is_remark:
            assert check_answer("", typed, spec).status == "fault" or typed.startswith("not x"), typed
