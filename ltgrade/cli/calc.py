"""`ltgrade calc`."""

import inspect
import math
import re
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from ltgrade import theory
from ltgrade.bank.course_folder import function_files
from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.language.display import displayed, sig
from ltgrade.bank.language.expression import Names, parse_expression
from ltgrade.bank.language.functions import standard_names
from ltgrade.bank.language.limits import LanguageError
from ltgrade.support.errors import InputError
from ltgrade.support.yaml_nodes import Place
from ltgrade.theory.numbers.exact import TheoryError
from ltgrade.theory.numbers.real import Real

_LONGEST_IN_FULL = 10**4000
_EXPLAINS = "`ltgrade calc NAME` explains a function."


@click.command("calc", context_settings={"ignore_unknown_options": True})
@click.argument("expression", nargs=-1)
@click.option(
    "--digits", type=click.IntRange(1, 100), default=12, metavar="N", help="For irrationals; 12 unless given."
)
def command(expression: tuple[str, ...], digits: int) -> None:
    """Evaluate an expression of the problem language, exactly.

    With no expression, list the theory core; with a function's name alone, explain it.

    \b
    Examples:
      ltgrade calc "finite_realizable_samples(4 * 3**9 + 1, 0.1, 0.05)"
      ltgrade calc "shatters('halfspaces', [(0,0), (1,0), (0,1)], dim=2)"
      ltgrade calc blumer_samples
    """
    if not expression:
        functions = (getattr(theory, name) for name in sorted(theory.__all__))
        click.echo("\n".join(_signature(function) for function in functions if inspect.isfunction(function)))
        return
    try:
        value = parse_expression(" ".join(expression), Place("", 0), _names(" ".join(expression)))({})
    except InputError as error:
        cure = _EXPLAINS if "`require`" in error.cure else error.cure
        raise InputError(error.what, cure=cure) from None
    name = " ".join(expression).strip()
    if inspect.isfunction(value) and name in theory.__all__:
        click.echo(f"{_signature(value)}\n\n{inspect.getdoc(value) or ''}".strip())
    elif callable(value) and name.isidentifier():
        click.echo(f"`{name}` is a function of the problem language; docs/problem-language.md lists them.")
    else:
        try:
            click.echo(_written(value, digits))
        except (LanguageError, TheoryError) as error:
            raise InputError(str(error), cure=_EXPLAINS) from None


def _names(expression: str) -> Names:
    """The language's functions, and those of the course in this folder if the expression calls one."""
    own = set(re.findall(r"(\w+)\s*\(", expression)) - standard_names().keys()
    for functions in map(CourseFunctions.at, function_files(Path()) if own else ()):
        if any(map(functions.defines, own)):
            return Names(functions={**standard_names(), **functions.load()})
    return Names()


def _signature(function: Any) -> str:
    signature = inspect.signature(function)
    plain = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return f"{function.__name__}{signature.replace(parameters=plain, return_annotation=signature.empty)}"


def _written(value: Any, digits: int, nested: bool = False) -> str:
    """Writes a value in ASCII, in a form that can be typed back in."""
    if isinstance(value, dict):
        entries = [f"{key}: {_written(item, digits, True)}" for key, item in value.items()]
        return f"{{{', '.join(entries)}}}" if nested else "\n".join(entries)
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(_written(item, digits, True) for item in value)}]"
    if isinstance(value, (int, Fraction)) and max(abs(value.numerator), value.denominator) < _LONGEST_IN_FULL:
        return str(value) if value.denominator == 1 or nested else f"{value}  ({_decimal(value, digits)})"
    if isinstance(value, (int, Fraction, Real)):
        return _decimal(value, digits)
    return str(value) if value is None or value in (math.inf, -math.inf) else str(displayed(value))


def _decimal(value: Any, digits: int) -> str:
    mantissa, _, exponent = sig(value, digits).latex.partition(r" \times 10^")
    if "." in mantissa and not isinstance(value, Real):
        mantissa = mantissa.rstrip("0").rstrip(".")
    return mantissa + (f"e{exponent.strip('{}')}" if exponent else "")
