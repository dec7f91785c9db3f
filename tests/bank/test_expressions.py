import math
import random
from fractions import Fraction

import pytest

from ltgrade.bank import values
from ltgrade.bank.language.expression import Names, parse_expression
from ltgrade.support.errors import InputError
from ltgrade.support.yaml_nodes import Place


def evaluate(source, **scope):
    return parse_expression(source, Place("p.yaml", 7), Names(frozenset(scope)))(scope)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("3 * 0.1", Fraction(3, 10)),
        ("1/20 == 0.05", True),
        ("-3 ** 2", -9),
        ("2 ** 3 ** 2", 512),
        ("2 ** -2", Fraction(1, 4)),
        ("ceil(0.07 * 100)", 7),
        ("8 ** (2/3)", 4),
        ("1e-3", Fraction(1, 1000)),
        ("0.1234567890123456789012 * 10**22", 1234567890123456789012),
        ("round(2.5)", 3),
        ("round(-0.125, 2)", Fraction(-13, 100)),
        ("7.5 // 2", 3),
        ("-7 % 3", 2),
        ("[(0, 1)] == ([0, 1],)", True),
        ("[1, 2] in [(1, 2)]", True),
        ("1 < 2 < 2", False),
        ("[x * y for x in range(3) for y in [1, 2] if x]", [1, 2, 2, 4]),
        ("[a + b for a, (b, _) in zip([1], [(2, 3)])]", [3]),
        ("[*[1, 2], 3][::-1]", [3, 2, 1]),
        ("[5, 6][4 / 4]", 6),
        ("{'a': 1}.a + {(1, 2): 5}[[1, 2]]", 6),
        ("max([(1, 9), (2, 0)], key=lambda p: p[1])", (1, 9)),
        ("first(1 / x for x in [2, 0])", Fraction(1, 2)),
        ("distinct([1, 2/2, sqrt(8), 2 * sqrt(2)])[2:]", []),
        ("argmin([3, 1, 1])", 1),
        ("binomial(10, 3) + factorial(4)", 144),
        ("apart(100, 103, 97) and not apart(100, 101)", True),
        (r"'\theta'", "\\theta"),
        ("finite_realizable_samples(4 * 3**9 + 1, 0.1, 0.05)", 143),
        ("finite_realizable_samples(2 ** 2 ** 20, 0.5, 0.5)", math.ceil(2 * (2**20 + 1) * math.log(2))),
    ],
)
def test_evaluates_exactly(source, expected):
    assert evaluate(source) == expected


def test_a_ceiling_of_a_logarithm_is_never_off_by_one():
    for k in range(1, 65):
        assert evaluate("[ceil(log(2**k, 2)), ceil(log2(2**k + 1))]", k=k) == [k, k + 1]


def test_a_value_may_take_a_functions_name():
    assert evaluate("mean([mean, 4])", mean=2) == 3


def test_arithmetic_agrees_with_fractions():
    rng = random.Random(1)
    for _ in range(300):
        a, b, c = (Fraction(rng.randint(1, 999), 100) for _ in range(3))
        assert evaluate(f"({float(a)} - {float(b)}) / {float(c)} ** 2 + {float(a)}") == (a - b) / c**2 + a


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("3 ^ 12", "write `**`"),
        ("integer(1, 5)", "belongs under `draw`"),
        ("epsilom", "Did you mean `epsilon`"),
        ("__import__('os')", "is not defined"),
        ("'a'.upper()", "no methods"),
        ("epsilon.__class__", "only a record has fields"),
        ("{1, 2}", "no sets"),
        ("f'{epsilon}'", "no f-strings"),
        ("(x := 1)", "not part of the language"),
        ("2 epsilon", "not an expression"),
        ("1 – epsilon", "typographic sign `–`"),
        ("1 / lambda", "reserved word"),
        ("1 / 0", "division by zero"),
        ("9 ** 9 ** 9", "bits"),
        ("1e999999999", "bits"),
        ("factorial(10**9)", "bits"),
        ("range(10**12)", "100,000 items"),
        ("[0] * 10**9", "100,000 items"),
        ("permutations(range(30))", "100,000 items"),
        ("sum(sum(range(9999)) for _ in range(9999))", "steps"),
        ("(lambda f: f(f))(lambda f: f(f))", "recursion"),
        ("-" * 300 + "1", "nested"),
        ("bernoulli_mle(0, 0)", "failed"),
    ],
    ids=lambda text: text[:30],
)
def test_refuses_with_place_and_cause(source, words):
    with pytest.raises(InputError) as refusal:
        evaluate(source, epsilon=1)
    assert str(refusal.value).startswith("p.yaml:7: ")
    assert words in str(refusal.value)


def test_values_survive_json():
    value = evaluate("[1/3, (2**20000, -inf), {(1, 2): None, 'a': True}, sqrt(2) / ln(3), frac(1/2), 'x']")
    restored = values.decode(values.encode(value))
    assert restored == value
    assert restored[4].latex == r"\frac{1}{2}"
