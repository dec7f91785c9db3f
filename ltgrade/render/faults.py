"""What would reach a student garbled, and the cure for each."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from ltgrade.latex.formulas import core_latex
from ltgrade.latex.preamble import FILE
from ltgrade.latex.tokens import LatexError
from ltgrade.render.line_breaks import SMALLEST_POINTS, smallest_points
from ltgrade.render.maths import refusal
from ltgrade.support.wording import shortened

_BARE_PERCENT = re.compile(r"(?<!\\)(?:\\\\)*%")
_RULED_ARRAY = re.compile(r"\\begin\{array\}\s*\{[^}]*\|")
_REFERENCE = re.compile(r"\\(?:eqref|ref|[cC]ref|autoref|pageref)\b(?:\s*\{[^{}]*\})?")
_UNKNOWN = re.compile(r'(?:Unknown|unsupported) (command|environment):? "?(\\?[^\s"]+)')
_COMMON = """alpha beta gamma delta epsilon varepsilon theta lambda sigma omega Delta Theta Lambda Sigma Omega
frac sqrt binom infty mathbb mathcal mathbf mathrm boldsymbol operatorname left right langle rangle subseteq
approx forall exists ldots cdots times partial nabla text widehat overline rightarrow"""
_DEFINE = f"Correct its spelling, or define it in problems/{FILE}."
_TO_LABEL = "Put that `\\label` on an equation, theorem or item of this problem, or write the number out."
_AS_CODE = "If it is meant as it stands, put it between backticks."
_AS_PICTURE = "Save it as a picture, and name the file under `figures`, with `file:` and `alt:`."
# By words of an engine's message.
_ENGINE_CURES = {
    r"\right": r"Pair each `\left` with a `\right` on the same line; `\right.` prints nothing.",
    "losing token": "Pair each `{` with a `}`, and `\\begin` with `\\end`. A visible brace is `\\{`.",
    "script": "Group them with braces, as in `x^{a^b}` or `{x_a}_b`.",
    "argument": "Give the command each of its arguments, in braces.",
    '"&"': "Use `&` only between the columns of an environment. An ampersand is `\\&`.",
    "font has no": "Write that character outside the formula.",
    "text mode": "Inside `\\text`, put maths between dollar signs, and write `_` as `\\_`.",
}
_COMMAND_CURES = {
    "cite": "There is no bibliography: write the reference out.",
    "includegraphics": _AS_PICTURE,
    "item": "Put it inside `itemize` or `enumerate`, and close that in the same text.",
    "input": f"No other file is read: paste the text here, or its definitions into problems/{FILE}.",
    "usepackage": f"Move the preamble to problems/{FILE}.",
    "multicolumn": "Give each row a cell for every column.",
}
_HTML_TAGS = "a|b|i|u|p|br|hr|em|strong|sub|sup|img|div|span|center|font|table|tr|td|ul|ol|li|code|pre"
# In prose, with formulas and code taken out.
_MAY_BE_MEANT = "may be a comment or a percent sign"
_PROSE = (
    (
        r"(?<!\\)(?:\\\(|\\\[(?=\s)(?![^\0]*\\\]))",
        "is never closed",
        "Close the formula with `\\)` or `\\]`.",
    ),
    (
        rf"</(?:{_HTML_TAGS})>|<(?:br|hr) ?/?>|<(?:{_HTML_TAGS}) [a-z]+=",
        "is HTML, which is shown as it stands",
        "Write Markdown, such as `**bold**`, or maths, such as `$x_1$`.",
    ),
    (
        r"\w\*\w+\*\w",
        "would lose its asterisks, and be partly in italics",
        "Put maths between dollar signs, and code between backticks or fences.",
    ),
    (
        r"(?<=[A-Za-z,;:\U000f0000-\U0010ffff])[ ]+%[ %]*[A-Za-z\\]\w*",
        _MAY_BE_MEANT,
        "Put a comment on a line of its own, and write a percent sign here as `\\%`.",
    ),
)
_PROSE_FAULTS = tuple((re.compile(pattern), what, cure) for pattern, what, cure in _PROSE)
_COMMAND = re.compile(r"\\(?:begin|end)\{([^{}]*)\}|\\([A-Za-z]+)(?:\{[^{}]*\})?|\\.")


class Fault(NamedTuple):
    what: str
    cure: str
    sample: str = ""  # a few characters by which to find its line
    is_certain: bool = True  # else the text may be right as it stands, and only `verify` asks


@lru_cache(maxsize=16384)
def formula_fault(latex: str, display: bool = False) -> Fault | None:
    """Why either engine would refuse the formula, drop part of it, or set it too small."""
    quoted, start = f"${shortened(' '.join(latex.split()), 80)}$", latex.partition("\n")[0][:20]
    if _BARE_PERCENT.search(latex):
        cure = "Write a percent sign as `\\%`, and put a comment on a line of its own."
        return Fault(f"in {quoted}, `%` hides the rest of the line", cure, start)
    if found := _REFERENCE.search(latex):
        return Fault(f"`{found[0]}` refers to no label", _TO_LABEL, found[0])
    if found := _RULED_ARRAY.search(latex):
        what = f"in {quoted}, a PDF would misplace the vertical rule"
        return Fault(what, "Leave it out, or use a Markdown table.", found[0])
    try:
        core = core_latex(latex, display)
    except LatexError as error:
        return Fault(f"{quoted} cannot be typeset: {error.what}", error.cure, start)
    if reason := refusal(core, display):
        if unknown := _UNKNOWN.search(reason):
            name = unknown[2] if unknown[1] == "command" else rf"\begin{{{unknown[2]}}}"
            return Fault(f"in {quoted}, `{name}` is unknown", _cure_for_unknown(name), name)
        cures = (cure for words, cure in _ENGINE_CURES.items() if words in reason)
        return Fault(f"{quoted} cannot be typeset {reason}", next(cures, "Write it more simply."), start)
    if (points := smallest_points(core, display)) < SMALLEST_POINTS:
        what = f"{quoted} cannot be broken, and would be set at {int(points)} pt"
        return Fault(what, "Give its long parts names, or split it into several formulas.", start)
    return None


def _cure_for_unknown(name: str) -> str:
    if name[1:] in _COMMAND_CURES:
        return _COMMAND_CURES[name[1:]]
    close = get_close_matches(name[1:], _COMMON.split(), n=1, cutoff=0.8)
    return f"Did you mean `\\{close[0]}`? If not, define it in problems/{FILE}." if close else _DEFINE


def prose_faults(prose: str) -> Iterator[Fault]:
    """`prose` is Markdown without its formulas and code."""
    for pattern, what, cure in _PROSE_FAULTS:
        if found := pattern.search(prose):
            yield Fault(f"`{found[0].strip()}` {what}", cure, found[0].strip(), what != _MAY_BE_MEANT)
    for found in _COMMAND.finditer(prose):
        if _REFERENCE.match(found[0]):
            yield Fault(f"`{found[0]}` refers to no label", _TO_LABEL, found[0])
        elif found[1] or found[2]:
            name = found[0] if found[1] else f"\\{found[2]}"
            yield Fault(f"students would see `{name}` as it stands", _cure_in_prose(name, found[1]), name)
            return  # the others are mostly within it


def _cure_in_prose(name: str, environment: str | None) -> str:
    if environment in ("tikzpicture", "figure", "picture"):
        return _AS_PICTURE
    if environment:
        if environment.endswith(("aligned", "gathered", "split", "cases", "matrix", "array")):
            return "Put it between `$$` signs."
        return f"Begin and end it in one text. If it is the course's own, define it in problems/{FILE}."
    if name[1:] in _COMMAND_CURES:
        return _COMMAND_CURES[name[1:]]
    if name.startswith((r"\text", r"\emph", r"\bf", r"\footnote")):
        return "Close each of the text's braces and environments, or write Markdown."
    if _UNKNOWN.search(refusal(core_latex(name + "{x}{x}"), False)):
        return f"{_DEFINE} {_AS_CODE}"
    return "It is maths: put its formula between dollar signs."
