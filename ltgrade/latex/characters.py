"""The commands that stand for a character of text."""

import unicodedata

from ltgrade.latex.tokens import commands

_ACCENTS = {r"\'": "\u0301", r"\`": "\u0300", r"\^": "\u0302", r"\"": "\u0308", r"\~": "\u0303"}
_ACCENTS |= {r"\H": "\u030b", r"\c": "\u0327", r"\v": "\u030c", r"\u": "\u0306"}
ACCENTS = frozenset(_ACCENTS)


def _table(pairs: str) -> dict[str, str]:
    return {f"\\{name}": text for name, text in (pair.split("=") for pair in pairs.split())}


CHARACTERS = _table(
    "ldots=… dots=… textellipsis=… LaTeX=LaTeX TeX=TeX S=§ P=¶ dag=† ss=ß o=ø O=Ø l=ł L=Ł ae=æ aa=å "
    "textendash=– textemdash=— copyright=© pounds=£ slash=/ textdegree=° checkmark=✓ textquotesingle=’"
)
SIZES = frozenset(commands("tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"))


def accented(accent: str, letter: str) -> str:
    return unicodedata.normalize("NFC", letter.replace(r"\i", "i") + _ACCENTS[accent])
