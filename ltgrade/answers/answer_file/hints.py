"""A Spec as a short phrase that a student can read, and back again."""

import re
from functools import lru_cache
from itertools import islice
from typing import Any

from ltgrade.answers.kinds import KINDS
from ltgrade.answers.parts import checked_spec
from ltgrade.answers.spec import Spec
from ltgrade.answers.wording import Wording

_BRACKET = re.compile(r"[()]")
_MAX_BRACKETS = 1_100  # enough for every name of a set to have some
_FIRM_END = re.compile(r"\?|(?:\.\.\.|…) ")
_END = re.compile(r"\?|\.\.\.|…|\. ")


def hint(spec: Spec) -> str:
    kind = KINDS[spec.kind]
    given = (setting for setting in kind.hint_order or kind.settings if spec[setting] != setting.default)
    return f"({'; '.join([kind.noun, *(setting.to_hint(spec[setting]) for setting in given)])})"


@lru_cache(maxsize=4)
def _nouns(kinds: tuple[str, ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    """The kinds by their nouns, and the pattern with which a hint opens."""
    by_noun = {noun: name for name in kinds for noun in (KINDS[name].noun, *KINDS[name].former_nouns)}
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
            spec = _spec(by_noun[start[1].lower()], tuple(clauses))
            return spec and spec.worded(Wording(comment[: start.start()])), typed
    return None, ""


def beyond_prompt(text: str) -> str:
    """What follows the end of a prompt. Prompts are written so that nothing does."""
    if text.endswith(("?", "...", "…")):
        return ""
    pieces = (_FIRM_END if text.endswith(".") else _END).split(text)
    return "" if text.endswith(".") and len(pieces) == 1 else pieces[-1].strip()


@lru_cache(maxsize=1024)
def _spec(kind: str, clauses: tuple[str, ...]) -> Spec | None:
    values: dict[str, Any] = {}
    try:
        for clause in map(str.strip, clauses):
            readings = ((setting.name, setting.read_clause(clause)) for setting in KINDS[kind].settings)
            name, value = next(reading for reading in readings if reading[1] is not None)
            # A tuple may be spread over several clauses, as the variables are.
            values[name] = values.get(name, ()) + value if isinstance(value, tuple) else value
        return checked_spec(Spec(kind, **values))
    except (StopIteration, ValueError, ZeroDivisionError):
        return None
