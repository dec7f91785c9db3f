"""Items in order."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ltgrade.answers.boxes import left_to_do
from ltgrade.answers.kinds.base import NAMES, SIZE, abridged
from ltgrade.answers.kinds.collection import (
    ITEM_KINDS,
    OF,
    Collection,
    enclosed_text,
    items_hint,
    items_verdict,
)
from ltgrade.answers.kinds.expression import SPELLINGS, VARIABLES
from ltgrade.answers.kinds.formula_items import check_formulas
from ltgrade.answers.notation.plain import is_latex, plain, unbracketed
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict, incorrect


class OrderedList(Collection):
    name = "list"
    noun = "a list"
    former_nouns = ("a list in order",)
    ordered = True
    settings = (*Collection.settings, VARIABLES, SPELLINGS)
    hint_order = (*Collection.hint_order, VARIABLES, SPELLINGS)

    def check(self, spec: Spec) -> None:
        super().check(spec)
        check_formulas(spec, self.has_formula_key(spec), self.size(spec))
        # Only the count tells `0,5x` from `0, 5x`.
        if self.has_formula_key(spec) and not self.size(spec):
            raise BadReference("a list of formulas needs `size` or `names`")

    def has_formula_key(self, spec: Spec) -> bool:
        return spec[OF] == "expression"

    def as_reference(self, value: object, spec: Spec) -> tuple[Any, ...]:
        if isinstance(value, str) and self.has_formula_key(spec):
            try:
                value = self.read(plain(value), spec, is_latex(value)).value
            except Unreadable as error:
                raise BadReference(f"the key cannot be read. {error}") from None
        return super().as_reference(value, spec)

    def size(self, spec: Spec) -> int | None:
        return spec[SIZE] if spec[SIZE] is not None or spec[OF] == "name" else len(spec[NAMES]) or None

    def quiz_input(self, spec: Spec) -> str:
        return "numbers" if ITEM_KINDS[spec[OF]].is_number else self.widget

    def box_hint(self, spec: Spec) -> str:
        item = ITEM_KINDS[spec[OF]]
        if not 1 < len(spec[NAMES]) == self.size(spec):
            return ""
        return items_hint(spec) if item.is_number or self.has_formula_key(spec) else ""

    def written_as(self, spec: Spec) -> str:
        return ITEM_KINDS[spec[OF]].written_as(self.item_spec(spec))

    def relabelled(self, spec: Spec, label: Callable[[str], str]) -> Spec:
        return spec if spec[OF] == "name" else spec.replace(names=tuple(map(label, spec[NAMES])) or None)

    def left_to_do(self, text: str, spec: Spec) -> str:
        items = text.split(";" if ";" in text else ",")
        return left_to_do(items, spec[NAMES], "fill in") if self.box_hint(spec) else ""

    def shape(self, spec: Spec) -> object:
        # Names that only count the places, as y1, y2, y3 do, ask for nothing that no names would not.
        counts = all(name.endswith(str(place)) for place, name in enumerate(spec[NAMES], 1))
        if counts and spec[OF] != "name":
            spec = spec.replace(names=None, size=self.size(spec))
        return super().shape(spec)

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        if len(reading.value) != len(reference):
            return incorrect(reading)
        return items_verdict(reading, reference, spec)

    def infer(self, key: str, spec: Spec) -> Spec:
        with suppress(Unreadable):
            size = len(self.split(unbracketed(enclosed_text(key))))
            of_formulas = spec.replace(of="expression", size=size, rtol=None)
            if spec[VARIABLES] and any(item.names for item in self.read(key, of_formulas, True).value):
                return of_formulas
        return super().infer(key, spec.replace(variables=None))

    def hint(self, spec: Spec) -> str:
        if spec[NAMES] and spec[OF] != "name":
            return f"{abridged(spec[NAMES])}: {items_hint(spec)}"
        return f"a list of {self.brief_contents(spec)}".replace("of some of", "from", 1)

    def line_note(self, spec: Spec) -> str:
        return "Put commas between the items of a list, and keep any order that is given."

    def describe(self, spec: Spec) -> str:
        # Without names, only the question knows: a construction may take its items in any order.
        named = spec[NAMES] and spec[OF] != "name"
        order = f"in the order {', '.join(spec[NAMES])}" if named else "in the order asked for, if any"
        return f"a list of {self.contents(spec)}; {order}, with commas between them"
