"""Rewrites the manual's pages that are built from the product: the commands and the index of the bank."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from ltgrade.bank.library import Library
from ltgrade.bank.problem import Problem
from ltgrade.cli import ltgrade

DOCS = Path(__file__).parent.parent / "docs"
BUILT = "<!-- Built by scripts/build_manual.py -->"


def _help_sections(command: click.Command, parent: click.Context | None, name: str) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=100, max_content_width=100)
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            if found := command.get_command(context, child):
                yield from _help_sections(found, context, child)
    else:
        yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```"


def commands_page() -> dict[str, str]:
    opening = (
        "| Exit status | Means |\n|---|---|\n"
        "| 0 | done, even if some work waits in review |\n"
        "| 1 | `check` or `verify` found faults, or a key failed while grading |\n"
        "| 2 | bad usage or input; the message on standard error names the file, the place and the cure |"
    )
    return {
        "commands.md": "\n\n".join([BUILT, "# Commands", opening, *_help_sections(ltgrade, None, "ltgrade")])
        + "\n"
    }


def _row(problem: Problem) -> str:
    title = problem.title.replace("|", r"\|") + r" \*" * problem.has_construction
    return f"| `{problem.id}` | {title} | {problem.difficulty} | {problem.minutes} |"


def gallery_pages() -> dict[str, str]:
    bank = Library()
    problems = [bank.load(problem_id) for problem_id in bank.ids()]
    blocks = [
        BUILT,
        "# The bank",
        "To see every problem typeset, with its figures, its chapters and its worked solution, run:",
        "```sh\nltgrade list --open\n```",
        "That writes one page, `ltgrade-gallery.html`, and opens it in your browser. You can search it, and "
        "filter it by topic, difficulty, [chapter](authors.md#topics-and-chapters) and kind of answer. "
        "It includes your own problems, and gives the line to paste into an assignment.",
        f"This index lists the {len(problems)} problems that come with ltgrade. A star marks the "
        f"{sum(problem.has_construction for problem in problems)} that ask for a construction.",
    ]
    for topic, members in groupby(problems, key=lambda problem: problem.topic):
        rows = ["| Id | Title | Difficulty | Minutes |", "|---|---|---|---|", *map(_row, members)]
        blocks += [f"## {topic}", "\n".join(rows)]
    return {"gallery.md": "\n\n".join(blocks) + "\n"}


def main() -> None:
    for name, content in (commands_page() | gallery_pages()).items():
        (DOCS / name).write_text(content, encoding="utf-8")


if __name__ == "__main__":
    main()
