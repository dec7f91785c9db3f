"""From values to pixels, and where the ticks go."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ltgrade.render.figures.canvas import TICK_SIZE, text_width

_FAR = 1e6  # pixels: well outside any figure, yet small enough to clip accurately
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    start: float  # the pixel at which `low` lies
    end: float

    def __call__(self, value: float) -> float:
        pixel = self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)
        return pixel if math.isfinite(pixel) else math.copysign(_FAR, pixel)

    def __str__(self) -> str:
        return f"{self.low!r} {self.high!r} {self.start:.2f} {self.end:.2f}"

    @property
    def unit(self) -> float:
        """Pixels for each unit of value."""
        return abs(self.end - self.start) / (self.high - self.low)

    def multiples(self, step: float) -> list[float]:
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [count * step for count in range(first, last + 1)]


@dataclass(frozen=True, eq=False)
class Ticks:
    labelled: list[tuple[float, str]]
    fine: list[float]  # grid lines or small ticks; every labelled value is among them
    step: float  # between the fine ones


def axis_range(stated: Sequence[float], shown: Iterable[float]) -> tuple[float, float]:
    """The stated range, widened if need be: a figure never hides a point."""
    low, high = map(float, stated)
    if not (math.isfinite(high - low) and high - low > 1e-12 * max(abs(low), abs(high), 1e-200)):
        raise ValueError(f"a figure's range must run from low to high, not from {low:g} to {high:g}")
    values = [value for value in shown if math.isfinite(value)]
    least, most = min(values, default=low), max(values, default=high)
    margin = 0.05 * (max(high, most) - min(low, least))
    return (least - margin if least < low else low), (most + margin if most > high else high)


@lru_cache(maxsize=256)
def ticks(scale: Scale, gap: float, across: bool, whole: bool = False) -> Ticks:
    """Round values at least `gap` pixels apart. `across`: labels stand side by side. `whole`: no halves."""
    for step in round_steps(max(gap / scale.unit, 1 if whole else 0)):
        labelled = [(value, _tick_label(value, step)) for value in scale.multiples(step)]
        ends = labelled[:2] + labelled[-2:]
        if not across or all(text_width(label, TICK_SIZE) + 8 <= step * scale.unit for _, label in ends):
            break
    fine = step
    for candidate in round_steps(max(9 / scale.unit, 1 if whole or step >= 1 else 0)):
        if candidate >= step or abs(step / candidate - round(step / candidate)) < 1e-6:
            # Unit squares let coordinates be read off; any finer mesh is only clutter.
            fine = candidate if candidate == 1 and step > 1 else step
            break
    return Ticks(labelled, scale.multiples(fine), fine)


def round_steps(least: float) -> Iterator[float]:
    """1, 2 and 5 times each power of ten, from `least` upwards."""
    exponent = math.floor(math.log10(least))
    while True:
        steps = (float(f"{digit}e{exponent}") for digit in (1, 2, 5))
        yield from (step for step in steps if step >= least * (1 - 1e-9))
        exponent += 1


def _tick_label(value: float, step: float) -> str:
    if not value:
        return "0"
    if 1e-5 <= step < 1e6:
        label = f"{value:.{max(0, -math.floor(math.log10(step) + 1e-9))}f}"
    else:
        digits, exponent = f"{value:.9e}".split("e")
        label = f"{float(digits):.10g}×10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
    return label.replace("-", "−")
