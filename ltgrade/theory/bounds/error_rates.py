"""True, training and test error, and the chance that a sample misleads.

A hypothesis or a target is the list of its labels on the inputs 0, 1, 2, ...
"""

import math
from collections.abc import Sequence
from fractions import Fraction

from ltgrade.support.work import quotient_steps, spend
from ltgrade.theory.bounds.sample_complexity import finite_agnostic_gap, finite_agnostic_samples
from ltgrade.theory.numbers.arguments import distribution, items
from ltgrade.theory.numbers.exact import Exact, TheoryError, height, open_unit, probability, whole
from ltgrade.theory.numbers.real import Number, power

Labels = Sequence[int | str]

MAX_TRIALS = 5000
MAX_BAD_HYPOTHESES = 10
MAX_INPUTS = 256
MAX_CHANCE_BITS = 2**16


def true_error(hypothesis: Labels, target: Labels, weights: Sequence[Exact] | None = None) -> Fraction:
    """The probability of the inputs where the two differ; without `weights` inputs are equally likely."""
    wrong = _mistakes(hypothesis, target)
    if weights is None:
        return Fraction(len(wrong), len(target))
    chances = distribution(weights, "weights", len(target))
    return sum((chances[x] for x in wrong), Fraction(0))


def sample_error(hypothesis: Labels, target: Labels, sample: Sequence[Exact]) -> Fraction:
    """Training or test error: the misclassified share of a list of inputs, counting repeats."""
    wrong = _mistakes(hypothesis, target)
    inputs = [whole(x, "an input", 0, len(target) - 1) for x in items(sample, "sample")]
    return Fraction(sum(x in wrong for x in inputs), len(inputs))


def holdout_gap(m: Exact, delta: Exact, models: Exact = 1, sides: int = 2) -> Number:
    """sqrt(ln(sides * models / delta) / (2m)), for models that were fixed before the m examples were seen."""
    return finite_agnostic_gap(whole(models, "models", 1), m, delta, sides)


def holdout_samples(epsilon: Exact, delta: Exact, models: Exact = 1, sides: int = 2) -> int:
    """The smallest m at which `holdout_gap` is at most epsilon."""
    return finite_agnostic_samples(whole(models, "models", 1), epsilon, delta, sides)


def union_bound(chances: Sequence[Exact]) -> Fraction:
    """The sum, which bounds the chance of at least one event however they depend. It is not clipped."""
    return sum((probability(chance, "a chance") for chance in items(chances, "chances")), Fraction(0))


def chance_of_any(chance: Exact, events: Exact) -> Number:
    """1 - (1 - chance)^events: exact, for independent events."""
    return 1 - power(1 - probability(chance, "chance"), whole(events, "events"))


def binomial_tail(n: Exact, k: Exact, chance: Exact) -> Fraction:
    """The chance of at least k successes in n independent trials."""
    trials, p = whole(n, "n", 0, MAX_TRIALS), probability(chance, "chance")
    _check_length(p, trials)
    least, hit, miss = whole(k, "k"), p.numerator, p.denominator - p.numerator
    # Horner's rule in `hit`, from the term with every trial a success.
    total, term = 0, 1
    for successes in range(trials, least - 1, -1):
        total = total * hit + term
        term = term * miss * successes // (trials - successes + 1)
    return Fraction(total * hit ** min(least, trials), p.denominator**trials)


def misleading_chance(
    hypotheses: Sequence[Labels], target: Labels, weights: Sequence[Exact], m: Exact, epsilon: Exact
) -> Fraction:
    """The exact chance that some hypothesis with true error above epsilon fits all of m examples."""
    chances = distribution(weights, "weights", len(items(target, "target", most=MAX_INPUTS)))
    limit, count = open_unit(epsilon, "epsilon"), whole(m, "m", 1)
    _check_length(math.lcm(*(chance.denominator for chance in chances)), 8 * count)
    regions = {_mistakes(h, target) for h in items(hypotheses, "hypotheses", most=MAX_INPUTS)}
    bad = [region for region in regions if sum(chances[x] for x in region) > limit]
    if len(bad) > MAX_BAD_HYPOTHESES:
        raise TheoryError(f"at most {MAX_BAD_HYPOTHESES} hypotheses may have an error above epsilon")
    # Inclusion and exclusion: a group survives together if the sample misses all of its mistakes.
    groups: list[tuple[frozenset[int], int]] = [(frozenset(), -1)]
    for region in bad:
        groups += [(joined | region, -sign) for joined, sign in groups]
    terms = (sign * (1 - sum(chances[x] for x in joined)) ** count for joined, sign in groups[1:])
    return sum(terms, Fraction(0))


def _mistakes(hypothesis: Labels, target: Labels) -> frozenset[int]:
    labels = items(hypothesis, "a hypothesis", len(items(target, "target")))
    return frozenset(x for x, label in enumerate(labels) if label != target[x])


def _check_length(chance: int | Fraction, trials: int) -> None:
    if height(chance) * trials > MAX_CHANCE_BITS:
        raise TheoryError(
            "the exact chance would be too long a fraction: use fewer trials or rounder numbers"
        )
    spend(trials + 8 * quotient_steps(height(chance) * trials, height(chance) * trials))
