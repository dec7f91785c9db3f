"""Putting a value into text so that it keeps its meaning there."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ltgrade.bank.language.display import displayed
from ltgrade.bank.language.limits import LanguageError

_TAKES_ONE_TOKEN = re.compile(r"([_^]|\\(sqrt|[dt]?frac|binom))\s*$")
_OPERATOR = re.compile(r"([-+*/\d)]|\\(cdot|times|pm|div))\s*$")
_PLAIN_NUMBER = re.compile(r"[\d.]+|\\infty")


def in_prose(value: Any) -> str:
    return displayed(value)


def in_formula(value: Any) -> str:
    """In the students' grammar, for the key of an `expression` or `order` part."""
    if isinstance(value, str):
        return value
    if isinstance(value, (int, Fraction)):
        return str(value) if isinstance(value, int) and value >= 0 else f"({value})"
    if hasattr(value, "source"):
        return f"({value.source})"
    raise LanguageError("only a number, a formula or a string can stand in a formula")


def in_maths(before: str, after: str) -> Callable[[Any], str]:
    """How to insert a value between these two pieces of LaTeX."""
    braced = bool(_TAKES_ONE_TOKEN.search(before))
    follows_value = before.endswith(">>")
    follows_command = bool(re.search(r"\\[a-zA-Z]+$", before))
    follows_operator = bool(_OPERATOR.search(before))
    is_base = after.lstrip().startswith(("^", "!"))

    def insert(value: Any) -> str:
        shown = displayed(value)
        latex = shown.latex
        if braced:
            return f"{{{latex}}}"
        if shown.is_number:
            if (is_base and not _PLAIN_NUMBER.fullmatch(latex)) or (
                follows_operator and latex.startswith("-")
            ):
                return rf"\left({latex}\right)" if "\\" in latex else f"({latex})"
            if follows_value:
                return f"{{{latex}}}"
        return " " + latex if follows_command else latex

    return insert
