"""One number or formula, out of the words and the working around it."""

import re
from fractions import Fraction

from ltgrade.answers.notation.lexer import FUNCTIONS, Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.plain import split_outside_brackets
from ltgrade.answers.notation.statement import is_label, leads_in
from ltgrade.answers.numeric.arithmetic import Budget
from ltgrade.answers.numeric.values import approximation, value_of
from ltgrade.answers.phrasing.words import (
    REASON,
    SCALING,
    Words,
    concluded,
    in_digits,
    is_unsure,
    split_aside,
)
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Unreadable
from ltgrade.answers.wording import WORD, stems

RELATION = re.compile(r"(?<!!)[=≈≥≤<>:]|\b(?:is|are|equals)\b")
_LIMITS = {"≥": "lower", "≤": "upper", ">": "never", "<": "never"}
_SPELLINGS = {
    r"(?:\b(?:is|are|be) )?\b(?:at least|no (?:less|fewer) than) ": "≥ ",
    r"(?:\b(?:is|are|be) )?\b(?:at most|no more than|up to) ": "≤ ",
    r"^([0-9.,]+(?: [a-z]+)?) (?:or more|at least)\b": r"≥ \1",
    r"^([0-9.,]+(?: [a-z]+)?) (?:or less|or fewer|at most)\b": r"≤ \1",
    r"\b(?:is|are) (?=[=≈≥≤])|^=": "",
    r"(\.[0-9]*?([0-9])\2\2)(?:\.\.\.| recurring| repeating)": r"\1\2\2\2\2\2\2",
    r"(\.[0-9]+)\.\.\.?(?![0-9.])": r"\1",
    r"(?<![\w.^)])([0-9]+|[mn]) ?(?-i:C) ?([0-9]+)(?![\w.])": r"binomial(\1, \2)",
    r"(?:^|(?<=[(=])) ?(\w+(?:[-+]1)?) choose (\w+) ?(?=$|[)=])": r"binomial(\1, \2)",
    r"^(?:unbounded|unlimited|no (?:upper )?(?:limit|bound))$": "inf",
}
_OUT_OF = re.compile(r"([0-9]+)(?: (?!out )([a-z]+))? (?:out of|of|in) (?:the )?([0-9]+)")
_FACTOR = re.compile(
    r"^[*x] ?(?=[0-9])|(?<=[0-9]) ?(?:[*x]|-?fold|times(?: as \w+| more| larger)?)(?=$| [a-z])"
)


def number_in(text: str) -> Fraction | None:
    """Roughly the value of plain arithmetic."""
    try:
        value = approximation(value_of(parse(text, Dialect(commas="thousands")), Budget()))
    except (Unreadable, ArithmeticError):
        return None
    return Fraction(value) if isinstance(value, int | Fraction) else None


def _sides(text: str, words: Words, dialect: Dialect) -> list[str]:
    """The sides of a chain after those that name it; none if an inequality is out of place."""
    for pattern, replacement in _SPELLINGS.items():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    pieces, is_named = split_outside_brackets(text, RELATION), False
    while len(pieces) > 1:
        left, relation = pieces[:2]
        # As in the grammar, any one word may stand before `=`. Before `is` or a colon, it must be known.
        is_symbol = leads_in(left, "=", dialect, "") and (relation in "=≈≥≤" or not left.isalpha())
        is_symbol &= is_label(left) and not is_unsure(left) and SCALING.isdisjoint(stems(left.split("(")[0]))
        is_working = not dialect.variables and _is_working(left, words, is_named)
        if left and not (is_symbol or is_working or words.is_name(left)):
            break
        if relation in _LIMITS and _LIMITS[relation] not in words.directions:
            return []
        pieces, is_named = pieces[2:], True
    return pieces[::2] if all(relation in "=≈" for relation in pieces[1::2]) else []


def _is_working(side: str, words: Words, is_named: bool) -> bool:
    """Whether it is a formula that the value comes from, and not an equation to solve, like `2m = 286`."""
    symbols = set(WORD.findall(side)) - {*FUNCTIONS, "e", "pi", "π"}
    is_known = all(len(symbol) == 1 or words.is_name(symbol) for symbol in symbols)
    if not (symbols and is_known and re.search("[-+*/^(]", side)) or number_in(words.bare(side)) is not None:
        return False
    asked = words.wording.symbols
    is_foreign = symbols.isdisjoint(asked) and (
        len(symbols) > 1 or (asked and re.fullmatch(r"\w ?\+ ?1", side))
    )
    return is_named or bool(is_foreign and words.wording.text is not None)


def arithmetic_text(typed: str, spec: Spec, whole: bool) -> str:
    """The arithmetic in `true error ≤ 0.27 (27%)` or `72.9, so 72 points`, or else the text as it was."""
    words = Words(spec)
    text, aside = split_aside(concluded(typed))
    found = [_number(side, words, whole) for side in _sides(in_digits(text), words, Dialect())]
    if found and aside:
        restated = re.sub(r"(?i)^(?:[=≈]|i\.e\.,?|or(?= [0-9.]+%$)) ?| rounded(?: up| down)?$", "", aside)
        again = [_number(side, words, whole) for side in _sides(restated, words, Dialect()) or [restated]]
        # A number in a remark may be another answer, unless it is whole and the answer is not.
        rival = r"(?<![\w{.+-])(?<![+-] )[0-9]" if whole or found[-1].isdigit() else r"[0-9][.,/%]"
        is_alone = (
            not re.search(rival, aside) or REASON.match(aside) or re.match("(?i)using|via|by|from", aside)
        )
        is_worded = re.search(r"[^\W\d]{2}|\w ?[+,] ?[^\W\d]|^[a-z] ?\+ ?1$", aside)
        if all(number_in(side) is not None for side in again) and (again == [restated] or not is_alone):
            found = again + found
        elif not (is_alone and is_worded and words.is_remark(aside)):
            return typed
    if whole and len(found) > 1 and found[-1].isdigit() and (aside or "≈" in text):
        gaps = [(number_in(side) or Fraction(0)) - int(found[-1]) for side in found[:-1]]
        found = found[-1:] if all(0 < abs(gap) < 1 for gap in gaps) else found  # 2981.8 may end in 2982
    return _joined(found, Dialect()) or typed


def _joined(sides: list[str], dialect: Dialect) -> str:
    """Nothing, if the grammar would drop as a label what is left of `half of x`."""
    return "" if len(sides) > 1 and leads_in(sides[0], "=", dialect, "") else " = ".join(sides)


def _number(side: str, words: Words, whole: bool) -> str:
    side = _FACTOR.sub("", side) if words.wording.asks("(?:what|which) factor|how many times") else side
    share = _OUT_OF.fullmatch(side := words.bare(side.replace("°C", "°")))
    if share and int(share[1]) <= int(share[3]) and words.is_harmless(share[2] or "a", trails=True):
        return share[1] if whole else f"{share[1]}/{share[3]}"
    return side


def formula_text(typed: str, spec: Spec, dialect: Dialect) -> str:
    words, wording, variables = Words(spec), spec.wording, dialect.variables
    text, aside = split_aside(concluded(typed))
    is_remark = (
        re.match("[A-Za-z]{2}", aside) and not re.search("[-+*/^0-9]", aside) and words.is_remark(aside)
    )
    found = _sides(text if is_remark else concluded(typed), words, dialect)
    text = _joined([words.bare(side, stems(" ".join(variables))) for side in found], dialect) or typed
    drops_terms = wording.asks(r"(?:leave out|omit|drop|ignor)[^.]*(?:term|constant)")
    if (drops_terms or spec.settings.get("up_to") == "constant") and text[-1] not in variables:
        text = re.sub(r" ?\+ ?(?:const(?:ant)?s?|[cC])$", "", text)
    # `s/n` is S/N, unless the paper has an s or an n of its own.
    for name in variables if wording.text is not None else ():
        other = rf"(?<![A-Za-z\\']){re.escape(name.swapcase())}(?![A-Za-z])"
        if name.swapcase() not in (*variables, "e", "O") and not re.search(other, wording.everything):
            text = re.sub(other, name, text)
    return text
