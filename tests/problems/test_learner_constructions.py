"""Each construction passes exactly the answers that meet its wording, restated here without the core."""

import random
from fractions import Fraction as F
from itertools import combinations, combinations_with_replacement, product
from statistics import median
from types import SimpleNamespace

import pytest

from ltgrade import answers
from ltgrade.bank.assess import assess
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.library import Library

WRONG_TRIED = 60
RIGHT_TRIED = 15


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def minus(a, b):
    return [x - y for x, y in zip(a, b, strict=True)]


def matches(a, b):
    return sum(x == y for x, y in zip(a, b, strict=True))


def nearest(train, labels, query):
    distances = [sum(map(abs, minus(x, query))) for x in train]
    return 1 if sum(y for y, d in zip(labels, distances, strict=True) if d == min(distances)) >= 0 else -1


def defeat_a_learner(v):
    guesses = [nearest(v.train, v.labels, x) for x in v.unseen]
    for labels in product([1, -1], repeat=10):
        yield labels, labels.count(1) == v.positives and matches(labels, guesses) == len(v.spared)


def reverse_the_ranking(v):
    for labels in product([1, -1], repeat=11):
        yield labels, [matches(labels, v.near), matches(labels, v.common)] == list(v.goals)


def misleading_sample(v):
    for chosen in combinations(range(1, v.size + 1), 3):
        train, labels = [[x] for x in chosen], [v.target[x - 1] for x in chosen]
        right = sum(nearest(train, labels, [x]) == v.target[x - 1] for x in v.xs if x not in chosen)
        yield chosen, v.given in chosen and right <= len(v.spared)


def uneven_inputs(v):
    for labels in product([1, -1], repeat=8):
        right = [(v.train[0] <= x <= v.train[1]) == (y == 1) for x, y in zip(v.unseen, labels, strict=True)]
        yield labels, dot(right, v.masses) == v.goal


def more_variance_less_loss(v):
    for start in product(range(v.runs + 1), repeat=3):
        counts = (*start, v.runs - sum(start))
        if counts[3] >= -1 and abs(counts[v.mode] - v.top) <= 1:
            alone = min(counts) >= 0 and counts[v.mode] > sorted(counts)[2]
            changes = v.old[v.mode] - counts[v.mode], counts[v.truth] - v.old[v.truth]
            yield counts, alone and changes == (v.rise * v.runs, v.fall * v.runs)


def build_an_ensemble(v):
    for ys in combinations_with_replacement(range(v.lowest - 1, v.lowest + 11), 5):
        errors = [y - v.target for y in ys]
        fits = sum(errors) ** 2 == 25 * v.split["bias"] and dot(errors, errors) == 5 * v.split["loss"]
        yield ys[::-1], fits and ys[0] == v.lowest


def absolute_loss(v):
    for ys in combinations_with_replacement(range(v.example[0], v.example[4] + 1), 5):
        centre = median(ys)
        found = (
            5 * abs(centre - v.target),
            sum(abs(y - centre) for y in ys),
            sum(abs(y - v.target) for y in ys),
        )
        yield ys, found == tuple(5 * v.goal[term] for term in ("bias", "variance", "loss"))


def max_margin(v):
    for scale, *nudges in product([1, F(1, 3), 7, -1], *[[0, 1, -1, F(1, 100)]] * 3):
        line = [scale * (a + b) for a, b in zip(v.whole, nudges, strict=True)]
        least = min(y * dot(line, [*x, 1]) for x, y in zip(v.points, v.labels, strict=True))
        yield line, least > 0 and least**2 * dot(v.w, v.w) == dot(line[:2], line[:2])


def add_a_point(v):
    for new in product(range(-12, 13), repeat=2):
        step = minus(new, v.lone)
        others = [
            (dot(step, minus(x, v.lone)), y) for x, y in zip(v.points, v.labels, strict=True) if x != v.lone
        ]
        clear = all(height > dot(step, step) if y == v.side else height < 0 for height, y in others)
        turned = step[0] * v.best["weights"][1] != step[1] * v.best["weights"][0]
        yield [new], clear and turned and dot(step, step) >= 4


def soft_margin(v):
    for x in product(range(-5, 15), repeat=2):
        yield [x], 1 - v.label * (dot(v.w, x) + v.b) == v.goal


def dual_multipliers(v):
    spans = [ends[1] - ends[0] for ends in (v.near, v.far)]
    for i, j in product(*(range(-1, 2 * span + 2) for span in spans)):
        shares = [
            F(i, 2 * spans[0]),
            1 - F(i, 2 * spans[0]),
            F(j, 2 * spans[1]),
            1 - F(j, 2 * spans[1]),
            0,
            0,
        ]
        alphas = [v.half * shares[v.placed.index(x)] for x in v.points]
        signed = [a * y for a, y in zip(alphas, v.labels, strict=True)]
        w = [dot(signed, axis) for axis in zip(*v.points, strict=True)]
        yield alphas, min(shares[:4]) > 0 and w == list(v.best["weights"])


def design_a_data_set(v):
    near = [x for x in product(range(-14, 15), repeat=2) if abs(dot(v.w, x) + v.b + v.height) <= 1]
    for p, q in combinations(near, 2):
        edge = minus(q, p)
        share = min(1, max(0, F(dot(minus(v.given, p), edge), dot(edge, edge))))
        yield [p, q], [a + share * b for a, b in zip(p, edge, strict=True)] == list(v.mirror)


@pytest.mark.parametrize(
    ("folder", "part", "wording"),
    [
        ("no-free-lunch", "tailored", defeat_a_learner),
        ("no-free-lunch", "reversal", reverse_the_ranking),
        ("no-free-lunch", "training", misleading_sample),
        ("no-free-lunch", "target", uneven_inputs),
        ("bias-variance", "counts", more_variance_less_loss),
        ("bias-variance", "predictions", build_an_ensemble),
        ("bias-variance", "predictions", absolute_loss),
        ("svm", "line", max_margin),
        ("svm", "added", add_a_point),
        ("svm", "point", soft_margin),
        ("svm", "multipliers", dual_multipliers),
        ("svm", "pair", design_a_data_set),
    ],
)
@pytest.mark.parametrize("seed", ["first", "second"])
def test_accept_agrees_with_the_wording(folder, part, wording, seed):
    variant = draw_variant(Library().load(f"{folder}/{wording.__name__.replace('_', '-')}"), seed)
    spec, rng = variant.spec(part), random.Random(seed)
    candidates = list(wording(SimpleNamespace(**variant.values)))
    for meets, limit in [(True, RIGHT_TRIED), (False, WRONG_TRIED)]:
        pool = [value for value, verdict in candidates if verdict == meets]
        assert pool
        for value in rng.sample(pool, min(limit, len(pool))):
            typed = answers.write(answers.as_reference(value, spec), spec)
            result = assess(variant, {part: typed})[part]
            assert result.status in (["correct"] if meets else ["incorrect", "partial"]), typed
            assert meets or (result.feedback and "property that was asked for" not in result.feedback), typed
