"""`ltgrade practice`."""

import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import click
from platformdirs import user_data_path

from ltgrade.bank.library import Library
from ltgrade.bank.notation.course import Notation
from ltgrade.bank.problem import Problem
from ltgrade.cli.course_library import functions_option, local_library, notation_option
from ltgrade.cli.options import PATH
from ltgrade.support.errors import InputError
from ltgrade.support.wording import plural
from ltgrade.web import hosting
from ltgrade.web.practice_app import practice_app
from ltgrade.web.progress import Progress


@click.command("practice")
@click.argument("topics", metavar="[TOPIC]...", nargs=-1)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Any free one unless given."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--progress", type=PATH, metavar="FILE", help="Keep progress in this file.")
@functions_option
@notation_option
def command(
    topics: tuple[str, ...],
    port: int,
    no_browser: bool,
    progress: Path | None,
    functions: Path | None,
    notation: Notation,
) -> None:
    """Practise in the browser, with instant feedback.

    A TOPIC is a folder of problems, one problem's id, or an objective; `ltgrade list` shows them. Progress is
    kept on this computer, and nothing leaves it.

    \b
    Examples:
      ltgrade practice
      ltgrade practice vc-dimension svm
    """
    problems = _chosen(local_library(functions, notation), topics)
    path = progress or user_data_path("ltgrade", appauthor=False) / "practice.sqlite"
    with closing(Progress(path)) as kept, hosting.listen("127.0.0.1", port) as listener:
        app, address = practice_app(problems, kept), hosting.address_of(listener)
        click.echo(f"Practise {plural(len(problems), 'problem')} at {address}")
        click.echo(f"  Progress is kept in {path}\nStop it with Ctrl-C.")
        if not no_browser:
            # A browser that runs in the terminal would not return until it had been served.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        hosting.run(app, listener)


def _chosen(library: Library, topics: tuple[str, ...]) -> list[Problem]:
    ids: list[str] = [] if topics else library.ids()
    for topic in topics:
        named = [topic] if topic in library.paths else library.ids(topic)
        named = named or [p.id for p in _usable(library, library.ids()) if topic in p.objectives]
        if not named:
            raise InputError(f"there is no topic, problem or objective `{topic}`", cure=library.advice(topic))
        ids += named
    if problems := _usable(library, list(dict.fromkeys(ids))):
        return problems
    raise InputError(
        "there is no problem to practise", cure="`ltgrade verify` shows what is wrong with them."
    )


def _usable(library: Library, ids: list[str]) -> list[Problem]:
    problems = []
    for problem_id in ids:
        try:
            problems.append(library.load(problem_id))
        except InputError as error:
            click.echo(f"warning: left out {error}", err=True)
    return problems
