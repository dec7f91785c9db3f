"""Maximum-likelihood estimates from independent observations."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ltgrade.support.work import product_steps, spend, uncounted
from ltgrade.theory.numbers.arguments import items, rationals, wholes
from ltgrade.theory.numbers.exact import Exact, TheoryError, height, positive, probability, rational, whole
from ltgrade.theory.numbers.real import Number, divide, ln, pi, power

MAX_COUNT = 100_000  # of Poisson events in all, whose factorials are taken
_MAX_CACHED_BITS = 512


def bernoulli_mle(ones: Exact, zeros: Exact) -> Fraction:
    """ones / (ones + zeros), also where one count is 0 and the derivative never vanishes."""
    return categorical_mle([whole(ones, "ones"), whole(zeros, "zeros")])[0]


def categorical_mle(counts: Sequence[Exact]) -> list[Fraction]:
    """Each outcome's share of the observations."""
    seen = wholes(counts, "counts")
    if (total := sum(seen)) == 0:
        raise TheoryError("there is no estimate without data")
    return [Fraction(count, total) for count in seen]


def gaussian_mle(data: Sequence[Exact], mean: Exact | None = None) -> dict[str, Fraction]:
    """The mean, unless it is known, and the mean squared deviation from it (dividing by N, not N - 1)."""
    xs = rationals(data, "data")
    centre = _mean(xs) if mean is None else rational(mean)
    variance = _mean([(x - centre) ** 2 for x in xs])
    if variance == 0:
        raise TheoryError("the likelihood has no maximum when every observation equals the mean")
    return {"mean": centre, "variance": variance}


def poisson_mle(data: Sequence[Exact]) -> Fraction:
    """The rate: the mean count."""
    return _mean(wholes(data, "data"))


def exponential_mle(data: Sequence[Exact]) -> Fraction:
    """The rate of the density rate * exp(-rate x): one over the mean."""
    return 1 / _mean(_lengths(data))


def geometric_mle(data: Sequence[Exact], start: int = 1) -> Fraction:
    """The chance of success, from counts of trials (start=1) or of failures before it (start=0)."""
    first = whole(start, "start", 0, 1)
    return 1 / (_mean(wholes(data, "data", first)) + 1 - first)


def uniform_mle(data: Sequence[Exact]) -> Fraction:
    """The end of Uniform[0, theta]: the largest observation, a maximum on the boundary."""
    return max(_lengths(data))


def bernoulli_likelihood(ones: Exact, zeros: Exact, theta: Exact) -> Number:
    """theta^ones (1 - theta)^zeros: the chance of one sequence, with no binomial coefficient."""
    chance, heads, tails = probability(theta, "theta"), whole(ones, "ones"), whole(zeros, "zeros")
    is_small = isinstance(chance, Fraction) and (heads + tails) * height(chance) <= _MAX_CACHED_BITS
    return (_small_likelihood if is_small else _likelihood)(heads, tails, chance)


def _likelihood(ones: int, zeros: int, chance: Number) -> Number:
    return power(chance, ones) * power(1 - chance, zeros)


_small_likelihood = lru_cache(maxsize=4096)(uncounted()(_likelihood))  # many papers plot the same points


def log_likelihood(model: str, data: Sequence[Exact], theta: Exact, variance: Exact = 1) -> Number | float:
    """ln p(data | theta), or -inf if the data are impossible.

    theta is what the model's `_mle` estimates; for "gaussian" it is the mean, and `variance` is known.
    "geometric" counts trials and "geometric0" failures.
    """
    n = len(items(data, "data"))
    if model == "bernoulli":
        ones = sum(whole(x, "an observation", 0, 1) for x in data)
        return _ln_trials(ones, n - ones, theta)
    if model in ("geometric", "geometric0"):
        first = int(model == "geometric")
        return _ln_trials(n, sum(wholes(data, "data", first)) - first * n, theta)
    if model == "gaussian":
        spread, centre = positive(variance, "variance"), rational(theta)
        squares = sum((x - centre) ** 2 for x in rationals(data, "data"))
        return -divide(n * ln(2 * spread * pi) + squares / spread, 2)
    if model not in ("poisson", "exponential", "uniform"):
        raise TheoryError(
            "model must be one of bernoulli, geometric, geometric0, gaussian, poisson, exponential, uniform"
        )
    value = positive(theta, "theta")
    if model == "poisson":
        total = whole(sum(counts := wholes(data, "data")), "the sum of the counts", 0, MAX_COUNT)
        spend(product_steps(8 * total, 8 * total) * 3)
        return total * ln(value) - n * value - ln(math.prod(map(math.factorial, counts)))
    if model == "exponential":
        return n * ln(value) - value * sum(_lengths(data))
    return -n * ln(value) if value >= uniform_mle(data) else -math.inf


def _ln_trials(successes: int, failures: int, theta: Exact) -> Number | float:
    chance = probability(theta, "theta")
    terms = [(count, p) for count, p in ((successes, chance), (failures, 1 - chance)) if count]
    return -math.inf if any(p == 0 for _, p in terms) else sum(count * ln(p) for count, p in terms)


def _lengths(data: Sequence[Exact]) -> list[Fraction]:
    xs = rationals(data, "data")
    if min(xs) < 0 or max(xs) == 0:
        raise TheoryError("no observation may be negative, and at least one must be positive")
    return xs


def _mean(xs: Sequence[int | Fraction]) -> Fraction:
    return Fraction(sum(xs), len(xs))
