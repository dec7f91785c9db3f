"""How values are shown, in prose and inside maths."""

import math
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import Any

from ltgrade.bank.language.limits import LanguageError, pooled
from ltgrade.support.work import power_steps, quotient_steps, spend, uncounted
from ltgrade.theory.numbers.real import Real as ExactReal

MAX_DIGITS = 40
MAX_PLACES = 6
SIGNIFICANT_DIGITS = 6
MAX_ROUNDING_DIGITS = 100
_TOO_LONG = 10**MAX_DIGITS
_PRIME = 2**61 - 1  # remainders by it rule out most powers before they are computed
_BAR_OUTSIDE_MATHS = re.compile(r"(\\.|\$(?:\\.|[^$\\])+\$)|\|")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Display(str):
    """A string as it stands in prose, with the LaTeX that stands for it inside maths."""

    latex: str
    is_number: bool

    def __new__(cls, text: str, latex: str | None = None, is_number: bool = False) -> "Display":
        spend(3 + (len(text) + len(latex or "")) // 16)
        self = super().__new__(cls, text)
        self.latex, self.is_number = text if latex is None else latex, is_number
        return self


def displayed(value: Any, nested: bool = False) -> Display:
    if isinstance(value, str):
        return value if isinstance(value, Display) else Display(value)
    if type(value) is int:
        return _whole_number(value)
    if value is None or isinstance(value, bool):
        word = str(value).lower()
        return Display(word, rf"\text{{{word}}}")
    if type(value) is Fraction or isinstance(value, Real):
        return _number(value)
    if isinstance(value, (list, tuple)):
        inner = join([displayed(item, nested=True) for item in value])
        is_point = isinstance(value, tuple) and not any(isinstance(item, (list, tuple)) for item in value)
        return Display(f"({inner})", f"({inner.latex})") if nested or is_point else inner
    if isinstance(value, dict):
        return join([join([key, displayed(item, nested=True)], ": ") for key, item in value.items()], "; ")
    if hasattr(value, "latex"):
        return Display(f"${value.latex}$", value.latex)
    raise LanguageError("a function cannot be shown; call it")


def _numeral(digits: str, latex: str | None = None) -> Display:
    return Display(digits.replace("-", "−"), digits if latex is None else latex, is_number=True)


def _number(value: Any) -> Display:
    if isinstance(value, float) and math.isinf(value):
        return _numeral("∞", r"\infty") if value > 0 else _numeral("-∞", r"-\infty")
    if not isinstance(value, (int, Fraction)):
        return sig(value, SIGNIFICANT_DIGITS)
    if value.denominator == 1:
        return _whole_number(value.numerator)
    if 10**MAX_PLACES % value.denominator == 0 and abs(value.numerator) < _TOO_LONG * value.denominator:
        return _numeral(fixed(value, MAX_PLACES).latex.rstrip("0"))
    return frac(value)


@lru_cache(maxsize=4096)
@uncounted()
def _digits(value: int) -> Display:
    return _numeral(str(value))


def _whole_number(value: int) -> Display:
    if abs(value) < _TOO_LONG:
        spend()
        return _digits(value)
    for base in (10, 2, 3, 5, 6, 7):
        exponent = round(math.log(abs(value), base))
        if pow(base, exponent, _PRIME) != value % _PRIME:
            continue
        spend(power_steps(base, exponent))
        if base**exponent == value:
            return _numeral(f"{base}{str(exponent).translate(_RAISED)}", f"{base}^{{{exponent}}}")
    return sig(value, SIGNIFICANT_DIGITS)


def rounded(value: Any, places: int = 0) -> Fraction:
    """Half away from zero, as people round."""
    if abs(places) > 2_000_000:
        raise LanguageError("that is too many places to round to")
    spend(5 + power_steps(10, abs(places)))
    if isinstance(value, (int, Fraction)):
        up, down = 10 ** max(places, 0), 10 ** max(-places, 0)
        above, below = abs(value.numerator) * up, value.denominator * down
        length = max(0, above.bit_length() - below.bit_length())  # of the result, which is then reduced
        spend(quotient_steps(length, below.bit_length() + up.bit_length()))
        units = (2 * above + below) // (2 * below)
        return Fraction((-units if value.numerator < 0 else units) * down, up)
    if isinstance(value, ExactReal):
        below, above = (rounded(end, places) for end in value.enclosure(64))
        if below == above:
            return below
    scale = Fraction(10) ** places
    units = math.floor(abs(value) * scale + Fraction(1, 2))
    return Fraction(-units if value < 0 else units) / scale


def fixed(value: Any, places: int) -> Display:
    """Shows a number with exactly this many decimal places."""
    if not 0 <= places <= MAX_ROUNDING_DIGITS:
        raise LanguageError(f"give from 0 to {MAX_ROUNDING_DIGITS} places")
    near = rounded(value, places)
    units = near.numerator * 10**places // near.denominator
    digits = str(abs(units)).rjust(places + 1, "0")
    return _numeral("-" * (units < 0) + (f"{digits[:-places]}.{digits[-places:]}" if places else digits))


def magnitude(value: Any) -> int:
    """The k with 10^k <= |value| < 10^(k+1)."""
    size = abs(value)
    if isinstance(size, (int, Fraction)):
        guess = math.floor(math.log10(size.numerator) - math.log10(size.denominator))
    elif 0 < float(size) < math.inf:
        guess = math.floor(math.log10(float(size)))
    else:
        guess = int(format(size, "e").partition("e")[2])
    spend(10 + power_steps(10, abs(guess)))
    unit = Fraction(10) ** guess
    return int(guess - (size < unit) + (size >= 10 * unit))


def sig(value: Any, digits: int) -> Display:
    """Shows this many significant digits, in scientific notation if very large or small."""
    if not 1 <= digits <= MAX_ROUNDING_DIGITS:
        raise LanguageError(f"give from 1 to {MAX_ROUNDING_DIGITS} digits")
    if value == 0:
        return _numeral("0")
    near = rounded(value, digits - 1 - magnitude(value))
    exponent = magnitude(near)
    if -5 < exponent < max(digits, 7):
        return fixed(near, max(0, digits - 1 - exponent))
    mantissa = fixed(near / Fraction(10) ** exponent, digits - 1).latex
    return _numeral(
        f"{mantissa} × 10{str(exponent).translate(_RAISED)}", rf"{mantissa} \times 10^{{{exponent}}}"
    )


def frac(value: Any) -> Display:
    """Shows a fraction in lowest terms, even where a decimal would end."""
    if not isinstance(value, (int, Fraction)) or value.denominator == 1:
        return displayed(value)
    sign = "-" * (value < 0)
    top, bottom = _whole_number(abs(value.numerator)), _whole_number(value.denominator)
    if "×" in top + bottom:
        return sig(value, SIGNIFICANT_DIGITS)
    return _numeral(f"{sign}{top}/{bottom}", rf"{sign}\frac{{{top.latex}}}{{{bottom.latex}}}")


def percent(value: Any) -> Display:
    number = displayed(value * 100)
    return Display(f"{number}%", rf"{number.latex}\%", is_number=True)


def signs(labels: Iterable[Any]) -> Display:
    """A labelling as `+ − +`; several labellings are separated by commas."""
    items = pooled(labels)
    spend(len(items))
    if items and isinstance(items[0], (list, tuple)):
        return join([signs(item) for item in items], Display(", ", r",\quad "))
    marks = ["+" if label > 0 else "-" for label in items]
    # No-break spaces, or Markdown would take a leading "+ " for a list.
    return Display("\xa0".join(marks).replace("-", "−"), r"\,".join(f"{{{mark}}}" for mark in marks))


def join(items: Iterable[Any], separator: str = ", ") -> Display:
    shown = [displayed(item, nested=True) for item in items]
    spend((len(shown) * (8 + len(separator)) + sum(map(len, shown))) // 16)
    return Display(separator.join(shown), displayed(separator).latex.join(item.latex for item in shown))


def listing(items: Iterable[Any], conjunction: str = "and") -> Display:
    """`a, b and c`."""
    *rest, last = list(items) or [None]
    between = Display(f" {conjunction} ", rf"\text{{ {conjunction} }}")
    return join([join(rest), last], between) if rest else join([last])


def linear(coefficients: Sequence[Any], symbols: Sequence[str]) -> Display:
    """`2x - y + 3`; a coefficient without a symbol is the constant."""
    text = latex = ""
    for position, coefficient in enumerate(pooled(coefficients)):
        if coefficient == 0:
            continue
        symbol = symbols[position] if position < len(symbols) else ""
        spend((len(symbol) + len(text) // 64) // 16)
        size = Display("") if abs(coefficient) == 1 and symbol else displayed(abs(coefficient))
        sign = (" - " if coefficient < 0 else " + ") if text else "-" * (coefficient < 0)
        text += sign.replace("-", "−") + (f"({size})" if "/" in size and symbol else size) + symbol
        latex += sign + size.latex + symbol
    return Display(text or "0", latex or "0")


def plural(count: Any, word: str, words: str | None = None) -> str:
    """`1 point`, `3 points`."""
    spend(len(words or word) // 16)
    return f"{displayed(count)} {word if count == 1 else words or word + 's'}"


def table(rows: Iterable[Sequence[Any]], header: Sequence[Any] | None = None) -> str:
    """A Markdown table with centred columns; without `header`, the first row is the header."""
    cells = [
        [displayed(cell, nested=True) for cell in row] for row in ([header] if header else []) + pooled(rows)
    ]
    if len({len(row) for row in cells}) != 1:
        raise LanguageError("every row of a table, and its header, must have the same length")
    lines = [f"| {' | '.join(map(_cell, row))} |" for row in cells]
    return "\n".join([lines[0], "|" + ":-:|" * len(cells[0]), *lines[1:]])


def _cell(text: str) -> str:
    """A bar or a line break would end the cell, and shift the rest of its row."""
    spend(2 + len(text) // 8)
    return _BAR_OUTSIDE_MATHS.sub(lambda found: found[1] or "\\|", text).replace("\n", " ")
