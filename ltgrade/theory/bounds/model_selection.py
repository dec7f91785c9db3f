"""Approximation against generalization: choosing a class, and paying for complexity."""

import itertools
from collections.abc import Sequence
from fractions import Fraction

from ltgrade.support.work import spend
from ltgrade.theory.bounds.sample_complexity import finite_agnostic_gap
from ltgrade.theory.bounds.vc_bounds import vc_gap
from ltgrade.theory.numbers.arguments import items, rationals
from ltgrade.theory.numbers.exact import (
    Exact,
    TheoryError,
    non_negative,
    open_unit,
    probability,
    simplest,
    whole,
)
from ltgrade.theory.numbers.examples import dot
from ltgrade.theory.numbers.real import Number, Real, divide, exact_number, ln, power, sqrt

MAX_MODELS = 1000
MAX_RADEMACHER_POINTS = 12
MAX_RADEMACHER_WORK = 2**21


def finite_model_bounds(
    errors: Sequence[Exact], sizes: Sequence[Exact], m: Exact, delta: Exact, sides: int = 2
) -> list[Number]:
    """Training error plus `finite_agnostic_gap` for each of K classes, at delta/K so that all hold."""
    training, share = _errors(errors), open_unit(delta, "delta") / len(errors)
    pairs = zip(training, items(sizes, "sizes", len(training)), strict=True)
    return [error + finite_agnostic_gap(size, m, share, sides) for error, size in pairs]


def vc_model_bounds(
    errors: Sequence[Exact], vcs: Sequence[Exact], m: Exact, delta: Exact, form: str
) -> list[Number]:
    """Training error plus `vc_gap` for each of K classes, at delta/K so that all hold."""
    training, share = _errors(errors), open_unit(delta, "delta") / len(errors)
    pairs = zip(training, items(vcs, "vcs", len(training)), strict=True)
    return [error + vc_gap(vc, m, share, form) for error, vc in pairs]


def occam_bound(error: Exact, bits: Exact, m: Exact, delta: Exact, sides: int = 2) -> Number:
    """error + sqrt((bits ln 2 + ln(sides/delta)) / (2m)), for a description in a prefix code."""
    size = int(power(2, whole(bits, "bits")))
    return probability(error, "error") + finite_agnostic_gap(size, m, delta, sides)


def regularized_scores(
    errors: Sequence[Exact], penalties: Sequence[Exact], strength: Exact
) -> list[Fraction]:
    """error + strength * penalty, for each model."""
    losses, weight = rationals(errors, "errors"), non_negative(strength, "strength")
    pairs = zip(losses, rationals(penalties, "penalties", len(losses)), strict=True)
    return [loss + weight * penalty for loss, penalty in pairs]


def select_model(scores: Sequence[Exact | Real]) -> int:
    """The position, from 0, of the smallest score. A tie is refused."""
    values = [exact_number(score) for score in items(scores, "scores")]
    least = min(values)
    if values.count(least) > 1:
        raise TheoryError("two models tie for the least score")
    return values.index(least)


def winning_strengths(
    errors: Sequence[Exact], penalties: Sequence[Exact], model: Exact
) -> tuple[Fraction, Fraction | float] | None:
    """The ends of the range of strengths > 0 at which a model alone has the least regularized score."""
    losses = rationals(errors, "errors")
    costs = rationals(penalties, "penalties", len(losses))
    chosen = whole(model, "model", 0, len(losses) - 1)
    low = Fraction(0)
    high: Fraction | float = float("inf")
    for other, (loss, cost) in enumerate(zip(losses, costs, strict=True)):
        if cost > costs[chosen]:
            low = max(low, (losses[chosen] - loss) / (cost - costs[chosen]))
        elif cost < costs[chosen]:
            high = min(high, (losses[chosen] - loss) / (cost - costs[chosen]))
        elif other != chosen and loss <= losses[chosen]:
            return None
    return (low, high) if low < high else None


def excess_error(learned: Exact, class_errors: Sequence[Exact], bayes: Exact = 0) -> dict[str, Fraction]:
    """Splits a true error above the Bayes error into what the class costs and what the sample costs."""
    error, floor = probability(learned, "learned"), probability(bayes, "bayes")
    best = min(_errors(class_errors))
    if not floor <= best <= error:
        raise TheoryError(
            "the best true error in the class must lie between the Bayes error and the learned one"
        )
    return {"best": best, "approximation": best - floor, "estimation": error - best}


def ridge_weight(xs: Sequence[Exact], ys: Sequence[Exact], strength: Exact) -> Fraction:
    """The w that minimizes sum((y - w x)^2) + strength * w^2."""
    correlation, energy = _moments(xs, ys)
    if (shrunk := energy + non_negative(strength, "strength")) == 0:
        raise TheoryError("every weight fits equally well")
    return correlation / shrunk


def lasso_weight(xs: Sequence[Exact], ys: Sequence[Exact], strength: Exact) -> Fraction:
    """The w that minimizes sum((y - w x)^2) + strength * |w|."""
    correlation, energy = _moments(xs, ys)
    pull = non_negative(strength, "strength") / 2
    if energy == pull == 0:
        raise TheoryError("every weight fits equally well")
    if abs(correlation) <= pull:
        return Fraction(0)
    return (correlation - pull if correlation > 0 else correlation + pull) / energy


def best_correlation(table: Sequence[Sequence[Exact]], signs: Sequence[Exact]) -> Fraction:
    """The greatest mean of sign * label that a row of the table reaches."""
    rows = _rows(table)
    noise = rationals(signs, "signs", len(rows[0]))
    return Fraction(max(dot(noise, row) for row in rows), len(noise))


def rademacher_complexity(table: Sequence[Sequence[Exact]]) -> Fraction:
    """The mean of `best_correlation` over all sign vectors, with no absolute value. A row is a hypothesis."""
    rows = _rows(table)
    m = len(rows[0])
    if m > MAX_RADEMACHER_POINTS or 2**m * m * len(rows) > MAX_RADEMACHER_WORK:
        raise TheoryError(
            f"the table may have at most {MAX_RADEMACHER_POINTS} points, and rows * points * 2^points "
            f"may be at most {MAX_RADEMACHER_WORK:,}"
        )
    spend(2**m)
    total = sum(max(dot(signs, row) for row in rows) for signs in itertools.product((1, -1), repeat=m))
    return Fraction(total, m * 2**m)


def massart_bound(size: Exact, m: Exact) -> Number:
    """sqrt(2 ln(size) / m), which bounds the Rademacher complexity of `size` labellings of m points."""
    return sqrt(divide(2 * ln(whole(size, "size", 1)), whole(m, "m", 1)))


def _errors(errors: Sequence[Exact]) -> list[Fraction]:
    return [probability(error, "an error") for error in items(errors, "errors", most=MAX_MODELS)]


def _moments(xs: Sequence[Exact], ys: Sequence[Exact]) -> tuple[Fraction, Fraction]:
    inputs = rationals(xs, "xs")
    return dot(inputs, rationals(ys, "ys", len(inputs))), dot(inputs, inputs)


def _rows(table: Sequence[Sequence[Exact]]) -> list[list[int | Fraction]]:
    width = len(items(items(table, "table", most=MAX_MODELS)[0], "a row", most=MAX_MODELS))
    return [[simplest(label) for label in rationals(row, "a row", width)] for row in table]
