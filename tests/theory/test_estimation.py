import math
import random
import re
from fractions import Fraction as F

import mpmath
import numpy as np
import pytest
import sympy
from sympy import stats

from ltgrade import theory as t
from ltgrade.theory import TheoryError
from ltgrade.theory.numbers.real import parse_real

STEP = F(1, 10**6)
# The lowest and highest observation, the estimator, and the density as sympy.stats knows it.
MODELS = {
    "bernoulli": (0, 1, lambda xs: t.bernoulli_mle(sum(xs), xs.count(0)), lambda p: stats.Bernoulli("x", p)),
    "geometric": (1, 9, t.geometric_mle, lambda p: stats.Geometric("x", p)),
    "geometric0": (0, 9, lambda xs: t.geometric_mle(xs, 0), lambda p: stats.Geometric("x", p)),
    "poisson": (0, 9, t.poisson_mle, lambda rate: stats.Poisson("x", rate)),
    "exponential": (1, 9, t.exponential_mle, lambda rate: stats.Exponential("x", rate)),
    "gaussian": (-9, 9, lambda xs: t.gaussian_mle(xs)["mean"], lambda mean: stats.Normal("x", mean, 1)),
    "uniform": (1, 9, t.uniform_mle, lambda end: stats.Uniform("x", 0, end)),
}


def datasets(model, count=10):
    rng, (low, high, *_) = random.Random(8), MODELS[model]
    return [[low, high] + [rng.randint(low, high) for _ in range(5)] for _ in range(count)]


def value_of(formula, **values):
    return parse_real(
        re.sub(r"[A-Za-z]+", lambda m: f"({values[m[0]]})" if m[0] in values else m[0], formula)
    )


def is_peak(function, at):
    return function(at - STEP) < function(at) > function(at + STEP)


@pytest.mark.parametrize("model", MODELS)
def test_each_estimate_is_the_peak_of_the_likelihood(model):
    for data in datasets(model):
        assert is_peak(lambda theta, data=data: t.log_likelihood(model, data, theta), MODELS[model][2](data))


@pytest.mark.parametrize("model", MODELS)
def test_log_likelihoods_agree_with_sympys_densities(model):
    data, theta = datasets(model)[0], F(11) if model == "uniform" else F(3, 10)
    density = stats.density(MODELS[model][3](sympy.Rational(theta)))
    expected = sum(math.log(density(x + (model == "geometric0"))) for x in data)
    assert float(t.log_likelihood(model, data, theta)) == pytest.approx(expected)


@pytest.mark.parametrize("model", sorted(set(MODELS) - {"uniform"}))
def test_derived_formulas_agree_with_the_numeric_estimators(model):
    for data in datasets(model, 3):
        at = {"N": len(data), "S": sum(data), "sigma": 1}
        estimate = MODELS[model][2](data)
        assert value_of(t.mle_formula(model), **at) == estimate
        assert value_of(t.score_formula(model), theta=estimate, **at) == 0
        constants = {
            t.log_likelihood(model, data, theta)
            - value_of(t.log_likelihood_formula(model), theta=theta, **at)
            for theta in (F(1, 5), F(2, 3))
        }
        assert len(constants) == 1


@pytest.mark.parametrize(
    ("model", "statistic", "density"),
    [
        ("exponential_mean", lambda x: x, lambda x, theta: np.exp(-x / theta) / theta),
        ("gaussian_variance", np.square, lambda x, theta: np.exp(-(x**2) / (2 * theta)) / np.sqrt(theta)),
        ("rayleigh", np.square, lambda x, theta: x / theta * np.exp(-(x**2) / (2 * theta))),
        ("pareto", np.log, lambda x, theta: theta / x ** (theta + 1)),
    ],
)
def test_other_formulas_agree_with_a_grid_search(model, statistic, density):
    data, grid = np.array([1.5, 2.0, 3.25]), np.arange(0.1, 10, 0.001)
    best = grid[np.prod([density(x, grid) for x in data], axis=0).argmax()]
    assert float(value_of(t.mle_formula(model), N=3, S=statistic(data).sum())) == pytest.approx(
        best, abs=0.001
    )


def test_map_formulas_agree_with_the_numeric_estimators():
    assert value_of(t.map_formula("bernoulli"), N=10, S=7, alpha=3, beta=5) == t.bernoulli_map(7, 3, 3, 5)
    assert value_of(t.map_formula("gaussian"), N=2, S=11, sigma=3, mu=1, tau=2) == t.gaussian_map(
        [4, 7], 9, 1, 4
    )
    mode = value_of(t.map_formula("poisson"), N=2, S=11, alpha=3, beta=2)
    assert is_peak(lambda rate: t.log_likelihood("poisson", [4, 7], rate) + 2 * t.ln(rate) - 2 * rate, mode)


def test_gaussian_variance_and_map_are_peaks():
    for data in datasets("gaussian", 5):
        fit = t.gaussian_mle(data)
        assert float(fit["variance"]) == pytest.approx(np.var(data))
        assert is_peak(
            lambda v, d=data, f=fit: t.log_likelihood("gaussian", d, f["mean"], v), fit["variance"]
        )
        assert is_peak(
            lambda mean, d=data: t.log_likelihood("gaussian", d, mean, 5) - (mean - 2) ** 2 / 6,
            t.gaussian_map(data, 5, 2, 3),
        )
        assert t.gaussian_map(data, 5, 0, 3) == t.ridge_weight([1] * 7, data, t.ridge_strength(5, 3))


def test_gaussian_updates_can_be_made_one_at_a_time():
    first = t.gaussian_posterior([3], 2, 0, 5)
    assert t.gaussian_posterior([8], 2, first["mean"], first["variance"]) == t.gaussian_posterior(
        [3, 8], 2, 0, 5
    )


def test_the_beta_posterior_is_prior_times_likelihood():
    a, b = t.beta_posterior(4, 1, 2, 6)
    grid = [F(i, 110) for i in range(1, 110)]
    joint = {x: t.beta_density(2, 6, x) * t.bernoulli_likelihood(4, 1, x) for x in grid}
    assert len({joint[x] / t.beta_density(a, b, x) for x in grid}) == 1
    assert max(grid, key=joint.get) == t.bernoulli_map(4, 1, 2, 6)
    mean = mpmath.quad(lambda x: float(x) * float(t.beta_density(a, b, float(x))), [0, 1])
    assert float(t.beta_mean(a, b)) == pytest.approx(float(mean))


def test_categorical_estimates_by_searching_the_simplex():
    simplex = [[F(i, 12), F(j, 12), F(12 - i - j, 12)] for i in range(13) for j in range(13 - i)]

    def peak(exponents):
        return max(simplex, key=lambda ps: math.prod(p**k for p, k in zip(ps, exponents, strict=True)))

    assert t.categorical_mle([4, 0, 2]) == peak([4, 0, 2])
    assert t.categorical_map([4, 0, 2], [2, 3, 4]) == peak([5, 2, 5])
    assert t.dirichlet_mean(t.dirichlet_posterior([4, 0, 2], [1, 1, 1])) == [F(5, 9), F(1, 9), F(1, 3)]
    assert t.categorical_map([0, 3], [0.5, 0.5]) == [0, 1]


def test_mitchells_cancer_test_and_bayes_optimal_classifier():
    priors, likelihoods = [0.008, 0.992], [0.98, 0.03]
    assert round(t.discrete_posterior(priors, likelihoods)[0], 2) == F("0.21")
    assert (t.discrete_mle(likelihoods), t.discrete_map(priors, likelihoods)) == (0, 1)
    assert t.bayes_prediction([0.4, 0.3, 0.3], [1, 1, 1], [0, 1, 1]) == F("0.6")


def test_impossible_data_have_no_likelihood():
    assert t.log_likelihood("bernoulli", [1, 0], 1) == t.log_likelihood("uniform", [3], 2) == -math.inf
    assert t.log_likelihood("bernoulli", [1, 1], 1) == 0


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: t.bernoulli_mle(0, 0), "without data"),
        (lambda: t.bernoulli_mle(-1, 3), "ones must be"),
        (lambda: t.bernoulli_map(0, 0, 1, 1), "no single mode"),
        (lambda: t.bernoulli_map(0, 0, 0.5, 0.5), "no single mode"),
        (lambda: t.bernoulli_map(1, 1, 0, 1), "alpha must be positive"),
        (lambda: t.categorical_map([0, 0, 0], [1, 1, 1]), "no single mode"),
        (lambda: t.poisson_mle([]), "empty"),
        (lambda: t.geometric_mle([0, 2]), "at least 1"),
        (lambda: t.exponential_mle([0, 0]), "positive"),
        (lambda: t.gaussian_mle([2, 2]), "no maximum"),
        (lambda: t.discrete_map([0.5, 0.5], [0.1, 0.1]), "tie"),
        (lambda: t.discrete_posterior([1, 0], [0, 1]), "impossible"),
        (lambda: t.log_likelihood("cauchy", [1], 1), "model must be"),
        (lambda: t.mle_formula("uniform"), "boundary"),
        (lambda: t.map_formula("rayleigh"), "model must be"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(TheoryError, match=words):
        call()
