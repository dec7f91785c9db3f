"""Points, counts, lists and quotations in messages."""

from collections.abc import Sequence
from fractions import Fraction


def format_points(points: Fraction | int, places: int = 2) -> str:
    """Writes points rounded half away from zero, without trailing zeros: 1.5, 2, 0.67."""
    units = (2 * abs(points.numerator) * 10**places + points.denominator) // (2 * points.denominator)
    whole, rest = divmod(units, 10**places)
    sign = "-" if points.numerator < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}d}".rstrip("0").rstrip(".")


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
