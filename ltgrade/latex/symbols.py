"""Finding and replacing symbols in a formula, however they are spaced and braced."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

# Their argument is a name or words, so the R of `\mathbb{R}` is not the symbol R.
_NAMING = (
    r"math(?:bb|bbm|bf|cal|frak|it|rm|scr|sf|tt)|text(?:bf|color|it|normal|rm|sf|tt|up)?|operatorname\*?"
    r"|boldsymbol|bm|mbox|hspace\*?|color|label|tag\*?|(?:eq)?ref|begin\{array\}|begin|end"
)
_GROUP = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*"
_ATOM = re.compile(
    rf"(?P<command>\\(?:{_NAMING}))(?![A-Za-z])\s*(?:\{{(?P<group>{_GROUP})\}}|(?P<token>\\[A-Za-z]+|\S))"
    r"|\{\s*(?P<alone>\\[A-Za-z]+|[^\s\\{}])\s*\}|\\\\\[[^\]]*\]|\\[A-Za-z]+|\\.|\S",
    re.DOTALL,
)
_INNER_MATHS = re.compile(r"(\$|\\\()(.+?)(\$|\\\))")
_TAKES_ONE_TOKEN = re.compile(r"[_^]|\\(?:sqrt|[dt]?frac|binom|(?:wide)?(?:hat|tilde)|bar|overline|vec|dot)")
_ENDS_IN_COMMAND = re.compile(r"\\[A-Za-z]+$")

Symbol = tuple[str, ...]


class Atom(NamedTuple):
    key: str  # the same for `\mathcal H` and `\mathcal{H}`, and for `m` and `{m}`
    start: int
    end: int


def atoms(latex: str) -> Iterator[Atom]:
    for found in _ATOM.finditer(latex):
        if command := found["command"]:
            yield Atom(f"{command}{{{(found['group'] or found['token'] or '').strip()}}}", *found.span())
        else:
            yield Atom(found["alone"] or found[0], *found.span())


def symbol(latex: str) -> Symbol:
    """What all spellings of it share."""
    return tuple(atom.key for atom in atoms(latex))


def holds(formula: Symbol, wanted: Symbol) -> bool:
    return any(formula[start : start + len(wanted)] == wanted for start in range(len(formula)))


def replaced(
    latex: str, table: Mapping[Symbol, str], on_rest: Callable[[Symbol], object] = lambda rest: None
) -> str:
    """Replaces all at once, the longest symbol first. `on_rest` gets what stayed, with "" for each gap."""
    found = list(atoms(latex))
    keys = tuple(atom.key for atom in found)
    lengths = sorted({len(old) for old in table}, reverse=True)
    text, rest, done, at = "", [], 0, 0
    while at < len(found):
        old = next((keys[at : at + n] for n in lengths if keys[at : at + n] in table), ())
        start, end = found[at].start, found[at + max(len(old), 1) - 1].end
        new = latex[start:end]
        if old and symbol(table[old]) != old:
            new = table[old]
            if _needs_braces(new, latex[start] == "{", keys[max(at - 2, 0) : at], keys[at + len(old) :][:1]):
                new = f"{{{new}}}"
        elif _INNER_MATHS.search(new):
            new = _INNER_MATHS.sub(
                lambda inner: inner[1] + replaced(inner[2], table, on_rest) + inner[3], new
            )
        text += latex[done:start]
        text += " " + new if new[:1].isalpha() and _ENDS_IN_COMMAND.search(text[-30:]) else new
        rest.append("" if old else keys[at])
        done, at = end, at + max(len(old), 1)
    on_rest(tuple(rest))
    return text + latex[done:]


def _needs_braces(new: str, was_braced: bool, before: Symbol, after: Symbol) -> bool:
    is_argument = any(map(_TAKES_ONE_TOKEN.fullmatch, before[-1:])) or any(
        key.endswith(("frac", "binom")) for key in before
    )
    gets_second_script = after in (("_",), ("^",)) and after[0] in new
    return was_braced or gets_second_script or (len(new) > 1 and (is_argument or before[-1:] == ("}",)))
