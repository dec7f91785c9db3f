"""Names, separators and signs that change what a collection says."""

from fractions import Fraction

import pytest

from ltgrade import answers
from ltgrade.answers import Spec, Unreadable

WEIGHTS = Spec("list", names=("w", "b"))
SIGNS = Spec("labelling", names=("A", "B", "C"))


@pytest.mark.parametrize(
    ("text", "spec", "value"),
    [
        ("(w, b) = (1, 2)", WEIGHTS, (1, 2)),
        ("(A, B, C) = (+, +, -)", SIGNS, (1, 1, -1)),
        ("1{,}5, 2{,}5", Spec("list"), (Fraction(3, 2), Fraction(5, 2))),
        ("1{,}200,3", Spec("list", of="integer"), (1200, 3)),
        (r"\min(1{,}000, 50)", Spec("integer"), 50),
        ("3-1, 5", Spec("set", of="integer"), (2, 5)),
        ("y = 3, x = 2", Spec("points"), ((2, 3),)),
        ("(x, y) = (2, 3)", Spec("points"), ((2, 3),)),
        ("C(0, 1), D: (2, 3)", Spec("points"), ((0, 1), (2, 3))),
        ("x1 = (0, 1)^T, x2 = (2, 3)^T", Spec("points"), ((0, 1), (2, 3))),
        ("1 2", Spec("set", of="name", names=("1", "2", "12")), ("1", "2")),
        ("d = none", Spec("integer", allow_none=True), None),
    ],
)
def test_what_is_read(text, spec, value):
    assert answers.read(text, spec).value == value


@pytest.mark.parametrize(
    ("text", "spec", "words"),
    [
        ("(b, w) = (1, 2)", WEIGHTS, "in the order w, b"),
        ("(C, B, A) = (+, +, -)", SIGNS, "in the order A, B, C"),
        ("(y, x) = (2, 3)", Spec("points"), "in the order x, y"),
        ("x = (0, 2), y = (1, 3)", Spec("points"), "which numbers make a point"),
        (r"\binom{0}{1}, \binom{2}{3}", Spec("points"), "which numbers make a point"),
        ("1-3, 5", Spec("set", of="integer"), "a range or a difference"),
        ("A B", Spec("set", of="name", names=("A", "B", "AB")), "one name or several"),
    ],
)
def test_what_could_say_something_else_is_unreadable(text, spec, words):
    with pytest.raises(Unreadable, match=words):
        answers.read(text, spec)


def test_an_exact_list_is_typeset_without_decimals_beside_it():
    shown = answers.typeset((Fraction(2, 27), 3), Spec("list", rtol=Fraction(0)))
    assert shown == r"$\frac{2}{27}$, $3$"


def test_a_forbidden_sign_is_not_recommended():
    assert "type * / and brackets" in answers.describe(Spec("expression", forbid=("**",)))
