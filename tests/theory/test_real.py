import copy
import decimal
import math
import numbers
import pickle
import random
import subprocess
import sys
from fractions import Fraction as F

import mpmath
import pytest

from ltgrade.theory.numbers.exact import TheoryError, rational
from ltgrade.theory.numbers.integers import exact_root, from_digits, to_digits
from ltgrade.theory.numbers.real import Real, divide, e, exp, ln, log2, log10, parse_real, pi, power, sqrt


@pytest.mark.parametrize(
    ("written", "value"),
    [
        (0.1, F(1, 10)),
        (1e-30, F(1, 10**30)),
        ("0.05", F(1, 20)),
        (" 3 / 5 ", F(3, 5)),
        ("−.5e2", -50),
        ("1.5/0.5", 3),
        (decimal.Decimal("0.3"), F(3, 10)),
        pytest.param("1" + "0" * 5000, 10**5000, id="long"),
    ],
)
def test_a_number_is_read_as_written(written, value):
    assert rational(written) == value


@pytest.mark.parametrize(
    "bad", ["", ".", "x", "1/0", "1/2/3", "1e999999999", math.inf, math.nan, None, True, pi]
)
def test_what_is_no_fraction_is_refused(bad):
    with pytest.raises(TheoryError):
        rational(bad)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("ln(8)/ln(2)", 3),
        ("ln(4)/ln(8)", F(2, 3)),
        ("sqrt(2)*sqrt(2)", 2),
        ("sqrt(2)*sqrt(8)/3", F(4, 3)),
        ("sqrt(10^40 + 1)*sqrt(10^40 + 1)", 10**40 + 1),
        ("(1 + sqrt(2))*(1 - sqrt(2))", -1),
        ("exp(ln(3))", 3),
        ("exp(2*ln(3) - ln(2))", F(9, 2)),
        ("ln(6) - ln(2) - ln(3)", 0),
        ("ln(e^7)", 7),
        ("2^log2(5)", 5),
        ("(8/27)^(-2/3)", F(9, 4)),
        ("(2^(1/3))^3", 2),
        ("log10(0.001)", -3),
        ("log2(sqrt(2))", F(1, 2)),
        ("sqrt(0.0625)", F(1, 4)),
        ("pi - pi", 0),
        ("-2^2 + 2^3^2 + 2^-1", F(1017, 2)),
        ("log2(2^(2^20))", 2**20),
        ("ln(2^(2^20))/ln(2)", 2**20),
        ("log2(sqrt(2^(2^20)))", 2**19),
    ],
)
def test_rational_values_come_back_rational(source, value):
    found = parse_real(source)
    assert type(found) is type(value)
    assert found == value


def test_logarithms_of_exact_powers_and_their_neighbours():
    for k in range(2, 300, 7):
        assert log2(2**k) == math.ceil(ln(2**k) / ln(2)) == log10(10**k) == k
        assert (math.ceil(log2(2**k + 1)), math.floor(log2(2**k - 1))) == (k + 1, k - 1)


def test_near_misses_are_not_taken_for_equal():
    ramanujan = exp(pi * sqrt(163))  # 262537412640768743.99999999999925...
    assert (math.floor(ramanujan), math.ceil(ramanujan)) == (262537412640768743, 262537412640768744)
    assert 1 + exp(-2000) > 1
    assert math.ceil(1 + exp(-2000)) == 2
    assert sqrt(10**600 + 1) != 10**300
    assert math.floor(1 / ln(1 + F(1, 10**100))) == 10**100
    assert isinstance(sqrt(2) * sqrt(2 + F(1, 10**80)), Real)


def test_beyond_the_precision_cap_nothing_is_guessed():
    with pytest.raises(TheoryError, match="32,768 bits"):
        math.ceil(1 + exp(-100_000))


def random_expression(rng, depth, context):
    """A number, built both exactly and in `decimal`, which shares no code with mpmath."""
    if depth == 0:
        above, below = rng.randint(1, 999), rng.randint(1, 99)
        return F(above, below), context.divide(above, below)
    x, dx = random_expression(rng, depth - 1, context)
    y, dy = random_expression(rng, rng.randrange(depth), context)
    size, dsize = abs(x) + 1, context.add(dx.copy_abs(), 1)
    return rng.choice(
        [
            lambda: (x + y, context.add(dx, dy)),
            lambda: (x - y, context.subtract(dx, dy)),
            lambda: (-x * y, context.multiply(dx.copy_negate(), dy)),
            lambda: (divide(y, size), context.divide(dy, dsize)),
            lambda: (ln(size), context.ln(dsize)),
            lambda: (log10(size), context.log10(dsize)),
            lambda: (sqrt(size), context.sqrt(dsize)),
            lambda: (exp(divide(x, size)), context.exp(context.divide(dx, dsize))),
            lambda: (power(x, 3), context.power(dx, 3)),
            lambda: (power(size, F(-2, 5)), context.power(dsize, decimal.Decimal("-0.4"))),
        ]
    )()


def test_random_expressions_agree_with_decimal_arithmetic():
    rng, context = random.Random(1), decimal.Context(prec=120)
    for _ in range(300):
        x, expected = random_expression(rng, 4, context)
        assert abs(round(x, 60) - F(expected)) <= F(1, 10**60)
        assert float(x) == float(expected)
        if isinstance(x, Real):
            assert (math.floor(x), math.ceil(x), int(x)) == (
                math.floor(expected),
                math.ceil(expected),
                int(expected),
            )
            low, high = x.enclosure(100)
            assert low - F(1, 10**100) < F(expected) < high + F(1, 10**100)  # decimal rounds too
            assert parse_real(x.source) == x


def test_it_behaves_as_a_number():
    x = sqrt(ln(40) / 2000)
    assert isinstance(x, numbers.Real) and not isinstance(x, float)
    assert x.source == "sqrt(ln(40)/2000)"
    assert pickle.loads(pickle.dumps(x)) == copy.deepcopy(x) == x
    assert len({sqrt(8), 2 * sqrt(2), sqrt(2) + sqrt(2), sqrt(3)}) == 2
    assert -math.inf < F(1, 25) < x < 0.05 < math.inf
    assert F(1, 25) != x != "x"
    assert 0.1 + x - x == F(1, 10)
    assert F(1, 3) ** log2(6) * 3 ** log2(6) == 1
    assert (7 // e, 7 % e, pi // 1, pi % 1) == (2, 7 - 2 * e, 3, pi - 3)
    assert (round(x, 3), round(-e), round(1000 * pi, -2)) == (F(43, 1000), -3, 3100)
    assert f"{x:.3f} {x:.1%} {pi:.25f}" == "0.043 4.3% 3.1415926535897932384626434"
    assert f"{exp(10**6):.4e}" == "3.0332e+434294"


def test_long_integers_are_written_and_read():
    assert ln(2**2**20).source == "1048576*ln(2)"
    assert ln(3**20_000 + 1).source == "ln(3^20000 + 1)"
    n = random.Random(2).getrandbits(40_000)
    assert to_digits(n) == str(decimal.Decimal(n))
    assert from_digits(to_digits(n)) == n
    assert parse_real(ln(n).source) == ln(n)


def test_exact_roots():
    rng = random.Random(3)
    for _ in range(200):
        root, degree = rng.getrandbits(rng.randint(2, 200)) + 2, rng.randint(2, 40)
        assert [exact_root(root**degree + step, degree) for step in (-1, 0, 1)] == [None, root, None]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("9^9^9", "too large"),
        ("exp(10^9)", "too large"),
        ("pi^(10^100)", "too large"),
        ("exp(-exp(100))", "too small"),
        ("1/(ln(4) - 2*ln(2))", "division by zero"),
        ("0^-1", "division by zero"),
        ("ln(1 - pi)", "positive"),
        ("sqrt(-1)", "negative"),
        ("(-8)^(1/3)", "whole powers"),
        ("2 3", "unexpected '3'"),
        ("ln(2", "unexpected end"),
        ("x", "unexpected 'x'"),
        pytest.param("(" * 5000, "nested", id="brackets"),
        pytest.param("pi" + "+1" * 300, "in a row", id="chain"),
    ],
)
def test_refusals(source, words):
    with pytest.raises(TheoryError, match=words):
        parse_real(source)


def test_the_deepest_number_can_be_compared_and_pickled():
    x = pi
    for _ in range(199):
        x = 1 - x if len(str(x)) % 2 else 2 / x
    assert pickle.loads(pickle.dumps(x)) == x


def test_global_precision_plays_no_part():
    with mpmath.workprec(5):
        assert round(ln(7), 12) == F("1.945910149055")
        assert mpmath.mp.prec == 5


def test_importing_the_core_loads_neither_sympy_nor_numpy():
    code = "import sys, ltgrade.theory; print(sorted({'sympy', 'numpy'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
