"""The manual's examples: `pycon` blocks are doctests, and `console` blocks run in a new course folder."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from scripts.build_manual import commands_page, gallery_pages

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# A YAML block that starts with a comment holding a path is that file.
FILE_NAME = re.compile(r"# ([\w/-]+\.yaml)\n")


def pages_with(language):
    pages = [page for page in PAGES if f"```{language}\n" in page.read_text(encoding="utf-8")]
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
    for language, body in FENCE.findall(page.read_text(encoding="utf-8")):
        if language == "yaml" and (name := FILE_NAME.match(body)):
            Path(name[1]).write_text(body, encoding="utf-8")
        for step in (
            re.split(r"^\$ ", body.replace("\\\n", ""), flags=re.MULTILINE)[1:]
            if language == "console"
            else ()
        ):
            command, _, shown = step.partition("\n")
            program, *arguments = shlex.split(command, comments=True)
            assert program == "ltgrade", command
            result = run(*arguments)
            assert result.status == (1 if "# exits with 1" in command else 0), (
                command + result.err + result.out
            )
            printed = " ".join((result.err + result.out).split())
            for piece in re.split(r"\n|\.\.\.", shown):
                assert " ".join(piece.split()) in printed, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_built_pages_are_current():
    """If this fails, run scripts/build_manual.py."""
    built = commands_page() | gallery_pages()
    assert [
        name for name, text in built.items() if (ROOT / "docs" / name).read_text(encoding="utf-8") != text
    ] == []
