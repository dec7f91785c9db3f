"""Small problems, written in the tests that use them."""

from textwrap import dedent, indent

from ltgrade.bank.problem_file import read_problem
from ltgrade.bank.variant import Variant


def source(parts, top="draw:\n  n: integer(6, 40)"):
    """`parts` starts on line 6 if `top` has two lines."""
    body = indent(dedent(parts).strip(), "  ")
    return f"title: T\n{dedent(top).strip()}\ntext: Let n be << n >>.\nparts:\n{body}\n"


def problem(*pieces, **named):
    return read_problem("t/p", source(*pieces, **named), "p.yaml")


def variant(parts, n=12):
    return Variant(problem(parts), {"n": n})
