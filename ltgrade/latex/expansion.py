"""Expanding macros, within a counted number of steps."""

import re
from collections.abc import Sequence

from ltgrade.latex.definitions import DEFINERS, FALSE, NO_VALUE, TRUE, Defined, Macro, read_definition
from ltgrade.latex.preamble import FILE
from ltgrade.latex.tokens import LatexError, Reader, joined, tokenize

MAX_STEPS = 100_000  # in one text: the characters that macros read and write, and `_CALL` for each use
_CALL = 5

_TEST = re.compile(r"\\If(Boolean|Value|NoValue)(TF|T|F)")
# TeX gives these a whole macro as an argument, so its expansion needs braces.
_ONE_ARGUMENT = "sqrt hat widehat tilde widetilde bar overline underline vec dot ddot check bm boldsymbol"
_ONE_ARGUMENT += " mathbf mathrm mathcal mathbb mathsf mathit mathop text textbf emph underbrace overbrace"
_TWO_ARGUMENTS = "frac dfrac tfrac binom overset underset stackrel"
_ARITY = {"^": 1, "_": 1} | {f"\\{name}": 1 for name in _ONE_ARGUMENT.split()}
_ARITY |= {f"\\{name}": 2 for name in _TWO_ARGUMENTS.split()}


def expand(latex: str, macros: Defined) -> str:
    """Replaces every macro by what it stands for. Definitions in `latex` are added to `macros`."""
    return joined(_Expansion(tokenize(latex), macros).run())


class _Expansion:
    def __init__(self, tokens: Sequence[str], macros: Defined) -> None:
        self.reader, self.macros = Reader(tokens), macros
        self.steps = 0
        self.outermost = ""  # the macro that the text itself uses
        self.unread = len(tokens)  # of the text's own tokens

    def run(self) -> list[str]:
        output: list[str] = []
        while token := self.reader.next():
            if len(self.reader) < self.unread:
                self.unread, self.outermost = len(self.reader), token
            try:
                output += self.step(token)
            except LatexError as error:
                what = f"`{self.outermost}` cannot be expanded: {error.what}"
                raise LatexError(what, error.cure, self.outermost) from None
        return output

    def step(self, token: str) -> Sequence[str]:
        if token in (r"\begin", r"\end") and self.reader.peek() == "{":
            name = self.reader.argument()
            self.spend(name)
            if (token := f"{token}{{{''.join(name)}}}") not in self.macros:
                self.push(["{", *name, "}"])
                return [token.partition("{")[0]]
        if macro := self.macros.get(token):
            if macro.is_final:
                return macro.body
            self.push(self.call(token, macro))
        elif token in DEFINERS:
            before = len(self.reader)
            self.macros |= read_definition(token, self.reader, self.macros)
            self.steps += before - len(self.reader)
        elif token in (r"\global", r"\long") and self.reader.peek() in (*DEFINERS, r"\long"):
            pass
        elif token == r"\@ifstar":
            starred, plain = self.reader.argument(), self.reader.argument()
            self.push(starred if self.reader.take("*") else plain)
        elif token.startswith(r"\If") and (test := _TEST.fullmatch(token)):
            self.push(self.branch(test[1], test[2]))
        else:
            self.brace_arguments(_ARITY.get(token, 0))
            return [token]
        return []

    def spend(self, tokens: Sequence[str]) -> None:
        self.steps += sum(map(len, tokens))
        if self.steps > MAX_STEPS:
            what = f"it takes over {MAX_STEPS:,} steps, so it is defined by itself or is too large"
            raise LatexError(what, r"To build on a command's old meaning, first keep it: `\let\old\name`.")

    def push(self, tokens: Sequence[str]) -> None:
        self.unread = min(self.unread, len(self.reader))
        self.spend(tokens)
        self.reader.push(tokens)

    def call(self, name: str, macro: Macro) -> list[str]:
        if macro.flaw:
            subject = "" if name == self.outermost else f"it uses `{name}`, and "
            raise LatexError(subject + macro.flaw, rf"Give `{name}` a plain `\newcommand` in {FILE}.")
        self.steps += _CALL + len(macro.body) + len(macro.parameters)
        arguments = self.arguments(macro)
        result, body = list[str](), iter(macro.body)
        for token in body:
            number = next(body, "") if token == "#" else ""
            if number and number in "123456789"[: len(arguments)]:
                self.spend(arguments[int(number) - 1])
                result += arguments[int(number) - 1]
            elif number not in ("", "#"):
                what = f"`{name}` uses `#{number}`, but has no such argument"
                raise LatexError(what, rf"Give their number, as in `\newcommand{{{name}}}[1]{{...}}`.")
            else:
                result.append(token)
        return result

    def arguments(self, macro: Macro) -> list[Sequence[str]]:
        arguments: list[Sequence[str]] = []
        for kind, tokens in macro.parameters:
            if kind == "required":
                arguments.append(self.reader.argument())
            elif kind == "optional":
                given = self.reader.optional()
                arguments.append(tokens if given is None else given)
            elif kind == "star":
                arguments.append([TRUE if self.reader.take("*") else FALSE])
            elif kind == "until":
                arguments.append(self.reader.until(*tokens))
            elif not all(token.isspace() or self.reader.take(token) for token in tokens):
                raise LatexError(f"`{joined(tokens)}` must follow it", "Use it as it is defined.")
        for argument in arguments:
            self.spend(argument)
        return arguments

    def branch(self, test: str, branches: str) -> list[str]:
        value = self.reader.word()
        holds = value == TRUE if test == "Boolean" else (value == NO_VALUE) == (test == "NoValue")
        return {branch: self.reader.argument() for branch in branches}.get("T" if holds else "F", [])

    def brace_arguments(self, count: int) -> None:
        tokens: list[str] = []
        for left in reversed(range(count)):
            following = self.reader.peek()
            macro = self.macros.get(following)
            is_whole = macro is not None and not macro.parameters and macro.body[:1] != (r"\left",)
            if not is_whole and (not left or following in ("", "}")):
                break
            tokens += (
                ["{", *self.reader.argument(), "}"]
                if is_whole or following == "{"
                else self.reader.argument()
            )
        if tokens:
            self.push(tokens)
