"""Hard-margin support vector machines, solved exactly, for up to 512 points in up to 16 dimensions."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ltgrade.theory.geometry.hull_gap import hull_gap
from ltgrade.theory.geometry.hyperplanes import functional_margins
from ltgrade.theory.numbers.exact import Exact, TheoryError, rational
from ltgrade.theory.numbers.examples import Input, Vector, dot, read_signs, read_vectors
from ltgrade.theory.numbers.real import sqrt


@dataclass(frozen=True)
class _SVM:
    points: list[Vector]
    labels: list[int]
    weights: Vector
    offset: Fraction
    multipliers: tuple[Fraction, ...]

    def without(self, index: int) -> "_SVM | None":
        """The SVM trained on the other points, or None if they hold only one class."""
        labels = self.labels[:index] + self.labels[index + 1 :]
        return (
            _train(self.points[:index] + self.points[index + 1 :], labels) if len(set(labels)) == 2 else None
        )

    def refits(self) -> dict[int, "_SVM | None"]:
        """Retrains without each point whose multiplier is not 0; leaving out another changes nothing."""
        return {i: self.without(i) for i, multiplier in enumerate(self.multipliers) if multiplier}


def _train(points: Sequence[Input], labels: Sequence[int]) -> _SVM:
    inputs = read_vectors(points)
    signs = read_signs(labels, len(inputs))
    if len(set(signs)) < 2:
        raise TheoryError("a maximum-margin hyperplane needs points of both classes")
    gap = hull_gap(inputs, signs)
    if not any(gap.vector):
        raise TheoryError("no hyperplane separates these points")
    scale = 2 / dot(gap.vector, gap.vector)
    weights = tuple(scale * x for x in gap.vector)
    touching = next(i for i, share in enumerate(gap.shares) if share)
    offset = signs[touching] - dot(weights, inputs[touching])
    return _SVM(inputs, signs, weights, offset, tuple(scale * share for share in gap.shares))


def max_margin(points: Sequence[Input], labels: Sequence[int]) -> dict[str, Any]:
    """The `weights` w and `offset` b that minimise ½‖w‖² subject to y(w·x + b) ≥ 1, and the `margin` 1/‖w‖.

    The margin is the distance to the nearest point, half the width that many books report. One class alone
    and inseparable data are refused (Boser, Guyon and Vapnik 1992).
    """
    svm = _train(points, labels)
    margin = sqrt(1 / dot(svm.weights, svm.weights))
    return {"weights": svm.weights, "offset": svm.offset, "margin": margin}


def support_vectors(points: Sequence[Input], labels: Sequence[int]) -> tuple[int, ...]:
    """The positions, from 0, of all points on the margin of `max_margin`: y(w·x + b) = 1.

    Some of them may have the multiplier 0; see `essential_support_vectors`.
    """
    svm = _train(points, labels)
    margins = functional_margins(svm.points, svm.labels, svm.weights, svm.offset)
    return tuple(i for i, margin in enumerate(margins) if margin == 1)


def essential_support_vectors(points: Sequence[Input], labels: Sequence[int]) -> tuple[int, ...]:
    """The positions of the points whose removal, alone, changes the hyperplane or empties their class."""
    svm = _train(points, labels)
    refits = svm.refits().items()
    return tuple(i for i, refit in refits if refit is None or refit.weights != svm.weights)


def leave_one_out_bound(points: Sequence[Input], labels: Sequence[int]) -> Fraction:
    """(Number of `support_vectors`)/m, which is at least `leave_one_out_error`.

    Its mean over samples of size m bounds the mean true error after training on m − 1 (Vapnik 1995).
    Some courses divide by m − 1, which is valid but weaker.
    """
    return Fraction(len(support_vectors(points, labels)), len(points))


def leave_one_out_error(points: Sequence[Input], labels: Sequence[int]) -> Fraction:
    """The share of points that `max_margin`, trained on all the others, gets wrong.

    A point on the new boundary counts as wrong, as does the only point of its class.
    """
    svm = _train(points, labels)
    wrong = sum(
        refit is None or svm.labels[i] * (dot(refit.weights, svm.points[i]) + refit.offset) <= 0
        for i, refit in svm.refits().items()
    )
    return Fraction(wrong, len(svm.points))


def dual_multipliers(points: Sequence[Input], labels: Sequence[int]) -> tuple[Fraction, ...]:
    """One optimal α for `max_margin`: α ≥ 0, Σαy = 0 and w = Σαyx.

    Others may be as good, so check a student's with `kkt_conditions`.
    """
    return _train(points, labels).multipliers


def kkt_conditions(
    points: Sequence[Input], labels: Sequence[int], multipliers: Sequence[Exact]
) -> dict[str, Any]:
    """Whether `multipliers` solve the hard-margin dual, and if not, which Karush-Kuhn-Tucker condition fails.

    `negative` holds the positions with α < 0, and `off_margin` those with α ≠ 0 away from the optimal
    margin. `balance` is Σαy, `weights` is Σαyx and `objective` is Σα − ½‖Σαyx‖². They are `optimal` if both
    lists are empty, the balance is 0 and the weights are those of `max_margin`.
    """
    svm = _train(points, labels)
    if not isinstance(multipliers, (list, tuple)) or len(multipliers) != len(points):
        raise TheoryError(f"expected a list of {len(points)} multipliers, one for each point")
    alphas = [rational(alpha) for alpha in multipliers]
    signed = [alpha * y for alpha, y in zip(alphas, svm.labels, strict=True)]
    weights = tuple(dot(signed, axis) for axis in zip(*svm.points, strict=True))
    margins = functional_margins(svm.points, svm.labels, svm.weights, svm.offset)
    negative = tuple(i for i, alpha in enumerate(alphas) if alpha < 0)
    off_margin = tuple(i for i, alpha in enumerate(alphas) if alpha and margins[i] != 1)
    return {
        "optimal": not negative and not off_margin and sum(signed) == 0 and weights == svm.weights,
        "negative": negative,
        "off_margin": off_margin,
        "balance": sum(signed),
        "weights": weights,
        "objective": sum(alphas) - dot(weights, weights) / 2,
    }
