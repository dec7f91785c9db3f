"""Which wrong answers are too trivial to follow through from: `1a: 1` must not earn a free 1b."""

import math
from collections.abc import Iterable
from numbers import Real
from typing import Any

from ltgrade.bank.language.operators import comparable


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
