"""Each construction accepts just what its wording asks for, restated here without the theory core."""

import math
import random
from fractions import Fraction as F
from statistics import mean, pvariance
from types import SimpleNamespace

import pytest

from ltgrade.bank.assess import assess
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.library import Library


def bad_interval(v, ends):
    wrong = [x for x in range(1, 13) if (ends[0] <= x <= ends[1]) != (v.start <= x <= v.end)]
    is_consistent = not set(wrong) & set(v.seen)
    return (
        1 <= ends[0] <= ends[1] <= 12 and is_consistent and sum(v.chances[x - 1] for x in wrong) > v.epsilon
    )


def unlucky_sample(v, xs):
    if not set(xs) <= set(range(1, 7)):
        return False
    return [sum(row[x - 1] != v.target[x - 1] for x in xs) for row in v.rows] == list(v.wanted)


def within_budget(v, values):
    if not all(2 <= count <= 9 for count in values) or v.planted[0] not in values:
        return False
    size = math.prod(count + 1 for count in values) + 1
    return math.ceil(math.log(size / v.delta) / v.epsilon) == v.budget


def moves_the_gaussian(v, xs):
    data = [F(x) for x in [*v.data, *xs]]
    return (mean(data), pvariance(data)) == (v.goal["mean"], v.goal["variance"])


def impossible_waits(v, xs):
    return min(xs) > 0 and len(set(xs)) == 5 and max(xs) == v.top and F(2 * sum(xs), 5) == v.doubled


def overruling_prior(v, prior):
    ups, downs = v.heads + prior[0] - 1, v.tails + prior[1] - 1
    return min(prior) >= 2 and v.least <= sum(prior) <= 100 and F(ups, ups + downs) == v.goal


def reversing_prior(v, prior):
    fits = [p**v.heads * (1 - p) ** v.tails for p in v.biases]
    joint = [fit * p for fit, p in sorted(zip(fits, prior, strict=True))]
    return sum(prior) == 1 and min(prior) >= v.least and joint[0] > joint[1] > joint[2]


def winning_strength(v, response):
    scores = [loss + response[0] * norm for loss, norm in zip(v.losses, v.norms, strict=True)]
    mine = scores.pop(v.wanted)
    return response[0] > 0 and mine < min(scores)


def unfit_signs(v, signs):
    return all(sum(s * y for s, y in zip(signs, row, strict=True)) < 0 for row in v.rows)


def whole_numbers(count, low, high):
    return lambda rng: [rng.randint(low, high) for _ in range(count)]


def any_prior(rng):
    low, high = sorted(rng.sample(range(1, 100), 2))
    return [F(low, 100), F(high - low, 100), F(100 - high, 100)]


# The part, its wording, a blind guess, and the step by which near misses are made from the example.
CONSTRUCTIONS = {
    "sample-complexity/consistent-but-bad": ("bad", bad_interval, whole_numbers(2, 1, 12), 1),
    "sample-complexity/fool-the-minimizer": ("unlucky", unlucky_sample, whole_numbers(12, 1, 6), 1),
    "sample-complexity/attribute-budget": ("design", within_budget, whole_numbers(5, 2, 9), 1),
    "mle/gaussian-fit": ("more", moves_the_gaussian, whole_numbers(3, 5, 45), 1),
    "mle/uniform-endpoint": ("impossible", impossible_waits, whole_numbers(5, 1, 40), 1),
    "mle/build-a-prior": ("prior", overruling_prior, whole_numbers(2, 2, 30), 1),
    "mle/which-coin": ("reversed_prior", reversing_prior, any_prior, F(1, 100)),
    "model-selection/pick-a-penalty": (
        "strength",
        winning_strength,
        lambda rng: [F(rng.randint(1, 160), 4)],
        F(1, 8),
    ),
    "model-selection/fitting-noise": ("unfit", unfit_signs, lambda rng: rng.choices((1, -1), k=8), None),
}


def near_miss(rng, example, step):
    changed = list(example)
    for position in rng.choices(range(len(changed)), k=2):
        changed[position] += -2 * changed[position] if step is None else rng.choice((-step, step))
    return changed


@pytest.mark.parametrize("problem_id", CONSTRUCTIONS)
def test_the_grader_agrees_with_the_wording_and_guesses_rarely_pass(problem_id):
    part, meets_wording, guess, step = CONSTRUCTIONS[problem_id]
    problem, rng, lucky = Library().load(problem_id), random.Random(12), 0
    for seed in range(6):
        variant = draw_variant(problem, str(seed))
        values, key = SimpleNamespace(**variant.values), variant.reference(part)
        example = list(key) if isinstance(key, tuple) else [key]
        guesses = [guess(rng)[: len(example)] for _ in range(100)]
        lucky += sum(meets_wording(values, response) for response in guesses)
        for response in [example, *guesses[:10], *(near_miss(rng, example, step) for _ in range(25))]:
            result = assess(variant, {part: ", ".join(map(str, response))})[part]
            assert not result.needs_review, (seed, response, result.message)
            assert (result.status == "correct") == meets_wording(values, response), (seed, response)
            assert result.status == "correct" or result.feedback
    assert lucky / 600 < 0.1
