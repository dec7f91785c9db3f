"""Generalization bounds for infinite classes, whose constants differ between books."""

from collections.abc import Callable
from fractions import Fraction

from ltgrade.theory.numbers.exact import Exact, TheoryError, brief, open_unit, whole
from ltgrade.theory.numbers.real import Number, divide, ln, power, sqrt
from ltgrade.theory.vc.growth_function import growth, sauer_bound

MAX_SUMMED_VC = 10_000  # for the one form that adds up a term for each dimension
MAX_SAMPLES = 2**256

_MAX_POWER_BITS = 2**17
_FORMS = ("sauer", "polynomial", "power", "vapnik")


def growth_gap(labellings: Exact, m: Exact, delta: Exact) -> Number:
    """sqrt((8/m) ln(4 labellings / delta)), where `labellings` bounds the growth function at 2m."""
    odds = 4 / open_unit(delta, "delta")
    return sqrt(Fraction(8, whole(m, "m", 1)) * ln(whole(labellings, "labellings", 1) * odds))


def vc_gap(vc: Exact, m: Exact, delta: Exact, form: str) -> Number:
    """A bound on true error minus training error, for every hypothesis of a class of this VC dimension.

    "sauer", "polynomial" and "power" put Sauer's sum, (2m)^vc + 1 or (2m)^vc into `growth_gap`
    (Learning From Data). "vapnik" is sqrt((vc (ln(2m/vc) + 1) + ln(4/delta)) / m), for m >= vc.
    """
    if form not in _FORMS:
        raise TheoryError(f"form must be one of {', '.join(_FORMS)}, not {brief(form)}")
    d, count = _dimension(vc, form), whole(m, "m", 1, MAX_SAMPLES)
    if form == "sauer":
        return growth_gap(sauer_bound(d, 2 * count), count, delta)
    odds = 4 / open_unit(delta, "delta")
    if form == "vapnik":
        if count < d:
            raise TheoryError(f"Vapnik's bound needs m >= vc, but m is {count} and vc is {d}")
        return sqrt(divide(d * (ln(Fraction(2 * count, d)) + 1) + ln(odds), count))
    if form == "power":
        return sqrt(Fraction(8, count) * (d * ln(2 * count) + ln(odds)))
    if d <= MAX_SUMMED_VC or d * (2 * count).bit_length() <= _MAX_POWER_BITS:
        return sqrt(Fraction(8, count) * ln((power(2 * count, d) + 1) * odds))
    # The 1 adds less than 2^-65,536 to the logarithm, which is below any precision that a `Real` is taken to.
    return vc_gap(d, count, delta, "power")


def _dimension(vc: Exact, form: str) -> int:
    return whole(vc, "vc", 1, MAX_SUMMED_VC if form == "sauer" else None)


def vc_samples(vc: Exact, epsilon: Exact, delta: Exact, form: str) -> int:
    """The smallest m at which `vc_gap` is at most epsilon."""
    # Up to m = vc every form is above 1, and from there on it falls.
    return _least_samples(lambda m: vc_gap(vc, m, delta, form), epsilon, _dimension(vc, form))


def family_gap(family: str, m: Exact, delta: Exact, **settings: int) -> Number:
    """`growth_gap` with a named family's exact growth function."""
    return growth_gap(growth(family, 2 * whole(m, "m", 1), **settings), m, delta)


def family_samples(family: str, epsilon: Exact, delta: Exact, **settings: int) -> int:
    """The smallest m at which `family_gap` is at most epsilon."""
    return _least_samples(lambda m: family_gap(family, m, delta, **settings), epsilon, 1)


def _least_samples(gap: Callable[[int], Number], epsilon: Exact, too_few: int) -> int:
    goal, enough = open_unit(epsilon, "epsilon"), 2 * too_few
    while gap(enough) > goal:
        too_few, enough = enough, 2 * enough
        if enough > MAX_SAMPLES:
            raise TheoryError("no sample of up to 2^256 examples brings the bound down to epsilon")
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        too_few, enough = (middle, enough) if gap(middle) > goal else (too_few, middle)
    return enough
