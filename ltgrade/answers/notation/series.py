"""Finite sums. A `series` node holds its limits and its term, and its name is that of its index."""

import re

from ltgrade.answers.notation.tree import Node, walk
from ltgrade.answers.verdicts import Unreadable

MAX_TERMS = 1_000
MAX_NESTED_SUMS = 3
ENCLOSE = "Put brackets round all that is summed."
HOW = "Write a sum as sum_{i=0}^{d} (...) or as sum(..., i, 0, d)."

SIGN = re.compile(r"[Ss]um(?= ?[_^(])|Σ(?= ?(?:_ ?[{(][^{}()]*=|\^[^_]{1,30}_ ?[{(][^{}()]*=))")
_INDEX = re.compile(r"_ ?[{(] ?([^\W\d_]) ?=|, ?([^\W\d_]) ?(?=,)")


def indices_in(text: str) -> tuple[str, ...]:
    """The letters that may be an index, which the lexer must know before it meets them."""
    return tuple(sorted({a or b for a, b in _INDEX.findall(text)})) if SIGN.search(text) else ()


def series(index: str, low: Node, high: Node, term: Node) -> Node:
    tree = Node("series", (low, high, _bound(term, index)), index)
    if _depth(tree) > MAX_NESTED_SUMS:
        raise Unreadable(f"Sums may be nested {MAX_NESTED_SUMS} deep at most.")
    return tree


def _bound(tree: Node, index: str) -> Node:
    if tree.op == "variable" and tree.name == index:
        return Node("index", name=index)
    return tree._replace(args=tuple(_bound(argument, index) for argument in tree.args))


def _depth(tree: Node) -> int:
    return (tree.op == "series") + max(map(_depth, tree.args), default=0)


def has_series(tree: Node) -> bool:
    """Whether it holds a sum, or stands within one and depends on the index."""
    return any(node.op in ("series", "index") for node in walk(tree))
