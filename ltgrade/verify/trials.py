"""One problem over many draws: its findings, and how much it varies."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ltgrade.answers import KINDS
from ltgrade.bank.candidates import NeverHolds, candidates
from ltgrade.bank.findings import Finding, finding_from, findings_of
from ltgrade.bank.language.expression import EvaluationError
from ltgrade.bank.problem import Problem
from ltgrade.bank.shown import SHOWN
from ltgrade.bank.variant import Variant
from ltgrade.support.wording import format_percent
from ltgrade.verify.option_order import misplaced_options
from ltgrade.verify.proofs import ProofReport, proof_findings, proof_reports
from ltgrade.verify.sheets import Copying, copying_findings, copying_of
from ltgrade.verify.typesetting import maths_findings
from ltgrade.verify.variety import Variety, variety_findings, variety_of

RAREST_ACCEPTANCE = 0.02
_TRIES_TO_JUDGE_RARITY = 500
_KEPT_FOR_CROSS_CHECKS = 200


@dataclass(frozen=True)
class Report:
    problem_id: str
    draws: int = 0
    distinct_variants: int = 0
    variety: tuple[Variety, ...] = ()
    findings: tuple[Finding, ...] = ()
    copying: Copying | None = None
    proofs: tuple[ProofReport, ...] = ()


@dataclass
class _Tally:
    findings: dict[object, Finding] = field(default_factory=dict)
    pages: set[int] = field(default_factory=set)
    answers: dict[str, Counter[str]] = field(default_factory=dict)
    kept: list[Variant] = field(default_factory=list)
    tries: int = 0
    draws: int = 0

    def note(self, finding: Finding, seed: str) -> None:
        key = finding.category, finding.error.line
        first = self.findings.get(key, replace(finding, seed=seed, count=0))
        self.findings[key] = replace(first, count=first.count + 1)


def first_draw(problem: Problem, seed: str) -> tuple[Variant | None, int, list[Finding]]:
    """The first variant that meets `require`, the tries it took, and its findings. Nothing is redrawn."""
    findings: list[Finding] = []
    variant, tries = None, 0
    try:
        tries, variant = next(
            candidates(problem, seed, lambda error: findings.append(finding_from(error))), (0, None)
        )
        del findings[1:]
        if variant:
            findings += findings_of(variant)
            findings += maths_findings(variant)
            findings += _faults_of_keys(variant)
    except NeverHolds as error:
        findings[1:] = [Finding("require", error)]
    except EvaluationError as error:
        findings.append(finding_from(error))
    return (
        variant,
        tries,
        list({(finding.category, finding.error.line): finding for finding in findings}.values()),
    )


def _faults_of_keys(variant: Variant) -> Iterator[Finding]:
    for part in variant.problem.parts:
        for fault in KINDS[part.kind].faults_of_key(variant.reference(part.name), variant.spec(part.name)):
            what = f"in the key of `{part.name}`, {fault}".strip()
            yield Finding("key", (part.answer or part).place.error(what, "Correct the key, or its ranges."))


def run_trials(problem: Problem, variants: int) -> Report:
    tally = _Tally()
    for seed in map(str, range(1, variants + 1)):
        variant, tries, findings = first_draw(problem, seed)
        for finding in findings:
            tally.note(finding, seed)
        if (
            variant is None
            and not tally.draws
            and any(finding.category != "expression" for finding in findings)
        ):
            break  # a thousand tries for every seed would only repeat the news
        if variant:
            tally.tries, tally.draws = tally.tries + tries, tally.draws + 1
            if all(finding.category in ("mistake", "maths") for finding in findings):
                _count(tally, variant)
    variety = tuple(
        variety_of(problem.part(name), answers, tally.kept) for name, answers in tally.answers.items()
    )
    for finding in (
        *_rarity(problem, tally),
        *variety_findings(problem, variety),
        *misplaced_options(tally.kept),
    ):
        tally.note(finding, "1")
    copying = copying_of(tally.kept)
    # A broken problem, or a part that hardly varies, is the cause to mend first, and skews the figures.
    if all(finding.category in ("mistake", "maths", "require") for finding in tally.findings.values()):
        for finding in copying_findings(problem, copying):
            tally.note(finding, "1")
    proofs = proof_reports(problem)
    found = (*tally.findings.values(), *proof_findings(problem, proofs, tally.kept))
    return Report(problem.id, tally.draws, len(tally.pages), variety, found, copying, proofs)


def _count(tally: _Tally, variant: Variant) -> None:
    page = SHOWN.write(variant.shown(1))
    for part in page["parts"]:
        part["options"] = sorted(text for _, text, _ in part["options"])  # a shuffle makes no new variant
    tally.pages.add(hash(json.dumps(page)))
    if len(tally.kept) < _KEPT_FOR_CROSS_CHECKS:
        tally.kept.append(variant)
    for part in variant.problem.parts:
        kind, options = KINDS[part.kind], variant.options(part.name)
        if kind.manual or part.is_open_poll:
            continue
        answer = variant.typed_key(part.name)
        if options:  # their letters vary with the shuffle alone
            texts = [options[letter].text(variant.values) for letter in variant.reference(part.name)]
            answer = "; ".join(texts if kind.ordered else sorted(texts))
        tally.answers.setdefault(part.name, Counter())[answer] += 1


def _rarity(problem: Problem, tally: _Tally) -> Iterator[Finding]:
    if (
        problem.requires
        and tally.tries >= _TRIES_TO_JUDGE_RARITY
        and tally.draws < RAREST_ACCEPTANCE * tally.tries
    ):
        place = problem.requires[0].place
        what = f"`require` holds in only {format_percent(tally.draws / tally.tries, 1)} of draws"
        yield Finding("require", place.error(what, "Draw values that meet it by construction."))
