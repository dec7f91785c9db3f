"""`ltgrade check`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from ltgrade.answers.answer_file import MAX_BYTES, AnswerFile, read_answer_file
from ltgrade.answers.checking import Check, CheckedPart, check_answers
from ltgrade.answers.notation.plain import quoted
from ltgrade.cli.options import PATH
from ltgrade.cli.terminal import printable
from ltgrade.handins.beside import content_of, files_beside
from ltgrade.handins.screening import Refused
from ltgrade.support.files import read_bytes
from ltgrade.support.records import list_of, record

_PARTS = list_of(record(CheckedPart, "label status typed reading latex message"))


@click.command("check")
@click.argument("answers", type=PATH)
@click.argument("files", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(answers: Path, files: tuple[str, ...], as_json: bool) -> int:
    """Show how each answer will be read. It says nothing about whether an answer is right.

    ANSWERS is your answer file (text, Word, RTF, YAML, JSON or printed to PDF) or your filled-in PDF.
    Photos, PDFs and source files beside it that are named for a written part, such as 1b.jpg, are checked
    too, as are any FILES that you name. Exits with 1 if there is something to fix.

    \b
    Examples:
      ltgrade check answers.txt
      ltgrade check hw1.pdf
    """
    file = read_answer_file(read_bytes(answers, MAX_BYTES), answers.name)
    beside = files_beside(answers, file, files)
    check = check_answers(file)
    if beside.by_label:
        check = _with_files(check, beside.by_label)
    click.echo(_as_json(file, check) if as_json else "\n".join(_report(answers, file, check)))
    if beside.left_out:
        click.echo(printable(beside.warning), err=True)
    return 0 if check.ok else 1


def _with_files(check: Check, by_label: Mapping[str, Sequence[Path]]) -> Check:
    from ltgrade.handins.attachments import examine, with_files

    parts, errors = {part.label: part for part in check.parts}, list(check.errors)
    for label, paths in by_label.items():
        good = []
        for path in paths:
            try:
                good.append(examine(path.name, content_of(path)))
            except Refused as refusal:
                errors.append(f"{printable(path.name)} cannot be handed in: {refusal}.")
        parts[label] = with_files(parts.get(label, CheckedPart(label, "blank")), good)
    return Check(tuple(parts.values()), tuple(errors))


def _headings(file: AnswerFile) -> dict[str, str]:
    return {"assignment": file.assignment, "student": file.student, "paper": file.paper}


def _as_json(file: AnswerFile, check: Check) -> str:
    parts = _PARTS.write(check.parts)
    return json.dumps({**_headings(file), "ok": check.ok, "parts": parts, "faults": check.errors}, indent=2)


def _report(path: Path, file: AnswerFile, check: Check) -> list[str]:
    if file.unreadable:
        return [f"{path}: {file.unreadable}"]
    named = _headings(file).items()
    lines = [f"{path}: " + ", ".join(f"{name} {quoted(value, 80)[1:-1] or '?'}" for name, value in named), ""]
    width = max((len(part.label) for part in check.parts), default=0)
    lines += [f"  {part.label:<{width}}  {_line(part, width)}" for part in check.parts]
    lines += [f"\n  {click.style('FIX', 'red')} {error}" for error in check.errors]
    return [*lines, "", *_summary(check)]


def _line(part: CheckedPart, width: int) -> str:
    if part.status == "fault":
        typed = f"{quoted(part.typed, 70)}\n{' ' * (width + 8)}" if part.typed else ""
        return f"{click.style('FIX', 'red')} {typed}{part.message}"
    if part.status == "unchecked":
        why = f"\n{' ' * (width + 4)}{part.message}" if part.message else ""
        return f"{quoted(part.typed, 70)} (not checked){why}"
    return "(blank)" if part.status == "blank" else part.reading


def _summary(check: Check) -> list[str]:
    statuses = [part.status for part in check.parts]
    to_fix = statuses.count("fault") + len(check.errors)
    unchecked = f"{statuses.count('unchecked')} not checked, " if "unchecked" in statuses else ""
    counts = f"{statuses.count('read')} read, {unchecked}{statuses.count('blank')} blank, {to_fix} to fix."
    lines = [f"{counts} This does not say whether an answer is right."]
    if any(part.status == "unchecked" and not part.message for part in check.parts):
        lines.append(
            "The file will be graded, but only the comments of your blank answer file tell each part's kind."
        )
    return lines
