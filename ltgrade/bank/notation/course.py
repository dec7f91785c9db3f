"""Reading the `notation` key."""

import re
from collections.abc import Callable, Mapping

from ltgrade.latex.symbols import atoms, symbol
from ltgrade.latex.tokens import tokenize, with_depths
from ltgrade.support.yaml_nodes import Node

# Each role's symbol as LaTeX, and under LOG the base of `log`. What it leaves out stays as it is written.
Notation = Mapping[str, str]

LOG = "log"
BASES = ("2", "10", "e")
ROLES = (
    "samples",
    "observations",
    "class",
    "class_size",
    "true_error",
    "training_error",
    "vc_dimension",
    "growth_function",
    "distribution",
)
COURSE_KEYS = ("like", *ROLES, LOG)
MAX_SYMBOL = 80  # characters
# A role in angle brackets stands for its symbol, so that one which is overridden carries through.
READY: dict[str, Notation] = {
    "cmu": {
        "samples": "M",
        "observations": "N",
        "class": r"\mathcal{H}",
        "true_error": "R(h)",
        "vc_dimension": r"\mathrm{VC}(<class>)",
    },
    "mitchell": {
        "samples": "m",
        "class": "H",
        "distribution": "D",
        "true_error": r"\mathrm{error}_{<distribution>}(h)",
        "training_error": r"\mathrm{error}_S(h)",
        "vc_dimension": r"\mathrm{VC}(<class>)",
    },
}
_WORD = re.compile(r"\\[A-Za-z]+(?:\{[^{}]*\})?|([_^]?)([A-Za-z]{2,})")


def read_notation(node: Node, expand: Callable[[str], str] = str) -> Notation:
    """A course's notation: a ready one's name, or symbols by role, which may be `like` a ready one.

    `expand` works out the course's macros.
    """
    fields = {"like": node} if isinstance(node.content, str) else node.fields("`notation`", (), COURSE_KEYS)
    ready = READY[fields["like"].one_of(READY)] if "like" in fields else {}
    given = {
        **ready,
        **{role: _upright(expand(read_symbol(fields[role]))) for role in ROLES if role in fields},
    }
    notation = {
        role: re.sub(r"<(class|distribution)>", lambda m: given.get(m[1], m[0]), latex)
        for role, latex in given.items()
    }
    notation = _implied(notation) | notation
    seen: dict[tuple[str, ...], str] = {}
    for role, latex in notation.items():
        other = seen.setdefault(symbol(latex), role)
        if other != role and {other, role} != {"samples", "observations"}:
            raise node.place.error(f"`{latex}` stands for both `{other}` and `{role}`", "Change one of them.")
    return notation | ({LOG: fields[LOG].one_of(BASES)} if LOG in fields else {})


def read_symbol(node: Node) -> str:
    latex = node.prose().strip().strip("$").strip()
    depths = [depth for _, depth in with_depths(tokenize(latex))]
    is_whole = bool(depths) and min(depths) >= 0 == depths[-1] and not latex.endswith(("\\", "_", "^"))
    if not is_whole or len(latex) > MAX_SYMBOL or re.search(r"[$%&#\n]|^[\d(_^]", latex):
        cure = rf"Write up to {MAX_SYMBOL} characters of LaTeX, such as `N` or `\hat R(h)`."
        raise node.place.error(f"`{latex[:MAX_SYMBOL]}` is not a symbol", cure)
    return latex


def _upright(latex: str) -> str:
    """`err` is a word, and not e times r times r."""

    def word(found: re.Match[str]) -> str:
        if not found[2]:
            return found[0]
        return rf"{found[1]}{{\mathrm{{{found[2]}}}}}" if found[1] else rf"\mathrm{{{found[2]}}}"

    return _WORD.sub(word, latex)


def _implied(given: Notation) -> dict[str, str]:
    implied = {}
    if "samples" in given:
        implied["observations"] = given["samples"]
    if "class" in given:
        implied["class_size"] = f"|{given['class']}|"
    if error := given.get("true_error"):
        end = next(atoms(error)).end
        implied["training_error"] = (
            rf"\hat {error}" if end == 1 else rf"\widehat{{{error[:end]}}}{error[end:]}"
        )
    return implied
