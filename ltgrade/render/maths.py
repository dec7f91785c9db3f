"""The two maths engines: math-core writes MathML for screens, and mathra draws for PDFs."""

import re
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

import math_core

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
_RULED_ARRAY = re.compile(r"\\begin\{array\}\s*\{[^}]*\|")
_BARE_PERCENT = re.compile(r"(?<!\\)(?:\\\\)*%")

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_OPENERS = {"{", "(", "[", r"\left", r"\begin"}
_CLOSERS = {"}", ")", "]", r"\right", r"\end"}
_BREAKS = {"=", "<", ">", ",", r"\le", r"\leq", r"\ge", r"\geq", r"\approx", r"\ne", r"\neq", r"\implies"}
_DECLARATIONS = {r"\displaystyle", r"\scriptstyle", r"\color", r"\bf", r"\rm", r"\over", r"\choose"}
_SHORTEST_PIECE = 8  # characters of LaTeX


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


def draw(latex: str, display: bool = False) -> Drawn:
    """Draw the formula as SVG, 1000 units to the em, and put it in words. Raises ValueError if it cannot."""
    import mathra

    result = mathra.render(latex, display=display, strict=True)
    svg, restyled = result["svg"], _COMMAND.sub(_restyle, latex)
    if restyled != latex:
        svg = mathra.tex_to_svg(restyled, display=display, strict=True)
    speech = "".join(_UNSPOKEN.get(character, character) for character in result["speech"])
    return Drawn(svg, speech.replace(" ,", ",").rstrip(","))


@lru_cache(maxsize=4096)
def linear_text(latex: str) -> str:
    """Write the formula on one line, such as `√(ϵ/2)`."""
    import mathra

    try:
        return mathra.render(latex, display=False, strict=True)["text"]
    except ValueError:
        return latex


@lru_cache(maxsize=16384)
def formula_faults(latex: str, display: bool = False) -> tuple[str, ...]:
    """Say why either engine would refuse the formula, or drop part of it."""
    if _BARE_PERCENT.search(latex):
        return (f"in ${latex}$, `%` hides the rest of the line; write `\\%`",)
    if _RULED_ARRAY.search(latex):
        return (
            f"in ${latex}$, a PDF would misplace the vertical rule; leave it out, or use a Markdown table",
        )
    try:
        _converter().convert_with_local_state(latex, displaystyle=display)
    except math_core.LatexError as error:
        return (f"${latex}$ cannot be typeset: {str(error).partition(': ')[2] or error}",)
    try:
        draw(latex, display)
    except ValueError as error:
        return (f"${latex}$ cannot be typeset in a PDF: {error}",)
    return ()


def breakable_pieces(latex: str) -> list[str]:
    """Cut an inline formula after its outer relations and commas, where a line may break."""
    pieces, start, depth = [], 0, 0
    for token in _TOKEN.finditer(latex):
        if token[0] in _DECLARATIONS:
            return [latex]
        depth += (token[0] in _OPENERS) - (token[0] in _CLOSERS)
        is_long = min(token.end() - start, len(latex) - token.end()) >= _SHORTEST_PIECE
        is_whole = not latex.startswith(("^", "_", "=", "\\limits"), token.end())
        is_break = depth == 0 and token[0] in _BREAKS and latex[token.start() - 1] not in "^_"
        if is_break and is_long and is_whole:
            # The empty group keeps the space that follows a relation or a comma.
            pieces.append(latex[start : token.end()] + "{}")
            start = token.end()
    return [*pieces, latex[start:]]


def _restyle(command: re.Match[str]) -> str:
    if style := command[1]:
        digits = command[2] or command[3]
        return "{" + "".join(chr(_FIRST_DIGIT[style] + int(digit)) for digit in digits) + "}"
    return _LETTERS.get(command[0], command[0])


@cache
def _converter() -> math_core.LatexToMathML:
    return math_core.LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)
