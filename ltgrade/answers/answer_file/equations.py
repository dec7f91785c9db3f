"""An equation of Word's editor (Office Math Markup), as LaTeX that says what the page shows."""

from typing import Any
from unicodedata import normalize

from ltgrade.answers.answer_file.flags import Flag

_FORMS = {
    "f": r"\frac{{{num}}}{{{den}}}",
    # With no brackets of our own: people type on inside a base or an argument, where it does not show.
    "sSup": "{e}^{{{sup}}}",
    "sSub": "{e}_{{{sub}}}",
    "sSubSup": "{e}_{{{sub}}}^{{{sup}}}",
    "func": "{fName} {e}",
}
_SLOTS = ("e", "num", "den", "sup", "sub", "deg", "fName")
_GROUPS = ("oMathPara", "oMath", "r", "ins", "moveTo", "box", "borderBox", *_SLOTS)
_UNSEEN = ("del", "moveFrom", "proofErr", "bookmarkStart", "bookmarkEnd", "lastRenderedPageBreak")
_ALTERING = ("strike", "dstrike", "vanish", "vertAlign", "strikeH", "strikeBLTR", "strikeTLBR")


def name_of(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def equation_text(equation: Any) -> str:
    is_altered = any(name_of(element) in _ALTERING for element in equation.iter())
    is_several = len(equation.findall("{*}oMath")) > 1
    return _text(equation) + Flag.EQUATION.value * (is_altered or is_several)


def _text(element: Any) -> str:
    name = name_of(element)
    if name == "t":
        return "".join(map(_plain, element.text or ""))
    if name in _UNSEEN or name.endswith("Pr"):
        return ""
    if name in _GROUPS:
        return "".join(map(_text, element))
    inner = [(name_of(child), _text(child)) for child in element]
    if element.find(f"{{*}}{name}Pr/{{*}}ctrlPr/{{*}}del") is not None:  # its frame was deleted
        left = "".join(text for _, text in inner)
        return left and left + Flag.EQUATION.value
    slots = dict.fromkeys(_SLOTS, "") | dict(inner)
    if name == "d":
        items = _setting(element, "sepChr", "|").join(text for slot, text in inner if slot == "e")
        return _setting(element, "begChr", "(") + items + _setting(element, "endChr", ")")
    if name == "rad":
        return (r"\sqrt[{deg}]{{{e}}}" if slots["deg"] else r"\sqrt{{{e}}}").format_map(slots)
    if name == "sSup" and any(name_of(base) in _FORMS for base in element.iterfind("{*}e/*")):
        return _FORMS[name].format_map(slots) + Flag.EQUATION.value  # 2^3^2, or a fraction with no brackets
    if name in _FORMS and _setting(element, "type", "bar") in ("bar", "skw"):
        return _FORMS[name].format_map(slots)
    if name == "f" and _setting(element, "type", "") == "lin":
        is_plain = slots["num"].isalnum() and slots["den"].isalnum()
        return f"{slots['num']}/{slots['den']}" + Flag.EQUATION.value * (not is_plain)
    return " ".join(text for _, text in inner if text) + Flag.EQUATION.value


def _plain(character: str) -> str:
    """Italic letters as plain ones, and no invisible operators. NFKC on everything would turn ² into 2."""
    if "\u2061" <= character <= "\u2063":
        return ""
    return normalize("NFKC", character) if character >= "\U0001d400" else character


def _setting(element: Any, name: str, default: str) -> str:
    found = element.find(f"{{*}}{name_of(element)}Pr/{{*}}{name}")
    return default if found is None else str(next(iter(found.attrib.values()), default))
