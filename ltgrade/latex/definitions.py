"""Reading one definition: `\\newcommand`, `\\def`, `\\let` and their like."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from ltgrade.latex.tokens import LatexError, Reader, joined, stripped, tokenize

NO_VALUE, TRUE, FALSE = r"\NoValue", r"\BooleanTrue", r"\BooleanFalse"

_CURE = "Define it with `\\newcommand`, in terms of other commands."
_PROGRAMMING = re.compile(r"\\(if(?!f$)[a-z]*|csname|expandafter|futurelet|mathpalette|setbox|ooalign|tikz)")
_MODE_TEST = re.compile(r"\\ifmmode\b(.*?)\\else\b.*?\\fi\b")
_FAMILIES = {"pzc": r"\mathcal", "cmsy": r"\mathcal", "rsfs": r"\mathscr", "euf": r"\mathfrak"}
_FAMILIES |= dict.fromkeys(("bbold", "bbm", "dsrom", "msb", "BOONDOX-ds"), r"\mathbb")
_FAMILIES |= dict.fromkeys(("cmss", r"\sfdefault"), r"\mathsf")
_FAMILIES |= dict.fromkeys(("cmr", r"\rmdefault"), r"\mathrm")


class Parameter(NamedTuple):
    kind: Literal["required", "optional", "star", "until", "prefix"]
    tokens: tuple[str, ...] = ()  # its default, or its delimiter


@dataclass(frozen=True)
class Macro:
    body: tuple[str, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    is_final: bool = False  # its body means the built-in command, even if that is redefined later
    flaw: str = ""  # why it cannot be used
    is_cut_short: bool = False  # its definition could not be read to the end


Defined = dict[str, Macro]  # by command, or by `\begin{name}` and `\end{name}`
Known = Mapping[str, Macro]
_REQUIRED, _STAR = Parameter("required"), Parameter("star")


def read_definition(command: str, reader: Reader, known: Known) -> Defined:
    """What the statement that starts with `command`, one of `DEFINERS`, defines."""
    starred = reader.take("*")
    name = reader.word()
    try:
        return DEFINERS[command](name, starred, reader, known)
    except LatexError as error:
        return {name: Macro(flaw=error.what, is_cut_short=True)}


def _macro(body: list[str], parameters: tuple[Parameter, ...] = ()) -> Macro:
    text = _MODE_TEST.sub(r"\\ensuremath{\1}", joined(" " if token.isspace() else token for token in body))
    tokens = tokenize(text)
    flaw = next((f"it needs TeX's `{token}`" for token in tokens if _PROGRAMMING.fullmatch(token)), "")
    return Macro(tuple(tokens), parameters, flaw=flaw)


def _counted_parameters(reader: Reader) -> tuple[Parameter, ...]:
    count = "".join(reader.optional() or "0").strip()
    if not re.fullmatch("[0-9]", count):
        raise LatexError("its number of arguments is not from 0 to 9", _CURE)
    parameters = [_REQUIRED] * int(count)
    if (default := reader.optional()) is not None:
        parameters[:1] = [Parameter("optional", tuple(default))]
    return tuple(parameters)


def _command(name: str, starred: bool, reader: Reader, known: Known, replaces: bool = True) -> Defined:
    parameters = _counted_parameters(reader)
    macro = _macro(reader.argument(), parameters)
    return {name: macro} if replaces or name not in known else {}


def _def(name: str, starred: bool, reader: Reader, known: Known) -> Defined:
    prefix, *delimiters = re.split("#[1-9]", "*" * starred + joined(reader.until("{")).strip())
    parameters = [Parameter("prefix", tuple(tokenize(prefix)))] if prefix else []
    parameters += [Parameter("until", tuple(tokenize(end))) if end else _REQUIRED for end in delimiters]
    return {name: _macro(reader.until("}"), tuple(parameters))}


def _let(name: str, starred: bool, reader: Reader, known: Known) -> Defined:
    reader.take("=")
    original = reader.word()
    return {name: known.get(original, Macro((original,), is_final=True))}


def _operator(name: str, starred: bool, reader: Reader, known: Known) -> Defined:
    return {name: _macro([r"\operatorname", *"*" * starred, "{", *reader.argument(), "}"])}


def _paired(name: str, starred: bool, reader: Reader, known: Known, form: str = "") -> Defined:
    """mathtools' delimiters: `\\abs{x}`, `\\abs*{x}` and `\\abs[\\big]{x}`."""
    parameters = _counted_parameters(reader) if form else (_REQUIRED,)
    before = joined(reader.argument()) if form == "XPP" else ""
    left, right = (joined(stripped(reader.argument())) or "." for _ in "lr")
    after = joined(reader.argument()) if form == "XPP" else ""
    inside = joined(reader.argument()) if form else "#1"
    inside = re.sub("#([1-7])", lambda number: f"#{int(number[1]) + 2}", inside)
    grown, sized = (inside.replace(r"\delimsize", size) for size in (r"\middle", "#2"))
    fixed = (rf"#2{end}" if end != "." else "" for end in (left, right))
    body = rf"\IfBooleanTF#1{{\left{left} {grown}\right{right}}}{{{next(fixed)} {sized}{next(fixed)}}}"
    return {name: _macro(tokenize(before + body + after), (_STAR, Parameter("optional"), *parameters))}


def _document_command(name: str, starred: bool, reader: Reader, known: Known) -> Defined:
    kinds, body = Reader(reader.argument()), reader.argument()
    simple = {"m": _REQUIRED, "s": _STAR, "o": Parameter("optional", (NO_VALUE,))}
    parameters = []
    while kinds.peek():
        kind = kinds.word()
        if kind not in (*simple, "O"):
            raise LatexError(f"it has an argument of the type `{kind}`", _CURE)
        parameters.append(simple.get(kind) or Parameter("optional", tuple(kinds.argument())))
    return {name: _macro(body, tuple(parameters))}


def _environment(name: str, starred: bool, reader: Reader, known: Known) -> Defined:
    parameters = _counted_parameters(reader)
    begin, end = _macro(reader.argument(), parameters), _macro(reader.argument())
    return {rf"\begin{{{name}}}": begin, rf"\end{{{name}}}": end}


def _theorem(name: str, starred: bool, reader: Reader, known: Known) -> Defined:
    reader.optional()
    begin = _macro([r"\begin", "{", "namedtheorem", "}", "{", *reader.argument(), "}"])
    return {rf"\begin{{{name}}}": begin, rf"\end{{{name}}}": _macro(tokenize(r"\end{namedtheorem}"))}


def _alphabet(name: str, starred: bool, reader: Reader, known: Known) -> Defined:
    _, family, series, shape = (reader.word() for _ in range(4))
    if family not in _FAMILIES:
        raise LatexError(f"it needs the font `{family}`", _CURE)
    style = r"\mathit" if _FAMILIES[family] == r"\mathrm" and shape == "it" else _FAMILIES[family]
    body = rf"\boldsymbol{{{style}{{#1}}}}" if series.startswith("b") else f"{style}{{#1}}"
    return {name: _macro(tokenize(body), (_REQUIRED,))}


DEFINERS: dict[str, Callable[[str, bool, Reader, Known], Defined]] = {
    **dict.fromkeys((r"\newcommand", r"\renewcommand", r"\DeclareRobustCommand"), _command),
    r"\providecommand": partial(_command, replaces=False),
    **dict.fromkeys((r"\def", r"\gdef"), _def),
    r"\let": _let,
    r"\DeclareMathOperator": _operator,
    r"\DeclarePairedDelimiter": _paired,
    r"\DeclarePairedDelimiterX": partial(_paired, form="X"),
    r"\DeclarePairedDelimiterXPP": partial(_paired, form="XPP"),
    **{rf"\{verb}DocumentCommand": _document_command for verb in ("New", "Renew", "Declare")},
    **dict.fromkeys((r"\newenvironment", r"\renewenvironment"), _environment),
    r"\newtheorem": _theorem,
    r"\DeclareMathAlphabet": _alphabet,
}
