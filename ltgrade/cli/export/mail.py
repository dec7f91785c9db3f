"""`ltgrade export mail`."""

from pathlib import Path

import click

from ltgrade.cli.export.outputs import handout_options, print_notes, refuse_overwriting
from ltgrade.cli.options import PATH
from ltgrade.lms.handouts import find_handouts
from ltgrade.lms.mail import letters, merge_table, parse_sender, write_messages
from ltgrade.lms.rosters import read_roster
from ltgrade.support.errors import InputError
from ltgrade.support.files import read_bytes, write_atomically
from ltgrade.support.text import decode
from ltgrade.support.wording import plural

MAX_BODY_BYTES = 100_000


@click.command("mail")
@click.option("--out", required=True, type=PATH, help="A .csv file for a mail merge, or a folder for .eml.")
@click.option("--from", "sender", metavar="ADDRESS", help="The sender; .eml files need one.")
@click.option("--subject", default="", help="In place of the usual subject.")
@click.option("--body", type=PATH, metavar="FILE", help="A text file in place of the usual message.")
@click.option("--roster", type=PATH, metavar="FILE", help="Take the addresses from this roster.")
@click.option("--id-column", metavar="COLUMN", help="As for `ltgrade roster`, of the --roster file.")
@click.option("--domain", default="", metavar="DOMAIN", help="Write to LOGIN@DOMAIN where there is no email.")
@handout_options
def command(
    folder: Path,
    out: Path,
    sender: str | None,
    subject: str,
    body: Path | None,
    roster: Path | None,
    id_column: str | None,
    domain: str,
    only: tuple[str, ...],
    with_review: bool,
) -> None:
    """Write each student's paper or feedback as mail. Nothing is sent.

    FOLDER is a release, for papers, or a grades folder, for feedback. The subject and the body may hold
    {name}, {student}, {assignment}, {title}, {course} and, with papers, {due}.

    \b
    Examples:
      ltgrade export mail out/hw1 --out papers.csv
      ltgrade export mail out/hw1-grades --from "Pat Lecturer <pat@example.edu>" --out outbox
    """
    is_table = out.suffix.lower() == ".csv"
    if not is_table and not sender:
        raise click.UsageError("Give --from for a folder of .eml files, or an --out that ends in .csv.")
    refuse_overwriting(out, roster, body)
    handouts = find_handouts(folder, only, with_review)
    addresses = read_roster(roster, id_column) if roster else None
    found, notes = letters(handouts, subject, _text_of(body) if body else "", addresses, domain)
    if is_table:
        write_atomically(out, merge_table(found))
    else:
        write_messages(found, parse_sender(sender or ""), out)
    handouts.record_sending(letter.handout.student.id for letter in found)
    what = plural(len(found), "row" if is_table else "message")
    click.echo(f"Wrote {out}: {what}, each with one student's {handouts.kind}. Nothing was sent.")
    print_notes([*handouts.notes, *notes])


def _text_of(path: Path) -> str:
    text = decode(read_bytes(path, MAX_BODY_BYTES))
    if text is None or text.startswith("{\\rtf"):
        raise InputError("is not plain text", path, cure="Save the message as a .txt file.")
    return text
