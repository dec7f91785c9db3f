"""The draws from a seed that meet a problem's `require`, before any key is looked at."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from ltgrade.bank.language.compiler import STREAM
from ltgrade.bank.language.expression import Expression, RefusedInstance
from ltgrade.bank.language.randomness import Stream
from ltgrade.bank.options import shuffled_ids
from ltgrade.bank.problem import Problem
from ltgrade.bank.variant import Variant
from ltgrade.support.errors import InputError

MAX_ATTEMPTS = 1000


class NeverHolds(InputError):
    """No draw met every `require`."""


def attempt(problem: Problem, seed: str, number: int) -> Variant | Expression:
    """One try: the variant, or the requirement that ruled it out."""
    scope: dict[str, Any] = {}
    waiting = list(problem.requires)
    for name, expression in (*problem.draws.items(), *problem.lets.items()):
        # A requirement is checked as soon as it can be, so that it guards the values after it.
        if failed := _first_failed(waiting, scope):
            return failed
        if name in problem.draws:
            scope[name] = expression({**scope, STREAM: Stream(seed, "draw", name, number)})
        else:
            scope[name] = expression(scope)
    if failed := _first_failed(waiting, scope):
        return failed
    order = {
        part.name: shuffled_ids(part, scope, Stream(seed, "options", part.name))
        for part in problem.parts
        if part.options
    }
    draws, lets = ({name: scope[name] for name in names} for names in (problem.draws, problem.lets))
    return Variant(problem, draws, order, lets)


def _first_failed(waiting: list[Expression], scope: dict[str, Any]) -> Expression | None:
    for condition in [condition for condition in waiting if condition.uses <= scope.keys()]:
        waiting.remove(condition)
        if not condition.holds(scope):
            return condition
    return None


def candidates(
    problem: Problem, seed: str, on_refusal: Callable[[RefusedInstance], object]
) -> Iterator[tuple[int, Variant]]:
    """The variants that meet every `require`, each with the number of tries so far."""
    failures: Counter[Expression] = Counter()
    for number in range(MAX_ATTEMPTS if problem.draws else 1):
        try:
            result = attempt(problem, seed, number)
        except RefusedInstance as refusal:
            on_refusal(refusal)
            continue
        if isinstance(result, Variant):
            yield number + 1, result
        else:
            failures[result] += 1
    if failures:
        culprit = max(failures, key=lambda condition: failures[condition])
        what = f"`require` did not hold in {MAX_ATTEMPTS:,} draws; `{culprit.source}` failed most often"
        raise NeverHolds(what, culprit.place.file, culprit.place.line, "Loosen it, or widen the draws.")
