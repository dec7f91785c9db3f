"""A Spec as a short phrase that a student can read, and back again."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any
from urllib.parse import unquote

from ltgrade.answers.kinds import KINDS
from ltgrade.answers.notation.characters import plain_characters
from ltgrade.answers.notation.printing import rational_text
from ltgrade.answers.parts import check_spec
from ltgrade.answers.spec import Spec, Variable, given_settings

_NUMBER = r"(-?[0-9./]{1,220}(?:e-?[0-9]{1,3})?)"
_VARIABLE = re.compile(rf"(whole )?(\w+) from {_NUMBER} to {_NUMBER}")
_EXACT = "exact"
_BRACKET = re.compile(r"[()]")
_MAX_BRACKETS = 1_100  # enough for every name of a set to have some
_FIRM_END = re.compile(r"\?|(?:\.\.\.|…) ")
_END = re.compile(r"\?|\.\.\.|…|\. ")
_RESERVED = re.compile(r"[;,%\n]")


def _listed(words: tuple[str, ...]) -> str:
    return ", ".join(_RESERVED.sub(lambda match: f"%{ord(match[0]):02X}", word) for word in words)


def _unlisted(text: str) -> tuple[str, ...]:
    return tuple(unquote(word.strip()) for word in text.split(","))


# For each setting: its phrase, what may fill the gap, and how the value is written and read.
_CLAUSES: dict[str, tuple[str, str, Callable[[Any], object], Callable[[str], Any]]] = {
    "options": ("A to {}", "([A-Z])", lambda count: chr(64 + count), lambda letter: ord(letter.upper()) - 64),
    "size": ("exactly {}", "([0-9]{1,3})", str, int),
    "of": ("of {}s", "([a-z]+)", str, str),
    "dimension": ("dimension {}", "([0-9]{1,3})", str, int),
    "names": ("names: {}", "(.+)", _listed, _unlisted),
    "rtol": (
        "within {}%",
        _NUMBER,
        lambda share: rational_text(share * 100),
        lambda text: Fraction(text) / 100,
    ),
    "digits": ("{} significant digits", "([0-9]{1,2})", str, int),
    "decimals": ("{} decimal places", "([0-9]{1,2})", str, int),
    "bound": ("{} bound", "(upper|lower)", str, str),
    "up_to": ("up to a {}", "(constant|factor)", str, str),
    "forbid": ("not allowed: {}", "(.+)", _listed, _unlisted),
    "partial": ("partial credit", "()", str, lambda _: True),
    "allow_none": ("or none", "()", str, lambda _: True),
}


def hint(spec: Spec) -> str:
    given = given_settings(spec)
    clauses = [KINDS[spec.kind].noun]
    clauses += [
        f"{'whole ' * v.integer}{v.name} from {rational_text(v.low)} to {rational_text(v.high)}"
        for v in spec.variables
    ]
    clauses += [
        _EXACT if (name, given[name]) == ("rtol", 0) else phrase.format(write(given[name]))
        for name, (phrase, _, write, _) in _CLAUSES.items()
        if name in given
    ]
    return f"({'; '.join(clauses)})"


@lru_cache(maxsize=4)
def _nouns(kinds: tuple[str, ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    """The kinds by their nouns, and the pattern with which a hint opens."""
    by_noun = {KINDS[name].noun: name for name in kinds}
    return by_noun, re.compile(rf"\(({'|'.join(map(re.escape, by_noun))})(?=[;)])", re.IGNORECASE | re.ASCII)


@lru_cache(maxsize=1024)
def find_hint(comment: str) -> tuple[Spec | None, str]:
    """The Spec of the comment's last hint, and whatever was typed after it or between the prompt and it."""
    comment = " ".join(comment.split())
    by_noun, opening = _nouns(tuple(KINDS))
    starts = list(opening.finditer(comment))
    if not starts:
        return None, ""
    start = starts[-1]
    depth = 1
    for bracket in islice(_BRACKET.finditer(comment, start.end()), _MAX_BRACKETS):
        depth += 1 if bracket[0] == "(" else -1
        if depth == 0:
            clauses = comment[start.end() : bracket.start()].split(";")[1:]
            typed = comment[bracket.end() :].strip() or beyond_prompt(comment[: start.start()].strip())
            return _spec(by_noun[start[1].lower()], tuple(clauses)), typed
    return None, ""


def beyond_prompt(text: str) -> str:
    """What follows the end of a prompt. Prompts are written so that nothing does."""
    if text.endswith(("?", "...", "…")):
        return ""
    pieces = (_FIRM_END if text.endswith(".") else _END).split(text)
    return "" if text.endswith(".") and len(pieces) == 1 else pieces[-1].strip()


@lru_cache(maxsize=1024)
def _spec(kind: str, clauses: tuple[str, ...]) -> Spec | None:
    settings: dict[str, Any] = {"variables": ()}
    try:
        for clause in map(str.strip, clauses):
            if found := _VARIABLE.fullmatch(clause if clause.isascii() else plain_characters(clause)):
                settings["variables"] += (
                    Variable(found[2], Fraction(found[3]), Fraction(found[4]), bool(found[1])),
                )
            else:
                settings.update([_setting(clause)])
        spec = Spec(kind, **settings)
        check_spec(spec)
    except (ValueError, ZeroDivisionError):
        return None
    return spec


def _setting(clause: str) -> tuple[str, Any]:
    if clause.lower() == _EXACT:
        return "rtol", Fraction(0)
    for name, (phrase, gap, _, read) in _CLAUSES.items():
        if match := re.fullmatch(
            phrase.format(gap) if "{}" in phrase else phrase + gap, clause, re.IGNORECASE
        ):
            return name, read(match[1])
    raise ValueError(clause)
