"""Points, counts, lists and quotations in messages."""

from collections.abc import Sequence
from fractions import Fraction


def format_fixed(value: Fraction | float, places: int) -> str:
    """The one rule for rounding a number that is shown: halves go away from zero, so 0.125 is 0.13."""
    if isinstance(value, float):
        value = Fraction(f"{value:.12g}")  # the float for 0.725 is a little under it
    units = (2 * abs(value.numerator) * 10**places + value.denominator) // (2 * value.denominator)
    whole, rest = divmod(units, 10**places)
    sign = "-" if value.numerator < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}d}" if places else f"{sign}{whole}"


def format_points(points: Fraction | int, places: int = 2) -> str:
    """Writes points without trailing zeros: 1.5, 2, 0.67."""
    text = format_fixed(points, places)
    return text.rstrip("0").rstrip(".") if places else text


def format_percent(share: Fraction | float, places: int = 0) -> str:
    """Writes 0.725 as 73%. It keeps 100% for all and 0% for none."""
    percent, step = 100 * Fraction(share), Fraction(1, 10**places)
    if 1e-9 < share < 1 - 1e-9:
        percent = min(max(percent, step), 100 - step)
    return format_fixed(float(percent), places) + "%"


def plural(count: int | Fraction, noun: str, nouns: str = "") -> str:
    """The count with its noun: "1 paper", "1,200 papers", "0.5 points"."""
    number = f"{count:,}" if isinstance(count, int) else format_points(count)
    return f"{number} {noun if count == 1 else nouns or noun + 's'}"


def first_few(names: Sequence[str], most: int = 5) -> str:
    """The first names and how many are left: "a, b, c and 4 more"."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def out_of(points: Fraction, worth: Fraction) -> str:
    return f"{format_points(points)} of {format_points(worth)}"
