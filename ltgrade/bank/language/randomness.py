"""Random draws as a keyed hash: the same on any machine and any version of Python."""

import hmac
import json
import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from ltgrade.bank.language.limits import LanguageError, check_items
from ltgrade.bank.language.operators import tidy, whole
from ltgrade.support.work import quotient_steps, spend

RANDOM_FUNCTIONS = ("integer", "decimal", "choice", "sample", "shuffled", "flip", "weighted")


def keyed_hash(key: str, *path: str | int) -> str:
    return hmac.digest(key.encode(), json.dumps(path).encode(), "sha256").hex()


class Stream:
    """The random numbers of one parameter: HMAC-SHA-256 of a counter, under a hash of the seed and a path."""

    def __init__(self, seed: str, *path: str | int) -> None:
        self._key = keyed_hash(seed, *path).encode()
        self._counter = 0

    def below(self, bound: int) -> int:
        # 128 spare bits put the bias of the remainder below 2^-128.
        blocks = (bound.bit_length() + 128 + 255) // 256
        spend(4 + 4 * blocks)
        data = b"".join(hmac.digest(self._key, b"%d" % (self._counter + n), "sha256") for n in range(blocks))
        self._counter += blocks
        return int.from_bytes(data, "big") % bound

    def integer(self, low: Any, high: Any) -> int:
        if whole(high) < whole(low):
            raise LanguageError(f"there is no integer from {low} to {high}")
        return whole(low) + self.below(whole(high) - whole(low) + 1)

    def decimal(self, low: Any, high: Any, step: Any) -> Any:
        if step <= 0:
            raise LanguageError("the step must be positive")
        return tidy(low + step * self.integer(0, math.floor(Fraction(high - low) / step)))

    def choice(self, items: Iterable[Any]) -> Any:
        return self.sample(items, 1)[0]

    def sample(self, items: Iterable[Any], k: Any) -> list[Any]:
        pool = list(items)
        spend(len(pool) // 16)
        if not 0 <= whole(k) <= len(pool):
            raise LanguageError(f"{k} cannot be drawn from {len(pool)} items")
        for position in range(whole(k)):
            other = position + self.below(len(pool) - position)
            pool[position], pool[other] = pool[other], pool[position]
        return pool[: whole(k)]

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        pool = list(items)
        check_items(len(pool))
        return self.sample(pool, len(pool))

    def flip(self, p: Any = Fraction(1, 2)) -> bool:
        if not 0 <= p <= 1:
            raise LanguageError("a chance lies from 0 to 1")
        return bool(self.below(p.denominator) < p.numerator)

    def weighted(self, items: Iterable[Any], weights: Iterable[Any]) -> Any:
        pairs = list(zip(items, weights, strict=True))
        if any(weight < 0 for _, weight in pairs) or not any(weight for _, weight in pairs):
            raise LanguageError("weights must not be negative, nor all zero")
        scale = 1
        for _, weight in pairs:
            spend(10 + 4 * quotient_steps(scale.bit_length(), weight.denominator.bit_length()))
            scale = math.lcm(scale, weight.denominator)
        ticket = self.below(int(sum(weight for _, weight in pairs) * scale))
        for item, weight in pairs[:-1]:
            if (ticket := ticket - weight * scale) < 0:
                return item
        return pairs[-1][0]
