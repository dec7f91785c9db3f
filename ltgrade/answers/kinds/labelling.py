"""A sign for each point, in order."""

import re
from typing import Any

from ltgrade.answers import phrasing
from ltgrade.answers.boxes import left_to_do
from ltgrade.answers.kinds.base import ALLOW_NONE, NAMES, SIZE, Kind, abridged, check_key_size, expected
from ltgrade.answers.kinds.name import check_label_order
from ltgrade.answers.notation.plain import pointing, unbracketed
from ltgrade.answers.notation.statement import without_label
from ltgrade.answers.spec import MAX_ITEMS, Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable
from ltgrade.support.wording import plural

_LABEL = re.compile(
    r"[\s,;]*(?:'|\")?([-+]1?(?![0-9])|[01]|plus|minus|pos(?:itive)?|neg(?:ative)?)(?:'|\")?[\s,;]*",
    re.IGNORECASE,
)
_CURE = "Write + or - for each point, as in + - +."


def read_signs(text: str) -> tuple[int, ...]:
    """Reads 1 and -1 from `+ - +`, `+-+`, `(1, -1, 1)` or `101`."""
    text = unbracketed(text)
    words, index = [], 0
    while index < len(text):
        if not (match := _LABEL.match(text, index)):
            raise Unreadable(pointing(text, index, f"This is not a label. {_CURE}"))
        words.append(match[1].lower())
        index = match.end()
    # `1, 0, -1` has three values, and `- 1` may be one label or two.
    if ("0" in words and any(word[0] not in "01" and word != "+1" for word in words)) or (
        "1" in words and {"+", "-"} & set(words)
    ):
        raise Unreadable(f"This mixes ways of writing labels. {_CURE}")
    if not 0 < len(words) <= MAX_ITEMS:
        raise Unreadable(f"Give 1 to {MAX_ITEMS} labels. {_CURE}")
    return tuple(-1 if word[0] in "-0mn" else 1 for word in words)


def signs_text(signs: tuple[int, ...], between: str = " ") -> str:
    return between.join("+" if sign > 0 else "-" for sign in signs)


def signs_latex(signs: tuple[int, ...]) -> str:
    return r"\,".join("{+}" if sign > 0 else "{-}" for sign in signs)


def size_of(spec: Spec) -> int | None:
    return spec[SIZE] if spec[SIZE] is not None else len(spec[NAMES]) or None


class Labelling(Kind):
    name = "labelling"
    noun = "a + or - for each point"
    settings = (SIZE, NAMES, ALLOW_NONE)
    widget = "signs"

    def check(self, spec: Spec) -> None:
        if spec[NAMES] and size_of(spec) != len(spec[NAMES]):
            raise BadReference(f"`size` is {spec[SIZE]}, but there are {len(spec[NAMES])} `names`")

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        check_label_order(text, spec[NAMES])
        signs = read_signs(without_label(text))
        if (size := size_of(spec)) not in (None, len(signs)):
            raise Unreadable(f"Give {plural(size or 0, 'label')}; this has {len(signs)}.")
        return Reading(signs, signs_text(signs), signs_latex(signs))

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        return phrasing.items.labels_text(text, spec, spec[NAMES])

    def left_to_do(self, text: str, spec: Spec) -> str:
        names = spec[NAMES] or [str(place + 1) for place in range(spec[SIZE] or 0)]
        is_plain = re.fullmatch(r"[-+?\s,]+", text)
        return left_to_do(re.findall("[-+?]", text), names, "label") if is_plain else ""

    def as_reference(self, value: object, spec: Spec) -> tuple[int, ...]:
        if (
            not isinstance(value, list | tuple)
            or not value
            or any(v not in (1, -1) or v is True for v in value)
        ):
            raise BadReference(expected("a list of 1 and -1", value))
        check_key_size(len(value), size_of(spec), "label")
        return tuple(map(int, value))

    def write(self, reference: Any, spec: Spec) -> str:
        return signs_text(reference)

    def typeset(self, reference: Any, spec: Spec) -> str:
        return f"${signs_latex(reference)}$"

    def hint(self, spec: Spec) -> str:
        return f"+ or - for {abridged(spec[NAMES])}" if spec[NAMES] else self.describe(spec)

    def line_note(self, spec: Spec) -> str:
        return "Write a labelling as a run of signs, in the order of the points, such as ++-+."

    def describe(self, spec: Spec) -> str:
        if spec[NAMES]:
            return f"a + or - for each of {', '.join(spec[NAMES])}, in that order"
        return f"{plural(size, 'sign') if (size := spec[SIZE]) else 'signs'}, each + or -, in order"
