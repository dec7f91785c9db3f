"""`ltgrade.judge`: one answer against one key, with no problem file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ltgrade.answers.notation.plain import plain
from ltgrade.answers.parts import as_reference, check_spec, compare, kind_of, read, read_afresh
from ltgrade.answers.spec import Spec, Variable
from ltgrade.answers.verdicts import BadReference, Unreadable, Verdict
from ltgrade.theory.numbers.exact import Exact, TheoryError, rational


def judge(
    response: str,
    reference: str,
    kind: str,
    variables: Mapping[str, Sequence[Exact]] | None = None,
    rtol: Exact | None = None,
) -> Verdict:
    """Judge what a student typed. A bad response gives `invalid`; a bad reference raises `ValueError`.

    `variables` gives each name's range, as `[low, high]` or `[low, high, "integer"]`. `rtol` is the relative
    tolerance of numbers, 0.001 unless given. A kind that has no use for one of them ignores it.

    >>> judge("M >= 143 samples", "143", "integer").status
    'correct'
    >>> judge("m(m+1)/2", "binomial(m+1, 2)", "expression", {"m": [1, 50, "integer"]}).status
    'correct'
    """
    settings = kind_of(Spec(kind)).settings
    try:
        ranges = (
            tuple(_variable(*item) for item in (variables or {}).items()) if "variables" in settings else ()
        )
        tolerance = rational(rtol) if rtol is not None and "rtol" in settings else None
    except TheoryError as fault:
        raise BadReference(str(fault)) from None
    spec, key = _prepared(str(reference), Spec(kind, rtol=tolerance, variables=ranges))
    try:
        reading = read_afresh("" if response is None else str(response), spec)
    except Unreadable as fault:
        return Verdict("invalid", str(fault), remark=str(fault))
    return compare(reading, key, spec)


def _variable(name: str, limits: Sequence[Exact]) -> Variable:
    if isinstance(limits, str) or len(limits) < 2 or list(limits[2:]) not in ([], ["integer"], ["real"]):
        raise BadReference(f'the range of `{name}` must be [low, high] or [low, high, "integer"]')
    return Variable(name, rational(limits[0]), rational(limits[1]), "integer" in limits[2:])


@lru_cache(maxsize=1024)
def _prepared(reference: str, spec: Spec) -> tuple[Spec, Any]:
    kind = kind_of(spec)
    check_spec(spec)
    if kind.formula_key or kind.manual:
        return spec, as_reference(reference, spec)
    text = plain(reference)
    try:
        if text.lower() == "none" and "allow_none" in kind.settings and "of" not in kind.settings:
            return replace(spec, allow_none=True), None
        spec = kind.infer(text, spec)
        return spec, kind.key_from(read(reference, spec), spec)
    except (Unreadable, ArithmeticError) as fault:
        raise BadReference(f"the key cannot be read. {fault}") from None
