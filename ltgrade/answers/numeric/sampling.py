"""Whether two formulas are the same function, by comparing them at corners, inner points and landmarks."""

import itertools
import math
import random
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from ltgrade.answers.notation.printing import rational_text
from ltgrade.answers.notation.series import has_series
from ltgrade.answers.notation.tree import Node, number, quotient, substituted, walk
from ltgrade.answers.numeric.arithmetic import (
    BASE_PRECISION,
    MAX_WORK,
    Arithmetic,
    Ball,
    Budget,
    NoValue,
    TooMuchWork,
    Unclear,
    Value,
)
from ltgrade.answers.numeric.evaluation import (
    LimitNotWhole,
    TooManyTerms,
    evaluate,
    order_of,
    settle,
    starting_precision,
)
from ltgrade.answers.numeric.landmarks import Point, landmarks
from ltgrade.answers.spec import Variable
from ltgrade.answers.verdicts import BadReference
from ltgrade.theory.numbers.exact import simplest

MAX_CORNERS = 32
INNER_POINTS = 32
KINKED_INNER_POINTS = 128  # a kink or a step lets two formulas differ on a thin strip only
MAX_ENUMERATED = 256
_KINKS = {"min", "max", "abs", "floor", "ceil"}
_GRID = 10_007  # a prime, so that inner points are not round numbers

Outcome = tuple[Literal["same", "different", "undecided"], str]


def _is_enumerated(variables: tuple[Variable, ...]) -> bool:
    whole = all(v.integer for v in variables)
    return whole and math.prod(v.high - v.low + 1 for v in variables) <= MAX_ENUMERATED


@lru_cache(maxsize=256)
def sample_points(variables: tuple[Variable, ...], inner: int = INNER_POINTS) -> tuple[Point, ...]:
    """Points that are the same on every run: a seeded `random.random` is promised never to change."""
    names = [variable.name for variable in variables]
    if _is_enumerated(variables):
        every = itertools.product(*(range(int(v.low), int(v.high) + 1) for v in variables))
        return tuple(dict(zip(names, values, strict=True)) for values in every)
    chance = random.Random(1984)
    ends = [(v.low, v.high) for v in variables]
    if 2 ** len(variables) <= MAX_CORNERS:
        rows = [*itertools.product(*ends)]
    else:
        rows = [*zip(*ends, strict=True)]
        rows += [tuple(pair[chance.random() < 0.5] for pair in ends) for _ in range(MAX_CORNERS - 2)]
    inside = [*zip(*(_inner_values(variable, inner, chance) for variable in variables), strict=True)]
    # An inner point comes first, because it tells most wrong answers at once.
    ordered = dict.fromkeys([inside[0], *rows, *inside])
    return tuple(dict(zip(names, map(simplest, values), strict=True)) for values in ordered)


def _inner_values(variable: Variable, count: int, chance: random.Random) -> list[Fraction]:
    """One from each of `count / 2` equal slices, on a plain and on a logarithmic scale, in random order."""
    low, high, half = variable.low, variable.high, count // 2
    values = []
    for index in range(count):
        share = Fraction(1 + int((index % half + chance.random()) / half * (_GRID - 1)), _GRID)
        value = low + (high - low) * share
        if index >= half and low > 0:
            octaves = Fraction(int(high / low).bit_length()) * share
            doubled = low * 2 ** int(octaves) * (1 + octaves % 1)
            value = doubled if doubled < high else value
        values.append(Fraction(round(value)) if variable.integer else value)
    return sorted(values, key=lambda _: chance.random())


class _Samples:
    """A reference's values at its points, worked out when first needed."""

    def __init__(self, tree: Node, points: tuple[Point, ...]) -> None:
        self.tree, self.points = tree, points
        self.known: dict[int, tuple[tuple[Value, int] | None, int]] = {}  # and what it cost

    def values(self, budget: Budget) -> Iterator[tuple[Point, Value, int]]:
        for index, point in enumerate(self.points):
            if index not in self.known:
                arithmetic = Arithmetic(BASE_PRECISION, Budget())
                try:
                    found = evaluate(self.tree, point, arithmetic), arithmetic.span
                except NoValue:
                    found = None
                self.known[index] = found, MAX_WORK - arithmetic.budget.left
            found, cost = self.known[index]
            budget.spend_on_key(cost)
            if found is not None:
                yield point, *found


@lru_cache(maxsize=1024)
def _samples(reference: Node, variables: tuple[Variable, ...], inner: int) -> _Samples:
    return _Samples(reference, sample_points(variables, inner))


def defined_point(reference: Node, variables: tuple[Variable, ...]) -> Point:
    for point, _, _ in _samples(reference, variables, INNER_POINTS).values(Budget()):
        return point
    raise BadReference("the key has no value anywhere on the variables' ranges")


def check_sums(reference: Node, variables: tuple[Variable, ...], budget: Budget) -> None:
    """Works a key out everywhere, so that its author meets a sum's limits before a student does."""
    for point in sample_points(variables) if has_series(reference) else ():
        try:
            evaluate(reference, point, Arithmetic(BASE_PRECISION, budget))
        except (LimitNotWhole, TooManyTerms) as error:
            cure = "Narrow the variables' ranges, and mark those in a limit as `integer`"
            raise BadReference(f"the key {error}{_at(point)}. {cure}") from None
        except TooMuchWork:
            raise BadReference(
                "the key's sums take too much arithmetic. Narrow the variables' ranges"
            ) from None
        except NoValue:
            continue


def why_undefined(tree: Node, variables: tuple[Variable, ...], budget: Budget) -> str:
    """Why a formula has no value at any point; nothing if it has one."""
    reason = ""
    for point in sample_points(variables):
        try:
            evaluate(tree, point, Arithmetic(BASE_PRECISION, budget))
        except Unclear:
            return ""
        except NoValue as error:
            reason = reason or f"This {error}."
        else:
            return ""
    return reason


def _key_values(
    response: Node, reference: Node, variables: tuple[Variable, ...], budget: Budget
) -> Iterator[tuple[Point, Value, int]]:
    """Landmarks come last, so that they are looked for only if all else agrees."""
    kinked = any(node.op in _KINKS for tree in (response, reference) for node in walk(tree))
    samples = _samples(reference, variables, KINKED_INNER_POINTS if kinked else INNER_POINTS)
    yield from samples.values(budget)
    if not _is_enumerated(variables):
        points = landmarks(response, reference, variables, samples.points[0])
        yield from _Samples(reference, tuple(points)).values(budget)


def same_function(
    response: Node, reference: Node, variables: tuple[Variable, ...], budget: Budget
) -> Outcome:
    if response == reference:
        return "same", ""
    precision = starting_precision(response, reference)
    agreed, doubt, blurred = 0, "", []
    for point, key, span in _key_values(response, reference, variables, budget):
        arithmetic = Arithmetic(BASE_PRECISION, budget)
        arithmetic.span = span
        try:
            got = evaluate(response, point, arithmetic)
            if arithmetic.compare(got, key):
                return "different", ""
        except Unclear:
            blurred.append((math.inf, point))
        except NoValue as error:
            doubt = doubt or f"This {error}{_at(point)}."
        else:
            exact = not isinstance(got, Ball) and not isinstance(key, Ball)
            if exact or (arithmetic.sharp and precision == BASE_PRECISION):
                agreed += 1
            else:
                blurred.append((arithmetic.span, point))
    # Where a term is too small to see, look harder at the points where it is largest.
    for span_there, point in sorted(blurred, key=lambda pair: pair[0]):
        if agreed >= 8 and span_there != math.inf:
            continue
        try:
            if _order_at(response, reference, point, budget, precision):
                return "different", ""
            agreed += 1
        except NoValue as error:
            if span_there == math.inf or not agreed:
                doubt = doubt or f"This {error}{_at(point)}."
    return ("undecided", doubt) if doubt or not agreed else ("same", "")


def _order_at(response: Node, reference: Node, point: Point, budget: Budget, precision: int) -> int:
    return settle(lambda arithmetic: order_of(response, reference, point, arithmetic), budget, precision)


def _at(point: Point) -> str:
    values = ((name, rational_text(value) or "") for name, value in point.items())
    shown = ", ".join(
        f"{name} = {text if len(text) < 9 else f'{float(point[name]):.4g}'}" for name, text in values
    )
    return shown and f" at {shown}"


def same_up_to(
    what: str, response: Node, reference: Node, variables: tuple[Variable, ...], budget: Budget
) -> Outcome:
    """Compares up to an added constant or a positive factor, found at one point and tested at all."""
    reason = ""
    for point, key, _ in _samples(reference, variables, INNER_POINTS).values(budget):
        if what == "factor" and not key:
            continue
        values = {name: number(value) for name, value in point.items()}
        there = [substituted(tree, values) for tree in (response, reference)]
        try:
            sign = _order_at(
                quotient(*there) if what == "factor" else there[0], number(0), {}, budget, BASE_PRECISION
            )
        except NoValue as error:
            reason = f"This {error}{_at(point)}."
            continue
        if what == "constant":
            shifted = Node("sum", (response, there[1], Node("negative", (there[0],))))
            return same_function(shifted, reference, variables, budget)
        if sign <= 0:
            return "different", ""
        return same_function(
            Node("product", (response, quotient(there[1], there[0]))), reference, variables, budget
        )
    return ("undecided", reason) if reason else same_function(response, reference, variables, budget)
