"""The decimals that ltgrade accepts for a key, as one range that a system can test."""

import math
from fractions import Fraction

from ltgrade.answers import kind_of
from ltgrade.answers.kinds.scalar import BOUND
from ltgrade.answers.notation.printing import decimal_exponent
from ltgrade.answers.numeric.arithmetic import Budget, magnitude
from ltgrade.answers.numeric.tolerance import ATOL, is_absolute, is_exact, is_rounded, last_place, rtol_of
from ltgrade.answers.numeric.values import approximation, tree_of, value_of
from ltgrade.answers.spec import Spec
from ltgrade.lms.quizzes.gaps import CannotMark, Span
from ltgrade.lms.quizzes.systems import QuizSystem
from ltgrade.theory.numbers.real import Number

_TEN = Fraction(10)
_MOST_BITS = 900  # a double holds about 1,000
_EDGE_PLACES = 6  # an edge is written to so many places beyond the last digit that is asked for
_FINEST_PLACE = -12  # some versions of Moodle add 1e-14 to every tolerance, however small the answer


def span_of(key: Number | float | None, spec: Spec, system: QuizSystem) -> Span:
    """The range of decimals that is right for an integer or a number. Raises `CannotMark`."""
    if key is None or isinstance(key, float):
        raise CannotMark(f"the key can be {'none' if key is None else 'infinite'}, which no number box takes")
    value = _as_fraction(key, system)
    if not kind_of(spec).may_be_rounded or is_exact(spec) or (value == 0 and not is_absolute(spec)):
        return _point(value, system)
    place = last_place(value, spec)
    if system.decimals is not None and place < -system.decimals:
        raise CannotMark(f"{system.name} rounds answers to {system.decimals} decimals, and this needs more")
    finest = max(_FINEST_PLACE, decimal_exponent(value or 1) + 1 - system.whole_digits)
    if place <= finest:
        raise CannotMark(f"the key is smaller or more precise than {system.name} can compare")
    step = _TEN ** max(finest, place - _EDGE_PLACES)
    unit = _TEN**place
    typical = math.floor(abs(value) / unit + Fraction(1, 2)) * unit * (1 if value > 0 else -1)
    return Span(-_upper_edge(-value, spec, step), _upper_edge(value, spec, step), typical)


def spans_of(key: Number | float | None, spec: Spec, system: QuizSystem) -> list[Span]:
    """The key's span, and for a bound also its value rounded to the safe side, if that lies apart."""
    span = span_of(key, spec, system)
    if not spec[BOUND] or span.low == span.high or key is None or isinstance(key, float):
        return [span]
    value = _as_fraction(key, system)
    unit = _TEN ** last_place(value, spec)
    safe = (math.ceil if spec[BOUND] == "upper" else math.floor)(value / unit) * unit
    is_apart = is_rounded(spec) and not span.low <= safe <= span.high
    return [span, Span(safe, safe, safe)] if is_apart else [span]


def _as_fraction(key: Number, system: QuizSystem) -> Fraction:
    try:
        value = value_of(tree_of(key), Budget())
        near = approximation(value) if abs(magnitude(value)) <= _MOST_BITS else None
    except ArithmeticError:
        near = None
    if not isinstance(near, int | Fraction):
        raise CannotMark(f"the key is beyond the numbers that {system.name} can compare")
    return Fraction(near)


def _point(value: Fraction, system: QuizSystem) -> Span:
    if abs(value) >= 10**system.whole_digits:
        raise CannotMark(f"the key can have over {system.whole_digits} digits, too many for {system.name}")
    places = min(system.whole_digits - 1 - decimal_exponent(value or 1), system.decimals or -_FINEST_PLACE)
    if (value * 10**places).denominator > 1:
        raise CannotMark(f"the answer must be exact, and {system.name} takes short decimals only")
    return Span(value, value, value)


def _upper_edge(key: Fraction, spec: Spec, step: Fraction) -> Fraction:
    """The largest multiple of `step` that is accepted."""
    if not is_rounded(spec):
        return (key + (spec[ATOL] or abs(key) * rtol_of(spec))) // step * step
    close = key + _TEN ** last_place(key, spec) / 2
    if last_place(close, spec) < last_place(key, spec):  # the digits of 0.999 are finer than those of 1.00
        close = max(-(_TEN ** decimal_exponent(key)), key + _TEN ** last_place(close, spec) / 2)
    # Spare digits are accepted too if they round to a right answer, but not from exactly halfway.
    grid = _TEN ** last_place(close, spec)
    rounded = close // grid * grid
    halfway = rounded + _TEN ** last_place(rounded + step, spec) / 2
    return max(close // step * step, (math.ceil(halfway / step) - 1) * step)


def between_integers(span: Span) -> list[Span]:
    """The span without the whole numbers in it."""
    gap = max(Fraction(1, 10**6), _TEN ** (decimal_exponent(span.typical or 1) + _FINEST_PLACE))
    wholes = range(math.floor(span.low), math.ceil(span.high))
    pieces = ((max(span.low, whole + gap), min(span.high, whole + 1 - gap)) for whole in wholes)
    return [Span(low, high, span.typical) for low, high in pieces if low <= high]


def decimal(value: Fraction) -> str:
    """All the digits of a terminating decimal, without an exponent."""
    places = value.denominator.bit_length()
    digits = str(abs(value.numerator) * 10**places // value.denominator).rjust(places + 1, "0")
    return "-" * (value < 0) + f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")
