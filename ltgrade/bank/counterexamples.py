"""Feedback for a failed check whose author wrote none."""

import ast
from dataclasses import replace

from ltgrade.bank.language.compiler import Scope
from ltgrade.bank.language.display import signs
from ltgrade.bank.language.expression import Expression, Names, parse_expression
from ltgrade.support.errors import InputError

GENERIC = "This does not have the property that was asked for."


def counterexample(condition: Expression, scope: Scope) -> str:
    """If the check is `shatters(...)`, names a labelling that the family cannot give."""
    call = ast.parse(f"({condition.source}\n)", mode="eval").body if "\\" not in condition.source else None
    if not isinstance(call, ast.Call) or getattr(call.func, "id", "") != "shatters":
        return GENERIC
    call.func = ast.Name("unrealizable_labelling")
    try:
        names = replace(Names(), values=condition.uses)
        labels = parse_expression(ast.unparse(call), condition.place, names)(scope)
    except InputError:
        return GENERIC
    return f"No hypothesis in the class gives these points the labels ${signs(labels).latex}$."
