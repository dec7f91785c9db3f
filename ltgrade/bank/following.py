"""When a wrong answer is worth following: `1a: 1`, or a friend's 1a, must not earn a free 1b.

Follow-through needs a sign of the student's own numbers. Either an earlier answer shows them, being right
or a slip away from its key, or the later step does, by failing on other students' papers.
"""

import math
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product
from numbers import Real
from typing import Any

from ltgrade import answers
from ltgrade.bank.candidates import candidates
from ltgrade.bank.judging import judge_in
from ltgrade.bank.language.compiler import Scope
from ltgrade.bank.language.expression import EvaluationError, Expression
from ltgrade.bank.language.operators import comparable
from ltgrade.bank.language.scopes import LazyScope
from ltgrade.bank.problem import Part, Problem
from ltgrade.bank.variant import Variant
from ltgrade.support.errors import InputError

# The seed and the count decide grades: changing either may move a mark between right and review.
_OTHERS_SEED, _OTHERS = "other papers", 18
_LARGEST_SHARE_OF_OTHERS = Fraction(1, 3)
_NEAR = 0.05
_FACTORS = (2, 10, 100)
_OPERATIONS = (operator.add, operator.sub, operator.mul, operator.truediv, math.pow)
_CONSTANT = re.compile(r"\b[0-9]+(?:\.[0-9]+)?\b")


def scope_with(variant: Variant, own: Mapping[str, Any]) -> Scope:
    """The keys, with `own` answers in their place and whatever depends on them computed anew."""
    if not own:
        return variant.keys

    def key(name: str) -> Any:
        if own.keys().isdisjoint(variant.depends_on(name)):
            return variant.keys[name]
        return variant.as_value(name, variant.reference_in(name, scope))

    scope = LazyScope({**variant.values, **own}, key)
    for part in variant.problem.parts:
        if part.name not in own:
            scope.pop(part.name, None)  # a `let` of the part's name holds the true key
    return scope


def is_trivial(value: Any, key: Any) -> bool:
    """Whether `value`, given in place of `key`, spares the student the later work."""
    if value is None:
        return True
    if isinstance(value, Real):
        has_other_sign = isinstance(key, Real) and key != 0 and (value < 0) != (key < 0)
        return bool(value in (0, 1, -1, math.inf, -math.inf) or has_other_sign)
    if isinstance(value, tuple):
        is_much_shorter = isinstance(key, tuple) and 2 * len(value) < len(key)
        all_equal = len(value) > 1 and all(item == value[0] for item in value)
        return not value or is_much_shorter or all_equal or _are_units(value, key)
    if hasattr(value, "names") and hasattr(key, "names"):
        return not set(key.names) <= set(value.names) or 2 * len(value.source) < len(key.source)
    return False


def _are_units(items: tuple[Any, ...], key: Any) -> bool:
    def only_units(values: Any) -> bool:
        return isinstance(values, tuple) and all(item in (0, 1, -1) for item in values)

    return only_units(items) and not only_units(key)


def makes_trivial(own_key: Any, true_key: Any, earlier: Iterable[Any]) -> bool:
    """Whether the key that follows from the `earlier` answers can be written down without work."""
    if comparable(own_key) in [comparable(value) for value in earlier]:
        return True
    if isinstance(own_key, Real):
        return own_key in (0, 1, math.inf, -math.inf)
    return is_trivial(own_key, true_key)


def is_slip(value: Any, key: Any, ordered: bool) -> bool:
    """Whether one slip in working out `key` would explain `value`."""
    if isinstance(value, Real) and isinstance(key, Real):
        return _is_slip_of_number(value, key)
    if not (isinstance(value, tuple) and isinstance(key, tuple)):
        return False
    if not ordered:
        return 3 * sum(item in key for item in value) >= 2 * max(len(value), len(key))
    if len(value) != len(key):
        return False
    pairs = [(item, wanted) for item, wanted in zip(value, key, strict=True) if item != 0 or wanted != 0]
    is_half_right = 2 * sum(_agree(item, wanted) for item, wanted in pairs) >= len(pairs)
    is_reordered = all(sum(_agree(item, wanted) for item in value) == key.count(wanted) for wanted in key)
    return is_half_right or is_reordered or all(_agree(*pair) or is_slip(*pair, True) for pair in pairs)


def _agree(value: Any, key: Any, within: float = 0.005) -> bool:
    """Equal but for rounding."""
    with suppress(TypeError, ArithmeticError):
        return math.isclose(value, key, rel_tol=within)
    return bool(value == key)


def _is_slip_of_number(value: Any, key: Any) -> bool:
    if _agree(value, key, _NEAR):
        return True
    if isinstance(value, int) and isinstance(key, int) and (abs(value - key) == 1 or _is_typo(value, key)):
        return True
    with suppress(ArithmeticError):
        right = float(key)
        scaled = [right * factor**power for factor in _FACTORS for power in (1, -1)]
        slips = (*scaled, 1 - right, 1 / right, right**2, abs(right) ** 0.5)
        return any(_agree(value, slip) for slip in slips)
    return False


def _is_typo(value: int, key: int) -> bool:
    """One digit is wrong, or two have changed places. With two digits, any number might be that."""
    if not all(100 <= number < 10**100 for number in (value, key)) or len(str(value)) != len(str(key)):
        return False
    changed = [pair for pair in zip(str(value), str(key), strict=True) if pair[0] != pair[1]]
    return len(changed) == 1 or (len(changed) == 2 and changed[0] == changed[1][::-1])


def is_made_of_own_numbers(variant: Variant, part: Part, value: Any) -> bool:
    """Whether `value` is a wrong formula in this paper's numbers, as `3 * n` is for `3 ** n`."""
    constants = _CONSTANT.findall(part.answer.source) if isinstance(part.answer, Expression) else []

    def is_made_on(paper: Variant) -> bool:
        drawn = [number for number in paper.draws.values() if isinstance(number, Real)]
        if isinstance(value, tuple):
            return all(any(_agree(item, number) for number in drawn) for item in value)
        for first, second, operation in product(drawn, [*drawn, *constants], _OPERATIONS):
            for pair in ((first, second), (second, first)):
                with suppress(ArithmeticError, ValueError):
                    if _agree(value, operation(*map(float, pair))):
                        return True
        return False

    return is_made_on(variant) and not _is_common(is_made_on, _other_draws(variant.problem))


def suits_other_papers(variant: Variant, name: str, typed: Mapping[str, str], credit: Fraction) -> bool:
    """Whether part `name` earns `credit` from the same `typed` answers on papers that have other keys."""

    def differs(other: Variant) -> bool:
        with suppress(EvaluationError):
            return any(other.typed_key(part) != variant.typed_key(part) for part in typed)
        return False

    others, sheet = list(filter(differs, _other_draws(variant.problem))), tuple(typed.items())
    return _is_common(lambda other: _credit_by_following(other, name, sheet) >= credit, others)


@lru_cache(maxsize=4096)  # a sheet that was passed round comes many times
def _credit_by_following(variant: Variant, name: str, sheet: tuple[tuple[str, str], ...]) -> Fraction:
    try:
        readings = {part: answers.read(text, variant.spec(part)) for part, text in sheet}
        reading = readings.pop(name)
        earlier = {part: variant.as_value(part, read.value) for part, read in readings.items()}
        return judge_in(variant, variant.problem.part(name), reading, scope_with(variant, earlier)).credit
    except (EvaluationError, answers.BadReference, answers.Unreadable):
        return Fraction(0)  # the answers do not even fit that paper


def _is_common(holds: Callable[[Variant], bool], others: Sequence[Variant]) -> bool:
    enough = int(_LARGEST_SHARE_OF_OTHERS * len(others)) + 1
    seen = Counter[bool]()
    for other in others:
        seen[holds(other)] += 1
        if seen[True] == enough or seen[False] > len(others) - enough:
            break
    return seen[True] == enough


@lru_cache(maxsize=256)
def _other_draws(problem: Problem) -> list[Variant]:
    """The same for every student and every run, so that a grade never depends on who else handed in."""
    others: list[Variant] = []
    with suppress(InputError):  # a draw that nobody was given must not cost anyone a mark
        for _, other in islice(candidates(problem, _OTHERS_SEED, lambda _: None), _OTHERS):
            others.append(other)
    return others
