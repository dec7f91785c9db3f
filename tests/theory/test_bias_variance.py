import random
import statistics
from fractions import Fraction as F

import numpy as np
import pytest

from ltgrade import theory
from ltgrade.theory import TheoryError


@pytest.mark.parametrize(
    ("loss", "values", "costs"),
    [
        ("squared", range(-5, 6), None),
        ("zero_one", [1, -1], None),
        ("zero_one", [1, -1], [2, 7]),
        ("zero_one", ["cat", "dog", "fox", "owl"], None),
    ],
)
def test_the_terms_add_up_to_the_loss(loss, values, costs):
    def cost(t, y):
        if loss == "squared":
            return (t - y) ** 2
        return 0 if t == y else 1 if costs is None else costs[t == 1]

    rng, checked = random.Random(loss), 0
    for _ in range(200):
        guesses, truths = rng.choices(values, k=7), rng.choices(values, k=5)
        case = (loss, guesses, truths, costs)
        try:
            split, c1, c = (
                theory.bias_variance(*case),
                theory.noise_factor(*case),
                theory.variance_factor(*case),
            )
        except TheoryError:  # a tie, or nothing varies
            continue
        checked += 1
        direct = F(sum(cost(t, y) for t in truths for y in guesses), 35)
        assert split["loss"] == direct
        assert c1 * theory.noise_loss(loss, truths, costs) + split["bias"] + c * split["variance"] == direct
        spread = [sum(cost(y, centre) for y in guesses) for centre in [split["main"], *values]]
        assert spread[0] == min(spread)
    assert checked > 60


def test_absolute_loss_obeys_the_triangle_inequality():
    rng = random.Random(1)
    for _ in range(200):
        guesses = rng.choices(range(10), k=5)
        split = theory.bias_variance("absolute", guesses, rng.randrange(10))
        assert split["main"] == statistics.median(guesses)
        assert abs(split["bias"] - split["variance"]) <= split["loss"] <= split["bias"] + split["variance"]


def test_known_factors():
    assert theory.variance_factor("zero_one", [0, 0, 0, 1, 2, 2], 1) == F(-1, 3)
    assert theory.variance_factor("zero_one", [1, 1, 1], -1) == -1
    assert theory.variance_factor("zero_one", [1, 1, -1], -1, costs=[2, 5]) == F(-2, 5)
    assert theory.main_prediction("zero_one", [1, -1, -1], costs=[2, 5]) == 1
    assert theory.main_prediction("zero_one", ["1", 1.0, 2]) == 1


def test_fits_agree_with_numpy():
    rng = random.Random(2)
    for _ in range(30):
        xs, ys, penalty = rng.sample(range(-9, 10), 4), rng.choices(range(10), k=4), rng.randint(0, 3)
        design = np.array([*([x, 1] for x in xs), [penalty**0.5, 0]])
        expected = np.linalg.lstsq(design, [*ys, 0], rcond=None)[0]
        assert [float(v) for v in theory.least_squares_fit("line", xs, ys, penalty)] == pytest.approx(
            expected
        )


@pytest.mark.parametrize("penalty", [0, 2])
def test_shrunken_mean_has_its_closed_form(penalty):
    ys, m = [F(1), F(2), F(6), F(7)], 3
    shrink, mean, spread = F(m, m + penalty), statistics.mean(ys), statistics.pvariance(ys)
    found = theory.learner_bias_variance("constant", [0, 1, 2, 3], ys, m, penalty=penalty)
    assert found["variance"] == shrink**2 * spread / m
    assert found["bias"] == spread + ((1 - shrink) * mean) ** 2
    assert found["loss"] == found["bias"] + found["variance"]


@pytest.mark.parametrize(
    ("model", "bias", "variance"), [("constant", 0.50, 0.25), ("line_through_origin", 0.27, 0.24)]
)
def test_sine_example_of_learning_from_data(model, bias, variance):
    xs = [F(2 * i - 23, 24) for i in range(24)]
    ys = [F(round(1000 * np.sin(np.pi * float(x))), 1000) for x in xs]
    found = theory.learner_bias_variance(model, xs, ys, 2)
    assert (float(found["bias"]), float(found["variance"])) == pytest.approx((bias, variance), abs=0.01)


def test_lines_through_each_pair():
    found = theory.learner_bias_variance("line", [-1, 0, 1], [1, 0, 1], 2, replace=False)
    assert found["fits"] == ((-1, 0), (0, 1), (1, 0))
    assert (found["main"], found["loss"]) == ((0, F(1, 3)), F(4 + 1 + 4, 9))


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("bias_variance", ("zero_one", [1, -1], 1), "main prediction is not unique"),
        ("bias_variance", ("absolute", [1, 2, 3, 4], 1), "2 and 3 tie"),
        ("bias_variance", ("zero_one", [1], [1, -1]), "optimal prediction is not unique"),
        ("bias_variance", ("squared", [], 1), "predictions must hold"),
        ("bias_variance", ("hinge", [1], 1), "unknown loss"),
        ("bias_variance", ("squared", [1], 1, [1, 2]), "only to the zero_one"),
        ("bias_variance", ("zero_one", [0], 1, [1, 2]), "only \\+1 and -1"),
        ("bias_variance", ("zero_one", [1], 1, [0, 2]), "two positive numbers"),
        ("variance_factor", ("absolute", [1], 2), "no exact split"),
        ("variance_factor", ("zero_one", [2, 2], 3), "never vary"),
        ("learner_bias_variance", ("line", range(50), range(50), 5), "smaller m"),
        ("learner_bias_variance", ("line", [1, 2], [1, 2], 3, False), "at most 2,"),
        ("least_squares_fit", ("cubic", [1], [1]), "unknown model"),
    ],
)
def test_refusals(name, arguments, message):
    with pytest.raises(TheoryError, match=message):
        getattr(theory, name)(*arguments)
