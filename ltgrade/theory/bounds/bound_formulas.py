"""The bounds as text in the students' grammar: keys for `expression` and `order` parts.

The variables are H (the size of the class), d (its VC dimension), m, epsilon and delta.
"""

from ltgrade.theory.numbers.arguments import look_up
from ltgrade.theory.numbers.exact import TheoryError, whole

_FORMULAS = {
    "finite_realizable": {
        "m": "(ln(H) + ln(1/delta))/epsilon",
        "epsilon": "(ln(H) + ln(1/delta))/m",
        "delta": "H*exp(-epsilon*m)",
        "H": "delta*exp(epsilon*m)",
    },
    "finite_agnostic": {
        "m": "(ln(H) + ln({sides}/delta))/(2*epsilon^2)",
        "epsilon": "sqrt((ln(H) + ln({sides}/delta))/(2*m))",
        "delta": "{sides}*H*exp(-2*m*epsilon^2)",
        "H": "delta*exp(2*m*epsilon^2)/{sides}",
    },
    "blumer": {"m": "(4*log2(2/delta) + 8*d*log2(13/epsilon))/epsilon"},
}

# The two VC bounds hide their constants, so they have an order and no value.
_ORDERS = {
    "finite_realizable": {"m": "(ln(H) + ln(1/delta))/epsilon", "epsilon": "(ln(H) + ln(1/delta))/m"},
    "finite_agnostic": {"m": "(ln(H) + ln(1/delta))/epsilon^2", "epsilon": "sqrt((ln(H) + ln(1/delta))/m)"},
    "vc_realizable": {
        "m": "(d*ln(1/epsilon) + ln(1/delta))/epsilon",
        "epsilon": "(d*ln(m/d) + ln(1/delta))/m",
    },
    "vc_agnostic": {"m": "(d + ln(1/delta))/epsilon^2", "epsilon": "sqrt((d + ln(1/delta))/m)"},
}

_SCALING = {
    "finite_realizable": {"H": "ln(H)", "epsilon": "1/epsilon", "delta": "ln(1/delta)"},
    "finite_agnostic": {"H": "ln(H)", "epsilon": "1/epsilon^2", "delta": "ln(1/delta)"},
    "vc_realizable": {"d": "d", "epsilon": "ln(1/epsilon)/epsilon", "delta": "ln(1/delta)"},
    "vc_agnostic": {"d": "d", "epsilon": "1/epsilon^2", "delta": "ln(1/delta)"},
}


def bound_formula(bound: str, solve_for: str = "m", sides: int = 2) -> str:
    """A bound with known constants, unrounded, solved for m, epsilon, delta or H."""
    if bound in ("vc_realizable", "vc_agnostic"):
        raise TheoryError(f"{bound} hides its constants: use bound_order or sample_scaling")
    formula = look_up(look_up(_FORMULAS, bound, "bound"), solve_for, "solve_for")
    if whole(sides, "sides", 1, 2) == 1:
        return formula.replace("{sides}*", "").replace("/{sides}", "").format(sides=1)
    return formula.format(sides=2)


def bound_order(bound: str, solve_for: str = "m") -> str:
    """What stands inside the O( ) of a bound on m or on epsilon."""
    return look_up(look_up(_ORDERS, bound, "bound"), solve_for, "solve_for")


def sample_scaling(bound: str, quantity: str) -> str:
    """The order of the sample size in one quantity, with the others held fixed."""
    return look_up(look_up(_SCALING, bound, "bound"), quantity, "quantity")
