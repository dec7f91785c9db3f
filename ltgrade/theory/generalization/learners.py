"""Simple two-class learners whose every tie is settled, so that a student can run them by hand."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise

from ltgrade.theory.families.rectangles import bounding_box, in_box
from ltgrade.theory.geometry.coordinates import labelled
from ltgrade.theory.numbers.exact import TheoryError, brief, simplest
from ltgrade.theory.numbers.examples import Input, Vector, read_signs, read_vectors

Rational = int | Fraction
Classifier = Callable[[Vector], int]
Learner = Callable[[Sequence[Vector], Sequence[int]], Classifier]

_CONTRARY = "anti_"


def _vote(labels: Sequence[int]) -> int:
    return 1 if sum(labels) >= 0 else -1


def _always_positive(inputs: Sequence[Vector], labels: Sequence[int]) -> Classifier:
    return lambda query: 1


def _always_negative(inputs: Sequence[Vector], labels: Sequence[int]) -> Classifier:
    return lambda query: -1


def _majority(inputs: Sequence[Vector], labels: Sequence[int]) -> Classifier:
    winner = _vote(labels)
    return lambda query: winner


def _manhattan_distance(start: Sequence[Rational], end: Sequence[Rational]) -> Rational:
    total: Rational = 0
    for a, b in zip(start, end, strict=True):
        total += a - b if a > b else b - a
    return total


def _nearest_neighbour(inputs: Sequence[Vector], labels: Sequence[int]) -> Classifier:
    stored = [list(map(simplest, x)) for x in inputs]  # ints are many times faster than Fractions

    def classify(query: Vector) -> int:
        here = list(map(simplest, query))
        distances = [_manhattan_distance(here, x) for x in stored]
        least = min(distances, default=0)
        return _vote([y for y, distance in zip(labels, distances, strict=True) if distance == least])

    return classify


def _tightest_box(inputs: Sequence[Vector], labels: Sequence[int]) -> Classifier:
    box = bounding_box(labelled(inputs, labels, 1))
    return lambda query: 1 if box and in_box(box, query) else -1


def _stump(inputs: Sequence[Vector], labels: Sequence[int]) -> Classifier:
    total = sum(labels)
    best_score, best = abs(total), None  # a score is right minus wrong; a constant sets the one to beat
    for axis, values in enumerate(zip(*inputs, strict=True)):
        ordered = sorted(zip(values, labels, strict=True))
        above = total
        for (value, label), (following, _) in pairwise(ordered):
            above -= label
            score = 2 * above - total
            if value != following and abs(score) > best_score:
                best_score, best = abs(score), (axis, Fraction(value + following, 2), _vote([score]))
    if best is None:
        return _majority(inputs, labels)
    axis, threshold, upper_label = best
    return lambda query: upper_label if query[axis] > threshold else -upper_label


_LEARNERS: dict[str, Learner] = {
    "always_positive": _always_positive,
    "always_negative": _always_negative,
    "majority": _majority,
    "nearest_neighbour": _nearest_neighbour,
    "tightest_box": _tightest_box,
    "stump": _stump,
}


def find_learner(name: str) -> Learner:
    base = _LEARNERS.get(name.removeprefix(_CONTRARY)) if isinstance(name, str) else None
    if base is None:
        known = ", ".join(_LEARNERS)
        raise TheoryError(f"unknown learner {brief(name)}; use one of {known}, with or without {_CONTRARY!r}")
    if not name.startswith(_CONTRARY):
        return base

    def contrary(inputs: Sequence[Vector], labels: Sequence[int]) -> Classifier:
        classify = base(inputs, labels)
        return lambda query: -classify(query)

    return contrary


def learner_predictions(
    learner: str, points: Sequence[Input], labels: Sequence[int], queries: Sequence[Input]
) -> tuple[int, ...]:
    """The labels that a named learner gives to `queries` after training on `points` and `labels`.

    - `always_positive`, `always_negative`: ignore the data.
    - `majority`: the commoner training label, everywhere; a tie gives +1.
    - `nearest_neighbour`: all the nearest examples vote, and a tied vote gives +1. Distance is
      Σ|xᵢ − x′ᵢ|: steps on a grid, or Hamming distance on bits.
    - `tightest_box`: +1 in the positives' closed bounding box. On bits this is the most specific
      conjunction (Mitchell's Find-S).
    - `stump`: the rule on one coordinate with the fewest training errors, cutting midway between two
      values. Ties go to a constant, then the first coordinate, then the lowest cut. A query on the cut
      counts as below it.
    - `anti_` before any of these: the opposite of every prediction.
    """
    inputs = read_vectors(points)
    classify = find_learner(learner)(inputs, read_signs(labels, len(inputs)))
    return tuple(classify(query) for query in read_vectors(queries, len(inputs[0]) if inputs else None))
