"""What a part expects: a kind, and values for the settings that it declares. Students may see all of it."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar
from urllib.parse import quote, unquote

from ltgrade.answers.verdicts import BadReference
from ltgrade.answers.wording import NO_WORDING, Wording

if TYPE_CHECKING:
    from ltgrade.support.yaml_nodes import Node

T = TypeVar("T")
MAX_ITEMS = 256
HINT_NUMBER = r"-?[0-9./]{1,220}(?:e-?[0-9]{1,3})?"

_RESERVED = re.compile(r'[;\n"“”]|%(?=[0-9A-Fa-f]{2})')
_WORD = re.compile(r'\s*["“”]([^"“”,]*,[^"“”]*)["“”]\s*,|([^,]*),')
_LETTERS = re.compile(r"([A-Z]) to ([A-Z])")
_FEWEST_IN_A_RUN = 5


@dataclass(frozen=True)
class Variable:
    name: str
    low: Fraction
    high: Fraction
    integer: bool = False


@dataclass(init=False)
class Spec:
    """`Spec("number", digits=3)[DIGITS]` is 3; a setting that is left out, or None, has its default."""

    kind: str
    settings: dict[str, Any]
    # It comes from the paper, so it is never stored, and it tells no two specs apart.
    wording: Wording = field(default=NO_WORDING, compare=False, repr=False)

    def __init__(self, kind: str, /, **settings: Any) -> None:
        self.kind, self.settings = kind, {k: value for k, value in settings.items() if value is not None}

    def __hash__(self) -> int:
        return hash((self.kind, frozenset(self.settings.items())))

    def __getitem__(self, setting: "Setting[T]") -> T:
        return self.settings.get(setting.name, setting.default)  # type: ignore[no-any-return]

    def replace(self, **settings: Any) -> "Spec":
        return Spec(self.kind, **{**self.settings, **settings})

    def worded(self, wording: Wording) -> "Spec":
        spec = Spec(self.kind, **self.settings)
        spec.wording = wording
        return spec


@dataclass(eq=False)
class Setting(Generic[T]):
    """One setting, as it is written in a problem file, in JSON and in an answer file's hint."""

    name: str  # its key in problem files and releases, so it never changes
    phrase: str  # its clause in a hint, with {} for the value; it never changes either
    description: str  # for authors, in the JSON schema
    default: Any = field(default=None, kw_only=True)
    per_student: bool = field(default=False, kw_only=True)  # the author writes it as an expression
    pattern: ClassVar[str] = ".+"  # what may fill the phrase's gap
    is_formula: ClassVar[bool] = False  # if `per_student`: it is in the students' grammar, with `<< >>`
    yaml_type: ClassVar[str] = "string"  # JSON schema's types, with spaces between them

    def schema(self) -> dict[str, Any]:
        types = {} if self.per_student else {"type": self.yaml_type.split()}
        return {"description": self.description, **types}

    def from_yaml(self, node: "Node") -> Any:
        return node.word()

    def to_hint(self, value: Any) -> str:
        return self.phrase.format(value)

    def from_hint(self, gap: str) -> Any:
        return gap

    def read_clause(self, clause: str) -> Any:
        """The value that a clause of a hint gives it, or None if the clause is about something else."""
        pattern = re.escape(self.phrase).replace(r"\{\}", f"({self.pattern})")
        match = re.fullmatch(pattern, clause, re.IGNORECASE)
        return self.from_hint(match[match.lastindex or 0]) if match else None

    def to_json(self, value: Any) -> Any:
        return list(value) if isinstance(value, tuple) else value

    def from_json(self, data: Any) -> Any:
        return tuple(data) if isinstance(data, list) else data

    def check(self, value: Any) -> None:
        """Raises `BadReference` for a value that it cannot have."""


@dataclass(eq=False)
class WholeNumber(Setting[int | None]):
    low: int
    high: int
    pattern, yaml_type = "[0-9]{1,9}", "integer"

    def from_yaml(self, node: "Node") -> int:
        return node.whole(self.low, self.high)

    def from_hint(self, gap: str) -> int:
        return int(gap)

    def check(self, value: Any) -> None:
        if type(value) is not int or not self.low <= value <= self.high:
            raise BadReference(f"`{self.name}` must be a whole number from {self.low} to {self.high}")


@dataclass(eq=False)
class OneOf(Setting[str]):
    words: tuple[str, ...]
    default: str = field(default="", kw_only=True)
    pattern = r"\w+"

    def schema(self) -> dict[str, Any]:
        return {"description": self.description, "enum": list(self.words)}

    def from_yaml(self, node: "Node") -> str:
        return node.one_of(self.words)

    def check(self, value: Any) -> None:
        if value not in self.words:
            raise BadReference(f"`{self.name}` must be {' or '.join(self.words)}")


@dataclass(eq=False)
class Flag(Setting[bool]):
    default: bool = field(default=False, init=False)
    yaml_type = "boolean"

    def from_yaml(self, node: "Node") -> bool:
        return node.flag()

    def from_hint(self, gap: str) -> bool:
        return True

    def check(self, value: Any) -> None:
        if not isinstance(value, bool):
            raise BadReference(f"`{self.name}` must be true or false")


@dataclass(eq=False)
class WordList(Setting[tuple[str, ...]]):
    default: tuple[str, ...] = field(default=(), init=False)
    yaml_type = "string number boolean array"

    def from_yaml(self, node: "Node") -> tuple[str, ...]:
        return tuple(item.word() for item in node.items())

    def to_hint(self, value: Any) -> str:
        if len(value) >= _FEWEST_IN_A_RUN and _letters(run := f"{value[0]} to {value[-1]}") == tuple(value):
            return self._run_opening + run
        return self.phrase.format(", ".join(map(_spelt, value)))

    def read_clause(self, clause: str) -> Any:
        is_run = clause.lower().startswith(self._run_opening)
        return (is_run and _letters(clause[len(self._run_opening) :])) or super().read_clause(clause)

    @property
    def _run_opening(self) -> str:
        """As in `names A to K`. With its colon, that would be one name."""
        return self.phrase.format("").replace(":", "")

    def from_hint(self, gap: str) -> tuple[str, ...]:
        found = (match[1] or match[2] for match in _WORD.finditer(gap + ","))
        return tuple(unquote(word.strip()) for word in found)

    def check(self, value: Any) -> None:
        if type(value) is not tuple or len(value) > MAX_ITEMS or not all(isinstance(x, str) for x in value):
            raise BadReference(f"`{self.name}` must be a list of up to {MAX_ITEMS} pieces of text")


def _letters(run: str) -> tuple[str, ...]:
    """The letters of `A to K`, or none."""
    match = _LETTERS.fullmatch(run)
    return tuple(map(chr, range(ord(match[1]), ord(match[2]) + 1))) if match else ()


def _spelt(word: str) -> str:
    """A word as a hint lists it: in quotation marks if it has a comma, and with reserved signs as %XX."""
    word = _RESERVED.sub(lambda match: quote(match[0]), word)
    return f'"{word}"' if "," in word else word


def stored_fraction(text: str) -> Fraction:
    # Without this check, `1e999999999` in a handed-in file would take minutes.
    if "e" in text.lower():
        raise ValueError(f"{text[:40]} is not a plain fraction")
    return Fraction(text)
