"""Values as JSON, which has no fraction, tuple, irrational or very long integer of its own."""

import math
from fractions import Fraction
from typing import Any

from ltgrade.bank.language.display import Display
from ltgrade.bank.language.operators import comparable, tidy
from ltgrade.theory.numbers.real import Real, parse_real

# Larger integers lose digits in tools that read JSON numbers as doubles.
_LARGEST_PLAIN = 2**53


def encode(value: Any) -> Any:
    """Raises TypeError for what cannot be kept, such as a function."""
    value = tidy(value)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return value if abs(value) <= _LARGEST_PLAIN else {"hex": hex(value)}
    if isinstance(value, list):
        return list(map(encode, value))
    if isinstance(value, tuple):
        return {"tuple": list(map(encode, value))}
    if isinstance(value, str):
        latex = getattr(value, "latex", value)
        return (
            str(value)
            if latex == value
            else {"shown": [str(value), latex, getattr(value, "is_number", False)]}
        )
    if isinstance(value, Fraction):  # after the commoner types: it is slow to ask of what is not one
        return {"ratio": list(map(encode, value.as_integer_ratio()))}
    if isinstance(value, float):
        return {"infinity": 1 if value > 0 else -1}
    if isinstance(value, Real):
        return {"real": value.source}
    if isinstance(value, dict):
        return {"dict": [[encode(key), encode(item)] for key, item in value.items()]}
    raise TypeError(f"a {type(value).__name__} cannot be kept in a release")


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return [decode(item) for item in data]
    if not isinstance(data, dict):
        return data
    ((tag, content),) = data.items()
    return _DECODERS[tag](content)


_DECODERS: dict[str, Any] = {
    "shown": lambda parts: Display(*parts),
    "hex": lambda digits: int(digits, 16),
    "ratio": lambda pair: Fraction(*decode(pair)),
    "infinity": lambda sign: sign * math.inf,
    "real": parse_real,
    "tuple": lambda items: tuple(decode(items)),
    "dict": lambda pairs: {comparable(decode(key)): decode(item) for key, item in pairs},
}
