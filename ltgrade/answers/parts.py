"""What can be done with any part, given its Spec. The rules that hold for all kinds are here."""

import re
from functools import lru_cache
from typing import Any

from ltgrade.answers.kinds import KINDS, Kind
from ltgrade.answers.kinds.base import MAX_ITEMS, TOLERANCES
from ltgrade.answers.notation.plain import is_latex, plain
from ltgrade.answers.notation.statement import without_label
from ltgrade.answers.numeric.tolerance import MAX_DIGITS
from ltgrade.answers.spec import Spec, given_settings
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict, correct, incorrect, invalid
from ltgrade.support.errors import suggestion
from ltgrade.theory.numbers.exact import TheoryError

MAX_ANSWER = 4_000  # characters
MAX_PROSE = 50_000
_MAX_REMEMBERED = 200

_NONE = re.compile(
    r"none(?: exists?)?|there is none|impossible|not possible|does not exist|dne|no solution", re.IGNORECASE
)
_RANGES = {
    "digits": (1, MAX_DIGITS),
    "decimals": (0, MAX_DIGITS),
    "options": (1, 26),
    "size": (0, MAX_ITEMS),
    "dimension": (1, MAX_ITEMS),
}
_WORDS = {"bound": ("upper", "lower"), "up_to": ("constant", "factor")}


def kind_of(spec: Spec) -> Kind:
    if spec.kind not in KINDS:
        raise BadReference(f"there is no kind `{spec.kind}`. {suggestion(str(spec.kind), KINDS, 20)}")
    return KINDS[spec.kind]


def check_spec(spec: Spec) -> None:
    kind, given = kind_of(spec), given_settings(spec)
    for name, value in given.items():
        if name not in kind.settings:
            takes = f"It takes {', '.join(kind.settings)}." if kind.settings else ""
            raise BadReference(f"the kind `{kind.name}` does not take `{name}`. {takes}".strip())
        if name in _RANGES and not (isinstance(value, int) and _RANGES[name][0] <= value <= _RANGES[name][1]):
            raise BadReference("`{}` must be a whole number from {} to {}".format(name, *_RANGES[name]))
        if name in _WORDS and value not in _WORDS[name]:
            raise BadReference(f"`{name}` must be {' or '.join(_WORDS[name])}")
    if sum(name in given for name in TOLERANCES) > 1:
        raise BadReference("give only one of `rtol`, `digits` and `decimals`")
    if spec.rtol is not None and not 0 <= spec.rtol < 1:
        raise BadReference("`rtol` must be at least 0 and below 1")
    if len(spec.names) > MAX_ITEMS or not all(isinstance(name, str) for name in spec.names):
        raise BadReference(f"`names` must be up to {MAX_ITEMS} pieces of text")
    kind.check(spec)


def read(text: str, spec: Spec) -> Reading:
    """What the response says. It needs no key, so its result may be shown before the deadline."""
    return _remembered(text, spec) if len(text) <= _MAX_REMEMBERED else read_afresh(text, spec)


def read_afresh(text: str, spec: Spec) -> Reading:
    kind = kind_of(spec)
    most, text = MAX_PROSE if kind.manual else MAX_ANSWER, text.strip()
    if len(text) > most:
        raise Unreadable(f"This is too long: an answer may have {most:,} characters.")
    cleaned = text if kind.manual else plain(text)
    if not cleaned:
        raise Unreadable("There is no answer here.")
    if spec.allow_none and _NONE.fullmatch(without_label(cleaned)):
        return Reading(None, "none", r"\text{none}")
    try:
        return kind.read(cleaned, spec, is_latex(text))
    except ArithmeticError as fault:
        raise Unreadable(f"This {fault}.") from None
    except TheoryError as fault:
        raise Unreadable(f"This cannot be worked out: {fault}.") from None


_remembered = lru_cache(maxsize=8192)(read_afresh)


def as_reference(value: object, spec: Spec) -> Any:
    kind = kind_of(spec)
    if value is None and not (spec.allow_none or kind.key_optional):
        cure = "; set `allow_none` if `none` is an answer" * ("allow_none" in kind.settings)
        raise BadReference(f"the key is None{cure}")
    try:
        return None if value is None else kind.as_reference(value, spec)
    except ArithmeticError as fault:
        raise BadReference(f"the key {fault}") from None
    except TheoryError as fault:
        raise BadReference(str(fault)) from None


def compare(reading: Reading, reference: Any, spec: Spec) -> Verdict:
    if spec.allow_none and (reading.value is None or reference is None):
        return correct(reading) if reading.value is reference else incorrect(reading)
    try:
        return kind_of(spec).compare(reading, reference, spec)
    except ArithmeticError as fault:
        return invalid(reading, f"This {fault}.")
    except TheoryError as fault:
        return invalid(reading, f"This cannot be compared with the key: {fault}.")


def write(reference: Any, spec: Spec) -> str:
    """The key on one line, as a student would type it."""
    return "none" if spec.allow_none and reference is None else kind_of(spec).write(reference, spec)


def typeset(reference: Any, spec: Spec) -> str:
    """The key as Markdown."""
    return "none" if spec.allow_none and reference is None else kind_of(spec).typeset(reference, spec)


def describe(spec: Spec) -> str:
    """How to type the answer and how close it must be, in plain text."""
    return kind_of(spec).describe(spec) + '; or "none" if there is none' * spec.allow_none
