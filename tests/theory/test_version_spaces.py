"""Finite families and version spaces, against each class written out as sets of positive inputs."""

import random
from itertools import combinations, product
from math import log2

import pytest

from ltgrade import theory
from ltgrade.theory import TheoryError

CUBE = list(product((0, 1), repeat=3))
GRID = list(product((1, 2, 3), repeat=2))
MIXED = list(product(range(3), range(2)))
TABLE = [
    [1 if number >> i & 1 else -1 for i in range(6)] for number in random.Random(5).sample(range(64), 11)
]


def subsets(items):
    return [frozenset(subset) for size in range(len(items) + 1) for subset in combinations(items, size)]


def products(*choices):
    return {frozenset(product(*sides)) for sides in product(*choices)}


BIT = [(0,), (1,), (0, 1)]
RUNS = [range(a, b + 1) for a in (1, 2, 3) for b in range(a, 4)]
CLASSES = [
    ("conjunctions", {"dim": 3}, CUBE, products(BIT, BIT, BIT)),
    ("conjunctions", {"dim": 3, "always_false": True}, CUBE, products(BIT, BIT, BIT) | {frozenset()}),
    ("conjunctions", {"dim": 1}, [0, 1], set(subsets([0, 1])[1:])),
    ("conjunctions", {"dim": 1, "always_false": True}, [0, 1], set(subsets([0, 1]))),
    ("monotone_conjunctions", {"dim": 3}, CUBE, products(BIT[1:], BIT[1:], BIT[1:])),
    (
        "parities",
        {"dim": 3},
        CUBE,
        {frozenset(x for x in CUBE if sum(x[i] for i in used) % 2) for used in subsets(range(3))},
    ),
    (
        "boolean_functions",
        {"dim": 2},
        list(product((0, 1), repeat=2)),
        set(subsets(list(product((0, 1), repeat=2)))),
    ),
    (
        "attribute_conjunctions",
        {"values": [3, 2]},
        MIXED,
        products([*BIT[:2], (2,), range(3)], BIT) | {frozenset()},
    ),
    ("grid_boxes", {"grid": 3}, GRID, products(RUNS, RUNS)),
    ("table", {"table": TABLE}, range(6), {frozenset(i for i in range(6) if row[i] == 1) for row in TABLE}),
]
every_class = pytest.mark.parametrize(
    ("family", "settings", "domain", "concepts"), CLASSES, ids=[c[0] for c in CLASSES]
)


def labels_of(concept, points):
    return tuple(1 if point in concept else -1 for point in points)


def patterns(concepts, points):
    return {labels_of(concept, points) for concept in concepts}


def meanings(family, settings, domain, hypotheses):
    labellings = [theory.hypothesis_labels(family, h, domain, **settings) for h in hypotheses]
    return sorted(sorted(x for x, y in zip(domain, labels, strict=True) if y == 1) for labels in labellings)


@every_class
def test_growth_and_vc_dimension(family, settings, domain, concepts):
    most = [max(len(patterns(concepts, s)) for s in combinations(domain, m)) for m in range(len(domain) + 1)]
    assert [theory.growth(family, m, **settings) for m in range(len(domain) + 2)] == [*most, len(concepts)]
    vc = max(m for m, count in enumerate(most) if count == 2**m)
    assert theory.vc_dimension(family, **settings) == vc <= theory.counting_vc_bound(len(concepts))
    witness = [domain[i] for i in theory.largest_shattered(family, domain, **settings)]
    assert len(patterns(concepts, witness)) == 2 ** len(witness) == 2**vc


@every_class
def test_version_spaces(family, settings, domain, concepts):
    rng = random.Random(family)
    for size in [0, 1, 2, 3, 4] * 12:
        points, labels = rng.choices(domain, k=size), tuple(rng.choices((1, -1), k=size))
        examples = (family, points, labels)
        space = [c for c in concepts if labels_of(c, points) == labels]
        assert set(theory.labellings(family, points, **settings)) == patterns(concepts, points)
        assert theory.shatters(family, points, **settings) == (len(patterns(concepts, points)) == 2**size)
        assert theory.realizable(*examples, **settings) == bool(space)
        for function, expected in [
            (theory.version_space, space),
            (theory.specific_boundary, [c for c in space if not any(other < c for other in space)]),
            (theory.general_boundary, [c for c in space if not any(other > c for other in space)]),
        ]:
            found = function(*examples, **settings)
            assert meanings(family, settings, domain, found) == sorted(map(sorted, expected))
        votes = tuple(sum(x in c for c in space) for x in domain)
        assert theory.version_space_votes(*examples, domain, **settings) == votes
        if space:
            forced = [{0: -1, len(space): 1}.get(count, 0) for count in votes]
            assert [theory.forced_label(*examples, x, **settings) for x in domain] == forced
        fewest = min(sum(a != b for a, b in zip(p, labels, strict=True)) for p in patterns(concepts, points))
        best = theory.empirical_risk_minimizer(*examples, **settings)
        assert theory.least_errors(*examples, **settings) == fewest
        assert len(theory.misclassified(family, best, points, labels, **settings)) == fewest


@every_class
def test_teaching_sets_and_halving(family, settings, domain, concepts):
    rng = random.Random(family)
    hypotheses = theory.version_space(family, [], [], **settings)
    for hypothesis in rng.sample(hypotheses, 3):
        target = frozenset(meanings(family, settings, domain, [hypothesis])[0])
        teaching = [s for s in subsets(domain) if sum(c & s == target & s for c in concepts) == 1]
        found = theory.teaching_set(family, hypothesis, **settings)
        assert frozenset(found) in teaching
        assert len(found) == len(teaching[0])

        order = rng.sample(domain, len(domain))
        labels = labels_of(target, order)
        predictions = theory.halving_predictions(family, order, labels, tie=-1, **settings)
        for i, x in enumerate(order):
            votes = [x in c for c in concepts if labels_of(c, order[:i]) == labels[:i]]
            assert predictions[i] == (1 if 2 * sum(votes) > len(votes) else -1)
        assert sum(a != b for a, b in zip(predictions, labels, strict=True)) <= log2(len(concepts))


def test_enjoy_sport():
    """Mitchell 1997, table 2.1 and figure 2.3, with the first day's values numbered 0."""
    days = [(0, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0), (1, 1, 1, 0, 0, 1), (0, 0, 1, 0, 1, 1)]
    examples, values = ("attribute_conjunctions", days, [1, 1, -1, 1]), [3, 2, 2, 2, 2, 2]
    assert len(theory.version_space(*examples[:1], [], [], values=values)) == 973
    assert len(theory.version_space(*examples, values=values)) == 6
    assert theory.specific_boundary(*examples, values=values) == ((0, 0, "?", 0, "?", "?"),)
    assert set(theory.general_boundary(*examples, values=values)) == {(0, *"?????"), ("?", 0, *"????")}


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: theory.version_space("intervals", [1], [1]), "infinite"),
        (lambda: theory.version_space("conjunctions", [], []), "needs the setting dim"),
        (lambda: theory.version_space("conjunctions", [], [], dim=16), "more than"),
        (lambda: theory.version_space("conjunctions", [], [], dim=10**12), "at most"),
        (lambda: theory.shatters("parities", [(0, 2)]), "from 0 to 1"),
        (lambda: theory.shatters("table", [6], table=TABLE), "from 0 to 5"),
        (lambda: theory.vc_dimension("table", table=[]), "at least one row"),
        (lambda: theory.hypothesis_labels("conjunctions", [1, -1], CUBE), "always_false"),
        (lambda: theory.hypothesis_labels("parities", [-1], CUBE), "numbered 1 to 3"),
        (lambda: theory.hypothesis_labels("grid_boxes", [2, 1, 1, 1], GRID, grid=3), "low end"),
        (lambda: theory.forced_label("intervals", [1, 2, 3], [1, -1, 1], 4), "consistent"),
        (lambda: theory.halving_predictions("parities", [(0, 0)], [1]), "consistent"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(TheoryError, match=words):
        call()
