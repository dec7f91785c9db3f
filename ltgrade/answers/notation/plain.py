"""LaTeX and Unicode reduced to one plain spelling, with the layout taken out.

What is left of LaTeX is what carries structure: braces, `\\frac`, `\\binom`, `\\root`, `\\over`, `\\choose`,
and the accents that a label may have.
"""

import re

from ltgrade.answers.notation.characters import GREEK, plain_characters
from ltgrade.support.wording import shortened

INNER_COMMA = "‚"  # for LaTeX's `1{,}5`: it is part of a number, and never separates items or arguments

_SPELLINGS = {
    "*": "cdot times ast cdotp texttimes",
    "-": "textminus",
    "/": "div slash",
    "≥": "ge geq geqslant geqq",
    "≤": "le leq leqslant leqq",
    "<": "lt",
    ">": "gt",
    "≠": "ne neq",
    "=": "coloneqq",
    "≈": "approx simeq sim cong thickapprox",
    "±": "pm mp",
    "∞": "infty",
    "∅": "emptyset varnothing",
    "∈": "in",
    "∂": "partial",
    "¬": "neg lnot",
    "∧": "land wedge",
    "|": "vert lvert rvert mid",
    "||": "| Vert lVert rVert",
    "⌈": "lceil",
    "⌉": "rceil",
    "⌊": "lfloor",
    "⌋": "rfloor",
    "⟨": "langle",
    "⟩": "rangle",
    "[": "lbrack",
    "]": "rbrack",
    "{": "{ lbrace",
    "}": "} rbrace",
    "%": "%",
    "_": "_",
    "l": "ell",
    "'": "prime",
    "\n": "\\",
    r" \frac": "frac dfrac tfrac cfrac nicefrac sfrac",
    r" \binom": "binom dbinom tbinom",
    " ": ", ; : > ( ) [ ] quad qquad enspace thinspace medspace thickspace space displaystyle textstyle"
    " scriptstyle scriptscriptstyle limits nolimits rm bf it cal hfill nonumber notag"
    " tiny small normalsize large Large LARGE huge Huge",
    "": "! left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr bigm Bigm"
    " mathstrut negthinspace negmedspace negthickspace",
}
_COMMANDS = {
    **{command: plain for plain, commands in _SPELLINGS.items() for command in commands.split()},
    **{prefix + name: letter for name, letter in GREEK.items() for prefix in ("", "var", "up")},
    **{name: f" {name}" for name in ("ln", "log", "lg", "exp", "sqrt", "min", "max", "sum", "Pr", "dim")},
    " ": " ",
}
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_LAYOUT = re.compile(
    r"\\(?:left|right)\.|\\(?:hspace\*?|mspace|[hv]?phantom|color|label)\{[^{}]*\}"
    r"|\\(?:begin|end)\{(?:equation|displaymath|math|align|aligned|gather)\*?\}"
)
_WRAPPER = re.compile(
    r"\\(text(?:rm|bf|it|sf|tt|normal|color\{\w*\})?|math(?:rm|bf|it|sf|tt|cal|scr|bb|op|normal)"
    r"|operatorname\*?|boldsymbol|bm|mbox|emph|underline|ensuremath|boxed|fbox)(?![A-Za-z])\s*(\{?)"
)
_MAX_WRAPPERS = 60  # any beyond these stay, and the lexer refuses them
_REWRITES = (
    (re.compile(r"(\\(?:frac|binom))\s*([0-9])\s*([0-9])"), r"\1{\2}{\3}"),
    (re.compile(r"(\\(?:frac|binom))\s*([0-9])"), r"\1{\2}"),
    (re.compile(r"(?<=[0-9])\{,\}(?=[0-9])"), INNER_COMMA),
    (re.compile(r"\{([,.])\}"), r"\1"),
    (re.compile(r"(?<=\S)~(?=\S)"), " "),
    (re.compile(r"&(?=\s*[=≈≥≤])"), ""),
)
_ROOT_WITH_INDEX = re.compile(r"\\sqrt\s*\[")
_ROOT_OF_ONE_TOKEN = re.compile(r"\\sqrt\s*([0-9](?![0-9.,])|[A-Za-z](?![A-Za-z(]))")
_POWER_THEN_INDEX = re.compile(r"(?<=[^\W\d_])\^(?:\{([^{}]*)\}|([^\W_]))(_(?:\{[^{}]*\}|[0-9]+|[^\W_]))")
_SLANTED_FRACTION = re.compile(r"\{\}\^(?:\{(\d+)\}|(\d)) ?/ ?(?:\{\})?_(?:\{(\d+)\}|(\d))")  # {}^7/_{16}
_DOLLARS = re.compile(r"(\$\$?)([^$]*)\1")
_QUOTED = re.compile(r"""(`+|"|'|\*\*)([^`"']*)\1(\.?)""")
_SPACES = re.compile("  +")
_CONTROL = re.compile(r"\r\n?|[\v\f]")
_RELATIONS = {">=": "≥", "<=": "≤", "~=": "≈", "~": "≈", ":=": "=", "+/-": "±", "\t": " "}
_RELATION = re.compile("|".join(map(re.escape, _RELATIONS)))


def is_latex(typed: str) -> bool:
    return "\\" in typed or "$" in typed or "{,}" in typed


def plain(typed: str) -> str:
    """The text in plain spelling, without outer quotes or a final full stop."""
    text = _CONTROL.sub("\n", typed).strip()
    if not text.isascii():
        text = plain_characters(text).strip()
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[2] + quoted[3]
    if is_latex(text):
        text = _without_latex(text)
    text = _SLANTED_FRACTION.sub(r" \\frac{\1\2}{\3\4}", text)
    text = _POWER_THEN_INDEX.sub(r"\3^{\1\2}", text)
    text = _RELATION.sub(lambda match: _RELATIONS[match[0]], text)
    text = "\n".join(filter(None, (_SPACES.sub(" ", line).strip() for line in text.split("\n"))))
    return text[:-1].rstrip() if text.endswith(".") and not text.endswith("..") else text


def _without_latex(text: str) -> str:
    text = _LAYOUT.sub(" ", _DOLLARS.sub(r" \2 ", text))
    text = _ROOT_WITH_INDEX.sub(r" \\root[", text)
    text = _ROOT_OF_ONE_TOKEN.sub(r"\\sqrt{\1}", text)
    text = _COMMAND.sub(lambda match: _COMMANDS.get(match[1], match[0]), text)
    text = _unwrapped(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _unwrapped(text: str) -> str:
    """Removes font changes and boxes. Their braces stay only where they group something."""
    for _ in range(_MAX_WRAPPERS):
        if not (match := _WRAPPER.search(text)):
            break
        before, rest = text[: match.start()], text[match.end() :]
        end = closing("{" + rest, 0) if match[2] else None
        if end is None:
            text = before + match[2] + rest
            continue
        inside, after = rest[: end - 1], rest[end:]
        boxes_a_term = "box" in match[1] and re.search("[-+/]", inside) and not re.search("[=≈≥≤]", inside)
        if before.rstrip().endswith(("^", "_")) or (boxes_a_term and (before + after).strip(" .")):
            inside = f"{{{inside}}}"
        text = before + inside + after
    return text


OPENERS, CLOSERS = "([{⌈⌊⟨", ")]}⌉⌋⟩"
_BRACKET = re.compile(f"[{re.escape(OPENERS + CLOSERS)}]")


def closing(text: str, start: int) -> int | None:
    """The index of the bracket that closes the one at `start`."""
    opener = text[start]
    closer, depth = CLOSERS[OPENERS.index(opener)], 0
    for bracket in _BRACKET.finditer(text, start):
        depth += (bracket[0] == opener) - (bracket[0] == closer)
        if depth == 0:
            return bracket.start()
    return None


def unbracketed(text: str, openers: str = "([{⟨") -> str:
    """Removes one pair of brackets that encloses all of it."""
    if text and text[0] in openers and closing(text, 0) == len(text) - 1:
        return text[1:-1].strip()
    return text


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    """Pieces and separators in turn, as `re.split` gives them with a group."""
    pieces, start, counted, depth = [], 0, 0, 0
    for match in separator.finditer(text):
        depth += sum((c in OPENERS) - (c in CLOSERS) for c in text[counted : match.start()])
        counted = match.start()
        if depth == 0:
            pieces += [text[start : match.start()].strip(), match[0]]
            start = match.end()
    return [*pieces, text[start:].strip()]


def quoted(text: str, most: int = 40) -> str:
    """A piece of an answer, safe to put in a one-line message."""
    shown = "".join(c if c.isprintable() else "?" for c in " ".join(text[: 4 * most].split()))
    return f"`{shortened(shown, most + 1)}`"


def pointing(text: str, index: int, what: str) -> str:
    """The message, then the text around the spot with a mark at it."""
    start = max(0, index - 30)
    around = f"{'…' * (start > 0)}{text[start:index]}▸{text[index:]}"
    return f"{what} See the ▸ in {quoted(around, 60)}."
