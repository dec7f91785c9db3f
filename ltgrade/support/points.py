"""How points are written for people."""

from fractions import Fraction


def format_points(points: Fraction | int, places: int = 2) -> str:
    """Writes points rounded half away from zero, without trailing zeros: 1.5, 2, 0.67."""
    units = (2 * abs(points.numerator) * 10**places + points.denominator) // (2 * points.denominator)
    whole, rest = divmod(units, 10**places)
    sign = "-" if points.numerator < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}d}".rstrip("0").rstrip(".")
