"""What lists and sets share: splitting the text, the kinds of item, and partial credit."""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ltgrade.answers import phrasing
from ltgrade.answers.kinds.base import (
    ALLOW_NONE,
    DIMENSION,
    LOG_BASE,
    NAMES,
    PARTIAL,
    SIZE,
    UNIT,
    Kind,
    abridged,
    check_key_size,
    escaped,
    expected,
)
from ltgrade.answers.kinds.expression import SPELLINGS, VARIABLES
from ltgrade.answers.kinds.formula_items import FORMULA, formula_verdicts, formulas_in, read_formula
from ltgrade.answers.kinds.integer import Integer
from ltgrade.answers.kinds.labelling import Labelling, read_signs, signs_text
from ltgrade.answers.kinds.literal import Literal
from ltgrade.answers.kinds.name import Name, check_label_order
from ltgrade.answers.kinds.number import Number, typeset_exactly
from ltgrade.answers.kinds.scalar import SIDES_DIFFER, read_number
from ltgrade.answers.notation.lexer import Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.plain import INNER_COMMA, quoted, split_outside_brackets, unbracketed
from ltgrade.answers.notation.statement import without_label
from ltgrade.answers.numeric.arithmetic import Budget
from ltgrade.answers.numeric.tolerance import TOLERANCES, advice, is_exact, tolerances_in
from ltgrade.answers.spec import MAX_ITEMS, OneOf, Setting, Spec
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict, correct, incorrect, invalid
from ltgrade.support.wording import plural

EMPTY = re.compile(
    r"\{ *\}|\[ *\]|\( *\)|∅|(?:the )?empty(?: set| list)?|none(?: of (?:them|these|the above))?",
    re.IGNORECASE,
)
ITEM_KINDS: dict[str, Kind] = {
    kind.name: kind for kind in (Integer(), Number(), Labelling(), Name(), FORMULA, Literal())
}
OF = OneOf("of", "of {}s", "What a list, set or matrix holds.", tuple(ITEM_KINDS), default="number")

_STRONG = re.compile(r"\s*;\s*")
_COMMA = re.compile(r",\s*(?:and\s|\n)?|\sand\s|\n|&")
_SPACED_COMMA = re.compile(r",\s+(?:and\s)?|\sand\s|\n")
_LITERAL = re.compile(rf"[-+]?[0-9.{INNER_COMMA}]+(?:[eE][-+]?[0-9]+|/[0-9.]+|%)?")
_MATRIX = re.compile(r"\\(begin|end)\{[pb]?matrix\}")
_TRANSPOSED = re.compile(r"(?<=[)\]])\^(?:T|\{T\}|\\top|\{\\top\})(?= *(?:[,;]|$))")


def enclosed_text(text: str) -> str:
    """Strips a label, and the signs that make a row into a vector."""
    text = _MATRIX.sub(lambda match: "(" if match[1] == "begin" else ")", text)
    return _TRANSPOSED.sub("", without_label(text))


def split_items(text: str, separator: re.Pattern[str]) -> list[str]:
    items = split_outside_brackets(text, separator)[::2]
    if len(items) > 1 and not items[-1]:
        items.pop()
    if not all(items):
        raise Unreadable(f"An item is missing in {quoted(text)}.")
    if len(items) > MAX_ITEMS:
        raise Unreadable(f"This has more than {MAX_ITEMS} items.")
    return items


def split_numbers(text: str) -> list[str]:
    """Splits at semicolons, else commas, else spaces. Commas are decimal points only between semicolons."""
    if len(items := split_items(text, _STRONG)) > 1:
        return items
    items = split_items(items[0], _COMMA)
    if len(items) == 1:
        words = items[0].split()
        # `3 -1` may be a difference.
        plain = all(map(_LITERAL.fullmatch, words)) and not all(word[0] in "+-" for word in words[1:])
        if not plain and len(words) > 1 and all(map(_LITERAL.fullmatch, words)):
            raise Unreadable(f"Put commas between the numbers in {quoted(text)}.")
        return split_items(",".join(words), _COMMA) if plain else items
    mixed = 1 < len(split_items(text, _SPACED_COMMA)) < len(items) and "." not in text
    if any(re.match(r"0[0-9]", item) for item in items[1:]) or (
        mixed and re.search(r"[0-9],[0-9]", text) and "(" not in text
    ):
        raise Unreadable("It is unclear which commas separate items. Write numbers without commas.")
    return items


def selection_verdict(
    reading: Reading, hits: int, wanted: int, universe: int | None, partial: bool
) -> Verdict:
    """The share of right items given, less that of wrong ones, so giving everything earns nothing."""
    wrong = len(reading.value) - hits
    if hits == wanted and not wrong:
        return correct(reading)
    if not partial or not wanted or (universe is None and len(reading.value) > wanted):
        return incorrect(reading)
    penalty = Fraction(wrong, wanted if universe is None else max(min(universe - wanted, wanted), 1))
    credit = max(Fraction(hits, wanted) - penalty, Fraction(0))
    return incorrect(reading, f"{hits} right and {wrong} wrong." if credit else "", credit)


def item_spec(spec: Spec) -> Spec:
    if spec[OF] == "labelling":
        return Spec("labelling", size=spec[DIMENSION])
    if spec[OF] == "expression":
        return Spec(
            "expression",
            variables=spec[VARIABLES],
            spellings=spec[SPELLINGS] or None,
            log=spec[LOG_BASE] or None,
        )
    return Spec(spec[OF], names=spec[NAMES] if spec[OF] == "name" else None, **tolerances_in(spec))


def item_reader(spec: Spec, latex: bool) -> Callable[[str], Reading]:
    """Reads the numbers or formulas of one answer, on one budget."""
    budget = Budget()
    if spec[OF] == "expression":
        return lambda text: read_formula(text, spec, latex, budget)
    dialect = Dialect(
        commas="either" if spec[OF] == "number" else "thousands", latex=latex, log_base=spec[LOG_BASE]
    )
    return lambda text: read_number(parse(text, dialect), budget)


def items_verdict(reading: Reading, keys: tuple[Any, ...], spec: Spec) -> Verdict:
    """Compares place by place."""
    kind, each = ITEM_KINDS[spec[OF]], item_spec(spec)
    if kind is FORMULA:
        verdicts = formula_verdicts(reading.pieces, keys, each)
    else:
        verdicts = [kind.compare(item, key, each) for item, key in zip(reading.pieces, keys, strict=True)]
    right = sum(verdict.status == "correct" for verdict in verdicts)
    if right == len(verdicts):
        return correct(reading)
    undecided = [verdict for verdict in verdicts if verdict.status == "invalid"]
    is_wrong_anyway = not spec[PARTIAL] and right + len(undecided) < len(verdicts)
    if undecided and not is_wrong_anyway:
        return invalid(reading, f"In {quoted(undecided[0].reading)}: {undecided[0].remark}")
    # One value in every place is right somewhere, so what the best such guess earns is taken off.
    guessed = max(keys.count(key) for key in keys)
    free = guessed if guessed > 1 else 0
    remark = next((verdict.remark for verdict in verdicts if verdict.remark), "")
    if not spec[PARTIAL] or right <= free or all(item == reading.value[0] for item in reading.value):
        return incorrect(reading, remark)
    credit = Fraction(right - free, len(verdicts) - free)
    return incorrect(reading, f"{right} of {len(verdicts)} are right. {remark}".strip(), credit)


def items_hint(spec: Spec) -> str:
    """The hint for numbers or formulas that each have a name or a box."""
    if spec[OF] == "expression":
        return formulas_in(spec, "formulas")
    return ITEM_KINDS["number"].hint(item_spec(spec)) if spec[OF] == "number" else f"{spec[OF]}s"


class Collection(Kind):
    settings: tuple[Setting[Any], ...] = (
        *TOLERANCES,
        OF,
        SIZE,
        DIMENSION,
        NAMES,
        PARTIAL,
        ALLOW_NONE,
        UNIT,
        LOG_BASE,
    )
    hint_order: tuple[Setting[Any], ...] = (
        SIZE,
        OF,
        DIMENSION,
        NAMES,
        *TOLERANCES,
        PARTIAL,
        ALLOW_NONE,
        UNIT,
        LOG_BASE,
    )
    latex_frame = "{}"

    def check(self, spec: Spec) -> None:
        if spec[OF] != "number" and tolerances_in(spec):
            raise BadReference("only numbers take a tolerance")
        if spec[OF] == "expression" and not self.ordered:
            raise BadReference("formulas can be asked for in a `list`, but not in a set")
        if spec[UNIT] and not ITEM_KINDS[spec[OF]].is_number:
            raise BadReference("only numbers take a `unit`")
        if spec[OF] != "labelling" and spec[DIMENSION] is not None:
            raise BadReference("`dimension` is the length of each labelling, so it needs `of: labelling`")
        ITEM_KINDS[spec[OF]].check(self.item_spec(spec))

    def has_arithmetic(self, spec: Spec) -> bool:
        return ITEM_KINDS[spec[OF]].is_number or self.has_formula_key(spec)

    def item_spec(self, spec: Spec) -> Spec:
        return item_spec(spec)

    def shape(self, spec: Spec) -> object:
        return super().shape(spec), ITEM_KINDS[spec[OF]].shape(self.item_spec(spec))

    def size(self, spec: Spec) -> int | None:
        return spec[SIZE]

    def arranged(self, items: list[Reading]) -> list[Reading]:
        return items

    def split(self, text: str) -> list[str]:
        return split_numbers(text)

    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        check_label_order(text, spec[NAMES])
        items = self.arranged(
            [] if EMPTY.fullmatch(without_label(text)) else self.items(enclosed_text(text), spec, latex)
        )
        if (size := self.size(spec)) not in (None, len(items)):
            raise Unreadable(
                f"Give {plural(size or 0, 'item')}, with commas between them; this has {len(items)}."
            )
        texts = [item.text.replace(" ", "") if spec[OF] == "labelling" else item.text for item in items]
        shown = self.latex_frame.format(r",\ ".join(item.latex for item in items)) if items else r"\emptyset"
        return Reading(
            tuple(item.value for item in items), ", ".join(texts) or "{}", shown, pieces=tuple(items)
        )

    def items(self, text: str, spec: Spec, latex: bool) -> list[Reading]:
        kind, item_spec, inside = ITEM_KINDS[spec[OF]], self.item_spec(spec), unbracketed(text)
        if isinstance(kind, Name):
            return [kind.read(piece, item_spec, latex) for piece in kind.split(inside, item_spec)]
        if isinstance(kind, Literal):
            return [kind.read(piece, item_spec, latex) for piece in kind.split(inside)]
        if isinstance(kind, Labelling):
            pieces = _split_labellings(inside, spec[DIMENSION])
            return [kind.read(piece, item_spec, latex) for piece in pieces]
        return list(map(item_reader(spec, latex), in_named_order(self.split(inside), spec[NAMES])))

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        kind, item_spec = ITEM_KINDS[spec[OF]], self.item_spec(spec)
        if kind is FORMULA:
            return text  # a word beside a formula may be part of it
        if isinstance(kind, Name):
            return phrasing.items.names_text(text, spec, spec[NAMES])
        if isinstance(kind, Literal):
            return phrasing.items.unframed(text, spec)
        if isinstance(kind, Labelling):
            return re.sub(" [/|] ", "; ", phrasing.items.unframed(text, spec))
        worded = item_spec.replace(unit=spec[UNIT] or None).worded(spec.wording)

        def number(item: str) -> str:
            if "=" not in (item := kind.rephrase(item, worded, latex)):
                return item
            reading = kind.read(item, item_spec, latex)
            if kind.compare(reading, reading.value, item_spec).status != "correct":
                raise Unreadable(SIDES_DIFFER)
            return reading.text

        return phrasing.items.numbers_text(text, spec, spec[NAMES], number)

    def as_reference(self, value: object, spec: Spec) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple | range) or len(value) > MAX_ITEMS:
            raise BadReference(expected(f"a list of up to {MAX_ITEMS} items", value))
        if any(isinstance(item, float) and abs(item) == float("inf") for item in value):
            raise BadReference("an item cannot be infinite")
        kind, item_spec = ITEM_KINDS[spec[OF]], self.item_spec(spec)
        items = self.arranged([Reading(kind.as_reference(item, item_spec), "") for item in value])
        check_key_size(len(items), self.size(spec), "item")
        return tuple(item.value for item in items)

    def item_verdict(self, item: Reading, key: Any, spec: Spec) -> Verdict:
        return ITEM_KINDS[spec[OF]].compare(item, key, self.item_spec(spec))

    def write(self, reference: Any, spec: Spec) -> str:
        if spec[OF] == "labelling":
            return ", ".join(signs_text(item, "") for item in reference) or "{}"
        return ", ".join(ITEM_KINDS[spec[OF]].write(item, self.item_spec(spec)) for item in reference) or "{}"

    def typeset(self, reference: Any, spec: Spec) -> str:
        typeset = typeset_exactly if is_exact(spec) else ITEM_KINDS[spec[OF]].typeset
        items = (typeset(item, self.item_spec(spec)) for item in reference)
        return ", ".join(items) or escaped("the empty set")

    def notes(self, spec: Spec) -> tuple[str, ...]:
        item, each = ITEM_KINDS[spec[OF]], self.item_spec(spec)
        return tuple(filter(None, (*item.notes(each), item.line_note(each))))

    def brief_contents(self, spec: Spec) -> str:
        size = self.size(spec)
        noun = "formula" if spec[OF] == "expression" else spec[OF]
        what = f"{noun}s" if size is None else plural(size, noun)
        if spec[OF] == "expression":
            return formulas_in(spec, what)
        if spec[OF] == "name" and spec[NAMES]:
            return f"{'some' if size is None else size} of {abridged(spec[NAMES])}"
        if spec[OF] == "labelling":
            return f"{what} of {spec[DIMENSION] or 'the'} points"
        return f"{what}, {items_hint(spec)}" if spec[OF] == "number" else what

    def contents(self, spec: Spec) -> str:
        size = self.size(spec)
        if spec[OF] == "expression":
            return formulas_in(spec, plural(size or 0, "exact formula"))
        what = plural(size, spec[OF]) if size is not None else f"{spec[OF]}s"
        if spec[OF] == "name":
            return f"{what} out of {', '.join(spec[NAMES])}" if spec[NAMES] else what
        if spec[OF] == "labelling":
            return f"{what}, each a run of {spec[DIMENSION] or 'the'} signs + and -"
        if spec[OF] == "literal":
            return f"{what} such as x1 or not x4"
        return f"{what}, each {advice(spec)}" if spec[OF] == "number" else what

    def infer(self, key: str, spec: Spec) -> Spec:
        text, of_names = enclosed_text(key), spec.replace(of="name", rtol=None)
        inside, of_labellings = unbracketed(text), spec.replace(of="labelling", rtol=None)
        with suppress(Unreadable):
            if spec[NAMES] and (EMPTY.fullmatch(key) or self.items(text, of_names, False)):
                return of_names
        if re.fullmatch(r"[-+\s,;()\[\]]+", inside):
            return of_labellings
        try:
            items = [] if EMPTY.fullmatch(key) else self.items(text, spec, False)
        except Unreadable:
            if "(" in inside and re.fullmatch(r"[-+1\s,;()]+", inside):
                return of_labellings
            if not re.match(r"[¬\"']?[^\W\d]", inside):
                raise
            return of_names
        whole = items and "." not in key and all(isinstance(item.value, int) for item in items)
        return spec.replace(rtol=Fraction(0)) if whole and not tolerances_in(spec) else spec


def in_named_order(pieces: list[str], names: tuple[str, ...]) -> list[str]:
    """`b = 2, w = 1` goes by the names, and is refused unless they are the part's own."""
    if not any("=" in piece for piece in pieces):
        return pieces
    spelled = [Name.spelling(name) for name in names]
    given = {Name.spelling(piece.partition("=")[0]): piece.partition("=")[2].strip() for piece in pieces}
    if len(given) != len(pieces) or sorted(given) != sorted(spelled):
        raise Unreadable("Give the values alone, in the order asked, with commas between them.")
    return [given[name] for name in spelled]


def _split_labellings(text: str, length: int | None) -> list[str]:
    if "(" in text or "[" in text:
        return split_items(re.sub(r"(?<=[)\]])\s*(?=[(\[])", ",", text).replace(";", ","), _COMMA)
    if ";" in text:
        return split_items(text, _STRONG)
    pieces = split_items(text, _COMMA)
    if len(pieces) == 1 and all(len(read_signs(word)) > 1 for word in text.split()):
        return split_items(",".join(text.split()), _COMMA)
    one_labelling = length != 1 and all(len(read_signs(piece)) == 1 for piece in pieces)
    return [text] if one_labelling else pieces
