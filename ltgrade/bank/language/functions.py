"""The functions and constants that every expression sees."""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, partial, reduce
from string import ascii_uppercase
from typing import Any

from ltgrade import theory
from ltgrade.bank.language import display, statements
from ltgrade.bank.language.limits import MAX_ITEMS, LanguageError, check_bits, check_items, spend
from ltgrade.bank.language.operators import comparable, divide, multiply, tidy, whole
from ltgrade.theory.numbers import real

Key = Callable[[Any], Any]
_ABSENT = object()


def _listed(items: Iterable[Any]) -> list[Any]:
    result = list(itertools.islice(items, MAX_ITEMS + 1))
    check_items(len(result))
    spend(len(result))
    return result


def _ordering(key: Key | None) -> Key:
    return comparable if key is None else lambda item: comparable(key(item))


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*items: Any, key: Key | None = None, default: Any = _ABSENT) -> Any:
        pool = list(items[0] if len(items) == 1 else items)
        return default if not pool and default is not _ABSENT else pick(pool, key=_ordering(key))

    return extreme


def _position_of(pick: Callable[..., int]) -> Callable[[Iterable[Any]], int]:
    def position(items: Iterable[Any]) -> int:
        pool = comparable(list(items))
        return pick(range(len(pool)), key=pool.__getitem__)

    return position


def _factorial(n: Any) -> int:
    check_bits(whole(n))
    check_bits(math.lgamma(max(whole(n), 0) + 1) / math.log(2))
    return math.factorial(whole(n))


def _binomial(n: Any, k: Any) -> int:
    n, k = whole(n), whole(k)
    if not 0 <= k <= n:
        return 0
    check_bits(min(n, min(k, n - k) * n.bit_length()) * 16)  # math.comb is slow long before it is large
    return math.comb(n, k)


def _mean(items: Iterable[Any]) -> Any:
    pool = list(items)
    return divide(sum(pool), len(pool))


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
    for item in items:
        key = comparable(item)
        # Equal irrationals can be written differently, so they are compared and not hashed.
        if any(isinstance(part, real.Real) for part in (key if isinstance(key, tuple) else (key,))):
            key = next((seen for seen in irrational if seen == key), key)
            irrational.append(key)
        kept.setdefault(key, item)
    return list(kept.values())


def _apart(key: Any, *others: Any, by: Any = Fraction(1, 50)) -> bool:
    """Whether each of the others differs from `key` by more than the share `by` of it."""
    return all(abs(other - key) > by * abs(key) for other in others)


def _product(*pools: Iterable[Any], repeat: int = 1) -> list[Any]:
    check_items(whole(repeat) * len(pools))
    return _listed(itertools.product(*pools, repeat=whole(repeat)))


def _dot(left: Sequence[Any], right: Sequence[Any]) -> Any:
    return sum(a * b for a, b in zip(left, right, strict=True))


def _logarithm(value: Any, base: Any = None) -> Any:
    return real.ln(value) if base is None else divide(real.ln(value), real.ln(base))


_NUMBERS: dict[str, Any] = {
    "abs": abs,
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda items: sum(items),
    "prod": lambda items: reduce(multiply, items, 1),
    "mean": _mean,
    "round": lambda value, places=0: display.rounded(value, whole(places)),
    "ceil": math.ceil,
    "floor": math.floor,
    "int": lambda value: math.floor(value) if value >= 0 else math.ceil(value),
    "sign": lambda value: (value > 0) - (value < 0),
    "gcd": lambda *values: math.gcd(*map(whole, values)),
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
    "len": lambda items: len(list(items)),
    "range": lambda *ends: _listed(range(*map(whole, ends))),
    "list": _listed,
    "tuple": lambda items: tuple(items),
    "sorted": lambda items, key=None, reverse=False: sorted(items, key=_ordering(key), reverse=reverse),
    "reversed": lambda items: list(items)[::-1],
    "zip": lambda *pools: _listed(zip(*pools, strict=False)),
    "enumerate": lambda items, start=0: _listed(enumerate(items, start)),
    "all": all,
    "any": any,
    "distinct": _distinct,
    "count": lambda items, item: comparable(list(items)).count(comparable(item)),
    "index": _index,
    "first": _first,
    "argmin": _position_of(min),
    "argmax": _position_of(max),
    "flatten": lambda lists: _listed(itertools.chain.from_iterable(lists)),
    "product": _product,
    "combinations": lambda items, k: _listed(itertools.combinations(items, whole(k))),
    "permutations": lambda items, k=None: _listed(itertools.permutations(items, k)),
    "dot": _dot,
    "letters": lambda count: list(ascii_uppercase[: whole(count)]),
}
_FORMATS = ("fixed", "sig", "frac", "percent", "signs", "join", "listing", "linear", "plural", "table")
_STATEMENTS = {name: getattr(statements, name) for name in ("stated", "filled", "altered", "least_whole")}
_DISPLAY: dict[str, Any] = {"str": display.displayed, **{name: getattr(display, name) for name in _FORMATS}}


@cache
def standard_names() -> dict[str, Any]:
    core = {name: getattr(theory, name) for name in theory.__all__}
    usable = {name: value for name, value in core.items() if not isinstance(value, type)}
    return {**usable, **_NUMBERS, **_LISTS, **_DISPLAY, **_STATEMENTS}


def names_for_log(base: str) -> dict[str, Any]:
    """What replaces standard names in a problem whose `log` is to this base."""
    if base in ("", "e"):
        return {}
    usual = int(base)
    return {
        "log": lambda value, base=usual: _logarithm(value, base),
        "stated": partial(statements.stated, log_base=base),
    }
