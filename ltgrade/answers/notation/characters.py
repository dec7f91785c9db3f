"""Unicode as it shows on the page: raised and lowered characters, fractions, and look-alikes."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

_SMALL = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi omega"  # noqa: E501
_CAPITAL = "Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
GREEK = dict(zip(f"{_SMALL} {_CAPITAL}".split(), "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ", strict=True))

_SIGNS = {
    "-": "−–—‐‑‒―➖˗",
    "+": "➕",
    "*": "×·⋅∙•∗✕✖⨯⨉・⁎",
    "/": "÷⁄∕➗⧸",
    "^": "ˆ",
    "|": "∣│ǀ",
    "||": "‖∥",
    "≈": "≃≅∼≒≊",
    "≥": "⩾≧",
    "≤": "⩽≦",
    "=": "≔",
    "%": "٪",
    ".": "。٫",
    ",": "、‚",
    "E": "ᴇ",
    "'": "‘’′ʼ",
    '"': "“”„″",
    "(": "⟮",
    ")": "⟯",
    "\n": "\x85\u2028\u2029",
    " ": "\u2061\u2062\u2800",
    "": "\u034f\ufe0e\ufe0f",
    " sqrt ": "√",
    r" \root[3]": "∛",
    r" \root[4]": "∜",
    "ε": "ɛԑє∊",
    "α": "ɑ⍺",
    "β": "ß",
    "δ": "ẟ",
    "Δ": "∆",
    "Π": "∏",
    "Σ": "∑⅀",
    "∅": "Ø⌀",
}
_LOOK_ALIKES = {
    **dict(zip("АВСЕНКМОРТХаеорсхуіѕ", "ABCEHKMOPTXaeopcxyis", strict=True)),  # Cyrillic
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEZHIKMNOPTYXo", strict=True)),  # Greek
    **{sign: plain for plain, signs in _SIGNS.items() for sign in signs},
}
# These change what is shown or meant, so they stay, and the lexer refuses them.
_MEANINGFUL_INVISIBLES = "\u202e\u2063\u2064"
_BUILT_FRACTION = re.compile(r"\^\{(\d+)\}/_\{(\d+)\}")


def plain_characters(text: str) -> str:
    pieces = []
    shapes = (shape for character in text if (shape := _shape(character))[1])
    for level, run in groupby(shapes, key=lambda shape: shape[0]):
        letters = "".join(shape[1] for shape in run)
        pieces.append(f"{level}{{{letters}}}" if level else letters)
    return _BUILT_FRACTION.sub(r" \\frac{\1}{\2}", "".join(pieces))


@lru_cache(maxsize=4096)
def _shape(character: str) -> tuple[str, str]:
    """Whether it is raised (`^`), lowered (`_`) or on the line, and its plain spelling."""
    if character in _LOOK_ALIKES:
        return "", _LOOK_ALIKES[character]
    if character.isascii() or character in _MEANINGFUL_INVISIBLES:
        return "", character
    if unicodedata.category(character) == "Cf":
        return "", ""
    if character.isspace():
        return "", " "
    if character.isdecimal():
        return "", str(unicodedata.decimal(character))
    tag = unicodedata.decomposition(character).partition(" ")[0]
    plain = "".join(_LOOK_ALIKES.get(c, c) for c in unicodedata.normalize("NFKC", character))
    if tag == "<fraction>":
        above, _, below = plain.partition("/")
        return "", rf" \frac{{{above}}}{{{below}}}"
    if tag in ("<circle>", "<square>") or (tag == "<compat>" and character.isnumeric()):
        return "", character
    return {"<super>": "^", "<sub>": "_"}.get(tag, ""), plain
