"""How points are written for people."""

from fractions import Fraction


def format_points(points: Fraction | int, places: int = 2) -> str:
    """Rounded half away from zero, without trailing zeros: 1.5, 2, 0.67."""
    units = int(abs(points) * 10**places + Fraction(1, 2))
    whole, rest = divmod(units, 10**places)
    sign = "-" if points < 0 and units else ""
    return f"{sign}{whole}.{rest:0{places}d}".rstrip("0").rstrip(".")
