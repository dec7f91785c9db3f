"""`ltgrade list`."""

import json
from pathlib import Path

import click

from ltgrade.answers import KINDS
from ltgrade.bank.books import BOOKS, CHAPTER, cited
from ltgrade.bank.problem import Problem
from ltgrade.bank.problem_file import DIFFICULTIES
from ltgrade.cli.course_library import functions_option, local_library
from ltgrade.cli.options import FILE
from ltgrade.release.paths import refuse_handing_out
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.files import write_atomically
from ltgrade.support.wording import plural
from ltgrade.verify.selection import select

CONSTRUCTION = "construction"
GALLERY = Path("ltgrade-gallery.html")  # not in a temporary folder, which sandboxed browsers cannot read


@click.command("list")
@click.argument("topics", nargs=-1, metavar="[TOPIC]...")
@click.option("--objective", metavar="TAG", help="Only problems with this objective.")
@click.option(
    "--book",
    metavar="BOOK[:CHAPTERS]",
    help=f"Only problems taught in this book, or in these chapters of it: {', '.join(BOOKS)}.",
)
@click.option(
    "--kind",
    metavar="KIND",
    help="Only problems with a part of this kind, such as poll or text; or construction.",
)
@click.option(
    "--difficulty", type=click.Choice(DIFFICULTIES, case_sensitive=False), help="Only problems this hard."
)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@click.option("--open", "opens", is_flag=True, help="Show them typeset, with solutions, in your browser.")
@click.option("--out", type=FILE, help=f"Write that page to this .html file; {GALLERY} unless given.")
@functions_option
def command(
    topics: tuple[str, ...],
    objective: str | None,
    book: str | None,
    kind: str | None,
    difficulty: str | None,
    as_json: bool,
    opens: bool,
    out: Path | None,
    functions: Path | None,
) -> None:
    """List the problems in ./problems and in the bank.

    A TOPIC is a folder of problems. A problem is listed if it passes every filter.

    \b
    Examples:
      ltgrade list --open
      ltgrade list vc-dimension --difficulty easy
      ltgrade list --book mohri:2,3 --kind construction
      ltgrade list --objective apply-bounds --json
    """
    if as_json and (opens or out):
        raise click.UsageError("--json prints a list, so it does not go with --open or --out.")
    if out and out.suffix.lower() != ".html":
        raise click.BadParameter("name an .html file", param_hint="--out")
    library, problems, unread = local_library(functions), [], []
    for target in select(topics, library):
        try:
            problems.append(target.load(library))
        except InputError as error:
            click.echo(f"note: left out {error}", err=True)
            unread.append(error)
    if book is not None:
        problems = _taught_in(book, problems)
    if kind is not None:
        problems = _of_kind(kind.lower(), problems)
    problems = [problem for problem in problems if objective is None or objective in problem.objectives]
    problems = [problem for problem in problems if difficulty in (None, problem.difficulty)]
    if as_json:
        click.echo(json.dumps([_as_json(problem) for problem in problems], indent=2))
    elif opens or out:
        _show_gallery(problems, unread, out or GALLERY, opens)
    else:
        _print_table(problems)


def _show_gallery(problems: list[Problem], unread: list[InputError], out: Path, opens: bool) -> None:
    import webbrowser

    from ltgrade.render.gallery import gallery_html

    refuse_handing_out(out)
    write_atomically(out, gallery_html(problems, unread), durable=False)
    click.echo(f"Wrote {plural(len(problems), 'problem')} to {out.resolve()}")
    if opens and not webbrowser.open(out.resolve().as_uri()):
        click.echo("No browser was found here. Open that file in one.")


def _print_table(problems: list[Problem]) -> None:
    width = max((len(problem.id) for problem in problems), default=0)
    for problem in problems:
        star = "*" if problem.has_construction else " "
        minutes = f"{problem.minutes} min" if problem.minutes else ""
        chapters = f"  ({cited(problem.taught)})" if problem.taught else ""
        click.echo(
            f"{problem.id:<{width}}  {problem.difficulty:<6} {minutes:>7} {star} {problem.title}{chapters}"
        )
    count = plural(len(problems), "problem")
    click.echo(f"{count}; * asks for a construction. `ltgrade preview ID` shows one, and --open all.")


def _taught_in(wanted: str, problems: list[Problem]) -> list[Problem]:
    name, colon, listed = wanted.partition(":")
    book, chapters = name.strip().lower(), {chapter.strip().upper() for chapter in listed.split(",")}
    known = dict.fromkeys([*BOOKS, *(other for problem in problems for other in problem.taught)])
    if book not in known:
        raise InputError(f"no problem cites the book `{name}`", cure=suggestion(book, known, 20))
    if colon and not all(map(CHAPTER.fullmatch, chapters)):
        raise InputError(f"`{listed}` is not a list of chapters", cure=f"Write it as `{book}:2,3`.")
    return [p for p in problems if book in p.taught and (not colon or chapters & set(p.taught[book]))]


def _of_kind(kind: str, problems: list[Problem]) -> list[Problem]:
    if kind == CONSTRUCTION:
        return [problem for problem in problems if problem.has_construction]
    if kind not in KINDS:
        raise InputError(f"there is no kind `{kind}`", cure=suggestion(kind, [*KINDS, CONSTRUCTION], 30))
    return [problem for problem in problems if kind in problem.kinds]


def _as_json(problem: Problem) -> dict[str, object]:
    return {
        "id": problem.id,
        "title": problem.title,
        "kinds": problem.kinds,
        "parts": problem.part_names,
        "points": float(problem.points),
        "difficulty": problem.difficulty,
        "minutes": problem.minutes,
        "taught": problem.taught,
        "objectives": problem.objectives,
        "construction": problem.has_construction,
        "figure": bool(problem.figures),
    }
