"""Text with `<< values >>` and `<% blocks %>`, whose expressions are those of the rest of the file."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ltgrade.bank.language.compiler import Scope
from ltgrade.bank.language.expression import (
    EvaluationError,
    Expression,
    Loop,
    Names,
    parse_expression,
    parse_loop,
)
from ltgrade.bank.language.insertion import Gap, in_formula, in_markdown, in_maths, in_plain_text, is_number
from ltgrade.bank.language.limits import MAX_NESTING, LanguageError
from ltgrade.bank.language.scopes import extended
from ltgrade.support.wording import shortened
from ltgrade.support.work import MAX_STEPS, OverBudget, spend, steps_left
from ltgrade.support.yaml_nodes import Place
from ltgrade.theory.numbers.exact import TheoryError

Mode = Literal["markdown", "plain", "formula"]
Piece = str | Callable[[dict[str, Any]], str]

_TAG = re.compile(
    r"<<(?P<value>.*?)>>(?!>)"
    r"|\s*<%-(?P<tight>.*?)%>"
    r"|^[ \t]*<%(?P<line>(?:(?!%>).)*)%>[ \t]*(?:\n|\Z)"
    r"|<%(?P<inline>.*?)%>",
    re.DOTALL | re.MULTILINE,
)
_DOLLARS = re.compile(r"\\.|`[^`\n]*`|(\$\$?)")
_ASSIGNMENT = re.compile(r"(\w+)\s*=(.*)", re.DOTALL)
_CONTEXT = 80  # characters on either side of a value that decide how it is inserted
_NOT_PROSE = re.compile(r"<<.*?>>|<%.*?%>|\\[\\$]|(`+).*?\1|(\$\$?).*?\2", re.DOTALL)
# What other tools would fill or typeset, and a student would be shown as it stands.
_FOREIGN = (
    (re.compile(r"\{\{\s*\w[^{}]*\}\}"), "Insert a value with `<< >>`."),
    (re.compile(r"\{%.*?%\}"), "Write a block as `<% %>`."),
    (re.compile(r"\{#.*?#\}|<!--.*?-->", re.DOTALL), "Put a comment on a `#` line outside the text."),
    (re.compile(r"\\\(.*?\\\)", re.DOTALL), "Put maths between dollar signs."),
)


@dataclass(frozen=True)
class Text:
    place: Place
    pieces: tuple[Piece, ...]
    uses: frozenset[str]

    def __call__(self, scope: Scope) -> str:
        token = steps_left.set(steps_left.get() or [MAX_STEPS])
        try:
            return _fill(self.pieces, extended(scope)).strip()
        except OverBudget as error:
            raise EvaluationError.at(self.place, f"this text failed: {error}", "Make it shorter.") from None
        finally:
            steps_left.reset(token)


def parse_text(source: str, place: Place, names: Names, mode: Mode = "markdown") -> Text:
    parser = _Parser(source, place, mode)
    pieces, _, _ = parser.body(names, (), 0)
    if mode == "markdown":
        parser.refuse_foreign_syntax()
    return Text(place, pieces, frozenset(parser.uses) & names.values)


def _fill(pieces: tuple[Piece, ...], scope: dict[str, Any]) -> str:
    texts = [piece if isinstance(piece, str) else piece(scope) for piece in pieces]
    spend(sum(map(len, texts)) // 16)
    return "".join(texts)


class _Parser:
    def __init__(self, source: str, place: Place, mode: Mode) -> None:
        self.source, self.start, self.mode = source, place, mode
        self.tags: Iterator[re.Match[str]] = _TAG.finditer(source)
        self.position = 0
        self.trim_next = False
        self.in_maths = False
        self.uses: set[str] = set()
        self.last_value: tuple[Expression, int] | None = None  # and where its tag ends

    def place(self, position: int) -> Place:
        return Place(self.start.file, self.start.line + self.source.count("\n", 0, position))

    def refuse_foreign_syntax(self) -> None:
        prose = _NOT_PROSE.sub(lambda found: " " * len(found[0]), self.source)
        for pattern, cure in _FOREIGN:
            if found := pattern.search(prose):
                written = shortened(" ".join(self.source[found.start() : found.end()].split()))
                raise self.place(found.start()).error(f"students would see `{written}` as it stands", cure)

    def literal(self, end: int) -> str:
        text = self.source[self.position : end]
        if stray := re.search("<<|<%", text):
            cure = "Close it with `>>` or `%>`. For 'much less than', write `\\ll`."
            raise self.place(self.position + stray.start()).error(f"`{stray[0]}` is never closed", cure)
        self.in_maths ^= sum(1 for dollars in _DOLLARS.findall(text) if dollars) % 2 == 1
        return text.lstrip() if self.trim_next else text

    def expression(self, source: str, place: Place, names: Names) -> Expression:
        expression = parse_expression(source, place, names)
        self.uses |= expression.uses
        return expression

    def body(self, names: Names, ends: tuple[str, ...], depth: int) -> tuple[tuple[Piece, ...], str, Place]:
        """The pieces up to one of the tags `ends`, then that tag and its place."""
        opened = self.place(max(self.position - 1, 0))
        if depth > MAX_NESTING:
            raise opened.error(f"blocks are nested more than {MAX_NESTING} deep", "Flatten them.")
        pieces: list[Piece] = []
        for tag in self.tags:
            pieces.append(self.literal(tag.start()))
            group = str(tag.lastgroup)
            place, content = self.place(tag.start(group)), tag[group]
            self.position, self.trim_next = tag.end(), group != "value" and content.endswith("-")
            if group == "value":
                pieces.append(self.value(self.expression(content, place, names), tag, "loop" in names.values))
                continue
            statement = " ".join(content.removesuffix("-").split(None, 1)).strip()
            word, _, rest = statement.partition(" ")
            if word in ends:
                return tuple(pieces), statement, place
            if word == "if":
                pieces.append(self.branches(self.expression(rest, place, names), names, depth + 1))
            elif word == "for":
                pieces.append(self.loop(parse_loop(rest, place, names), names, depth + 1))
            elif word == "set" and (assignment := _ASSIGNMENT.fullmatch(rest)):
                pieces.append(_setter(assignment[1], self.expression(assignment[2], place, names)))
                names = names.plus([assignment[1]])
            else:
                cure = "The blocks are if, elif, else, endif, for, endfor and `set name = value`."
                raise place.error(f"`<% {statement} %>` is out of place", cure)
        if ends:
            raise opened.error("this block is never closed", f"Add `<% {ends[-1]} %>`.")
        return (*pieces, self.literal(len(self.source))), "", opened

    def value(self, expression: Expression, tag: re.Match[str], in_loop: bool) -> Piece:
        start, end = tag.span()
        gap = Gap(self.source[max(0, start - _CONTEXT) : start], self.source[end : end + _CONTEXT], in_loop)
        if self.mode == "markdown":
            insert = in_maths(gap) if self.in_maths else in_markdown(gap)
        else:
            insert = in_formula(gap) if self.mode == "formula" else in_plain_text(gap)
        last, self.last_value = self.last_value, (expression, end)
        neighbour = last[0] if last and not self.source[last[1] : start].strip() else None

        def fill(scope: Scope) -> str:
            value = expression(scope)
            try:
                if hasattr(value, "place_in"):
                    return str(value.place_in(scope))
                return insert(value, neighbour is not None and is_number(neighbour(scope)))
            except (LanguageError, TheoryError) as error:
                raise expression.failure(str(error)) from None

        return fill

    def branches(self, test: Expression, names: Names, depth: int) -> Piece:
        in_maths_before = self.in_maths
        then, end, place = self.body(names, ("elif", "else", "endif"), depth)
        otherwise: tuple[Piece, ...] = ()
        if end != "endif":
            self.in_maths = in_maths_before
            if end == "else":
                otherwise = self.body(names, ("endif",), depth)[0]
            else:
                otherwise = (self.branches(self.expression(end[4:], place, names), names, depth + 1),)
        return lambda scope: _fill(then if test(scope) else otherwise, scope)

    def loop(self, loop: Loop, names: Names, depth: int) -> Piece:
        self.uses |= loop.items.uses
        body = self.body(names.plus([*loop.names, "loop"]), ("endfor",), depth)[0]

        def fill(scope: Scope) -> str:
            rounds = list(loop.scopes(scope))
            for index, inner in enumerate(rounds):
                last = index + 1 == len(rounds)
                inner["loop"] = {"index": index + 1, "index0": index, "first": index == 0, "last": last}
            return "".join(_fill(body, inner) for inner in rounds)

        return fill


def _setter(name: str, expression: Expression) -> Piece:
    def assign(scope: dict[str, Any]) -> str:
        scope[name] = expression(scope)
        return ""

    return assign
