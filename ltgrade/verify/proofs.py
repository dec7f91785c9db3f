"""A `steps` part's right orders, and what it pays a student who does not read the lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import perm
from random import Random
from statistics import fmean

from ltgrade.bank.findings import Finding
from ltgrade.bank.problem import Problem
from ltgrade.bank.proofs.graph import Graph, Ids
from ltgrade.bank.variant import Variant
from ltgrade.support.wording import format_percent, plural

LARGEST_PAY_FOR_A_SHUFFLE, LARGEST_PAY_FOR_THE_ENDS = 0.10, 0.25
_ORDERS_TRIED = 1000  # where there are more, they are sampled
_ORDERS_DRAWN, _ORDERS_SHOWN, _PROOFS_SHOWN = 40, 3, 4
_POINTS_BACK = re.compile(r"(Hence|Therefore|Thus|So|Then|Next|Finally|Consequently|This|These|It follows)\b")


@dataclass(frozen=True)
class Route:
    lines: int
    orders: int
    examples: tuple[str, ...]  # right orders, as unlike each other as could be found


@dataclass(frozen=True)
class ProofReport:
    part: str
    proofs: tuple[Route, ...]
    shuffle: float  # the mean credit for the right lines in a random order
    ends: float  # for the right first and last lines, with the best number of right lines at random between

    def lines(self) -> Iterator[str]:
        orders = plural(sum(route.orders for route in self.proofs), "valid order")
        yield f"{self.part}: {plural(len(self.proofs), 'proof')}, {orders}"
        for route in self.proofs[:_PROOFS_SHOWN]:
            yield f"  {route.lines} lines in {plural(route.orders, 'order')}, such as"
            yield from (f"    {example}" for example in route.examples)
        yield f"  a shuffle of the right lines earns {format_percent(self.shuffle)}"
        yield f"  knowing only the first and last earns {format_percent(self.ends)}"


def proof_reports(problem: Problem) -> tuple[ProofReport, ...]:
    return tuple(report_on(part.name, part.proof.graph) for part in problem.parts if part.proof)


def report_on(name: str, graph: Graph) -> ProofReport:
    random = Random(0)
    routes = tuple(
        Route(len(route), graph.count_orders(route), _examples(graph, route, random))
        for route in graph.routes
    )
    # A student may also hand in the lines of all the proofs together.
    piles = dict.fromkeys([*graph.routes[:_PROOFS_SHOWN], tuple(graph.needs)])
    shuffle = max(_mean_credit(graph, (), pile, len(pile), (), random) for pile in piles)
    ends = max(
        _mean_credit(graph, pile[:1], pile[1:-1], count, pile[-1:], random)
        for pile in piles
        for count in range(len(pile) - 1)
    )
    return ProofReport(name, routes, shuffle, ends)


def _mean_credit(
    graph: Graph, first: Sequence[str], pile: Sequence[str], count: int, last: Sequence[str], random: Random
) -> float:
    is_few = perm(len(pile), count) <= _ORDERS_TRIED
    middles = (
        permutations(pile, count) if is_few else (random.sample(pile, count) for _ in range(_ORDERS_TRIED))
    )
    return fmean(graph.credit([*first, *middle, *last]) for middle in middles)


def _examples(graph: Graph, route: Sequence[str], random: Random) -> tuple[str, ...]:
    def distance(order: Sequence[str]) -> int:
        return min(sum(abs(at - other.index(line)) for at, line in enumerate(order)) for other in chosen)

    chosen = [list(route)]
    drawn = [order for _ in range(_ORDERS_DRAWN) if (order := _random_order(graph, route, random))]
    while drawn and len(chosen) < _ORDERS_SHOWN and distance(farthest := max(drawn, key=distance)):
        chosen.append(farthest)
    return tuple(", ".join(order) for order in chosen)


def _random_order(graph: Graph, route: Sequence[str], random: Random) -> list[str]:
    """Empty if it opened a case before the lines that the case needs."""
    order: list[str] = []
    for _ in route:
        earlier: Ids = frozenset(order)
        if not (lines := graph.next_lines(route, earlier, order[-1] if order else "")):
            return []
        order.append(random.choice(lines))
    return order


def proof_findings(
    problem: Problem, reports: Sequence[ProofReport], variants: Sequence[Variant]
) -> Iterator[Finding]:
    for report in reports:
        part = problem.part(report.part)
        for play, pay, limit in (
            ("a shuffle of the right lines", report.shuffle, LARGEST_PAY_FOR_A_SHUFFLE),
            ("knowing only the first and last lines", report.ends, LARGEST_PAY_FOR_THE_ENDS),
        ):
            if pay > limit:
                share = format_percent(pay, 1)
                what = f"{play} earns {share} of `{part.name}`, which is over {format_percent(limit)}"
                cure = "Split a line into steps that build on each other, or merge lines whose order is free."
                yield Finding("proof", part.place.error(what, cure))
        for variant in variants[:1]:
            for drawn in variant.options(part.name).values():
                if word := _POINTS_BACK.match(drawn.text(variant.values)):
                    what = f"the line `{drawn.id}` starts with “{word[0]}”, which ties it to the line before"
                    yield Finding("proof", drawn.option.text.place.error(what, "Say what the line uses."))
