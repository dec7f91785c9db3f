"""Version spaces: the hypotheses that are consistent with some examples (Mitchell 1997, chapters 2 and 7).

All but `forced_label` need a finite family: a table, a Boolean class, attribute conjunctions or grid boxes.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, combinations
from typing import Any

from ltgrade.support.work import spend
from ltgrade.theory.families import family_and_examples, family_and_points, find_family
from ltgrade.theory.families.base import Family, Hypothesis, limited
from ltgrade.theory.families.finite import MAX_STEPS, FiniteFamily
from ltgrade.theory.geometry.coordinates import Labels
from ltgrade.theory.numbers.exact import TheoryError, brief
from ltgrade.theory.numbers.examples import read_list

_INCONSISTENT = "no hypothesis of the family is consistent with the examples"


def _finite(family: Family, name: str) -> FiniteFamily:
    if not isinstance(family, FiniteFamily):
        raise TheoryError(
            f"{name} is infinite, so its hypotheses cannot be listed; try grid_boxes or a table"
        )
    family.check_searchable()
    return family


def _space(
    name: str, points: Sequence[Any], labels: Sequence[int], settings: Mapping[str, Any]
) -> tuple[FiniteFamily, tuple[Hypothesis, ...]]:
    family, inputs, signs = family_and_examples(name, points, labels, settings)
    # Without a point to read it off, the dimension has to be given.
    finite = _finite(family if inputs else find_family(name, settings), name)
    return finite, tuple(finite.consistent(inputs, signs))


def version_space(
    family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any
) -> tuple[Any, ...]:
    """Every hypothesis with no training error. With no examples, that is the whole class."""
    return _space(family, points, labels, settings)[1]


def _extremes(
    space: Iterable[Hypothesis], beyond: Callable[[Hypothesis, Hypothesis], bool]
) -> tuple[Any, ...]:
    kept: list[Hypothesis] = []
    steps = 0
    for hypothesis in space:
        steps += len(kept)
        spend(len(kept) // 4)
        if steps > MAX_STEPS:
            raise TheoryError("this boundary is too large to list; use more examples or a smaller class")
        if not any(beyond(other, hypothesis) for other in kept):
            kept = [other for other in kept if not beyond(hypothesis, other)] + [hypothesis]
    return tuple(kept)


def specific_boundary(
    family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any
) -> tuple[Any, ...]:
    """S: each consistent hypothesis whose positives include no other's. Equal hypotheses count once."""
    hypotheses, space = _space(family, points, labels, settings)
    return _extremes(space, lambda specific, general: hypotheses.covers(general, specific))


def general_boundary(
    family: str, points: Sequence[Any], labels: Sequence[int], **settings: Any
) -> tuple[Any, ...]:
    """G: each consistent hypothesis whose positives are not included in another's. Equal ones count once."""
    hypotheses, space = _space(family, points, labels, settings)
    # Families tend to list specific hypotheses first, so the reverse order settles G soonest.
    return _extremes(space[::-1], hypotheses.covers)


def version_space_votes(
    family: str, points: Sequence[Any], labels: Sequence[int], queries: Sequence[Any], **settings: Any
) -> tuple[int, ...]:
    """For each query, how many consistent hypotheses label it positive."""
    hypotheses, asked = family_and_points(family, queries, settings)
    if not asked:
        return ()
    space = version_space(family, points, labels, **{**settings, "dim": hypotheses.dim})
    if len(space) * len(asked) > MAX_STEPS:
        raise TheoryError("there are too many votes to count; use fewer queries or a smaller class")
    return tuple(sum(hypotheses.contains(h, query) for h in space) for query in asked)


def forced_label(
    family: str, points: Sequence[Any], labels: Sequence[int], query: Any, **settings: Any
) -> int:
    """The label that every consistent hypothesis gives the query, or 0 if they disagree."""
    extended = [*read_list(points, "points"), query]
    hypotheses, inputs, signs = family_and_examples(
        family, extended, [*read_list(labels, "labels"), 1], settings
    )
    possible = [label for label in (1, -1) if hypotheses.realizes(inputs, (*signs[:-1], label))]
    if not possible:
        raise TheoryError(_INCONSISTENT)
    return sum(possible)


def halving_predictions(
    family: str, points: Sequence[Any], labels: Sequence[int], tie: int = 1, **settings: Any
) -> Labels:
    """What the Halving algorithm predicts for each point in turn, before it sees the label.

    It follows the majority of the version space so far, and predicts `tie` when the vote is even. Each
    mistake at least halves the version space, so it makes at most log₂|H| (Littlestone 1988).
    """
    if tie not in (1, -1):
        raise TheoryError(f"tie must be 1 or -1, not {brief(tie)}")
    found, inputs, signs = family_and_examples(family, points, labels, settings)
    hypotheses = _finite(found, family)
    space = list(limited(hypotheses.hypotheses(), MAX_STEPS // max(10, len(inputs)), "hypotheses"))
    predictions = []
    for point, label in zip(inputs, signs, strict=True):
        right = [h for h in space if hypotheses.contains(h, point) == (label == 1)]
        if not right:
            raise TheoryError(_INCONSISTENT)
        lead = 2 * len(right) - len(space)
        predictions.append(tie if lead == 0 else label if lead > 0 else -label)
        space = right
    return tuple(predictions)


def teaching_set(family: str, hypothesis: Any, **settings: Any) -> tuple[Any, ...]:
    """A smallest set of inputs whose labels rule out every different hypothesis (Goldman and Kearns 1995)."""
    hypotheses = _finite(find_family(family, settings), family)
    domain = hypotheses.domain()
    target = hypotheses.mask(hypotheses.read_hypothesis(hypothesis), domain)
    # The nearest rivals come first, since they are the likeliest to survive.
    rivals = sorted({mask ^ target for mask in hypotheses.masks()} - {0}, key=int.bit_count)
    subsets = chain.from_iterable(combinations(range(len(domain)), size) for size in range(len(domain) + 1))
    for subset in limited(subsets, MAX_STEPS // 4, "subsets"):
        shown = sum(1 << i for i in subset)
        if all(rival & shown for rival in rivals):
            break
    return tuple(domain[i] if hypotheses.dim > 1 else domain[i][0] for i in subset)
