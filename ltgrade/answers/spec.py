"""What a part expects. Everything here may be shown to the student."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal


@dataclass(frozen=True)
class Variable:
    name: str
    low: Fraction
    high: Fraction
    integer: bool = False


@dataclass(frozen=True)
class Spec:
    kind: str
    rtol: Fraction | None = None
    digits: int | None = None  # significant digits asked for
    decimals: int | None = None  # decimal places asked for
    bound: Literal["upper", "lower"] | None = None
    variables: tuple[Variable, ...] = ()
    forbid: tuple[str, ...] = ()
    up_to: Literal["constant", "factor"] | None = None  # an added constant, or a positive factor
    options: int = 0  # how many letters: A, B, ...
    of: str = "number"  # what a list or set holds: integer, number, labelling or name
    size: int | None = None  # how many items, points or labels
    dimension: int | None = None  # coordinates in a point, or labels in each labelling of a list or set
    names: tuple[str, ...] = ()  # the names to choose from, or what each position stands for
    partial: bool = False
    allow_none: bool = False
