"""Other ways to read an answer. No key is used, and none earns a point until a person has accepted it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product

from ltgrade.answers import phrasing
from ltgrade.answers.kinds.expression import VARIABLES
from ltgrade.answers.notation.plain import plain
from ltgrade.answers.parts import kind_of, read
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Unreadable
from ltgrade.answers.wording import stems

_MAX_DOUBTED = 300  # characters
_MAX_TRIED = 32
_SLIPS = {
    r"(?<![0-9.,])([1-9][0-9]{0,2})[. ']([0-9]{3})(?:[. ']([0-9]{3}))?(?![0-9.,])": r"\1\2\3",
    r"^([^=]*[0-9)}!]) ?\(((?:[^()]|\([^()]*\))+)\)$": r"\1 = \2",  # restated in brackets
    r"(?<=[0-9)}!]) \((?=[0-9.]+\)$)": "*(",  # or not
    r"(?<=[0-9]) ?[eE] ?\^ ?[({]?([-+]?[0-9]+)[)}]?": r"e\1",
    r"(?<=[x*]) ?10 ?([-+]?[0-9]+)(?![0-9.])": r" 10^(\1)",  # pasting loses a superscript
    r"(?<=[^\W\d_]|\))(?<!log)([2-9])(?![0-9(])": r"^\1",
    r"^([2-9])([1-4][0-9]|(?<=[3-9])[7-9])$": r"\1^\2",
    r"(\.[0-9]*)(?:\(([0-9]+)\)|([0-9])\.\.\.)": r"\1\\overline{\2\3}",  # recurring
    r"(?<![0-9.])([0-9]+) ([0-9]+/[0-9]+)": r"(\1 + \2)",
}
_RANGE = re.compile(r"^([^0-9^/*+=-]*)([0-9]*\.?[0-9]+)-([0-9]*\.?[0-9]+)([^0-9^/*+=-]*)$")
_EULER = re.compile(r"(?<![A-Za-z]{2})(?<![0-9.](?=e[-+]?[0-9]))e(?!xp|ps|lta|il|ta)")
_NUMBER = re.compile(r"(?<![\w.{])-?[0-9]*\.?[0-9]+(?:e-?[0-9]+|[/^][0-9]+|%)?(?![\w.])")


def other_readings(typed: str, spec: Spec) -> Iterator[str]:
    """What else an ordinary reader might take a readable answer for."""
    return _readable(
        _respelt(typed, spec) if len(typed) <= _MAX_DOUBTED and kind_of(spec).follows else (), spec
    )


def proposals(typed: str, spec: Spec) -> Iterator[str]:
    """Readings of an answer that could not be judged, the likeliest first."""
    if len(typed) <= _MAX_DOUBTED and not kind_of(spec).is_multiline:
        yield from _readable([plain(typed), *_respelt(typed, spec), *_gleaned(plain(typed), spec)], spec)


def _respelt(typed: str, spec: Spec) -> tuple[str, ...]:
    return _spellings(typed, frozenset(variable.name for variable in spec[VARIABLES]))


@lru_cache(maxsize=4096)
def _spellings(typed: str, names: frozenset[str]) -> tuple[str, ...]:
    text = plain(typed)
    texts = [re.sub(pattern, replacement, text) for pattern, replacement in _SLIPS.items()]
    texts.append(plain(re.sub(r"(?<=[0-9])·(?=[0-9])(?!10\b)", ".", typed)))
    texts.append(phrasing.words.CONCLUSION.split(text)[0])  # in `7, so 10 remain` the answer comes first
    if (span := _RANGE.match(text)) and float(span[2]) < float(span[3]):  # a range, and no subtraction
        texts += [span.expand(r"\1\2\4"), span.expand(r"\1\3\4")]
    if names & {"epsilon", "eps"} and "e" not in names and len(pieces := _EULER.split(text)) < 6:
        for letters in product("eε", repeat=len(pieces) - 1):
            texts.append("".join(map("".join, zip(pieces, (*letters, ""), strict=True))))
    return tuple(other for other in texts if other and other != text)


def _gleaned(text: str, spec: Spec) -> list[str]:
    """The values among words that are not known, unless a word denies or changes them, or offers a choice."""
    text, kind = phrasing.words.in_digits(text), kind_of(spec)
    if (
        phrasing.words.NEGATION.search(text)
        or not phrasing.words.SCALING.isdisjoint(stems(text))
        or re.search(r"(?i)\bor\b|±", text)
    ):
        return []
    if kind.has_options or spec.settings.get("of") == "name":
        return [", ".join(dict.fromkeys(re.findall(r"\b[A-Z]\b", re.sub(r"\bI (?=[a-z])", "", text))))]
    if not kind.is_number and not kind.formula_key:
        return [", ".join(_NUMBER.findall(text))]
    numbers = _NUMBER.findall(last := re.split("[=≈]", text)[-1].strip())
    return [last, *(numbers if len(numbers) == 1 and kind.is_number else ())]


def _readable(texts: Iterable[str], spec: Spec) -> Iterator[str]:
    """Those that can be read; in place of an ambiguous one, each of its meanings."""
    pending = list(dict.fromkeys(texts))
    for text in islice(pending, _MAX_TRIED):
        try:
            read(text, spec)
        except Unreadable as error:
            pending += [text.replace(piece, meant, 1) for piece, meant in error.meanings if piece in text]
        else:
            yield text
