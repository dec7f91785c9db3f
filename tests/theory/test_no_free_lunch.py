import random
from fractions import Fraction as F
from itertools import product

import pytest

from ltgrade import theory
from ltgrade.theory import TheoryError

BASES = ["always_positive", "always_negative", "majority", "nearest_neighbour", "tightest_box", "stump"]
LEARNERS = BASES + [f"anti_{name}" for name in BASES]
CUBE = theory.bit_vectors(3)


@pytest.mark.parametrize("learner", LEARNERS)
def test_every_learner_averages_one_half(learner):
    rng = random.Random(learner)
    seen, weights = rng.choices(range(8), k=4), [rng.randint(1, 9) for _ in CUBE]
    assert theory.average_off_training_accuracy(learner, CUBE, seen, weights=weights) == F(1, 2)
    fitting = theory.consistent_targets(8, [0, 5, 6], [1, -1, 1])
    assert len(set(fitting)) == 2**5
    assert theory.average_off_training_accuracy(learner, CUBE, [0, 5, 6], fitting) == F(1, 2)


@pytest.mark.parametrize("learner", LEARNERS)
def test_twins_and_defeats(learner):
    rng = random.Random(learner)
    for _ in range(10):
        target, seen = rng.choices([1, -1], k=8), rng.sample(range(8), 3)
        labels = [target[i] for i in seen]

        def accuracy(concept, seen=seen):
            return theory.off_training_accuracy(learner, CUBE, concept, seen)

        assert accuracy(target) + accuracy(theory.flip_unseen(target, seen)) == 1
        hopeless = [c for c in theory.consistent_targets(8, seen, labels) if accuracy(c) == 0]
        assert hopeless == [theory.defeating_target(learner, CUBE, seen, labels)]


def test_restricted_targets_give_a_free_lunch():
    rays = [[-1, 1, 1, 1], [-1, -1, 1, 1], [-1, -1, -1, 1]]  # predicting - - + + scores 1/2, 1 and 1/2
    trial = ("nearest_neighbour", [1, 2, 3, 4], [0, 3], rays)
    assert theory.average_off_training_accuracy(*trial) == F(2, 3)
    assert theory.average_off_training_accuracy(*trial, prior=[1, 2, 1]) == F(3, 4)
    assert theory.off_training_accuracy(*trial[:2], rays[0], [0, 3], weights=[9, 1, 3, 9]) == F(3, 4)


@pytest.mark.parametrize(
    ("learner", "points", "labels", "queries", "expected"),
    [
        ("majority", [1, 2], [-1, 1], [1], (1,)),
        ("majority", [1, 1, 2], [-1, -1, 1], [2], (-1,)),
        ("nearest_neighbour", [0, 4], [-1, 1], [1, 2, 3], (-1, 1, 1)),
        ("nearest_neighbour", [(2, 2), (3, 0)], [1, -1], [(0, 0)], (-1,)),
        ("nearest_neighbour", [], [], [7], (1,)),
        ("tightest_box", [(1, 0, 1), (1, 1, 1)], [1, 1], [(1, 1, 0), (1, 1, 1)], (-1, 1)),
        ("tightest_box", [1], [-1], [1, 2], (-1, -1)),
        ("stump", [(0, 0), (2, 2)], [1, -1], [(1, 9), (2, 0)], (1, -1)),
        ("stump", [1, 2, 3], [1, -1, 1], [2, 3], (1, 1)),
    ],
)
def test_tie_rules(learner, points, labels, queries, expected):
    assert theory.learner_predictions(learner, points, labels, queries) == expected


def test_stump_has_the_fewest_training_errors():
    rng = random.Random(3)
    for _ in range(100):
        points, labels = [(rng.randint(0, 3), rng.randint(0, 3)) for _ in range(7)], rng.choices([1, -1], k=7)
        best = max(
            sum((side if x[axis] > cut else -side) == y for x, y in zip(points, labels, strict=True))
            for axis, cut, side in product([0, 1], range(-1, 4), [1, -1])
        )
        assert theory.agreements(theory.learner_predictions("stump", points, labels, points), labels) == best


def test_contradictory_labels_fit_no_target():
    assert theory.consistent_targets(3, [1, 1], [1, -1]) == ()


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("learner_predictions", ("oracle", [1], [1], [2]), "unknown learner 'oracle'"),
        ("learner_predictions", ("majority", [1], [1], [(1, 2)]), "dimension"),
        ("off_training_accuracy", ("majority", [1, 2], [1, 1], [0, 1]), "undefined"),
        ("off_training_accuracy", ("majority", [1, 1], [1, 1], [0]), "twice"),
        ("off_training_accuracy", ("majority", [1, 2], [1, 1], [2]), "at most 1,"),
        ("off_training_accuracy", ("majority", [1, 2], [1, 1], [0], [1, 0]), "all 0"),
        ("average_off_training_accuracy", ("majority", range(30), [0]), "at most 16"),
        ("average_off_training_accuracy", ("majority", [1, 2], [0], []), "no targets"),
        ("defeating_target", ("majority", [1, 2], [0, 0], [1, -1]), "both labels"),
        ("bit_vectors", (40,), "at most 9"),
    ],
)
def test_refusals(name, arguments, message):
    with pytest.raises(TheoryError, match=message):
        getattr(theory, name)(*arguments)
