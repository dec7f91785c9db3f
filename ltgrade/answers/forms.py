"""Forms that an author can forbid, so that "simplify" is not answered by typing the question back."""

import math
from collections.abc import Callable
from typing import Any

from ltgrade.answers.notation.tree import LOGARITHMS, STRUCTURE, E, Node, variables_in, walk
from ltgrade.answers.spec import WordList
from ltgrade.answers.verdicts import BadReference
from ltgrade.support.errors import suggestion

Test = Callable[[Node], bool]


def _uses(*operations: str) -> Test:
    return lambda tree: any(node.op in operations for node in walk(tree))


def _unsigned(tree: Node) -> Node:
    return tree.args[0] if tree.op == "negative" else tree


def _is_fraction(tree: Node) -> bool:
    """Whether it is one whole number over another."""
    if tree.op != "product" or len(tree.args) != 2 or tree.args[1].op != "reciprocal":
        return False
    return all(
        n.op == "number" and isinstance(n.value, int)
        for n in map(_unsigned, (tree.args[0], *tree.args[1].args))
    )


def _is_scientific(tree: Node) -> bool:
    if tree.op != "product" or [node.op for node in tree.args] != ["number", "power"]:
        return False
    base, exponent = tree.args[1].args
    return base.value == 10 and _unsigned(exponent).op == "number"


def _has_arithmetic(tree: Node) -> bool:
    tree = _unsigned(tree)
    return not (tree.op == "number" or _is_fraction(tree) or _is_scientific(tree))


def _has_exponential(tree: Node) -> bool:
    return any(node.op == "exp" or (node.op == "power" and node.args[0] == E) for node in walk(tree))


def _has_sum(with_minus: bool) -> Test:
    return lambda tree: any(
        (term.op == "negative") == with_minus
        for node in walk(tree)
        if node.op == "sum"
        for term in node.args[1:]
    )


def _has_product(tree: Node) -> bool:
    return any(f.op != "reciprocal" for node in walk(tree) if node.op == "product" for f in node.args[1:])


def _has_brackets(tree: Node) -> bool:
    """A sum that is multiplied, negated or raised to a power; a denominator may be one."""
    inner = (
        argument
        for node in walk(tree)
        for argument in {"product": node.args, "negative": node.args, "power": node.args[:1]}.get(node.op, ())
    )
    return any(argument.op == "sum" for argument in inner)


def _has_compound_logarithm(tree: Node) -> bool:
    arguments = (node.args[0] for node in walk(tree) if node.op in LOGARITHMS)
    return any(argument.op in ("product", "power", "exp", "sqrt") for argument in arguments)


def _has_decimals(tree: Node) -> bool:
    return any(node.op == "number" and not isinstance(node.value, int) for node in walk(tree))


def _has_numbers_to_combine(tree: Node) -> bool:
    """Whether arithmetic on plain numbers is left to do, as in `2 + 3`, `2*3*m`, `2^3` or `6/8`."""
    for node in walk(tree):
        operands = [_unsigned(argument) for argument in node.args]
        plain = [operand.value for operand in operands if operand.op == "number"]
        below = [n.args[0].value for n in operands if n.op == "reciprocal" and n.args[0].op == "number"]
        if node.op == "sum" and sum(not _has_arithmetic(operand) for operand in operands) > 1:
            return True
        if node.op == "product" and (len(plain) > 1 or len(below) > 1 or _cancels(*plain, *below)):
            return True
    return False


def _cancels(*pair: object) -> bool:
    whole = [value for value in pair if isinstance(value, int)]
    return len(whole) == 2 and (math.gcd(*whole) > 1 or whole[1] == 1)


# Each word: how the question names what is forbidden, and how to find it.
FORMS: dict[str, tuple[str, Test]] = {
    "arithmetic": ("arithmetic left to do", _has_arithmetic),
    "functions": ("functions", lambda tree: any(node.op not in STRUCTURE for node in walk(tree))),
    "brackets": ("brackets left to expand", _has_brackets),
    "compound-logs": ("logarithms of products or powers", _has_compound_logarithm),
    "decimals": ("decimals", _has_decimals),
    "unsimplified": ("anything left to simplify", _has_numbers_to_combine),
    "+": ("addition", lambda tree: _has_sum(with_minus=False)(tree) or _uses("series")(tree)),
    "-": ("subtraction", _has_sum(with_minus=True)),
    "*": ("multiplication", _has_product),
    "/": ("division", _uses("reciprocal")),
    "^": ("powers", _uses("power")),
    "log": ("logarithms", _uses(*LOGARITHMS)),
    "exp": ("exp", _has_exponential),
    "factorial": ("factorials", _uses("factorial")),
    "sum": ("summation signs", _uses("series")),
    "binomial": ("binomial coefficients", _uses("binomial")),
    **{name: (name, _uses(name)) for name in ("sqrt", "abs", "ceil", "floor", "min", "max")},
}
_OTHER_WORDS = {
    **dict.fromkeys(("ln", "lg", "log2", "log10"), "log"),
    **{"!": "factorial", "binom": "binomial", "C": "binomial", "**": "^"},
}


def form_of(word: str) -> str:
    word = _OTHER_WORDS.get(word, word)
    if word not in FORMS:
        raise BadReference(f"`forbid` has no word `{word}`. {suggestion(word, FORMS, 30)}")
    return word


class _Forms(WordList):
    def check(self, value: Any) -> None:
        super().check(value)
        forbidden_names(value)


FORBID = _Forms("forbid", "not allowed: {}", "Forms that the answer may not use.")


def forbidden_names(forbid: tuple[str, ...]) -> list[str]:
    return list(dict.fromkeys(FORMS[form_of(word)][0] for word in forbid))


def objection(tree: Node, forbid: tuple[str, ...]) -> str:
    """What a student can be told without the key."""
    for word in map(form_of, forbid):
        name, test = FORMS[word]
        if test(tree):
            return f"This part asks for an answer without {name}."
    return ""


def longer_than_key(tree: Node, key: Node, forbid: tuple[str, ...]) -> str:
    if "unsimplified" in forbid and _length(tree) > _length(key):
        return "That is equal to the answer, but it can be simplified further."
    return ""


def _length(tree: Node) -> int:
    """Variables, functions, and powers of plain numbers. A root counts as the power that it is."""
    return sum(
        node.op == "variable"
        or (node.op not in STRUCTURE and node.op != "sqrt")
        or (node.op in ("power", "sqrt") and (node.args[0] == E or not variables_in(node)))
        for node in walk(tree)
    )
