"""Whether one answer would serve most of a class."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

from ltgrade.answers import KINDS
from ltgrade.answers.numeric.tolerance import ATOL, RTOL, is_rounded
from ltgrade.bank.findings import Finding
from ltgrade.bank.judging import is_right
from ltgrade.bank.problem import Part, Problem
from ltgrade.bank.variant import Variant
from ltgrade.support.wording import format_percent, shortened

# A part with a handful of possible answers cannot vary as much as a number can.
LARGEST_SHARE, LARGEST_SHARE_OF_FEW = 0.6, 0.85
_SIGNIFICANCE = 0.001
_EXAMPLES_PASSED_ROUND = 4
_LARGEST_SAMPLE = 200


@dataclass(frozen=True)
class Variety:
    part: str
    distinct_answers: int
    commonest: str
    share: float  # of the draws in which the commonest answer is right
    sample: int


def variety_of(part: Part, answers: Counter[str], variants: Sequence[Variant]) -> Variety:
    commonest, count = answers.most_common(1)[0]
    best = Variety(part.name, len(answers), commonest, count / answers.total(), answers.total())
    # Examples, or keys within a loose tolerance, may all differ and yet be right on each other's papers.
    is_loose = part.settings[RTOL] or part.settings[ATOL] or is_rounded(part.settings)
    for example, _ in answers.most_common(_EXAMPLES_PASSED_ROUND if part.accept else 1 if is_loose else 0):
        share = sum(is_right(variant, part, example) for variant in variants) / len(variants)
        if share > best.share:
            best = Variety(part.name, len(answers), example, share, len(variants))
    return best


def variety_findings(problem: Problem, varieties: Sequence[Variety]) -> Iterator[Finding]:
    for variety in varieties:
        part = problem.part(variety.part)
        limit = LARGEST_SHARE_OF_FEW if KINDS[part.kind].picks_one else LARGEST_SHARE
        if not part.fixed and is_surely_above(variety.share, variety.sample, limit):
            serves = f"{shortened(variety.commonest)} is right for {format_percent(variety.share)}"
            what = f"the answer to `{part.name}` hardly varies: {serves}"
            yield Finding(
                "variety", part.place.error(what, "Vary it with the draws, or mark the part `fixed: true`.")
            )


def is_surely_above(share: float, sample: int, limit: float) -> bool:
    """A binomial test, so that a short run does not report bad luck."""
    if sample >= _LARGEST_SAMPLE or (share == 1 and sample >= 20):
        return share > limit
    chances = (comb(sample, k) * limit**k * (1 - limit) ** (sample - k) for k in range(sample + 1))
    return sum(list(chances)[round(share * sample) :]) < _SIGNIFICANCE
