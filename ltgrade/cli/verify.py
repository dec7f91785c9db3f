"""`ltgrade verify`."""

import json
from pathlib import Path
from textwrap import indent

import click

from ltgrade.bank.findings import Finding
from ltgrade.bank.library import Library
from ltgrade.bank.notation.course import Notation
from ltgrade.cli.course_library import functions_option, local_library, notation_option
from ltgrade.cli.options import jobs_option
from ltgrade.support.errors import InputError
from ltgrade.support.parallel import parallel_map, usable_cores
from ltgrade.support.records import list_of, record
from ltgrade.support.wording import format_percent, shortened
from ltgrade.verify.proofs import ProofReport, Route
from ltgrade.verify.selection import Target, select
from ltgrade.verify.sheets import Copying, Pay
from ltgrade.verify.trials import Report, run_trials
from ltgrade.verify.variety import Variety

_DRAWS_PER_WORKER = 300
_PARTS = list_of(record(Variety, "part distinct_answers commonest share sample"))
_PROOFS = list_of(
    record(ProofReport, "part proofs shuffle ends", proofs=list_of(record(Route, "lines orders examples")))
)
_PAY = record(Pay, "earned in_review parts")
_COPYING = record(Copying, "friend constant sheet sample", friend=_PAY, constant=_PAY)


@click.command("verify")
@click.argument("problems", nargs=-1, metavar="[PROBLEM|DIR]...")
@click.option(
    "--variants",
    type=click.IntRange(1, 1_000_000),
    default=200,
    metavar="N",
    help="Draws of each; 200 unless given.",
)
@jobs_option
@click.option("--json", "as_json", is_flag=True, help="Print the reports as JSON.")
@functions_option
@notation_option
def command(
    problems: tuple[str, ...],
    variants: int,
    jobs: int | None,
    as_json: bool,
    functions: Path | None,
    notation: Notation,
) -> int:
    """Try problems over many draws, and report each finding with a seed that shows it.

    Name problems by id, topic, file or folder; with none, all are tried. Exits with 1 if anything is found.
    It also reports what a friend's answers, and the best constant ones, earn; over a third is a finding.
    For a `steps` part, it shows the valid orders and what blind play earns.

    \b
    Examples:
      ltgrade verify problems/
      ltgrade verify vc-dimension --variants 1000
    """
    library = local_library(functions, notation)
    targets = select(problems, library)
    if len(targets) == 1:
        targets[0].load(library)  # a lone file that cannot be read is bad input, not a finding
    workers = min(jobs or usable_cores(), len(targets), len(targets) * variants // _DRAWS_PER_WORKER)
    reports = []
    for report in parallel_map(_try, (library, variants), targets, workers):
        reports.append(report)
        if not as_json:
            click.echo(_describe(report))
    unclean = sum(bool(report.findings) for report in reports)
    summary = f"{len(reports) - unclean} of {len(reports)} clean, over {variants} draws each."
    click.echo(json.dumps([_as_json(report) for report in reports], indent=2) if as_json else summary)
    return 1 if unclean else 0


def _try(context: tuple[Library, int], target: Target) -> Report:
    library, variants = context
    try:
        problem = target.load(library)
    except InputError as error:
        return Report(target.id, findings=(Finding("file", error),))
    return run_trials(problem, variants)


def _describe(report: Report) -> str:
    verdict = "FAULT" if report.findings else "ok   "
    lines = [
        f"{verdict} {report.problem_id}: {report.distinct_variants} distinct variants in {report.draws} draws"
    ]
    for part in report.variety:
        commonest = format_percent(part.share)
        lines.append(f"        {part.part}: {part.distinct_answers} distinct answers; commonest {commonest}")
    lines += [f"        {line}" for proof in report.proofs for line in proof.lines()]
    if copying := report.copying:
        sheet = " | ".join(shortened(" ".join(answer.split()), 24) for answer in copying.sheet.values())
        lines.append(f"        a friend's sheet earns {_pay(copying.friend)}")
        lines.append(f"        the best constant sheet earns {_pay(copying.constant)}: {sheet}")
    for finding in report.findings:
        times = f", and {finding.count - 1} more" if finding.count > 1 else ""
        seed = f"\n  Seen with --seed {finding.seed}{times}." if finding.seed else ""
        lines.append(indent(f"{finding.error}{seed}", "      "))
    return "\n".join(lines)


def _pay(pay: Pay) -> str:
    in_review = f" (and {format_percent(pay.in_review)} goes to review)"
    return format_percent(pay.earned) + in_review * (pay.in_review >= 0.005)


def _as_json(report: Report) -> dict[str, object]:
    return {
        "id": report.problem_id,
        "draws": report.draws,
        "distinct_variants": report.distinct_variants,
        "parts": _PARTS.write(report.variety),
        "copying": report.copying and _COPYING.write(report.copying),
        "proofs": _PROOFS.write(report.proofs),
        "findings": [
            {"kind": found.category, "message": str(found.error), "seed": found.seed, "count": found.count}
            for found in report.findings
        ],
    }
