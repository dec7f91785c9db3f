"""A problem as one student sees it. Nothing here tells an answer; all text is Markdown."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ltgrade.answers import spec_from_json, spec_to_json
from ltgrade.answers.spec import Spec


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

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))


def shown_to_json(problem: ShownProblem) -> dict[str, Any]:
    parts = [
        {
            "name": part.name,
            "label": part.label,
            "ask": part.ask,
            "spec": spec_to_json(part.spec),
            "points": str(part.points),
            "options": [
                [o.letter, o.text, None if o.penalty is None else str(o.penalty)] for o in part.options
            ],
        }
        for part in problem.parts
    ]
    return {"number": problem.number, "title": problem.title, "text": problem.text, "parts": parts}


def shown_from_json(data: dict[str, Any]) -> ShownProblem:
    parts = tuple(
        ShownPart(
            name=part["name"],
            label=part["label"],
            ask=part["ask"],
            spec=spec_from_json(part["spec"]),
            points=Fraction(part["points"]),
            options=tuple(
                ShownOption(letter, text, None if penalty is None else Fraction(penalty))
                for letter, text, penalty in part["options"]
            ),
        )
        for part in data["parts"]
    )
    return ShownProblem(data["number"], data["title"], data["text"], parts)
