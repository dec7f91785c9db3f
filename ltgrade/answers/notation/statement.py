"""What surrounds a value: a label, a unit, and the sides of `a = b = c`."""

import re

from ltgrade.answers.notation.lexer import FUNCTIONS, Dialect
from ltgrade.answers.notation.parser import parse
from ltgrade.answers.notation.plain import closing, pointing, quoted, split_outside_brackets
from ltgrade.answers.verdicts import Unreadable

MAX_SIDES = 8

_UNIT = re.compile(
    r"(?<![^\W\d])(?:(?:training +example|sample|example|point|function|mistake|bit)s?|hypothes[ei]s)$",
    re.IGNORECASE,
)
_RELATION = re.compile(r"(?<= )!=|[=≈≥≤<>≠]")
_BROKEN_LINE = re.compile(r"(?<=[=≈≥≤+*/(\[{])\s*\n\s*|\n\s*(?=[=≈≥≤)\]}])")
_ACCENT = re.compile(r"\\(?:hat|widehat|bar|overline|tilde|widetilde|vec)(?![A-Za-z])|[\u0300-\u036f]")
_STEM = r"[^\W\d_]+[0-9]*"
# Brackets are emptied before this is matched.
_SCRIPT = r" ?_(?:\{\}|\(\)|[^\W_]+)|\^(?:\{\}|[^\W_]+|\*)|['*]"
_NAME = rf"(?:{_STEM}(?:-(?:dim|dimension|hat))?|\{{\}})(?:{_SCRIPT})*"
_CALL = rf"{_NAME}(?: ?(?:\(\)|\[\]|\{{\}}))?(?:\^(?:2|\{{\}}))?"
_LABEL = re.compile(
    rf"{_CALL}|(?:(?:ln|log|log2|log_2|lg) ?)?(\|\|?) ?{_CALL} ?\1(?:_2)?(?:\^(?:2|\{{\}}))?"
    rf"|[d∂] ?{_NAME} ?/ ?[d∂] ?{_NAME}"
)
_BARE_NAME = re.compile(rf"\|? ?{_STEM} ?\|?")
_CALL_ON_NUMBERS = re.compile(rf"(?:{'|'.join(FUNCTIONS)}) ?(?:_[{{}}0-9]+)? ?[(\[{{|][^A-Za-z]*")
_APPLIED = re.compile(rf"({_STEM})\( ?{_STEM}(?:, ?{_STEM})* ?\)")
_DENIALS = ("not", "no", "never", "wrong", "maybe", "or")
_ALLOWED = {"": "=≈≥", "lower": "=≈≥>", "upper": "=≈≤<"}


def sides(text: str, dialect: Dialect, bound: str = "") -> list[str]:
    """The values that plain text says are the answer, without its label and unit."""
    text = _UNIT.sub("", _BROKEN_LINE.sub(" ", text)).rstrip() or text
    pieces = split_outside_brackets(text, _RELATION)
    if len(pieces) > 1 and leads_in(pieces[0], pieces[1], dialect, bound):
        pieces = pieces[2:]
    for relation in pieces[1::2]:
        if relation not in "=≈":
            what = f"{quoted(relation)} does not give one value. Write the value alone."
            raise Unreadable(pointing(text, text.rindex(relation), what))
    values = pieces[::2]
    if not all(values):
        raise Unreadable(f"A value is missing in {quoted(text)}.")
    if len(values) > MAX_SIDES:
        raise Unreadable(f"Give the final answer, with at most {MAX_SIDES} steps joined by `=`.")
    return values


def without_label(text: str) -> str:
    """Removes a leading `name =` from an answer that is not arithmetic."""
    pieces = split_outside_brackets(text, _RELATION)
    if len(pieces) == 3 and pieces[1] in "=≈" and pieces[2] and (is_label(pieces[0]) or _names(pieces[0])):
        return pieces[2]
    return text


def names_in_label(text: str) -> list[str]:
    """`w` and `b`, from `(w, b) = (1, 2)`."""
    label = text.replace("≈", "=").partition("=")[0].strip()
    return [name.strip() for name in label[1:-1].split(",")] if label != text and _names(label) else []


def _names(text: str) -> bool:
    """Whether it is several labels in brackets, as on the left of `(w, b) = (1, 2)`."""
    return text[:1] + text[-1:] in ("()", "[]") and all(is_label(n.strip()) for n in text[1:-1].split(","))


def leads_in(left: str, relation: str, dialect: Dialect, bound: str) -> bool:
    if relation not in _ALLOWED[bound]:
        return False
    if not left:
        return relation == "≈" or (bound != "" and relation != "=")
    if not is_label(left):
        return False
    if (_BARE_NAME.fullmatch(left) and not left[-1].isdigit()) or _is_function_of_names(left):
        return True
    # `C(10,3) = 176` and `m(m+1) = 2m` look like labels, but they claim something that must be checked.
    try:
        return parse(left, dialect).op == "variable"
    except Unreadable:
        return not _CALL_ON_NUMBERS.fullmatch(left)


def _is_function_of_names(text: str) -> bool:
    """Whether it is like `m(ε)`, which is a label even where it could be a product."""
    match = _APPLIED.fullmatch(text)
    return bool(match and match[1].lower() not in FUNCTIONS and match[1] not in FUNCTIONS)


def is_label(text: str) -> bool:
    if len(text) > 80 or re.split(r"[ (\[{]", text.lower())[0] in _DENIALS or "\n" in text:
        return False
    text = " ".join(_ACCENT.sub("", text).split())
    if text.startswith("{") and (end := closing(text, 0)):
        return bool(text[1:end].strip()) and is_label(text[1:end].strip() + text[end + 1 :])
    if derivative := re.fullmatch(r"\\frac\{(.*)\}\{(.*)\}", text):
        text = f"{derivative[1].strip()}/{derivative[2].strip()}"
    return bool(_LABEL.fullmatch(_emptied(text)))


def _emptied(text: str) -> str:
    kept, index = [], 0
    while index < len(text):
        kept.append(text[index])
        end = closing(text, index) if text[index] in "([{" else None
        index = end or index + 1
    return "".join(kept)
