"""Checks on the lists and names that the bounds and estimators take."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from ltgrade.support.work import quotient_steps, spend
from ltgrade.theory.numbers.exact import Exact, TheoryError, brief, height, rational, whole

Item = TypeVar("Item")

MAX_ITEMS = 100_000


def items(
    values: Sequence[Item], name: str, size: int | None = None, most: int = MAX_ITEMS
) -> Sequence[Item]:
    """Checks that the argument is a list that is not empty, and has `size` items if that is given."""
    if not isinstance(values, (list, tuple, range)):
        raise TheoryError(f"{name} must be a list, not {brief(values)}")
    if not values:
        raise TheoryError(f"{name} is empty")
    if values[most:]:
        raise TheoryError(f"{name} may have at most {most:,} items")
    if size is not None and len(values) != size:
        raise TheoryError(f"{name} must have {size} items, not {len(values)}")
    spend(2 * len(values))  # they are about to become fractions
    return values


def rationals(values: Sequence[Exact], name: str, size: int | None = None) -> list[Fraction]:
    numbers = [rational(value) for value in items(values, name, size)]
    # They will be added up, over a common denominator that can be far longer than any of theirs.
    bits = max(map(height, numbers)) + sum(n.bit_length() for n in {x.denominator for x in numbers})
    spend(len(numbers) * (3 + quotient_steps(bits, bits)))
    return numbers


def wholes(values: Sequence[Exact], name: str, least: int = 0) -> list[int]:
    return [whole(value, f"each item of {name}", least) for value in items(values, name)]


def distribution(weights: Sequence[Exact], name: str, size: int | None = None) -> list[Fraction]:
    chances = rationals(weights, name, size)
    if min(chances) < 0 or sum(chances) != 1:
        raise TheoryError(f"{name} must be probabilities that add up to 1")
    return chances


def look_up(table: dict[str, Item], key: str, name: str) -> Item:
    if not isinstance(key, str) or key not in table:
        raise TheoryError(f"{name} must be one of {', '.join(table)}, not {brief(key)}")
    return table[key]
