"""How well a given hyperplane w·x + b = 0 separates labelled points. In 1-D, points may be plain numbers."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from ltgrade.theory.numbers.exact import Exact, TheoryError, non_negative, rational, whole
from ltgrade.theory.numbers.examples import Input, dot, read_signs, read_vector, read_vectors
from ltgrade.theory.numbers.real import Real, sqrt


def functional_margins(
    points: Sequence[Input], labels: Sequence[int], weights: Input, offset: Exact
) -> tuple[Fraction, ...]:
    """y(w·x + b) for each point: positive where it is classified correctly. It grows with the scale of w."""
    w, b = read_vector(weights), rational(offset)
    inputs = read_vectors(points, len(w))
    return tuple(y * (dot(w, x) + b) for x, y in zip(inputs, read_signs(labels, len(inputs)), strict=True))


def hyperplane_margin(
    points: Sequence[Input], labels: Sequence[int], weights: Input, offset: Exact
) -> int | Fraction | Real:
    """min y(w·x + b)/‖w‖: the distance to the nearest point, or a negative number if one is misclassified."""
    w = read_vector(weights)
    if not any(w):
        raise TheoryError("the weights are all 0, which gives no hyperplane")
    margins = functional_margins(points, labels, w, offset)
    if not margins:
        raise TheoryError("a margin needs at least one point")
    least = min(margins)
    distance = sqrt(least**2 / dot(w, w))
    return distance if least >= 0 else -distance


def slacks(
    points: Sequence[Input], labels: Sequence[int], weights: Input, offset: Exact
) -> tuple[Fraction, ...]:
    """The hinge loss ξ = max(0, 1 − y(w·x + b)) of each point; above 1 where it is misclassified."""
    return tuple(max(Fraction(0), 1 - m) for m in functional_margins(points, labels, weights, offset))


def soft_margin_objective(
    points: Sequence[Input], labels: Sequence[int], weights: Input, offset: Exact, cost: Exact
) -> Fraction:
    """½‖w‖² + C·Σξ, where C is `cost` and b is not penalised (Cortes and Vapnik 1995)."""
    w = read_vector(weights)
    return dot(w, w) / 2 + non_negative(cost, "the cost") * sum(slacks(points, labels, w, offset))


def margin_vc_bound(radius: Exact | Real, margin: Exact | Real, dim: int | None = None) -> int:
    """min(⌈ρ²/γ²⌉, dim) + 1 bounds the VC dimension of hyperplanes with margin γ in a ball of radius ρ.

    The margin is the distance to the nearest point. Without `dim`, the dimension is unlimited (Vapnik 1995).
    """
    rho, gamma = (x if isinstance(x, Real) else rational(x) for x in (radius, margin))
    if rho <= 0 or gamma <= 0:
        raise TheoryError("the radius and the margin must be positive")
    capacity = ceil(rho**2 / gamma**2)
    return (capacity if dim is None else min(capacity, whole(dim, "dim", 1))) + 1
