"""The manual's examples: `pycon` blocks are doctests, and `console` blocks run in a new course folder."""

import doctest
import os
import re
import sys
from pathlib import Path

import pytest

from scripts.build_manual import commands_page, gallery_pages
from tests.manual import FENCE, ROOT, TUTORIAL, File, follow_tutorial, is_as_shown, steps

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(language):
    pages = [page for page in PAGES if f"```{language}\n" in page.read_text(encoding="utf-8")]
    pages = [page for page in pages if page != TUTORIAL]  # it starts in an empty folder
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("pycon")
def test_python_examples(page, run, tmp_path, monkeypatch):
    run("init", tmp_path)
    monkeypatch.chdir(tmp_path)
    blocks = [
        body for language, body in FENCE.findall(page.read_text(encoding="utf-8")) if language == "pycon"
    ]
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted
    assert not result.failed


@pytest.mark.slow
@pages_with("console")
def test_commands_run_and_print_what_is_shown(page, run, tmp_path, monkeypatch):
    run("init", tmp_path)
    monkeypatch.chdir(tmp_path)
    for step in steps(page):
        if isinstance(step, File):
            Path(step.name).parent.mkdir(parents=True, exist_ok=True)
            Path(step.name).write_text(step.text, encoding="utf-8")
            continue
        program, *arguments = step.words
        assert program == "ltgrade", step.line
        result = run(*arguments)
        printed = " ".join((result.err + result.out).split())
        assert result.status == (1 if "# exits with 1" in step.line else 0), f"{step.line}\n{printed}"
        for piece in re.split(r"\n|\.\.\.", step.shown):
            assert " ".join(piece.split()) in printed, step.line


@pytest.mark.slow
def test_the_tutorial_goes_as_it_says(tmp_path):
    """tests/test_packaging.py follows it from a wheel too."""
    follow_tutorial([sys.executable, "-m", "ltgrade"], tmp_path, os.environ | {"PYTHONPATH": str(ROOT)})


@pytest.mark.parametrize(
    ("shown", "agrees"),
    [
        ("Choice: r ⏎\n2 graded,\n  1 missing", True),
        ("...\n1 missing", True),
        ("1 missing", False),
        ("... 1 missing ... 2 graded ...", False),
        ("", False),
    ],
)
def test_the_tutorial_must_show_all_that_is_printed_in_order(shown, agrees):
    assert is_as_shown("Choice: 2 graded, 1 missing\n", shown) == agrees


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    links = re.findall(r"\]\((?!https?:)([^)\s]+)", prose)
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_built_pages_are_current():
    """If this fails, run scripts/build_manual.py."""
    built = commands_page() | gallery_pages()
    assert [
        name for name, text in built.items() if (ROOT / "docs" / name).read_text(encoding="utf-8") != text
    ] == []
