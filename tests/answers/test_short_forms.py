import re
from fractions import Fraction

import pytest

from ltgrade import answers, judge
from ltgrade.answers import Spec, Unreadable
from ltgrade.answers.answer_file.hints import find_hint
from tests.answers.examples import M

LETTERS = Spec("set", of="name", names=tuple("ABCDE"))
PETS = Spec("list", of="integer", names=("cat", "dog"))
CUBE = Spec("points", dimension=3)


@pytest.mark.parametrize(
    ("text", "spec", "value"),
    [
        ("ACD", LETTERS, ("A", "C", "D")),
        ("{acd}", LETTERS, ("A", "C", "D")),
        ("CAB", Spec("list", of="name", names=tuple("ABC")), ("C", "A", "B")),
        ("AB", Spec("set", of="name", names=("A", "B", "AB")), ("AB",)),
        ("011011, 011110", Spec("points", dimension=6), ((0, 1, 1, 0, 1, 1), (0, 1, 1, 1, 1, 0))),
        ("{110 and 001}", CUBE, ((1, 1, 0), (0, 0, 1))),
        ("(110), (001)", CUBE, ((1, 1, 0), (0, 0, 1))),
        ("x = 101", CUBE, ((1, 0, 1),)),
        ("100 010 001", CUBE, ((1, 0, 0), (0, 1, 0), (0, 0, 1))),
        ("100, 110, 101", Spec("points", dimension=3, size=3), ((1, 0, 0), (1, 1, 0), (1, 0, 1))),
        ("100, 110, 101", Spec("points", dimension=3, size=1), ((100, 110, 101),)),
        ("(100, 110, 101)", CUBE, ((100, 110, 101),)),
        ("10, 11", Spec("points"), ((10, 11),)),
        ("10, 11", Spec("points", dimension=1), (10, 11)),
        ("cat 6, dog 8", PETS, (6, 8)),
        ("Dog 2 + 6; cat -6", PETS, (-6, 8)),
        ("dog: 8, cat: 6", PETS, (6, 8)),
        ("dog 8\ncat 6", PETS, (6, 8)),
        ("barn owl 2, h_1 3", Spec("list", names=("h1", "barn owl")), (3, 2)),
        (r"{}^7\!/_8", Spec("number"), Fraction(7, 8)),
    ],
)
def test_a_short_form_is_read(text, spec, value):
    assert answers.read(text, spec).value == value


@pytest.mark.parametrize(
    ("text", "spec", "words"),
    [
        ("bad", LETTERS, "not one of the names"),
        ("ACF", LETTERS, "not one of the names"),
        ("AAC", LETTERS, "not one of the names"),
        ("no", Spec("set", of="name", names=tuple("mnop")), "not one of the names"),
        ("011, 0111", CUBE, "has 4 digits, but a point has 3"),
        ("100, 110, 101", CUBE, "one point or several"),
        ("01, 10", Spec("points"), "one point or several"),
        ("011, 011", CUBE, "given twice"),
        ("10", Spec("points", size=1), "has 1 coordinate"),
        ("cat - 6, dog - 8", PETS, "may be a minus"),
        ("cat 6, fox 8", PETS, "cat"),
        ("cat 6, cat 8", PETS, "cat"),
        ("dog 8, 6", PETS, "dog"),
        ("dog: 8, 6", PETS, "dog"),
        ("cat 6 or 7, dog 8", PETS, "or"),
        (r"2{}^1/_2", Spec("number"), "side by side"),
        (r"{}^7/_16", Spec("number"), "side by side"),
    ],
)
def test_a_doubtful_short_form_is_unreadable(text, spec, words):
    with pytest.raises(Unreadable, match=words):
        answers.read(text, spec)


def test_both_readings_of_an_ambiguous_answer_can_be_typed_back():
    ranges = {"B": [1, 2], "R": [1, 2]}
    readings = re.findall("`(.*?)`", judge("sqrt(4B^2R^2)+1", "2*B*R+1", "expression", ranges).message)[:2]
    assert [judge(text, "2*B*R+1", "expression", ranges).status for text in readings] == [
        "incorrect",
        "correct",
    ]


@pytest.mark.parametrize("dimension", [1, 2, 6])
@pytest.mark.parametrize("size", [None, 1, 3])
def test_a_description_of_points_does_not_open_like_a_mark(size, dimension):
    assert answers.describe(Spec("points", size=size, dimension=dimension)).startswith("the exact ")


def test_the_description_of_an_integer_leaves_room_for_infinity():
    assert answers.describe(Spec("integer")) == "an integer"


@pytest.mark.parametrize("sign", "*/^")
def test_a_forbidden_sign_is_not_recommended(sign):
    advice = answers.describe(Spec("expression", variables=(M,), forbid=(sign,))).partition("; type")[2]
    assert set(advice) & set("*/^") == set("*/^") - {sign}


@pytest.mark.parametrize(
    ("hint", "spec"),
    [
        ("(an integer)", Spec("integer")),
        ("(points; exactly 1; dimension 6)", Spec("points", size=1, dimension=6)),
        ("(a number; within 0%)", Spec("number", rtol=Fraction(0))),
    ],
)
def test_hints_in_files_already_given_out_still_read(hint, spec):
    assert find_hint(f"1a Which? {hint}") == (spec, "")
