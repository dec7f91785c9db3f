"""Estimators derived by the recipe: write the log-likelihood, add the log-prior, zero the derivative.

Formulas are text in the students' grammar. `theta` is the parameter, `N` the number of observations and
`S` their sum; for "gaussian_variance" and "rayleigh" S is the sum of squares about the known mean or 0,
and for "pareto" the sum of logarithms. Terms without theta are left out.
"""

import functools
from typing import Any

from ltgrade.theory.numbers.arguments import look_up
from ltgrade.theory.numbers.exact import TheoryError

_LOG_LIKELIHOODS = {
    "bernoulli": "S*ln(theta) + (N - S)*ln(1 - theta)",
    "geometric": "N*ln(theta) + (S - N)*ln(1 - theta)",
    "geometric0": "N*ln(theta) + S*ln(1 - theta)",
    "poisson": "S*ln(theta) - N*theta",
    "exponential": "N*ln(theta) - theta*S",
    "exponential_mean": "-N*ln(theta) - S/theta",
    "gaussian": "(2*theta*S - N*theta^2)/(2*sigma^2)",
    "gaussian_variance": "-N*ln(theta)/2 - S/(2*theta)",
    "rayleigh": "-N*ln(theta) - S/(2*theta)",
    "pareto": "N*ln(theta) - theta*S",
}

_BETA = "(alpha - 1)*ln(theta) + (beta - 1)*ln(1 - theta)"
_GAMMA = "(alpha - 1)*ln(theta) - beta*theta"
_LOG_PRIORS = {
    "bernoulli": _BETA,
    "geometric": _BETA,
    "geometric0": _BETA,
    "poisson": _GAMMA,
    "exponential": _GAMMA,
    "pareto": _GAMMA,
    "gaussian": "-(theta - mu)^2/(2*tau^2)",
}


def log_likelihood_formula(model: str) -> str:
    """ln p(data | theta), up to a constant."""
    if model == "uniform":
        raise TheoryError(
            "the uniform's maximum is on a boundary, where no derivative vanishes: use uniform_mle"
        )
    return look_up(_LOG_LIKELIHOODS, model, "model")


def log_posterior_formula(model: str) -> str:
    """With the conjugate log-prior added: Beta(alpha, beta), Gamma(alpha, rate beta) or N(mu, tau^2)."""
    prior = look_up(_LOG_PRIORS, model, "model")
    return f"{log_likelihood_formula(model)} + {prior}".replace("+ -", "- ")


def score_formula(model: str) -> str:
    """The derivative of the log-likelihood in theta."""
    return _derivative(log_likelihood_formula(model))


def mle_formula(model: str) -> str:
    """The theta at which the log-likelihood is stationary."""
    return _stationary_point(log_likelihood_formula(model))


def map_formula(model: str) -> str:
    """The theta at which the log-posterior is stationary: the MAP, if it lies in the parameter's range."""
    return _stationary_point(log_posterior_formula(model))


@functools.cache
def _derivative(formula: str) -> str:
    return _text(_slope(formula)[0])


@functools.cache
def _stationary_point(formula: str) -> str:
    import sympy

    slope, theta = _slope(formula)
    # Cleared of denominators, each of these equations is linear in theta.
    leading, constant = sympy.Poly(sympy.numer(sympy.together(slope)), theta).all_coeffs()
    return _text(sympy.cancel(-constant / leading))


def _slope(formula: str) -> tuple[Any, Any]:
    import sympy

    symbols = {
        name: sympy.Symbol(name) for name in ("theta", "N", "S", "alpha", "beta", "mu", "sigma", "tau")
    }
    # Only the constants of this module are ever parsed.
    expression = sympy.sympify(formula, locals=symbols)
    return sympy.diff(expression, symbols["theta"]), symbols["theta"]


def _text(expression: Any) -> str:
    return str(expression).replace("**", "^")
