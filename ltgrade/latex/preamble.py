"""`macros.tex`: the definitions in a preamble. All else in it is skipped."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from ltgrade.latex.definitions import DEFINERS, Defined, read_definition
from ltgrade.latex.tokens import LatexError, Reader, tokenize

FILE = "macros.tex"

_COMMENT = re.compile(r"(\\.)|%[^\n]*\n?[ \t]*", re.DOTALL)
_NAME = re.compile(r"\\(?:begin|end)\s*\{[^{}]*\}|\\[A-Za-z@]+|\\.")
# These look like conditionals, but have no `\fi`.
_NO_CONDITIONAL = re.compile(r"\\if(f|thenelse|toggle|bool|def|undef|csdef|strequal|strempty|blank)")
_COMPARISON = re.compile(r"\s*(\d{1,9})\s*([<=>])\s*(\d{1,9})")
_MAX_RESTARTS = 5  # each reads the rest of the file again
_DOUBTFUL = r"its definition depends on an `\if` that only TeX can decide"


@dataclass(frozen=True)
class Statement:
    source: str
    defined: Defined


@dataclass
class Preamble:
    statements: list[Statement] = field(default_factory=list)
    macros: Defined = field(default_factory=dict)

    def needed_by(self, text: str) -> str:
        """The statements that `text` may use, directly or not, as a preamble of their own."""
        defining: dict[str, list[int]] = {}
        for index, statement in enumerate(self.statements):
            for name in statement.defined:
                defining.setdefault(name, []).append(index)
        needed: set[int] = set()
        unread = [text]
        while unread:
            for name in _NAME.findall(unread.pop()):
                fresh = set(defining.pop("".join(name.split()), ())) - needed
                needed |= fresh
                unread += [self.statements[index].source for index in fresh]
        return "".join(f"{self.statements[index].source}\n" for index in sorted(needed))


def read_preamble(text: str) -> Preamble:
    preamble = Preamble()
    text = _COMMENT.sub(lambda found: found[1] or "", text)
    for statement in _statements(text, preamble.macros):
        preamble.statements.append(statement)
        preamble.macros |= statement.defined
    return preamble


def _statements(text: str, known: Defined) -> Iterator[Statement]:
    tokens = tokenize(text)
    offsets = [0, *accumulate(map(len, tokens))]
    reader, conditions, restarts = Reader(tokens), _Conditions(known), 0
    while token := reader.next():
        if token not in DEFINERS:
            conditions.follow(token, reader)
            continue
        start = offsets[len(tokens) - len(reader) - 1]
        try:
            defined = read_definition(token, reader, known)
        except LatexError:  # it names nothing
            continue
        source = text[start : offsets[len(tokens) - len(reader)]]
        if not reader and restarts < _MAX_RESTARTS and any(macro.is_cut_short for macro in defined.values()):
            # A brace was left open. It spoils its own line, and no others.
            source, restarts = source.partition("\n")[0], restarts + 1
            reader = Reader(tokens[bisect_left(offsets, start + len(source)) :])
        if None in conditions.open:
            source = rf"\ifx {source}\fi"
            defined = {
                name: macro if known.get(name, macro) == macro else replace(macro, flaw=_DOUBTFUL)
                for name, macro in defined.items()
            }
        if False not in conditions.open:
            yield Statement(source, defined)


class _Conditions:
    """The `\\if`s that are open: true, false, or None where only TeX could tell."""

    def __init__(self, known: Defined) -> None:
        self.known = known
        self.open: list[bool | None] = []
        self.flags = {r"\iftrue": True, r"\iffalse": False}

    def follow(self, token: str, reader: Reader) -> None:
        setting = re.fullmatch(r"\\(\w+)(true|false)", token)
        if token == r"\newif":
            reader.skip_space()
            self.flags[reader.next()] = False
        elif setting and (flag := rf"\if{setting[1]}") in self.flags and False not in self.open:
            self.flags[flag] = setting[2] == "true"
        elif token.startswith(r"\if") and not _NO_CONDITIONAL.fullmatch(token):
            self.open.append(self._compare(reader) if token == r"\ifnum" else self.flags.get(token))
        elif token == r"\else" and self.open and self.open[-1] is not None:
            self.open[-1] = not self.open[-1]
        elif token == r"\fi" and self.open:
            self.open.pop()

    def _compare(self, reader: Reader) -> bool | None:
        ahead = [reader.next() for _ in range(min(len(reader), 24))]
        reader.push(ahead)
        values = ("".join(self.known[token].body) if token in self.known else token for token in ahead)
        if not (found := _COMPARISON.match("".join(values))):
            return None
        left, right = int(found[1]), int(found[3])
        return {"<": left < right, "=": left == right, ">": left > right}[found[2]]
