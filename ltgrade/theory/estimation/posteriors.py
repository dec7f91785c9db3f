"""Priors, posteriors and their modes (MAP estimates)."""

import math
from collections.abc import Sequence
from fractions import Fraction

from ltgrade.support.work import quotient_steps, spend
from ltgrade.theory.estimation.mle import bernoulli_likelihood
from ltgrade.theory.numbers.arguments import distribution, items, rationals, wholes
from ltgrade.theory.numbers.exact import Exact, TheoryError, height, positive, probability, rational, whole
from ltgrade.theory.numbers.examples import dot
from ltgrade.theory.numbers.real import Number

MAX_DENSITY_PARAMETER = 10_000


def beta_posterior(ones: Exact, zeros: Exact, alpha: Exact, beta: Exact) -> tuple[Fraction, Fraction]:
    """(ones + alpha, zeros + beta)."""
    return whole(ones, "ones") + positive(alpha, "alpha"), whole(zeros, "zeros") + positive(beta, "beta")


def beta_mean(alpha: Exact, beta: Exact) -> Fraction:
    """alpha / (alpha + beta). Of a posterior, it is the chance that the next observation is a one."""
    a, b = positive(alpha, "alpha"), positive(beta, "beta")
    return a / (a + b)


def beta_mode(alpha: Exact, beta: Exact) -> Fraction:
    """(alpha - 1) / (alpha + beta - 2), or the end at which the density is unbounded."""
    a, b = positive(alpha, "alpha"), positive(beta, "beta")
    if a == b == 1 or max(a, b) < 1:
        raise TheoryError("this Beta distribution has no single mode")
    if min(a, b) < 1:
        return Fraction(a > b)
    return (a - 1) / (a + b - 2)


def beta_density(alpha: Exact, beta: Exact, theta: Exact) -> Number:
    """The density at theta, for whole alpha and beta."""
    a, b = whole(alpha, "alpha", 1, MAX_DENSITY_PARAMETER), whole(beta, "beta", 1, MAX_DENSITY_PARAMETER)
    chance = probability(theta, "theta")
    bits = (a + b) * height(chance)
    spend(a + b + 2 * quotient_steps(bits, bits))
    return (a + b - 1) * math.comb(a + b - 2, a - 1) * bernoulli_likelihood(a - 1, b - 1, chance)


def bernoulli_map(ones: Exact, zeros: Exact, alpha: Exact, beta: Exact) -> Fraction:
    """The mode of the posterior under a Beta(alpha, beta) prior."""
    return beta_mode(*beta_posterior(ones, zeros, alpha, beta))


def dirichlet_posterior(counts: Sequence[Exact], alphas: Sequence[Exact]) -> list[Fraction]:
    """count + alpha, for each outcome."""
    seen = wholes(counts, "counts")
    pairs = zip(seen, items(alphas, "alphas", len(seen)), strict=True)
    return [count + positive(alpha, "each alpha") for count, alpha in pairs]


def dirichlet_mean(alphas: Sequence[Exact]) -> list[Fraction]:
    """Each alpha's share of their sum."""
    return _normalized([positive(alpha, "each alpha") for alpha in items(alphas, "alphas")])


def categorical_map(counts: Sequence[Exact], alphas: Sequence[Exact]) -> list[Fraction]:
    """The mode of the posterior under a Dirichlet prior: the shares of count + alpha - 1."""
    posterior = dirichlet_posterior(counts, alphas)
    if len(posterior) == 2:
        return [mode := beta_mode(*posterior), 1 - mode]
    if min(posterior) < 1 or max(posterior) == 1:
        raise TheoryError("this Dirichlet posterior has no single mode")
    return _normalized([alpha - 1 for alpha in posterior])


def gaussian_posterior(
    data: Sequence[Exact], variance: Exact, prior_mean: Exact, prior_variance: Exact
) -> dict[str, Fraction]:
    """The posterior of a Gaussian's mean, when its `variance` is known: precisions add."""
    xs = [] if isinstance(data, (list, tuple)) and not data else rationals(data, "data")
    noise, doubt = positive(variance, "variance"), positive(prior_variance, "prior_variance")
    precision = len(xs) / noise + 1 / doubt
    return {"mean": (sum(xs) / noise + rational(prior_mean) / doubt) / precision, "variance": 1 / precision}


def gaussian_map(
    data: Sequence[Exact], variance: Exact, prior_mean: Exact, prior_variance: Exact
) -> Fraction:
    """The mean of the data and the prior's mean, weighted by their precisions."""
    return gaussian_posterior(data, variance, prior_mean, prior_variance)["mean"]


def ridge_strength(variance: Exact, prior_variance: Exact) -> Fraction:
    """The lambda at which squared errors + lambda w^2 give the MAP under a zero-mean Gaussian prior."""
    return positive(variance, "variance") / positive(prior_variance, "prior_variance")


def discrete_posterior(priors: Sequence[Exact], likelihoods: Sequence[Exact]) -> list[Fraction]:
    """Bayes' rule over a list of hypotheses."""
    chances = distribution(priors, "priors")
    joint = [p * fit for p, fit in zip(chances, _likelihoods(likelihoods, len(chances)), strict=True)]
    if not any(joint):
        raise TheoryError("the data are impossible under every hypothesis")
    return _normalized(joint)


def discrete_mle(likelihoods: Sequence[Exact]) -> int:
    """The position, from 0, of the hypothesis under which the data are likeliest. A tie is refused."""
    fits = _likelihoods(likelihoods)
    if fits.count(best := max(fits)) > 1:
        raise TheoryError("two hypotheses tie for the maximum")
    return fits.index(best)


def discrete_map(priors: Sequence[Exact], likelihoods: Sequence[Exact]) -> int:
    """The position, from 0, of the likeliest hypothesis after the data. A tie is refused."""
    return discrete_mle(discrete_posterior(priors, likelihoods))


def bayes_prediction(
    priors: Sequence[Exact], likelihoods: Sequence[Exact], chances: Sequence[Exact]
) -> Fraction:
    """The posterior average of the chances that the hypotheses give to an event."""
    posterior = discrete_posterior(priors, likelihoods)
    return dot(posterior, [probability(p, "a chance") for p in items(chances, "chances", len(posterior))])


def _likelihoods(likelihoods: Sequence[Exact], size: int | None = None) -> list[Fraction]:
    fits = rationals(likelihoods, "likelihoods", size)
    if min(fits) < 0:
        raise TheoryError("a likelihood cannot be negative")
    return fits


def _normalized(weights: Sequence[Fraction]) -> list[Fraction]:
    total = sum(weights)
    return [weight / total for weight in weights]
