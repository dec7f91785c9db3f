"""What a part expects. Everything here may be shown to the student."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import Any, Literal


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


def given_settings(spec: Spec) -> dict[str, Any]:
    """The fields that differ from their defaults, apart from `kind`."""
    values = ((field, getattr(spec, field.name)) for field in fields(spec)[1:])
    return {field.name: value for field, value in values if value != field.default}


def spec_to_json(spec: Spec) -> dict[str, Any]:
    data = {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in given_settings(spec).items()
    }
    if spec.rtol is not None:
        data["rtol"] = str(spec.rtol)
    if spec.variables:
        data["variables"] = [[v.name, str(v.low), str(v.high), v.integer] for v in spec.variables]
    return {"kind": spec.kind, **data}


def spec_from_json(data: Mapping[str, Any]) -> Spec:
    values: dict[str, Any] = {
        k: tuple(value) if isinstance(value, list) else value for k, value in data.items()
    }
    if values.get("rtol") is not None:
        values["rtol"] = _fraction(values["rtol"])
    values["variables"] = tuple(
        Variable(name, _fraction(low), _fraction(high), bool(integer))
        for name, low, high, integer in values.get("variables", ())
    )
    return Spec(**values)


def _fraction(text: str) -> Fraction:
    # Without this check, `1e999999999` in a handed-in file would take minutes.
    if "e" in text.lower():
        raise ValueError(f"{text[:40]} is not a plain fraction")
    return Fraction(text)
