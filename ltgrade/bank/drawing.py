"""Drawing a variant from a seed."""

from ltgrade.bank.candidates import NeverHolds, candidates
from ltgrade.bank.findings import CURED_BY_REDRAWING, all_markdown, finding_from, findings_of
from ltgrade.bank.language.expression import EvaluationError
from ltgrade.bank.problem import Problem
from ltgrade.bank.variant import Variant
from ltgrade.support.errors import InputError


def draw_variant(problem: Problem, seed: str) -> Variant:
    """The first variant that is fit to hand out."""
    setbacks: list[InputError] = []
    try:
        for _, variant in candidates(problem, seed, setbacks.append):
            try:
                findings = list(findings_of(variant))
                if not findings:
                    list(all_markdown(variant))
                    return variant
            except EvaluationError as error:
                findings = [finding_from(error)]
            for finding in findings:
                if finding.category not in CURED_BY_REDRAWING:
                    raise finding.error
                setbacks.append(finding.error)
    except NeverHolds:
        if not setbacks:
            raise
    last = setbacks[-1]
    raise InputError(f"no draw is fit to hand out: {last.what}", last.file, last.line, last.cure)
