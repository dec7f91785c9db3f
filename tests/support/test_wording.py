from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from ltgrade.support.resources import data_folder
from ltgrade.support.wording import format_fixed, format_percent, format_points


@pytest.mark.parametrize(
    ("share", "shown"),
    [
        (0.725, "73%"),
        (0.675, "68%"),
        (0.285, "29%"),
        (Fraction(1, 8), "13%"),
        (-0.125, "-13%"),
        (0.999, "99%"),
        (0.001, "1%"),
        (0, "0%"),
        (sum([0.1] * 10), "100%"),
    ],
)
def test_percentages(share, shown):
    assert format_percent(share) == shown


def test_floats_and_fractions_round_as_decimals_do_by_hand():
    for thousandths in range(-2000, 2001, 5):
        expected = str((Decimal(thousandths) / 1000).quantize(Decimal("0.01"), ROUND_HALF_UP))
        assert format_fixed(thousandths / 1000, 2) == format_fixed(Fraction(thousandths, 1000), 2) == expected


def test_points_lose_only_the_zeros_after_the_point():
    shown = [format_points(100), format_points(Fraction(199, 2), 0), format_points(Fraction(-1, 1000))]
    assert shown == ["100", "100", "0"]


def test_no_page_rounds_a_percentage_by_itself():
    for path in data_folder("templates").rglob("*.*"):
        if path.suffix in (".html", ".js"):
            text = path.read_text(encoding="utf-8")
            assert "| round | int" not in text and "toFixed(" not in text, path
