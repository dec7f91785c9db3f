"""The shortest vector between two convex hulls, exactly.

This is Wolfe's algorithm ("Finding the nearest point in a polytope", 1976) on the differences p − q. In
exact arithmetic it ends after finitely many steps, whatever points coincide or line up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from ltgrade.support.work import spend
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.examples import Vector, dot

Whole = Sequence[int]

MAX_COORDINATE_BITS = 256
MAX_POINT_BITS = 1280  # the work grows with dimension times digits
MAX_ROUNDS = 1000


@dataclass(frozen=True)
class Gap:
    vector: Vector  # from the negatives' hull to the positives'; zero if they meet
    shares: tuple[Fraction, ...]  # each point's weight in its own hull's end of that vector


def _affine_minimiser(corners: Sequence[Whole]) -> list[Fraction]:
    """Weights that sum to 1 and give the shortest combination of affinely independent corners."""
    # Adding 1 to the Gram matrix makes it positive definite, so Bareiss elimination needs no pivoting.
    rows = [[dot(a, b) + 1 for b in corners] + [1] for a in corners]
    spend(20 + len(rows) ** 3)
    previous = 1
    for k in range(len(rows)):
        pivot = rows[k]
        for i, row in enumerate(rows):
            if i != k:
                rows[i] = [(a * pivot[k] - row[k] * b) // previous for a, b in zip(row, pivot, strict=True)]
        previous = pivot[k]
    total = sum(row[-1] for row in rows)
    return [Fraction(row[-1], total) for row in rows]


Pair = tuple[int, int]


def _descend(weights: dict[Pair, Fraction], points: Sequence[Whole]) -> dict[Pair, Fraction]:
    """Move towards the affine minimiser, dropping each corner whose weight reaches 0 on the way."""
    while True:
        corners = [[a - b for a, b in zip(points[p], points[q], strict=True)] for p, q in weights]
        goal = dict(zip(weights, _affine_minimiser(corners), strict=True))
        if min(goal.values()) > 0:
            return goal
        step = min(weights[pair] / (weights[pair] - goal[pair]) for pair in goal if goal[pair] <= 0)
        moved = {pair: weight + step * (goal[pair] - weight) for pair, weight in weights.items()}
        weights = {pair: weight for pair, weight in moved.items() if weight}


def _whole_points(points: Sequence[Vector]) -> tuple[list[list[int]], int]:
    most = min(MAX_COORDINATE_BITS, MAX_POINT_BITS // len(points[0]))
    scale = 1
    for point in points:
        scale = lcm(scale, *(x.denominator for x in point))
        if scale.bit_length() > most:
            break
    else:
        whole = [[x.numerator * (scale // x.denominator) for x in point] for point in points]
        if all(x.bit_length() <= most for point in whole for x in point):
            return whole, scale
    raise TheoryError(f"over a common denominator, coordinates may have at most {most} bits")


def hull_gap(points: Sequence[Vector], labels: Sequence[int]) -> Gap:
    """The shortest vector from the negatives' hull to the positives'. Both labels must occur."""
    whole, scale = _whole_points(points)
    positives = [i for i, label in enumerate(labels) if label == 1]
    negatives = [i for i, label in enumerate(labels) if label == -1]
    weights = {(positives[0], negatives[0]): Fraction(1)}
    for _ in range(MAX_ROUNDS):
        unit = lcm(*(weight.denominator for weight in weights.values()))
        counts = [0] * len(points)
        for pair, weight in weights.items():
            for i in pair:
                counts[i] += weight.numerator * (unit // weight.denominator)
        signed = [count * label for count, label in zip(counts, labels, strict=True)]
        direction = [dot(signed, axis) for axis in zip(*whole, strict=True)]
        heights = [dot(direction, point) for point in whole]
        p, q = min(positives, key=heights.__getitem__), max(negatives, key=heights.__getitem__)
        if (heights[p] - heights[q]) * unit >= dot(direction, direction):
            vector = tuple(Fraction(x, unit * scale) for x in direction)
            return Gap(vector, tuple(Fraction(count, unit) for count in counts))
        weights = _descend({**weights, (p, q): Fraction(0)}, whole)
    raise TheoryError(f"no exact solution within {MAX_ROUNDS} rounds; use fewer points or dimensions")
