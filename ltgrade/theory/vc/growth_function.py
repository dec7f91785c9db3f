"""Growth functions, the VC dimension, and Sauer's lemma, which ties the two together."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import Any

from ltgrade.theory.families import find_family
from ltgrade.theory.families.base import binomial_sum, power_of_two
from ltgrade.theory.numbers.exact import Exact, TheoryError, brief, whole
from ltgrade.theory.numbers.examples import read_list

_POLYNOMIAL_GROWTH = {
    "positive_rays": "m + 1",
    "rays": "2*m",
    "intervals": "m*(m + 1)/2 + 1",
    "signed_intervals": "m^2 - m + 2",
    "discs": "(m^3 + 5*m + 6)/6",
}


def vc_dimension(family: str, **settings: Any) -> int | float:
    """The size of the largest set that the family shatters, or `math.inf` (Vapnik and Chervonenkis 1971).

    Tables, attribute conjunctions and grid boxes are searched exhaustively; the rest have formulas.
    """
    return find_family(family, settings).vc_dimension()


def break_point(family: str, **settings: Any) -> int | float:
    """The smallest m at which no m points are shattered: the VC dimension plus 1, or `math.inf`."""
    return vc_dimension(family, **settings) + 1


def growth(family: str, m: Exact, **settings: Any) -> int:
    """Π(m), the most labellings that the family realizes on any m points; Π(0) = 1.

    Always the exact value: where none is known (rectangles in the plane beyond 8 points), it is refused.
    """
    hypotheses, size = find_family(family, settings), whole(m, "m")
    return hypotheses.growth(size) if size else 1


def growth_formula(family: str) -> str:
    """Π(m) for m ≥ 1 as a formula in m, for positive rays, rays, intervals, signed intervals and discs."""
    if not isinstance(family, str) or family not in _POLYNOMIAL_GROWTH:
        raise TheoryError(f"only these families have a formula in m alone: {', '.join(_POLYNOMIAL_GROWTH)}")
    return _POLYNOMIAL_GROWTH[family]


def sauer_bound(vc: Exact, m: Exact) -> int:
    """Φ(vc, m) = C(m, 0) + ... + C(m, vc), which Π(m) never exceeds (Sauer 1972; Shelah 1972).

    It is 2^m for m ≤ vc, and so for an infinite `vc`.
    """
    size = whole(m, "m")
    return power_of_two(size) if vc == inf else binomial_sum(size, whole(vc, "vc"))


def least_vc_dimension(m: Exact, count: Exact) -> int:
    """The smallest VC dimension of a class that realizes `count` labellings on m points: Φ(vc, m) ≥ count."""
    size, wanted = whole(m, "m"), whole(count, "count", least=1)
    if (wanted - 1).bit_length() > size:
        raise TheoryError(f"{size} points have only 2^{size} labellings")
    enough = 1
    while binomial_sum(size, enough) < wanted:
        enough *= 2
    return bisect_left(range(enough), wanted, key=lambda vc: binomial_sum(size, vc))


def counting_vc_bound(size: Exact) -> int:
    """⌊log₂ size⌋ bounds the VC dimension of a finite class: shattering d points takes 2^d hypotheses."""
    return whole(size, "size", least=1).bit_length() - 1


def vc_range(facts: Sequence[Sequence[Any]]) -> tuple[int, int | float]:
    """The smallest and the largest VC dimension that the facts allow, on an infinite domain.

    A fact is ("some" or "every", m, shattered): ("every", 5, False) says that every set of 5 points fails to
    be shattered. A set that is shattered gives a lower bound; only "every" with False gives an upper bound.
    """
    low, high = 0, inf
    always, not_always = 0, inf
    for fact in read_list(facts, "facts"):
        if len(read_list(fact, "entries")) != 3 or fact[0] not in ("some", "every") or fact[2] not in (0, 1):
            raise TheoryError(f'a fact is ("some" or "every", a size, True or False), not {brief(fact)}')
        every, size = fact[0] == "every", whole(fact[1], "a set's size")
        if fact[2]:
            low, always = max(low, size), max(always, size if every else 0)
        else:
            high, not_always = min(high, size - 1 if every else inf), min(not_always, size)
    if low > high or always >= not_always:
        raise TheoryError("the facts contradict each other")
    return low, high
