"""Items in order."""

from fractions import Fraction
from typing import Any

from ltgrade.answers.boxes import left_to_do
from ltgrade.answers.kinds.base import NAMES, PARTIAL, SIZE
from ltgrade.answers.kinds.collection import ITEM_KINDS, OF, Collection
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Reading, Verdict, correct, incorrect


class OrderedList(Collection):
    name = "list"
    noun = "a list in order"
    ordered = True

    def size(self, spec: Spec) -> int | None:
        return spec[SIZE] if spec[SIZE] is not None or spec[OF] == "name" else len(spec[NAMES]) or None

    def quiz_input(self, spec: Spec) -> str:
        return "numbers" if ITEM_KINDS[spec[OF]].is_number else self.widget

    def describe_box(self, spec: Spec) -> str:
        item = ITEM_KINDS[spec[OF]]
        has_boxes = item.is_number and 1 < len(spec[NAMES]) == self.size(spec)
        return item.describe(self.item_spec(spec)) if has_boxes else ""

    def left_to_do(self, text: str, spec: Spec) -> str:
        items = text.split(";" if ";" in text else ",")
        return left_to_do(items, spec[NAMES], "fill in") if self.describe_box(spec) else ""

    def shape(self, spec: Spec) -> object:
        # Names that only count the places, as y1, y2, y3 do, ask for nothing that no names would not.
        counts = all(name.endswith(str(place)) for place, name in enumerate(spec[NAMES], 1))
        if counts and spec[OF] != "name":
            spec = spec.replace(names=None, size=self.size(spec))
        return super().shape(spec)

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        if len(reading.value) != len(reference):
            return incorrect(reading)
        verdicts = [
            self.item_verdict(item, key, spec) for item, key in zip(reading.pieces, reference, strict=True)
        ]
        right = sum(verdict.status == "correct" for verdict in verdicts)
        if right == len(verdicts):
            return correct(reading)
        # One value in every place is right somewhere, so what the best such guess earns is taken off.
        guessed = max(reference.count(key) for key in reference)
        free = guessed if guessed > 1 else 0
        remark = next((verdict.remark for verdict in verdicts if verdict.remark), "")
        if not spec[PARTIAL] or right <= free or all(item == reading.value[0] for item in reading.value):
            return incorrect(reading, remark)
        credit = Fraction(right - free, len(verdicts) - free)
        return incorrect(reading, f"{right} of {len(verdicts)} are right. {remark}".strip(), credit)

    def describe(self, spec: Spec) -> str:
        # Without names, only the question knows: a construction may take its items in any order.
        named = spec[NAMES] and spec[OF] != "name"
        order = f"in the order {', '.join(spec[NAMES])}" if named else "in the order asked for, if any"
        return f"a list of {self.contents(spec)}; {order}, with commas between them"
