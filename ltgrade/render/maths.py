"""The two maths engines: math-core writes MathML for screens, and mathra draws for PDFs."""

import re
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

import math_core

from ltgrade.latex.tokens import LatexError, Reader, joined, tokenize

# mathra sets these upright or plain; given the character itself, it draws what TeX would.
_LETTERS = {
    r"\epsilon": "\U0001d716",
    r"\phi": "\U0001d719",
    r"\vartheta": "\U0001d717",
    r"\varkappa": "\U0001d718",
    r"\varrho": "\U0001d71a",
    r"\varpi": "\U0001d71b",
    r"\partial": "\U0001d715",
}
_FIRST_DIGIT = {"mathbf": 0x1D7CE, "boldsymbol": 0x1D7CE, "mathbb": 0x1D7D8}
_COMMAND = re.compile(r"\\(mathbf|boldsymbol|mathbb)\s*(?:\{(\d+)\}|(\d))|\\[A-Za-z]+|\\.")
_UNSPOKEN = {"⌈": "ceiling of", "⌉": ", end ceiling,", "⌊": "floor of", "⌋": ", end floor,"}
_VIEW_WIDTH = re.compile(r'viewBox="\S+ \S+ (\S+)')
_FRACTIONS = (r"\frac", r"\dfrac", r"\tfrac", r"\cfrac")
_BINOMIALS = (r"\binom", r"\dbinom", r"\tbinom")
_STACKED = {r"\overset": "^", r"\stackrel": "^", r"\underset": "_"}
# What may stand beside `a/b` on one line without seeming to belong to it.
_APART = re.compile(
    r"[-+=<>,;:.&]?|\\(le|leq|ge|geq|ne|neq|approx|in|to|pm|mid|q?quad|text|begin|end|implies|iff|[\\,; ])"
)
_OPENS, _CLOSES = ("(", "[", "{", r"\{", r"\lceil", r"\lfloor"), (")", "]", "}", r"\}", r"\rceil", r"\rfloor")


class Drawn(NamedTuple):
    svg: str
    speech: str


@lru_cache(maxsize=8192)
def mathml(latex: str, display: bool = False) -> str:
    """Write a `<math>` element; a formula that cannot be set is shown as its source."""
    try:
        return _converter().convert_with_local_state(latex, displaystyle=display)
    except math_core.LatexError:
        return as_source(latex)


def as_source(latex: str) -> str:
    return f'<code class="maths-source">{escape(latex)}</code>'


@lru_cache(maxsize=256)
def draw(latex: str, display: bool = False) -> Drawn:
    """Draw the formula as SVG, 1000 units to the em, and put it in words. Raises ValueError if it cannot."""
    import mathra

    result = mathra.render(latex, display=display, strict=True)
    svg, restyled = result["svg"], _COMMAND.sub(_restyle, latex)
    if restyled != latex:
        svg = mathra.tex_to_svg(restyled, display=display, strict=True)
    speech = "".join(_UNSPOKEN.get(character, character) for character in result["speech"])
    return Drawn(svg, speech.replace(" ,", ",").rstrip(","))


@lru_cache(maxsize=16384)
def width_of(latex: str, display: bool) -> float:
    """In ems; 0 if it cannot be drawn."""
    try:
        return float(_VIEW_WIDTH.findall(draw(latex, display).svg[:400])[0]) / 1000
    except ValueError:
        return 0


def refusal(latex: str, display: bool) -> str:
    """Where the formula cannot be set, and the engine's reason; empty if both take it."""
    try:
        _converter().convert_with_local_state(latex, displaystyle=display)
    except math_core.LatexError as error:
        return f"on a screen: {str(error).partition(': ')[2] or error}"
    try:
        draw(latex, display)
    except ValueError as error:
        return f"in a PDF: {re.sub('^column [0-9]+: ', '', str(error))}"
    return ""


@lru_cache(maxsize=4096)
def linear_text(latex: str) -> str:
    """Write the formula on one line, such as `√(ϵ/2)`."""
    import mathra

    try:
        return mathra.render(_spelt_out(tokenize(latex)), display=False, strict=True)["text"].replace(
            "¦", "choose"
        )
    except (ValueError, LatexError):
        return latex


def _spelt_out(tokens: list[str]) -> str:
    """mathra's text drops what is stacked or struck through, and would write half of x as `1/2x`."""
    reader, output, before = Reader(tokens), [], ""
    while token := reader.next():
        piece = token
        if token in _FRACTIONS:
            piece = rf"\frac{{{_spelt_out(reader.argument())}}}{{{_spelt_out(reader.argument())}}}"
            after = reader.peek()
            is_apart = (before in _OPENS or _APART.fullmatch(before)) and (
                after in (*_CLOSES, r"\right") or _APART.fullmatch(after)
            )
            piece = piece if is_apart else f"{{({piece})}}"
        elif token in _BINOMIALS:
            piece = rf"{{\mathrm{{C}}({_spelt_out(reader.argument())}, {_spelt_out(reader.argument())})}}"
        elif token in _STACKED:
            note, base = _spelt_out(reader.argument()), _spelt_out(reader.argument())
            piece = rf"{{{base}}}{_STACKED[token]}{{{note}}}\ "
        elif token == r"\not" and reader.peek() not in ("=", r"\in"):
            piece = r"\text{ not }"
        output.append(piece)
        before = before if token.isspace() else token
    return joined(output)


def _restyle(command: re.Match[str]) -> str:
    if style := command[1]:
        digits = command[2] or command[3]
        return "{" + "".join(chr(_FIRST_DIGIT[style] + int(digit)) for digit in digits) + "}"
    return _LETTERS.get(command[0], command[0])


@cache
def _converter() -> math_core.LatexToMathML:
    return math_core.LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)
