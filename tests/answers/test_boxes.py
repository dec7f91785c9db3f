import random
from fractions import Fraction

import pytest

from ltgrade.answers import Spec, Unreadable, kind_of, read
from ltgrade.answers.boxes import edited, joined, split

PAIR = Spec("list", names=("a", "b"))
VALUES = {
    "2": 2,
    "1,5": Fraction(3, 2),
    "-3/4": Fraction(-3, 4),
    "max(1,2)": 2,
    "1 + 2": 3,
    "0.5": Fraction(1, 2),
}


def test_each_box_is_read_as_its_own_item_or_its_gap_is_named():
    chance, spec = random.Random(1), Spec("list", names=("a", "b", "c"))
    for _ in range(300):
        boxes = chance.choices([*VALUES, ""], k=3)
        text = joined(boxes)
        assert split(text, 3) == boxes
        if all(boxes):
            assert read(text, spec).value == tuple(VALUES[box] for box in boxes)
        elif any(boxes):
            gaps = ", ".join(name for name, box in zip("abc", boxes, strict=True) if not box)
            with pytest.raises(Unreadable, match=f"^Still to fill in: {gaps}.$"):
                read(text, spec)


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        ("(8,12)", ["8", "12"]),
        ("1,5; 2", ["1,5", "2"]),
        ("none", ["none", ""]),
        ("?, 3", ["", "3"]),
        ("b = 2, a = 1", None),
        ("b 2, a 1", None),
        ("1, 2, 3", None),
        ("Beta(8, 12)", None),
        ("8 12", None),
    ],
)
def test_a_text_fills_the_boxes_only_if_they_say_the_same_and_comes_back_as_it_was(text, boxes):
    assert split(text, 2) == boxes
    assert edited(text, boxes or []) == text


def test_an_edit_replaces_the_text():
    assert (edited("(8,12)", ["8", "13"]), edited("(8,12)", ["", " "])) == ("8, 13", "")


@pytest.mark.parametrize(("settings", "left"), [({"names": ("A", "B", "C")}, "A, C"), ({"size": 3}, "1, 3")])
def test_a_half_clicked_labelling_is_told_what_is_left(settings, left):
    with pytest.raises(Unreadable, match=f"^Still to label: {left}.$"):
        read("? + ?", Spec("labelling", **settings))


def test_numbering_the_items_or_naming_the_unit_asks_for_the_same_answer():
    shape = kind_of(PAIR).shape
    assert shape(Spec("list", size=2)) == shape(Spec("list", size=2, names=("y1", "y2"), unit="minutes"))
    assert shape(PAIR) != shape(PAIR.replace(names=("b", "a")))
