"""`ltgrade preview`."""

import contextlib
import time
from pathlib import Path

import click

from ltgrade.bank.assess import assess
from ltgrade.bank.course_folder import course_of, function_files
from ltgrade.bank.findings import typed_keys
from ltgrade.bank.notation.course import Notation
from ltgrade.bank.variant import Variant
from ltgrade.cli.course_library import functions_option, local_library, notation_option
from ltgrade.cli.options import FILE
from ltgrade.release.papers import practice_sheet
from ltgrade.render.terminal import variant_text
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.files import write_atomically
from ltgrade.verify.selection import Target, select
from ltgrade.verify.trials import first_draw

_POLL_SECONDS = 0.2


@click.command("preview")
@click.argument("problem")
@click.option("--seed", default="1", metavar="S", help="Which variant; 1 unless given.")
@click.option("--out", type=FILE, help="Write it as a .pdf or .html file.")
@click.option("--no-solution", is_flag=True, help="Show only what a student sees.")
@click.option(
    "--try", "trials", multiple=True, metavar="PART=ANSWER", help="Show how an answer would be graded."
)
@click.option("--watch", is_flag=True, help="Draw it again whenever its file is saved.")
@functions_option
@notation_option
def command(
    problem: str,
    seed: str,
    out: Path | None,
    no_solution: bool,
    trials: tuple[str, ...],
    watch: bool,
    functions: Path | None,
    notation: Notation,
) -> None:
    """Show one variant of a problem, named by id or file, with its solution.

    \b
    Examples:
      ltgrade preview sample-complexity/finite-realizable --seed 7
      ltgrade preview sample-complexity/finite-realizable --try size=2^12
      ltgrade preview problems/mine/bound.yaml --watch --out preview.html
    """
    target, *others = select([problem], local_library())
    if others:
        raise InputError(f"`{problem}` holds several problems", cure=f"Name one, such as `{target.id}`.")
    if out and out.suffix.lower() not in (".pdf", ".html"):
        raise click.BadParameter("name a .pdf or an .html file", param_hint="--out")

    def show() -> None:
        variant = _draw(target, seed, functions, notation)
        if out:
            write_atomically(out, _page(variant, out.suffix.lower(), not no_solution), durable=False)
        click.echo(f"Wrote {out}." if out else variant_text(variant, not no_solution))
        if trials:
            click.echo(f"\n{_try(variant, trials)}")

    if not watch:
        return show()
    while True:
        files = _files_of(target, functions)
        saved = _saved_at(files)
        click.clear()
        try:
            show()
        except InputError as error:
            click.echo(f"error: {error}", err=True)
        click.echo(f"\nWatching {target.path}; Ctrl-C stops.")
        while _saved_at(files) in (saved, None):
            time.sleep(_POLL_SECONDS)


def _files_of(target: Target, functions: Path | None) -> list[Path]:
    files = [target.path, *([functions] if functions else function_files(course_of(target.path)))]
    with contextlib.suppress(InputError):
        files += [target.path.parent / name for name in target.load(local_library(functions)).pictures]
    return files


def _saved_at(files: list[Path]) -> list[int] | None:
    try:
        return [file.stat().st_mtime_ns for file in files]
    except FileNotFoundError:
        return None  # some editors save by replacing the file


def _draw(target: Target, seed: str, functions: Path | None, notation: Notation) -> Variant:
    """The very draw that `verify` tried with this seed, findings and all."""
    variant, _, findings = first_draw(target.load(local_library(functions, notation)), seed)
    for finding in findings:
        error = finding.error
        if variant is None or finding.category == "expression":
            values = f" With {variant.summary()}." if variant and variant.draws else ""
            raise InputError(error.what, error.file, error.line, error.cure + values)
        click.echo(f"warning: {error}", err=True)
    if variant is None:
        raise InputError("no variant could be drawn", target.path, cure="Run `ltgrade verify` on it.")
    return variant


def _page(variant: Variant, suffix: str, with_solution: bool) -> str | bytes:
    from ltgrade.render import paper_html, pdf

    sheet = practice_sheet(variant)
    worked = {part.label: variant.worked(part.name) for part in sheet.parts()}
    if suffix == ".pdf":
        pdf.require_pdf_support()
        return pdf.solutions_pdf(sheet, worked) if with_solution else pdf.paper_pdf(sheet)
    return paper_html.solutions_html(sheet, worked) if with_solution else paper_html.paper_html(sheet)


def _try(variant: Variant, trials: tuple[str, ...]) -> str:
    names = {key: part.name for part in variant.shown(1).parts for key in (part.label, part.name)}
    responses = {}
    for trial in trials:
        key, _, responses_text = trial.partition("=")
        if key.strip() not in names:
            raise InputError(f"there is no part `{key}`", cure=suggestion(key, names, most=60))
        responses[names[key.strip()]] = responses_text
    results = assess(variant, {**typed_keys(variant), **responses})
    lines = []
    for name, response in responses.items():
        result = results[name]
        lines.append(f"{name} = {response}: {result.status}, credit {float(result.credit):g}")
        followed = f"Follows from the answer to {', '.join(result.followed)}." if result.followed else ""
        lines += [f"    {note}" for note in (result.message, result.feedback, followed) if note]
    return "\n".join(lines)
