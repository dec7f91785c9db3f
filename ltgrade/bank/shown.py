"""A problem as one student sees it. Nothing here tells an answer; all text is Markdown."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from ltgrade.answers import spec_from_json, spec_to_json
from ltgrade.answers.spec import Spec
from ltgrade.answers.wording import Wording
from ltgrade.support.records import FRACTION, Codec, list_of, record
from ltgrade.support.sums import exact_sum


@dataclass(frozen=True)
class ShownOption:
    letter: str
    text: str
    penalty: Fraction | None = None  # the points that a poll's toxic option costs; it is openly marked


@dataclass(frozen=True)
class ShownPart:
    name: str  # "samples"
    label: str  # "1b": the key in the answer file
    ask: str
    spec: Spec
    points: Fraction
    options: tuple[ShownOption, ...] = ()


@dataclass(frozen=True)
class ShownProblem:
    number: int
    title: str
    text: str
    parts: tuple[ShownPart, ...]

    def __post_init__(self) -> None:
        # Whoever reads an answer by a shown part's spec then reads it in the paper's words.
        def worded(part: ShownPart) -> ShownPart:
            wording = Wording(part.ask, self.text, tuple(option.text for option in part.options))
            return ShownPart(
                part.name, part.label, part.ask, part.spec.worded(wording), part.points, part.options
            )

        object.__setattr__(self, "parts", tuple(map(worded, self.parts)))

    @cached_property
    def points(self) -> Fraction:
        return exact_sum(part.points for part in self.parts)


def _option_to_json(option: ShownOption) -> list[str | None]:
    return [option.letter, option.text, None if option.penalty is None else str(option.penalty)]


def _option_from_json(data: list[Any]) -> ShownOption:
    letter, text, penalty = data
    return ShownOption(letter, text, None if penalty is None else Fraction(penalty))


_PART = record(
    ShownPart,
    "name label ask spec points options",
    complete=True,
    spec=Codec(spec_to_json, spec_from_json),
    points=FRACTION,
    options=list_of(Codec(_option_to_json, _option_from_json)),
)
SHOWN = record(ShownProblem, "number title text parts", complete=True, parts=list_of(_PART))
