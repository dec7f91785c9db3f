import random
from fractions import Fraction

from ltgrade.support.sums import exact_sum


def test_it_is_the_sum():
    chance = random.Random(0)
    for size in list(range(30)) * 5:
        terms = [Fraction(chance.randint(-9, 9), chance.choice([1, 1, 2, 3, 7])) for _ in range(size)]
        assert exact_sum([*terms, 2]) == sum(terms) + 2
    assert exact_sum([]) == 0
