"""What every kind of answer offers, and the settings that several kinds share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from string import ascii_uppercase
from typing import Any

from ltgrade.answers.boxes import Grid
from ltgrade.answers.numeric.tolerance import RTOL
from ltgrade.answers.spec import MAX_ITEMS, Flag, OneOf, Setting, Spec, WholeNumber, WordList
from ltgrade.answers.verdicts import BadReference, Reading, Verdict, correct, incorrect
from ltgrade.support.wording import plural
from ltgrade.theory.numbers.exact import brief

SIZE = WholeNumber("size", "exactly {}", "How many items, points or labels.", 0, MAX_ITEMS, per_student=True)
DIMENSION = WholeNumber(
    "dimension", "dimension {}", "The length of each point or labelling.", 1, MAX_ITEMS, per_student=True
)
NAMES = WordList("names", "names: {}", "The words on offer, or what each place stands for.", per_student=True)
PARTIAL = Flag("partial", "partial credit", "Give partial credit.")
ALLOW_NONE = Flag("allow_none", "or none", "`none` is a possible answer.")
LOG_BASE = OneOf("log", "log to base {}", "The base of `log`, from the notation.", ("2", "10"))


class _Unit(Setting[str]):
    def check(self, value: Any) -> None:
        if not isinstance(value, str) or not re.fullmatch(r"(?:[^\W\d_]|°)[\w /^'-]{0,39}", value):
            raise BadReference("`unit` must be a few plain words, such as `examples` or `m/s`")
        if re.match("per ?cent", value, re.IGNORECASE):
            raise BadReference("`unit` cannot be per cent, since `60%` is read as 0.6; ask for the share")


UNIT = _Unit("unit", "unit: {}", "What is counted or measured, shown beside the box.", default="")

CANCELLING = 'Where a choice or a set has "partial credit", each wrong item cancels a right one.'

_MARKDOWN_SIGN = re.compile(r"([\\`*_{}\[\]<>|$&~#])")


class Kind(ABC):
    """The methods get plain text that is not blank, a checked Spec, and a key from `as_reference`.

    Blanks, limits on length and "none" are dealt with before they are called.
    """

    name: str
    noun: str  # names the kind in an answer file's hints, so it is unique
    former_nouns: tuple[str, ...] = ()  # files that were handed out with these are still read
    nouns = ""  # its answers in the plural, for messages
    settings: tuple[Setting[Any], ...] = ()  # in the order in which JSON has them
    hint_order: tuple[Setting[Any], ...] = ()  # if a hint has them in another
    widget = "line"  # or one, many, yes-no, points, signs, lines, prose
    has_options = False  # its key is then the letters of the right options, in the problem file's order
    has_lines = False  # its options are the lines of a proof, which the author writes under `lines`
    ordered = False  # the order of its items or letters is part of the answer
    is_number = False
    is_vote = False  # its options stay in order, one may be toxic, and none need be right
    manual = False  # marked by a person, and read exactly as typed
    formula_key = False  # the author writes the key in the students' grammar
    key_is_example = False  # answers quite unlike the key are right too

    @property
    def is_multiline(self) -> bool:
        """Whether it is typed on several lines, which are kept as they are."""
        return self.widget in ("lines", "prose")

    @property
    def follows(self) -> bool:
        """Whether it can earn credit by following through from an earlier wrong answer."""
        return not (self.has_options or self.picks_one or self.manual)

    @property
    def picks_one(self) -> bool:
        return self.widget in ("one", "yes-no")

    @property
    def is_ticked(self) -> bool:
        return self.picks_one or self.widget == "many"

    @property
    def may_be_rounded(self) -> bool:
        return RTOL in self.settings

    def has_arithmetic(self, spec: Spec) -> bool:
        """Whether an answer may hold a `log`."""
        return LOG_BASE in self.settings

    def check(self, spec: Spec) -> None:  # noqa: B027
        """Raises `BadReference` for settings that do not fit together."""

    @abstractmethod
    def read(self, text: str, spec: Spec, latex: bool) -> Reading:
        """`latex` says whether the text was typed as LaTeX."""

    def rephrase(self, text: str, spec: Spec, latex: bool) -> str:
        """Text that `read` refused, without the words of `spec.wording` that leave its meaning alone."""
        return text

    @property
    def can_rephrase(self) -> bool:
        return type(self).rephrase is not Kind.rephrase

    @abstractmethod
    def as_reference(self, value: object, spec: Spec) -> Any: ...

    @abstractmethod
    def describe(self, spec: Spec) -> str:
        """All that is wanted, for a place where the part stands alone, such as a quiz."""

    def hint(self, spec: Spec) -> str:
        """The few words beside the question on a paper. What holds for every such part goes in `notes`."""
        return self.describe(spec)

    def notes(self, spec: Spec) -> tuple[str, ...]:
        """Sentences that a paper prints once, however many of its parts they apply to."""
        return ()

    def pen_notes(self, spec: Spec) -> tuple[str, ...]:
        """The `notes` that hold where nothing is typed."""
        return self.notes(spec)

    def line_note(self, spec: Spec) -> str:
        """A further note, on how to type the answer where it has no boxes or ticks of its own."""
        return ""

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        return correct(reading) if reading.value == reference else incorrect(reading)

    def write(self, reference: Any, spec: Spec) -> str:
        return str(reference)

    def typeset(self, reference: Any, spec: Spec) -> str:
        return escaped(self.write(reference, spec))

    def typeset_reading(self, reading: Reading, spec: Spec) -> str:
        """A student's answer as Markdown, if it has rows, which are hard to follow on one line."""
        return f"${reading.latex}$" if self.grid(spec) and reading.latex else ""

    def box_hint(self, spec: Spec) -> str:
        """The hint for its boxes, if a page can give each of its `names` one; else nothing."""
        return ""

    def grid(self, spec: Spec) -> Grid | None:
        """Its rows and columns, if pages and PDFs give it a box for each entry."""
        return None

    def written_as(self, spec: Spec) -> str:
        """`decimal` or `fraction`, if on paper each of its boxes takes such a number; else nothing."""
        return ""

    def has_formula_key(self, spec: Spec) -> bool:
        return self.formula_key

    def left_to_do(self, text: str, spec: Spec) -> str:
        """What is missing from an answer that a page's boxes or buttons have only half made."""
        return ""

    def shape(self, spec: Spec) -> object:
        """Equal for two specs under which a student types the same, however closely it is judged."""
        return self.name, *(spec[setting] for setting in self.settings if setting.per_student)

    def quiz_input(self, spec: Spec) -> str:
        """What a quiz system must offer to take the answer: its widget, or `number` or `numbers`."""
        return "number" if self.is_number else self.widget

    def restated(self, own: Spec, spec: Spec) -> Spec:
        """`spec` is `own` in a course's notation, apart from any settings that hold formulas."""
        return spec

    def relabelled(self, spec: Spec, label: Callable[[str], str]) -> Spec:
        """`spec` with `label` applied to the names of its boxes, but not to names that are answers."""
        return spec

    def faults_of_key(self, reference: Any, spec: Spec) -> Iterator[str]:
        """What `verify` should report of a key, beyond whether it earns full marks as it is written."""
        return iter(())

    def spec_for_mistake(self, value: object, spec: Spec) -> Spec:
        """The spec under which a named mistake that gives `value` is recognised."""
        return spec.replace(forbid=None)

    def infer(self, key: str, spec: Spec) -> Spec:
        """Adds the settings that a key in plain text implies, since `judge` has no problem file."""
        return spec.replace(options=26) if self.has_options else spec

    def key_from(self, reading: Reading, spec: Spec) -> Any:
        """The key that `judge` compares with, once its text has been read."""
        return reading.value


def abridged(names: Sequence[str]) -> str:
    """`fold 1 to 3`, `x1 to x12` or `A to H` for a run of names; any others in full."""
    if numbered := re.fullmatch(r"(.*?)([01])", names[0] if names else ""):
        stem, numbers = numbered[1], range(int(numbered[2]), int(numbered[2]) + len(names))
        if len(names) > 2 and list(names) == [f"{stem}{number}" for number in numbers]:
            return f"{names[0]} to {numbers[-1] if stem.endswith(' ') else names[-1]}"
    is_lettered = all(len(name) == 1 for name in names) and "".join(names) in ascii_uppercase
    return f"{names[0]} to {names[-1]}" if len(names) > 4 and is_lettered else ", ".join(names)


def escaped(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\1", text)


def expected(what: str, value: object) -> str:
    return f"expected {what}, not {brief(value)}"


def check_key_size(count: int, wanted: int | None, noun: str) -> None:
    if wanted not in (None, count):
        raise BadReference(f"the key has {plural(count, noun)}, but the part asks for {wanted}")
