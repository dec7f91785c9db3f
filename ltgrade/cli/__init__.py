"""The command line: one thin command a file, imported only when it is run."""

import sys
from collections.abc import Callable, Sequence

import click

from ltgrade import __version__
from ltgrade.cli.lazy import LazyGroup
from ltgrade.support.errors import InputError, explaining_os_errors

COMMANDS = {
    "init": ("init", "Start a course folder that works as it stands."),
    "list": ("list_problems", "List the problems in the bank."),
    "copy": ("copy_problem", "Copy a problem of the bank into the course, to edit it."),
    "new": ("new_problem", "Start a problem of your own."),
    "preview": ("preview", "Show one variant of a problem with its solution."),
    "verify": ("verify", "Try problems over many draws and report faults."),
    "roster": ("roster", "Show how a roster is read."),
    "generate": ("generate", "Make each student's paper, and the keys."),
    "check": ("check", "Students: see how each answer will be read."),
    "grade": ("grade", "Grade a folder, files or an LMS download."),
    "handwriting": ("handwriting", "Install the model that reads handwritten numbers."),
    "review": ("review", "Settle the answers that need a person."),
    "publish": ("publish", "Let a course's students see an assignment's marks."),
    "status": ("status", "Say where a course stands, and what to type next."),
    "amend": ("amend", "Correct a release, on the record."),
    "export": ("export", "Write files for an LMS, for mail, for print or for slides."),
    "serve": ("serve", "Take hand-ins in the browser."),
    "submit": ("submit", "Students: hand in from the terminal."),
    "practice": ("practice", "Practise in the browser, with instant feedback."),
    "calc": ("calc", "Use the theory core as a calculator."),
    "demo": ("demo", "Generate and grade the example class."),
}


@click.group(cls=LazyGroup, package="ltgrade.cli", modules=COMMANDS)
@click.help_option("-h", "--help")
@click.version_option(__version__, prog_name="ltgrade", message="%(prog)s %(version)s")
@click.pass_obj
def ltgrade(on_loaded: Callable[[], None] | None) -> None:
    """Auto-graded homework and quizzes for learning theory.

    \b
    Examples:
      ltgrade init my-course
      ltgrade status course.yaml
      ltgrade generate hw1.yaml --roster roster.csv --out out/hw1
      ltgrade check answers.txt
      ltgrade grade out/hw1 submissions.zip --out out/hw1-grades

    `ltgrade COMMAND --help` explains a command.
    """
    if on_loaded:
        on_loaded()


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Returns 0 when done, 1 when faults were found, 2 for bad usage or input."""
    return run_command(argv, on_loaded=None)


def run_command(argv: Sequence[str] | None, on_loaded: Callable[[], None] | None) -> int:
    """`on_loaded` is called once the command is imported, before it runs."""
    _never_fail_on_printing()
    try:
        with explaining_os_errors():
            status = ltgrade.main(argv, prog_name="ltgrade", standalone_mode=False, obj=on_loaded)
    except click.ClickException as error:
        error.show()
        return 2
    except InputError as error:
        click.echo(f"error: {error}", err=True)
        return 2
    except click.Abort:
        click.echo("Stopped.", err=True)
        return 130
    return status if isinstance(status, int) else 0


def _never_fail_on_printing() -> None:
    # A Windows pipe cannot encode every name or Greek letter.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
