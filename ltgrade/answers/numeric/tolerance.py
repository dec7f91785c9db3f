"""How close a number must be: within a share of the key, or right to so many digits or places."""

from fractions import Fraction

from ltgrade.answers.notation.printing import decimal_exponent, decimal_text, rational_text
from ltgrade.answers.notation.tree import Node, number
from ltgrade.answers.numeric.arithmetic import Arithmetic, Ball, Budget, Value, magnitude
from ltgrade.answers.numeric.estimates import clearly_apart, estimate
from ltgrade.answers.numeric.evaluation import evaluate_constant, settle, starting_precision
from ltgrade.answers.numeric.values import approximation, rough_text, value_of
from ltgrade.answers.spec import Spec
from ltgrade.support.wording import plural

DEFAULT_RTOL = Fraction(1, 1000)
MAX_DIGITS = 30
_HALF = Fraction(1, 2)
_MAX_ROUNDED_BITS = 12_000


def rtol_of(spec: Spec) -> Fraction:
    return DEFAULT_RTOL if spec.rtol is None else spec.rtol


def is_exact(spec: Spec) -> bool:
    return spec.rtol == 0


def is_close(response: Node, reference: Node, spec: Spec, budget: Budget, widened: int = 1) -> bool:
    """Whether the response is within the tolerance, the edge included. Raises `ArithmeticError`."""
    if response.op == reference.op == "number" and (is_exact(spec) or response.value == reference.value):
        return response.value == reference.value

    def ask(arithmetic: Arithmetic) -> bool | None:
        got, key = evaluate_constant(response, arithmetic), evaluate_constant(reference, arithmetic)
        edges = _edges(key, spec, arithmetic, widened)
        orders = [arithmetic.compare(got, edge) for edge in edges]
        if 0 in orders and not arithmetic.sharp and any(isinstance(x, Ball) for x in (got, key)):
            return None
        return orders[0] >= 0 >= orders[-1]

    return settle(ask, budget, starting_precision(response, reference))


def _edges(key: Value, spec: Spec, arithmetic: Arithmetic, widened: int) -> list[Value]:
    sign = arithmetic.sign(key)
    if is_exact(spec) or (sign == 0 and spec.decimals is None):
        return [key]
    if spec.digits is None and spec.decimals is None:
        share = rtol_of(spec) * widened * sign
        return [arithmetic.multiply(key, 1 - share), arithmetic.multiply(key, 1 + share)]
    half = arithmetic.multiply(arithmetic.whole_power(10, last_place(key, spec)), _HALF * widened)
    return [arithmetic.add(key, arithmetic.negative(half)), arithmetic.add(key, half)]


def last_place(value: Value, spec: Spec) -> int:
    """The power of ten of the last digit that is asked for."""
    if spec.decimals is not None:
        return -spec.decimals
    return _leading_place(value) + 1 - (spec.digits or enough_digits(spec))


def _leading_place(value: Value) -> int:
    if isinstance(value, Ball):
        return _written_place(rough_text(value, 45))
    return decimal_exponent(value) if value else 0


def _written_place(text: str) -> int:
    mantissa, _, exponent = text.partition("e")
    return decimal_exponent(Fraction(mantissa)) + int(exponent or 0)


def enough_digits(spec: Spec) -> int:
    """The fewest significant digits at which every correct rounding is within `rtol`."""
    return next((n for n in range(1, MAX_DIGITS) if Fraction(5, 10**n) <= rtol_of(spec)), MAX_DIGITS)


def rounded_text(value: Value, spec: Spec) -> str:
    place = last_place(value, spec)
    near = approximation(value)
    if abs(magnitude(value)) > _MAX_ROUNDED_BITS or not isinstance(near, int | Fraction):
        return (
            "0" if spec.decimals is not None and magnitude(value) < 0 else rough_text(value, MAX_DIGITS + 2)
        )
    units = int(abs(Fraction(near)) / Fraction(10) ** place + _HALF)
    return decimal_text(-units if near < 0 else units, place)


def is_accepted(response: Node, reference: Node, spec: Spec, budget: Budget) -> bool:
    """Close enough, or with spare digits that round to a right answer."""

    def passes(tree: Node) -> bool:
        # Both ways, because the digits of 0.999 are finer than those of 1.00.
        pairs = [(tree, reference), (reference, tree)][: 1 + (spec.digits is not None)]
        return all(is_close(*pair, spec, budget) for pair in pairs)

    if clearly_apart(estimate(response), estimate(reference), *_reach(spec)):
        return False
    if passes(response):
        return True
    if spec.digits is None and spec.decimals is None:
        return False
    value = value_of(response, budget)
    if isinstance(value, Ball) or not _mantissa(response) or abs(magnitude(value)) > _MAX_ROUNDED_BITS:
        return False
    unit = Fraction(10) ** last_place(value, spec)
    steps = value / unit
    return steps % 1 != _HALF and passes(number(round(steps) * unit))


def _reach(spec: Spec) -> tuple[float, float]:
    """No accepted answer is further off than this share of the larger value plus this amount."""
    # A whole unit of the last digit: half for the answer's own rounding, and half for the key's.
    if spec.decimals is not None:
        return 0.0, 10.0**-spec.decimals
    return (float(rtol_of(spec)) if spec.digits is None else 10.0 ** (1 - spec.digits)), 0.0


def _mantissa(tree: Node) -> Node | None:
    """The digits of a plain decimal such as `-0.25`, `25%` or `2.5*10^-1`."""
    if tree.op == "negative":
        return _mantissa(tree.args[0])
    if tree.op == "product" and [node.op for node in tree.args] == ["number", "power"]:
        return tree.args[0] if tree.args[1].args[0].value == 10 else None
    return tree if tree.op == "number" else None


def too_coarse(response: Node, reference: Node, spec: Spec, budget: Budget) -> str:
    """What to tell a student whose decimal is the key, rounded to too few digits; else nothing."""
    written = _mantissa(response)
    if written is None or _is_no_rounding(estimate(response), estimate(reference)):
        return ""
    value = value_of(response, budget)
    if isinstance(value, Ball) or not value:
        return ""
    leading = decimal_exponent(value)
    digits = next((n for n in range(1, 13) if value / Fraction(10) ** (leading + 1 - n) % 1 == 0), None)
    if digits is None:
        return ""
    if "." in written.name:  # its final zeros are claims too
        digits = max(digits, len(written.name.partition("e")[0].replace(".", "").rstrip("%").lstrip("0")))
    if not is_close(response, reference, Spec("number", digits=digits), budget):
        return ""
    return f"That is rounded too coarsely: the answer must be {requirement(spec)}."


def _is_no_rounding(got: float | None, key: float | None) -> bool:
    """Whether the two are clearly more than half a unit of the response's last digit apart."""
    if got is None:
        return False
    digits = len(f"{abs(got):.11e}".partition("e")[0].replace(".", "").rstrip("0"))
    return clearly_apart(got, key, 5 * 10.0**-digits)


def requirement(spec: Spec) -> str:
    if spec.digits is not None:
        return f"to {plural(spec.digits, 'significant digit')}"
    if spec.decimals is not None:
        return f"to {plural(spec.decimals, 'decimal place')}"
    return "exact" if is_exact(spec) else f"within {rational_text(rtol_of(spec) * 100)}%"


def advice(spec: Spec) -> str:
    if is_exact(spec):
        return "exact (a fraction will do)"
    if spec.digits is not None or spec.decimals is not None:
        return requirement(spec)
    return f"{requirement(spec)} (give {enough_digits(spec)} significant digits or more)"
