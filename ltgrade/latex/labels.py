"""`\\label`, and the references to it, within one problem."""

import re
from collections import Counter
from dataclasses import dataclass, field

from ltgrade.latex.tokens import joined, split, tokenize

_LABEL = re.compile(r"\\label\s*\{([^{}]*)\}")
_TAG = re.compile(r"\\tag\*?\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
_REFERENCE = re.compile(r"\\(eqref|ref|[cC]ref|autoref)\s*\{([^{}]*)\}")


@dataclass
class Labels:
    """Only what has a label is numbered, since nothing else can be referred to."""

    numbers: dict[str, tuple[str, str]] = field(default_factory=dict)  # label: what it marks, and its number
    counts: Counter[str] = field(default_factory=Counter)

    def copy(self) -> "Labels":
        return Labels(dict(self.numbers), Counter(self.counts))

    def number(self, label: str, kind: str, given: str = "") -> str:
        if given:
            self.numbers[label] = kind, given
        elif label not in self.numbers:
            self.counts[kind] += 1
            self.numbers[label] = kind, str(self.counts[kind])
        return self.numbers[label][1]

    def reference(self, command: str, label: str) -> str | None:
        """What `\\command{label}` prints, if the label is known."""
        if label not in self.numbers:
            return None
        kind, number = self.numbers[label]
        if command == "ref":
            return number
        if command == "eqref":
            return f"({number})"
        return f"{kind} ({number})" if kind == "Equation" else f"{kind} {number}"

    def resolve(self, formula: str) -> str:
        """Turns a formula's labels into tags, and its references into text."""
        if r"\label" in formula:
            formula = r"\\".join(self._tagged(joined(row)) for row in split(tokenize(formula), r"\\"))
        return _REFERENCE.sub(self._as_text, formula)

    def _tagged(self, row: str) -> str:
        tag, number = _TAG.search(row), ""
        for label in _LABEL.findall(row):
            number = self.number(label, "Equation", tag[1] if tag else number)
        return _LABEL.sub("", row) + (rf"\tag{{{number}}}" if number and not tag else "")

    def _as_text(self, found: re.Match[str]) -> str:
        text = self.reference(found[1], found[2])
        return found[0] if text is None else rf"\text{{{text}}}"
