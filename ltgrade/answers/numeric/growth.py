"""Whether two formulas have the same order of growth.

Each variable tends to infinity, or to 0 if its range lies within [0, 1]. The ratio of the formulas is
followed along many paths to that limit, on which variables stay put or grow at different speeds. It must
settle on all. They reach 2^(2^256), so a factor of log log n still moves the ratio; a lower term does not.
"""

import itertools
import math
import random
from fractions import Fraction
from functools import lru_cache

from mpmath import libmp

from ltgrade.answers.notation.tree import Node, variables_in
from ltgrade.answers.numeric.arithmetic import (
    MAX_WORK,
    Arithmetic,
    Ball,
    Budget,
    NoValue,
    Unclear,
    Undefined,
    Value,
)
from ltgrade.answers.numeric.evaluation import evaluate
from ltgrade.answers.numeric.sampling import Outcome, same_up_to
from ltgrade.answers.spec import Variable

MAX_PATHS = 96
_STAGES = (64, 256)  # log2 of the paths' parameter t
_PRECISIONS = (400, 1_400)
_LIMIT = 1 << 800
# How many times the ratio may double or halve between the stages. A factor of log log n does so twice.
_SETTLED, _MOVING = 0.25, 0.8
_MOVING_AS_A_POWER = 16
_SPACING = 37  # between variables of one speed, so that log(m/d) is neither 0 nor always negative

Speed = tuple[str, int]  # ("fixed", 0), ("slow", w) for t^w, or ("fast", w) for 2^(w t)
Path = tuple[tuple[Speed, ...], bool]  # and whether the spacing runs backwards
_SPEEDS = [("fixed", 0), ("slow", 1), ("slow", 2), ("slow", 3), *(("fast", w) for w in (1, 2, 3, 5))]


def tends_to_zero(variable: Variable) -> bool:
    return variable.low >= 0 and variable.high <= 1 and not variable.integer


@lru_cache(maxsize=16)
def _paths(count: int) -> tuple[Path, ...]:
    """Those on which a set of variables moves together, then mixed ones."""
    chance = random.Random(1971)
    sets = [moving for moving in itertools.product((0, 1), repeat=count) if any(moving)]
    sets.sort(key=lambda moving: 0 if all(moving) else sum(moving))
    plain = [
        (tuple((speed, 1) if moves else _SPEEDS[0] for moves in moving), backwards)
        for speed in ("fast", "slow")
        for moving in sets[: 15 if speed == "fast" else count + 1]
        for backwards in (False, True)[: 1 + (sum(moving) > 1)]
    ]
    pools = [_SPEEDS, _SPEEDS[4:], _SPEEDS[:4], _SPEEDS]
    mixed = [
        (tuple(pool[int(chance.random() * len(pool))] for _ in range(count)), False)
        for pool in pools * 100 * (count > 1)
    ]
    paths = (path for path in dict.fromkeys(plain + mixed) if any(weight for _, weight in path[0]))
    return tuple(itertools.islice(paths, MAX_PATHS))


def _point(
    variables: tuple[Variable, ...], path: Path, stage: int, arithmetic: Arithmetic
) -> dict[str, Value]:
    point: dict[str, Value] = {}
    for index, (variable, (speed, weight)) in enumerate(zip(variables, path[0], strict=True)):
        rank = len(variables) - 1 - index if path[1] else index
        value: Value = 3 + 2 * rank
        if speed == "slow":
            value = _SPACING**rank << (weight * stage)
        elif speed == "fast":
            middle = libmp.from_man_exp(_SPACING**rank, weight << stage)
            value = Ball(middle, middle[2] - arithmetic.precision)
        point[variable.name] = arithmetic.reciprocal(value) if tends_to_zero(variable) else value
    return point


def _rise(tree: Node, variables: tuple[Variable, ...], path: Path, budget: Budget) -> tuple[Fraction, int]:
    """How much log2 |f| grows between the two stages, and the sign of f. Raises `NoValue`."""
    for precision in _PRECISIONS:
        arithmetic = Arithmetic(precision, budget, _LIMIT)
        try:
            near, far = (evaluate(tree, _point(variables, path, s, arithmetic), arithmetic) for s in _STAGES)
            ratio = arithmetic.ball(arithmetic.multiply(far, arithmetic.reciprocal(near)))
            _, _, exponent, length = ratio.middle
            if not far:
                raise Undefined("is zero")
            if exponent + length - ratio.error > 20:
                leading = libmp.to_float((0, ratio.middle[1], -length, length))
                return exponent + length + Fraction(math.log2(leading)), arithmetic.sign(far)
        except Unclear:
            if any(speed == "fast" for speed, _ in path[0]):
                break
    raise Unclear


@lru_cache(maxsize=16_384)
def _key_rise(reference: Node, variables: tuple[Variable, ...], path: Path) -> tuple[Fraction | None, int]:
    """The rise, if the key is positive on that path, and what it cost."""
    budget = Budget(MAX_WORK)
    try:
        rise, sign = _rise(reference, variables, path, budget)
    except NoValue:
        return None, MAX_WORK - budget.left
    return rise if sign > 0 else None, MAX_WORK - budget.left


def same_order(response: Node, reference: Node, variables: tuple[Variable, ...], budget: Budget) -> Outcome:
    if response == reference:
        return "same", ""
    mentioned = variables_in(response) | variables_in(reference)
    used = tuple(variable for variable in variables if variable.name in mentioned) or variables[:1]
    doubt, compared = "", set()
    seen_fast: set[str] = set()
    for path in _paths(len(used)):
        key, cost = _key_rise(reference, used, path)
        budget.spend_on_key(cost)
        if key is None:
            continue
        moving = {v.name: speed for v, (speed, _) in zip(used, path[0], strict=True) if speed != "fixed"}
        slow = {name for name, speed in moving.items() if speed == "slow"}
        try:
            rise, sign = _rise(response, used, path, budget)
        except Undefined as error:
            doubt = doubt or f"This {error} as the variables grow."
            continue
        except NoValue:
            continue
        # On a slow variable, even `log n + 100` has not settled; its logarithms are judged where it is fast.
        mixed = 0 < len(slow) < len(moving)
        lenient = bool(slow) and slow <= seen_fast and not mixed
        drift = abs(rise - key)
        if drift > (_MOVING_AS_A_POWER if lenient or mixed else _MOVING):
            return "different", ""
        if sign < 0 and len(moving) == len(used) == 1:
            return "different", ""
        if sign < 0 or (drift > _SETTLED and not lenient):
            doubt = doubt or "It is not clear whether this has the same order as the key."
        compared |= set(moving)
        seen_fast |= set(moving) if len(moving) == 1 and not slow else set()
    if len(compared) < len(used) and not doubt:
        if same_up_to("factor", response, reference, variables, budget)[0] == "same":
            return "same", ""
        doubt = "This grows too fast, or is too close to zero, to be compared with the key."
    return ("undecided", doubt) if doubt else ("same", "")
