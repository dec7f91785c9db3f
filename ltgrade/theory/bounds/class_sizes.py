"""The sizes |H| of the finite classes that courses count."""

import math
from collections.abc import Sequence

from ltgrade.theory.numbers.arguments import items
from ltgrade.theory.numbers.exact import Exact, whole
from ltgrade.theory.numbers.real import power

MAX_ATTRIBUTES = 10_000
MAX_VALUES = 10**9


def conjunction_count(n: Exact, always_false: bool = False) -> int:
    """3^n: each Boolean variable is plain, negated or absent. The always-false concept adds one."""
    return _power(3, n) + bool(always_false)


def monotone_conjunction_count(n: Exact) -> int:
    """2^n: each variable is present or absent."""
    return _power(2, n)


def parity_count(n: Exact) -> int:
    """2^n: one parity for each subset of the variables."""
    return _power(2, n)


def boolean_function_count(n: Exact) -> int:
    """2^(2^n): a label for each of the 2^n inputs."""
    return _power(2, 2 ** whole(n, "n", 0, 22))


def instance_count(values: Sequence[Exact]) -> int:
    """The number of inputs when attribute i takes values[i] values."""
    return math.prod(_arities(values))


def attribute_conjunction_count(values: Sequence[Exact], always_false: bool = True) -> int:
    """Each attribute is tied to one of its values or left free. The always-false concept adds one."""
    return math.prod(count + 1 for count in _arities(values)) + bool(always_false)


def grid_box_count(values: Exact, dim: Exact = 2) -> int:
    """(g(g+1)/2)^dim: the non-empty axis-aligned boxes on a grid with g values on each axis."""
    return _power(math.comb(whole(values, "values", 1, MAX_VALUES) + 1, 2), dim, "dim")


def stump_count(values: Sequence[Exact]) -> int:
    """Distinct stumps on a grid with values[i] ordered values on axis i: two for each cut, two constants."""
    return 2 * sum(count - 1 for count in _arities(values)) + 2


def bit_parameter_count(parameters: Exact, bits: Exact) -> int:
    """2^(parameters * bits): the settings of a stored model, which bounds the number of its hypotheses."""
    return _power(2, whole(parameters, "parameters") * whole(bits, "bits"))


def _arities(values: Sequence[Exact]) -> list[int]:
    counts = items(values, "values", most=MAX_ATTRIBUTES)
    return [whole(count, "a number of values", 1, MAX_VALUES) for count in counts]


def _power(base: int, exponent: Exact, name: str = "n") -> int:
    return int(power(base, whole(exponent, name)))
