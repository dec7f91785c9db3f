"""The functions and constants that every expression sees."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, partial, reduce
from string import ascii_uppercase
from typing import Any

from ltgrade import theory
from ltgrade.bank.language import display, statements
from ltgrade.bank.language.limits import LanguageError, check_bits, check_items, metered, pooled
from ltgrade.bank.language.operators import (
    add,
    comparable,
    divide,
    floor,
    multiply,
    negate,
    subtract,
    tidy,
    whole,
)
from ltgrade.support.work import product_steps, quotient_steps, spend
from ltgrade.theory.numbers import real

Key = Callable[[Any], Any]
_ABSENT = object()
_BATCH_STEPS = 10_000


def _listed(items: Iterable[Any], steps: int = 1) -> list[Any]:
    """`steps` is what each item costs; they are paid for as they are made."""
    result: list[Any] = []
    remaining = iter(items)
    while batch := list(itertools.islice(remaining, max(1, _BATCH_STEPS // steps))):
        result += batch
        check_items(len(result))
        spend(len(batch) * steps)
    return result


def _range(*ends: Any) -> list[int]:
    numbers = range(*map(whole, ends))
    return _listed(numbers, 1 + max(numbers.start.bit_length(), numbers.stop.bit_length()) // 256)


def _tuples(rows: Iterable[Any], width: int) -> list[Any]:
    return _listed(rows, 1 + max(width, 0) // 4)


def _sum(items: Iterable[Any]) -> Any:
    pool = pooled(items)
    if set(map(type, pool)) <= {int, bool}:
        spend(len(pool) * (max(map(int.bit_length, pool), default=0) // 2048))
        return sum(pool)
    return reduce(add, pool, 0)


def _sorted(items: Iterable[Any], key: Key | None = None, reverse: bool = False) -> list[Any]:
    pool = pooled(items)
    keys = list(map(_ordering(key), pool))
    # Only ints and strings are compared without Python's own code.
    is_quick = set(map(type, keys)) <= {int, str}
    for _ in range(0 if is_quick else 2 * len(pool).bit_length()):
        comparable(keys)
    return [pool[index] for index in sorted(range(len(pool)), key=keys.__getitem__, reverse=reverse)]


def _paid_for(items: Iterable[Any]) -> Iterable[Any]:
    """A loop pays for each item as it makes it, and may be left early."""
    return items if isinstance(items, Iterator) else pooled(items)


def _absolute(value: Any) -> Any:
    return negate(value) if value < 0 else value


def _gcd(*values: Any) -> int:
    divisor = 0
    for value in map(whole, values):
        spend(1 + quotient_steps(divisor.bit_length(), value.bit_length()))
        divisor = math.gcd(divisor, value)
    return divisor


def _ordering(key: Key | None) -> Key:
    return comparable if key is None else lambda item: comparable(key(item))


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*items: Any, key: Key | None = None, default: Any = _ABSENT) -> Any:
        pool = pooled(items[0] if len(items) == 1 else items)
        return default if not pool and default is not _ABSENT else pick(pool, key=_ordering(key))

    return extreme


def _position_of(pick: Callable[..., int]) -> Callable[[Iterable[Any]], int]:
    def position(items: Iterable[Any]) -> int:
        pool = comparable(list(items))
        return pick(range(len(pool)), key=pool.__getitem__)

    return position


def _factorial(n: Any) -> int:
    check_bits(whole(n))
    check_bits(bits := int(math.lgamma(max(whole(n), 0) + 1) / math.log(2)))
    spend(product_steps(bits, bits))
    return math.factorial(whole(n))


def _binomial(n: Any, k: Any) -> int:
    n, k = whole(n), whole(k)
    if not 0 <= k <= n:
        return 0
    check_bits(min(n, min(k, n - k) * n.bit_length()) * 16)  # math.comb is slow long before it is large
    bits = min(n, min(k, n - k) * n.bit_length())
    spend(4 * quotient_steps(bits, bits) + min(k, n - k) // 8)
    return math.comb(n, k)


def _mean(items: Iterable[Any]) -> Any:
    pool = pooled(items)
    return divide(_sum(pool), len(pool))


def _first(items: Iterable[Any], default: Any = _ABSENT) -> Any:
    if (found := next(iter(items), default)) is _ABSENT:
        raise LanguageError("`first` found no item")
    return found


def _index(items: Iterable[Any], item: Any) -> int:
    pool = comparable(list(items))
    if comparable(item) not in pool:
        raise LanguageError(f"{display.displayed(item)} is not in the list")
    return int(pool.index(comparable(item)))


def _distinct(items: Iterable[Any]) -> list[Any]:
    """The items without repeats, in order of first appearance."""
    kept: dict[Any, Any] = {}
    irrational: list[Any] = []
    for item in pooled(items):
        spend()
        key = comparable(item)
        # Equal irrationals can be written differently, so they are compared and not hashed.
        if any(isinstance(part, real.Real) for part in (key if isinstance(key, tuple) else (key,))):
            spend(5 * len(irrational))
            key = next((seen for seen in irrational if seen == key), key)
            irrational.append(key)
        kept.setdefault(key, item)
    return list(kept.values())


def _apart(key: Any, *others: Any, by: Any = Fraction(1, 50)) -> bool:
    """Whether each of the others differs from `key` by more than the share `by` of it."""
    return all(abs(subtract(other, key)) > multiply(by, abs(key)) for other in others)


def _product(*pools: Iterable[Any], repeat: int = 1) -> list[Any]:
    check_items(whole(repeat) * len(pools))
    return _tuples(itertools.product(*map(pooled, pools), repeat=whole(repeat)), whole(repeat) * len(pools))


def _dot(left: Sequence[Any], right: Sequence[Any]) -> Any:
    return _sum(itertools.starmap(multiply, zip(left, right, strict=True)))


def _combinations(items: Iterable[Any], k: Any) -> list[Any]:
    check_items(whole(k))
    return _tuples(itertools.combinations(pooled(items), whole(k)), whole(k))


def _permutations(items: Iterable[Any], k: Any = None) -> list[Any]:
    pool = pooled(items)
    check_items(width := len(pool) if k is None else whole(k))
    return _tuples(itertools.permutations(pool, width), width)


def _logarithm(value: Any, base: Any = None) -> Any:
    return real.ln(value) if base is None else divide(real.ln(value), real.ln(base))


_NUMBERS: dict[str, Any] = {
    "abs": _absolute,
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": _sum,
    "prod": lambda items: reduce(multiply, items, 1),
    "mean": _mean,
    "round": lambda value, places=0: display.rounded(value, whole(places)),
    "ceil": lambda value: -floor(negate(value)) if type(value) is Fraction else math.ceil(value),
    "floor": floor,
    "int": lambda value: floor(value) if value >= 0 else -floor(negate(value)),
    "sign": lambda value: (value > 0) - (value < 0),
    "gcd": _gcd,
    "binomial": _binomial,
    "comb": _binomial,
    "factorial": _factorial,
    "numerator": lambda value: Fraction(value).numerator,
    "denominator": lambda value: Fraction(value).denominator,
    "is_integer": lambda value: isinstance(tidy(value), int),
    "apart": _apart,
    "log": _logarithm,
    "inf": math.inf,
    "true": True,
    "false": False,
    "yes": True,
    "no": False,
    **{name: getattr(real, name) for name in ("ln", "log2", "log10", "exp", "sqrt", "e", "pi")},
}
_LISTS: dict[str, Any] = {
    "len": lambda items: len(items),
    "range": _range,
    "list": _listed,
    "tuple": lambda items: tuple(pooled(items)),
    "sorted": _sorted,
    "reversed": lambda items: pooled(items)[::-1],
    "zip": lambda *pools: _tuples(zip(*pools, strict=False), len(pools)),
    "enumerate": lambda items, start=0: _listed(
        enumerate(items, start), 1 + whole(start).bit_length() // 256
    ),
    "all": lambda items: all(_paid_for(items)),
    "any": lambda items: any(_paid_for(items)),
    "distinct": _distinct,
    "count": lambda items, item: comparable(list(items)).count(comparable(item)),
    "index": _index,
    "first": _first,
    "argmin": _position_of(min),
    "argmax": _position_of(max),
    "flatten": lambda lists: _listed(itertools.chain.from_iterable(pooled(lists))),
    "product": _product,
    "combinations": _combinations,
    "permutations": _permutations,
    "dot": _dot,
    "letters": lambda count: list(ascii_uppercase[: whole(count)]),
}
_FORMATS = (
    "fixed",
    "sig",
    "frac",
    "percent",
    "signs",
    "join",
    "listing",
    "linear",
    "plural",
    "table",
    "matrix",
)
_STATEMENTS = {name: getattr(statements, name) for name in ("stated", "filled", "altered", "least_whole")}
_DISPLAY: dict[str, Any] = {"str": display.displayed, **{name: getattr(display, name) for name in _FORMATS}}


@cache
def standard_names() -> dict[str, Any]:
    core = {name: getattr(theory, name) for name in theory.__all__}
    usable = {name: value for name, value in core.items() if not isinstance(value, type)}
    counted = {name: metered(value) if callable(value) else value for name, value in usable.items()}
    return {**counted, **_NUMBERS, **_LISTS, **_DISPLAY, **_STATEMENTS}


def names_for_log(base: str) -> dict[str, Any]:
    """What replaces standard names in a problem whose `log` is to this base."""
    if base in ("", "e"):
        return {}
    usual = int(base)
    return {
        "log": lambda value, base=usual: _logarithm(value, base),
        "stated": partial(statements.stated, log_base=base),
    }
