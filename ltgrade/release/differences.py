"""How two versions of one student's problem differ, in sentences."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from ltgrade.answers import describe, kind_of
from ltgrade.bank.shown import ShownPart, ShownProblem
from ltgrade.support.wording import format_points

QUOTED = 100


def in_form(old: ShownProblem, new: ShownProblem) -> Iterator[str]:
    """What changes the answers that can be given, or their worth. Tolerances do not."""
    if [part.name for part in old.parts] != [part.name for part in new.parts]:
        yield "the parts are no longer the same, or have other names."
        return
    for was, now in zip(old.parts, new.parts, strict=True):
        if was.points != now.points:
            before, after = format_points(was.points), format_points(now.points)
            yield f"{was.label} was worth {before} and would be worth {after}."
        if kind_of(was.spec).shape(was.spec) != kind_of(now.spec).shape(now.spec):
            yield f"{was.label} asked for {describe(was.spec)}, and would ask for {describe(now.spec)}."
        if [option.penalty for option in was.options] != [option.penalty for option in now.options]:
            yield f"{was.label} would have other options, or another toxic one."


def in_words(old: ShownProblem, new: ShownProblem) -> Iterator[str]:
    yield from _reworded("the title", old.title, new.title)
    yield from _reworded("the text", old.text, new.text)
    for was, now in zip(old.parts, new.parts, strict=False):
        yield from _reworded(f"question {was.label}", was.ask, now.ask)
        yield from _reworded(f"the options of {was.label}", _options(was), _options(now))


def _options(part: ShownPart) -> str:
    return " ".join(f"({option.letter}) {option.text}" for option in part.options)


def _reworded(what: str, old: str, new: str) -> Iterator[str]:
    before, after = old.split(), new.split()
    if before != after:
        _, i, j, k, m = next(
            op for op in SequenceMatcher(None, before, after, False).get_opcodes() if op[0] != "equal"
        )
        was, now = (
            " ".join(words[max(0, a - 3) : b + 3])[:QUOTED] for words, a, b in ((before, i, j), (after, k, m))
        )
        yield f'{what} said "{was}" and would say "{now}".'
