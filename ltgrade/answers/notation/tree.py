"""A parsed formula."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

LOGARITHMS = ("ln", "log2", "log10", "log")
STRUCTURE = ("number", "variable", "constant", "sum", "product", "negative", "reciprocal", "power")


class Node(NamedTuple):
    """`op` is one of `STRUCTURE`, or a function's name; `log` takes the argument and then the base.

    Sums and products hold all their terms, so a long one is no deeper than a short one.
    """

    op: str
    args: tuple["Node", ...] = ()
    name: str = ""  # of a variable or constant; a number's digits as they were written
    value: int | Fraction = 0


def number(value: int | Fraction, written: str = "") -> Node:
    return Node("number", (), written, value.numerator if value.denominator == 1 else value)


def quotient(above: Node, below: Node) -> Node:
    return Node("product", (above, Node("reciprocal", (below,))))


def walk(tree: Node) -> Iterator[Node]:
    pending = [tree]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(node.args)


def variables_in(tree: Node) -> set[str]:
    return {node.name for node in walk(tree) if node.op == "variable"}


def substituted(tree: Node, values: Mapping[str, Node]) -> Node:
    if tree.op == "variable":
        return values[tree.name]
    if not tree.args:
        return tree
    return Node(tree.op, tuple([substituted(argument, values) for argument in tree.args]), *tree[2:])


E = Node("constant", name="e")
