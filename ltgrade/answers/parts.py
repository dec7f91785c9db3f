"""What can be done with any part, given its Spec. The rules that hold for all kinds are here."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from ltgrade.answers import phrasing
from ltgrade.answers.kinds import KINDS, Kind
from ltgrade.answers.kinds.base import ALLOW_NONE
from ltgrade.answers.notation.plain import is_latex, plain
from ltgrade.answers.notation.statement import without_label
from ltgrade.answers.numeric.tolerance import tolerances_in
from ltgrade.answers.spec import Setting, Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict, correct, incorrect, invalid
from ltgrade.support.errors import suggestion
from ltgrade.theory.numbers.exact import TheoryError

MAX_ANSWER = 4_000  # characters
MAX_PROSE = 50_000
_MAX_REMEMBERED = 200
_MAX_REPHRASED = 600
_AT_LEAST = re.compile(r"[>≥⩾≧＞]|\\ge")

_NONE = re.compile(
    r"none(?: exists?)?|there is none|impossible|not possible|does not exist|dne|no solution", re.IGNORECASE
)


def kind_of(spec: Spec) -> Kind:
    if spec.kind not in KINDS:
        raise BadReference(f"there is no kind `{spec.kind}`. {suggestion(str(spec.kind), KINDS, 20)}")
    return KINDS[spec.kind]


def checked_spec(spec: Spec) -> Spec:
    """The spec without its defaults, so that specs that mean the same are equal. Raises `BadReference`."""
    spec = checked_settings(spec)
    kind_of(spec).check(spec)
    return spec


def checked_settings(spec: Spec) -> Spec:
    """Checks each setting by itself, in a spec that may still lack some."""
    kind, given = kind_of(spec), {}
    for name, value in spec.settings.items():
        setting = _setting(kind, name)
        if value != setting.default:
            setting.check(value)
            given[name] = value
    spec = Spec(spec.kind, **given)
    if len(tolerances_in(spec)) > 1:
        raise BadReference("give only one of `rtol`, `atol`, `digits` and `decimals`")
    return spec


def _setting(kind: Kind, name: str) -> Setting[Any]:
    known = {setting.name: setting for setting in kind.settings}
    if name not in known:
        takes = f" It takes {', '.join(known)}." if known else ""
        raise BadReference(f"the kind `{kind.name}` does not take `{name}`.{takes}")
    return known[name]


def spec_to_json(spec: Spec) -> dict[str, Any]:
    given = (setting for setting in kind_of(spec).settings if spec[setting] != setting.default)
    return {"kind": spec.kind, **{setting.name: setting.to_json(spec[setting]) for setting in given}}


def spec_from_json(data: Mapping[str, Any]) -> Spec:
    kind = kind_of(Spec(data.get("kind", "")))
    return Spec(kind.name, **{k: _setting(kind, k).from_json(data[k]) for k in data if k != "kind"})


def read(text: str, spec: Spec, worded: Callable[[], Spec] | None = None) -> Reading:
    """What the response says. It needs no key, so its result may be shown before the deadline.

    `worded` gives the spec with its wording, for a caller who has it only at a cost. Few answers need it.
    """
    try:
        reading = (_remembered if len(text) <= _MAX_REMEMBERED else _read_plainly)(text, spec)
    except Unreadable:
        if len(text) > _MAX_REPHRASED or not (cleaned := plain(text)):
            raise
        with _as_unreadable():
            rephrased = kind_of(spec).rephrase(cleaned, worded() if worded else spec, is_latex(text))
        if rephrased in (cleaned, ""):
            raise
        return _read_plainly(f"${rephrased}$" if is_latex(text) else rephrased, spec)
    is_limit = _AT_LEAST.search(text) and not kind_of(spec).is_multiline and "≥" in plain(text)
    if is_limit and phrasing.words.Words(worded() if worded else spec).directions == {"upper"}:
        raise Unreadable("The question asks for an upper limit, so `>=` points the wrong way.")
    return reading


def _read_plainly(text: str, spec: Spec) -> Reading:
    kind = kind_of(spec)
    most, text = MAX_PROSE if kind.manual else MAX_ANSWER, text.strip()
    if len(text) > most:
        raise Unreadable(f"This is too long: an answer may have {most:,} characters.")
    cleaned = text if kind.manual else plain(text)
    if not cleaned:
        raise Unreadable("There is no answer here.")
    if "?" in cleaned and (left := kind.left_to_do(cleaned, spec)):
        raise Unreadable(left)
    if spec[ALLOW_NONE] and _NONE.fullmatch(without_label(cleaned)):
        return Reading(None, "none", r"\text{none}")
    with _as_unreadable():
        return kind.read(cleaned, spec, is_latex(text))


@contextmanager
def _as_unreadable() -> Iterator[None]:
    try:
        yield
    except ArithmeticError as error:
        raise Unreadable(f"This {error}.") from None
    except TheoryError as error:
        raise Unreadable(f"This cannot be worked out: {error}.") from None


_remembered = lru_cache(maxsize=8192)(_read_plainly)


def as_reference(value: object, spec: Spec) -> Any:
    kind = kind_of(spec)
    if value is None and not (spec[ALLOW_NONE] or kind.manual or kind.is_vote):
        cure = "; set `allow_none` if `none` is an answer" * (ALLOW_NONE in kind.settings)
        raise BadReference(f"the key is None{cure}")
    try:
        return None if value is None else kind.as_reference(value, spec)
    except ArithmeticError as error:
        raise BadReference(f"the key {error}") from None
    except TheoryError as error:
        raise BadReference(str(error)) from None


def compare(reading: Reading, reference: Any, spec: Spec) -> Verdict:
    if spec[ALLOW_NONE] and (reading.value is None or reference is None):
        return correct(reading) if reading.value is reference else incorrect(reading)
    try:
        return kind_of(spec).compare(reading, reference, spec)
    except ArithmeticError as error:
        return invalid(reading, f"This {error}.")
    except TheoryError as error:
        return invalid(reading, f"This cannot be compared with the key: {error}.")


def write(reference: Any, spec: Spec) -> str:
    """The key on one line, as a student would type it."""
    return "none" if spec[ALLOW_NONE] and reference is None else kind_of(spec).write(reference, spec)


def typeset(reference: Any, spec: Spec) -> str:
    """The key as Markdown."""
    return "none" if spec[ALLOW_NONE] and reference is None else kind_of(spec).typeset(reference, spec)


def describe(spec: Spec) -> str:
    """How to type the answer and how close it must be, in plain text."""
    return kind_of(spec).describe(spec) + '; or "none" if there is none' * spec[ALLOW_NONE]
