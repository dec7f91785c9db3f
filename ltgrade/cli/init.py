"""`ltgrade init`."""

import json
from pathlib import Path

import click

from ltgrade.bank.part_file import problem_schema
from ltgrade.cli.options import FOLDER
from ltgrade.support.files import write_atomically
from ltgrade.support.resources import data_folder

_IGNORE_FILE = ".gitignore"


@click.command("init")
@click.argument("folder", type=FOLDER, metavar="DIR")
def command(folder: Path) -> None:
    """Start a course folder: ready assignments, a sample roster and a problem of your own.

    Files that are already there are left as they are.

    \b
    Example:
      ltgrade init my-course
    """
    template = data_folder("templates") / "course"
    for source in sorted(path for path in template.rglob("*") if path.is_file()):
        # Shipped as `dot-name`, so that git and packaging tools do not act on them.
        target = folder.joinpath(*(part.replace("dot-", ".") for part in source.relative_to(template).parts))
        if not target.exists():
            write_atomically(target, _content(source), durable=False)
        elif target.name == _IGNORE_FILE:
            _add_missing_rules(target, source)
        elif target.read_bytes() != _content(source):
            click.echo(f"note: kept your {target}", err=True)
    (folder / "submissions").mkdir(exist_ok=True)
    click.echo(
        f"{folder} is ready. Try:\n"
        f"  cd {folder}\n"
        "  ltgrade generate hw1.yaml --roster roster.csv --out out/hw1\n"
        "  ltgrade grade out/hw1 out/hw1/instructor/keys --out out/hw1-grades"
    )


def _content(source: Path) -> bytes:
    is_schema = source.name == "problem.schema.json"
    return json.dumps(problem_schema(), indent=2).encode() + b"\n" if is_schema else source.read_bytes()


def _add_missing_rules(target: Path, source: Path) -> None:
    present = target.read_bytes().splitlines()
    if missing := [line for line in source.read_bytes().splitlines() if line and line not in present]:
        write_atomically(target, b"\n".join([*present, *missing, b""]))
