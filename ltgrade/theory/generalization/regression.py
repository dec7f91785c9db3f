"""Bias and variance of simple regression learners, found by trying every training set."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations, product
from math import comb
from statistics import mean
from typing import Any

from ltgrade.theory.generalization.decomposition import bias_variance
from ltgrade.theory.numbers.exact import Exact, TheoryError, non_negative, whole
from ltgrade.theory.numbers.examples import dot, read_vectors

Numbers = Sequence[Fraction]
Line = tuple[Fraction, Fraction]

MAX_SAMPLE = 20
MAX_PREDICTIONS = 100_000


def _constant(xs: Numbers, ys: Numbers, penalty: Fraction) -> Line:
    return Fraction(0), sum(ys, Fraction(0)) / (len(ys) + penalty)


def _through_origin(xs: Numbers, ys: Numbers, penalty: Fraction) -> Line:
    spread = dot(xs, xs) + penalty
    return dot(xs, ys) / spread if spread else Fraction(0), Fraction(0)


def _line(xs: Numbers, ys: Numbers, penalty: Fraction) -> Line:
    centre = mean(xs)
    slope, _ = _through_origin([x - centre for x in xs], ys, penalty)
    return slope, mean(ys) - slope * centre


_MODELS: dict[str, Callable[[Numbers, Numbers, Fraction], Line]] = {
    "constant": _constant,
    "line_through_origin": _through_origin,
    "line": _line,
}


def _read_data(xs: Sequence[Exact], ys: Sequence[Exact]) -> tuple[Numbers, Numbers]:
    inputs, outputs = ([value for (value,) in read_vectors(values, 1)] for values in (xs, ys))
    if not inputs or len(inputs) != len(outputs):
        raise TheoryError(f"expected as many ys as xs, and at least one; got {len(ys)} and {len(xs)}")
    return inputs, outputs


def least_squares_fit(model: str, xs: Sequence[Exact], ys: Sequence[Exact], penalty: Exact = 0) -> Line:
    """The (slope, intercept) that minimises Σ(h(x) − y)² + penalty·θ².

    `model` is "constant" (h = θ), "line_through_origin" (h = θx) or "line" (h = θx + b, with b free).
    Where the data leave the slope open, it is 0.
    """
    if not isinstance(model, str) or model not in _MODELS:
        raise TheoryError(f"unknown model {model!r}; use one of {', '.join(_MODELS)}")
    return _MODELS[model](*_read_data(xs, ys), non_negative(penalty, "the penalty"))


def learner_bias_variance(
    model: str, xs: Sequence[Exact], ys: Sequence[Exact], m: int, replace: bool = True, penalty: Exact = 0
) -> dict[str, Any]:
    """Squared-loss `bias`, `variance` and `loss` of `least_squares_fit`, averaged over the inputs `xs`.

    The target is ys[i] at xs[i], and the inputs are equally likely; list one twice to double its chance.
    Every training set of m examples is tried: all nᵐ sequences, or all C(n, m) subsets if not `replace`.
    `fits` holds the (slope, intercept) of each, and `main` is their mean. The bias is already squared
    (Abu-Mostafa, Magdon-Ismail and Lin, Learning From Data, section 2.3).
    """
    inputs, outputs = _read_data(xs, ys)
    n = len(inputs)
    most = MAX_SAMPLE if replace else min(n, MAX_SAMPLE)
    m = whole(m, "m", 1, most)
    if n * (n**m if replace else comb(n, m)) > MAX_PREDICTIONS:
        raise TheoryError(f"this needs over {MAX_PREDICTIONS:,} predictions; use fewer inputs or a smaller m")
    samples = product(range(n), repeat=m) if replace else combinations(range(n), m)
    fits = tuple(
        least_squares_fit(model, [inputs[i] for i in sample], [outputs[i] for i in sample], penalty)
        for sample in samples
    )
    splits = [
        bias_variance("squared", [slope * x + intercept for slope, intercept in fits], y)
        for x, y in zip(inputs, outputs, strict=True)
    ]
    averages = {term: mean([split[term] for split in splits]) for term in ("bias", "variance", "loss")}
    return {"main": tuple(mean(column) for column in zip(*fits, strict=True)), **averages, "fits": fits}
