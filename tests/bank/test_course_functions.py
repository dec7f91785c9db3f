from fractions import Fraction

import pytest

from ltgrade.bank.course_functions import CourseFunctions
from ltgrade.bank.language.expression import EvaluationError, Names, parse_expression
from ltgrade.bank.language.functions import standard_names
from ltgrade.support.yaml_nodes import Place

SOURCE = """
def last(items): return items.pop()
def squares(n): return (k * k for k in range(n))
def shares(): return [0.1, 0.2]
def words(): return {"a", "b"}
def evens(n):
    import numpy
    return 2 * numpy.arange(n)
"""


def expression(source, values=()):
    functions = {**standard_names(), **CourseFunctions("f.py", SOURCE).load()}
    return parse_expression(source, Place("p.yaml", 1), Names(frozenset(values), functions))


def test_a_function_cannot_change_a_draw():
    scope = {"xs": [1, 2, 3]}
    assert (expression("last(xs)", scope)(scope), scope) == (3, {"xs": [1, 2, 3]})


def test_a_generator_is_not_used_up_by_the_first_student():
    squares = expression("squares(3)")
    assert [list(squares({})) for _ in range(2)] == [[0, 1, 4]] * 2


def test_numbers_inside_a_result_become_exact():
    assert expression("sum(shares())")({}) == Fraction(3, 10)
    assert expression("evens(3)[2] ** 40")({}) == 4**40


def test_a_set_is_refused():
    with pytest.raises(EvaluationError, match="sorted"):
        expression("words()")({})
