"""`ltgrade submit`."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from textwrap import indent
from typing import Any

import click

from ltgrade.cli.options import PATH
from ltgrade.cli.terminal import printable
from ltgrade.support.files import read_bytes
from ltgrade.web.client import submit
from ltgrade.web.limits import MAX_UPLOAD_BYTES


@click.command("submit")
@click.argument("answers", type=PATH)
@click.argument("link", envvar="LTGRADE_LINK")
def command(answers: Path, link: str) -> int:
    """Hand in from the terminal.

    ANSWERS is your answer file or filled PDF. LINK is your personal link; to keep it out of your shell's
    history, set LTGRADE_LINK instead.

    Exits with 0 if it is handed in, 1 if it is handed in but not all of it can be read, and 2 if it is not
    handed in.

    \b
    Example:
      ltgrade submit answers.txt https://ml.example.edu/hw1/s/3f9c...
    """
    reply = submit(read_bytes(answers, MAX_UPLOAD_BYTES), answers.name, link)
    if not reply["accepted"]:
        click.echo(f"error: {answers}: {printable(reply['message'])}", err=True)
        return 2
    lines = [reply["message"], *map(_part, reply["parts"])]
    if reply["score"]:
        lines.append(f"Points: {reply['score']}")
    received = datetime.fromisoformat(reply["time"]).astimezone()
    lines.append(f"Receipt {reply['receipt']}, received {received:%Y-%m-%d %H:%M:%S %Z}")
    click.echo(printable("\n".join(lines)))
    return 0 if reply["readable"] else 1


def _part(part: Mapping[str, Any]) -> str:
    said = part["reading"] or " ".join(part["typed"].split())[:70] or "(not answered)"
    verdict = ", ".join(
        filter(None, ["unreadable" * bool(part["unreadable"]), part["verdict"], part["points"]])
    )
    detail = indent(part["unreadable"] or part["feedback"], " " * 7)
    return f"  {part['label']:<4} {said}{f'  [{verdict}]' if verdict else ''}\n{detail}".rstrip()
