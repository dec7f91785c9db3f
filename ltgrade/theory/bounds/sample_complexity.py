"""How many examples suffice. Each guarantee holds with probability at least 1 - delta.

`size` is |H|. A function ending in `_bound` gives the unrounded value and `_samples` its ceiling.
Errors, gaps and failure probabilities are not clipped: above 1 they are merely vacuous.
"""

import math
from fractions import Fraction

from ltgrade.theory.numbers.exact import Exact, TheoryError, brief, height, open_unit, whole
from ltgrade.theory.numbers.real import Number, divide, exp, ln, log2, power, sqrt
from ltgrade.theory.numbers.real_text import LONG_BITS


def finite_realizable_bound(size: Exact, epsilon: Exact, delta: Exact) -> Number:
    """(ln|H| + ln(1/delta)) / epsilon."""
    return divide(_ln_union(size, delta), open_unit(epsilon, "epsilon"))


def finite_realizable_samples(size: Exact, epsilon: Exact, delta: Exact) -> int:
    """Examples after which every consistent hypothesis has true error at most epsilon."""
    return math.ceil(finite_realizable_bound(size, epsilon, delta))


def finite_realizable_error(size: Exact, m: Exact, delta: Exact) -> Number:
    """(ln|H| + ln(1/delta)) / m, which bounds the true error of every consistent hypothesis."""
    return divide(_ln_union(size, delta), whole(m, "m", 1))


def finite_realizable_failure(size: Exact, m: Exact, epsilon: Exact) -> Number:
    """|H| exp(-epsilon m): the delta that m examples buy."""
    return whole(size, "size", 1) * exp(-open_unit(epsilon, "epsilon") * whole(m, "m", 1))


def finite_realizable_size(m: Exact, epsilon: Exact, delta: Exact) -> int:
    """floor(delta exp(epsilon m)): the largest |H| for which m examples suffice, or 0 if there is none."""
    return math.floor(divide(open_unit(delta, "delta"), finite_realizable_failure(1, m, epsilon)))


def finite_agnostic_bound(size: Exact, epsilon: Exact, delta: Exact, sides: int = 2) -> Number:
    """(ln|H| + ln(sides/delta)) / (2 epsilon^2)."""
    return divide(_ln_union(size, delta, sides), 2 * open_unit(epsilon, "epsilon") ** 2)


def finite_agnostic_samples(size: Exact, epsilon: Exact, delta: Exact, sides: int = 2) -> int:
    """Examples after which no true error is over epsilon above (sides=2: or below) the training error."""
    return math.ceil(finite_agnostic_bound(size, epsilon, delta, sides))


def finite_agnostic_gap(size: Exact, m: Exact, delta: Exact, sides: int = 2) -> Number:
    """sqrt((ln|H| + ln(sides/delta)) / (2m)), which bounds true error minus training error."""
    return sqrt(divide(_ln_union(size, delta, sides), 2 * whole(m, "m", 1)))


def finite_agnostic_failure(size: Exact, m: Exact, epsilon: Exact, sides: int = 2) -> Number:
    """sides |H| exp(-2 m epsilon^2): the delta that m examples buy. With size 1, Hoeffding's inequality."""
    events = whole(sides, "sides", 1, 2) * whole(size, "size", 1)
    return events * exp(-2 * whole(m, "m", 1) * open_unit(epsilon, "epsilon") ** 2)


def finite_agnostic_size(m: Exact, epsilon: Exact, delta: Exact, sides: int = 2) -> int:
    """floor(delta exp(2 m epsilon^2) / sides): the largest |H| that m examples cover, or 0 if none."""
    return math.floor(divide(open_unit(delta, "delta"), finite_agnostic_failure(1, m, epsilon, sides)))


def erm_samples(size: Exact, epsilon: Exact, delta: Exact) -> int:
    """Examples after which the training-error minimizer is within epsilon of the best true error in H.

    That takes a two-sided gap of epsilon/2, so ceil(2 (ln|H| + ln(2/delta)) / epsilon^2).
    """
    return finite_agnostic_samples(size, open_unit(epsilon, "epsilon") / 2, delta, sides=2)


def blumer_bound(vc: Exact, epsilon: Exact, delta: Exact, form: str = "sum") -> Number:
    """(4 log2(2/delta) + 8 vc log2(13/epsilon)) / epsilon, as Mitchell states it.

    `form="max"` takes the larger term instead, as Blumer, Ehrenfeucht, Haussler and Warmuth (1989) do.
    """
    if form not in ("sum", "max"):
        raise TheoryError(f'form must be "sum" or "max", not {brief(form)}')
    accuracy, weight = open_unit(epsilon, "epsilon"), 2 * whole(vc, "vc")
    confidence, capacity = 2 / open_unit(delta, "delta"), 13 / accuracy
    if form == "max":
        return 4 * max(log2(confidence), weight * log2(capacity)) / accuracy
    # The two logarithms can be irrational and their sum whole, which no precision would prove.
    (odd_confidence, twos), (odd_capacity, more_twos) = _split_twos(confidence), _split_twos(capacity)
    may_cancel = weight * (height(odd_capacity) - 1) <= height(odd_confidence)
    if may_cancel and odd_confidence * power(odd_capacity, weight) == 1:
        return divide(4 * (twos + weight * more_twos), accuracy)
    return divide(4 * log2(confidence) + 4 * weight * log2(capacity), accuracy)


def blumer_samples(vc: Exact, epsilon: Exact, delta: Exact, form: str = "sum") -> int:
    """Examples after which every consistent hypothesis has true error at most epsilon, by VC dimension."""
    return math.ceil(blumer_bound(vc, epsilon, delta, form))


def _ln_union(size: Exact, delta: Exact, sides: int = 1) -> Number:
    count = whole(size, "size", 1)
    odds = whole(sides, "sides", 1, 2) / open_unit(delta, "delta")
    # Kept apart, a long size that is a power stays short to write.
    return ln(count) + ln(odds) if count.bit_length() > LONG_BITS else ln(count * odds)


def _split_twos(x: Fraction) -> tuple[Fraction, int]:
    """(odd, k) with x = odd * 2^k."""
    above, below = ((n & -n).bit_length() - 1 for n in (x.numerator, x.denominator))
    return Fraction(x.numerator >> above, x.denominator >> below), above - below
