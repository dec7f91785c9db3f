"""Bias and variance at one input, for any loss (Domingos 2000, "A Unified Bias-Variance Decomposition").

`predictions` lists what the learner predicts after each of some equally likely training sets. `target` is
the true value t or, with noise, a list of equally likely true values, independent of the prediction.
`loss` is "squared", "absolute" or "zero_one". Classes are whole numbers or names. For two classes with
unequal costs, use "zero_one" with labels ±1 and `costs` = [false positive, false negative].
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ltgrade.theory.numbers.exact import Exact, TheoryError, rational, simplest

Target = Exact | Sequence[Exact]

LOSSES = ("squared", "absolute", "zero_one")
MAX_VALUES = 100_000
MAX_PAIRS = 1_000_000


@dataclass(frozen=True)
class _Loss:
    name: str
    costs: tuple[Fraction, Fraction] | None

    def __call__(self, truth: Any, guess: Any) -> Fraction:
        if self.name == "squared":
            return Fraction((truth - guess) ** 2)
        if self.name == "absolute":
            return Fraction(abs(truth - guess))
        if truth == guess or self.costs is None:
            return Fraction(truth != guess)
        return self.costs[0] if guess == 1 else self.costs[1]

    def tally(self, values: Target, what: str) -> Counter[Any]:
        items = values if isinstance(values, (list, tuple, range)) else [values]
        if not 1 <= len(items[: MAX_VALUES + 1]) <= MAX_VALUES:
            raise TheoryError(f"{what} must hold 1 to {MAX_VALUES:,} values")
        counts = Counter(self._read(item) for item in items)
        if self.costs is not None and not set(counts) <= {1, -1}:
            raise TheoryError(f"with costs, {what} must hold only +1 and -1")
        return counts

    def _read(self, value: Any) -> Any:
        if self.name != "zero_one":
            return rational(value)
        try:
            number = rational(value)
        except TheoryError:
            if isinstance(value, str):
                return value
            raise
        return simplest(number)

    def expected(self, truths: Counter[Any], guesses: Counter[Any]) -> Fraction:
        if len(truths) * len(guesses) > MAX_PAIRS:
            raise TheoryError(f"there are over {MAX_PAIRS:,} pairs of a true value and a prediction")
        total = sum(m * n * self(t, y) for t, m in truths.items() for y, n in guesses.items())
        return Fraction(total) / (truths.total() * guesses.total())

    def centre(self, counts: Counter[Any], what: str) -> Any:
        """The one prediction whose expected loss against these values is least."""
        if self.name == "squared":
            return sum(value * n for value, n in counts.items()) / counts.total()
        if self.name == "absolute":
            ordered = sorted(counts.elements())
            best = {ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2]}
        else:
            # Predicting a class saves the cost of missing it, so the greatest saving wins.
            savings = {value: n * (self(value, -value) if self.costs else 1) for value, n in counts.items()}
            most = max(savings.values())
            best = {value for value, saving in savings.items() if saving == most}
        if len(best) > 1:
            first, second = sorted(map(str, best))[:2]
            raise TheoryError(f"{what} is not unique: {first} and {second} tie")
        return best.pop()


def _find_loss(name: str, costs: Sequence[Exact] | None) -> _Loss:
    if name not in LOSSES:
        raise TheoryError(f"unknown loss {name!r}; use one of {', '.join(LOSSES)}")
    if costs is None:
        return _Loss(name, None)
    if name != "zero_one":
        raise TheoryError("costs apply only to the zero_one loss")
    if not isinstance(costs, (list, tuple)) or len(costs) != 2 or min(map(rational, costs)) <= 0:
        raise TheoryError("costs must be two positive numbers: [false positive, false negative]")
    return _Loss(name, (rational(costs[0]), rational(costs[1])))


def main_prediction(loss: str, predictions: Sequence[Exact], costs: Sequence[Exact] | None = None) -> Any:
    """The ȳ that minimises E[L(y, ȳ)]: the mean, the median or the mode. A tie is refused.

    With unequal costs it may be the rarer class, if that is the dearer one to miss.
    """
    measure = _find_loss(loss, costs)
    return measure.centre(measure.tally(predictions, "predictions"), "the main prediction")


def optimal_prediction(loss: str, target: Target, costs: Sequence[Exact] | None = None) -> Any:
    """The y* that minimises E[L(t, y*)] over the true values; without noise, t itself. A tie is refused."""
    measure = _find_loss(loss, costs)
    return measure.centre(measure.tally(target, "target"), "the optimal prediction")


def noise_loss(loss: str, target: Target, costs: Sequence[Exact] | None = None) -> Fraction:
    """Noise = E[L(t, y*)]: the loss that even the optimal prediction suffers."""
    measure = _find_loss(loss, costs)
    optimal = optimal_prediction(loss, target, costs)
    return measure.expected(measure.tally(target, "target"), Counter([optimal]))


def bias_variance(
    loss: str, predictions: Sequence[Exact], target: Target, costs: Sequence[Exact] | None = None
) -> dict[str, Any]:
    """The `main` prediction ȳ, `bias` = L(y*, ȳ), `variance` = E[L(ȳ, y)] and `loss` = E[L(t, y)].

    Without noise y* = t. The variance divides by n, and under squared loss this bias is what most books
    call bias². Loss = c₁·Noise + Bias + c·Variance, with `noise_factor` and `variance_factor`; absolute
    loss has no such split. A tie for ȳ or y* is refused (Domingos 2000).
    """
    measure = _find_loss(loss, costs)
    guesses = measure.tally(predictions, "predictions")
    main = measure.centre(guesses, "the main prediction")
    return {
        "main": main,
        "bias": measure(optimal_prediction(loss, target, costs), main),
        "variance": measure.expected(Counter([main]), guesses),
        "loss": measure.expected(measure.tally(target, "target"), guesses),
    }


def _splittable_loss(name: str, costs: Sequence[Exact] | None) -> _Loss:
    if name == "absolute":
        raise TheoryError("absolute loss has no exact split, only |bias - variance| <= loss <= their sum")
    return _find_loss(name, costs)


def variance_factor(
    loss: str, predictions: Sequence[Exact], target: Target, costs: Sequence[Exact] | None = None
) -> Fraction:
    """The c of Loss = Bias + c·Variance (Domingos 2000).

    It is 1 under squared loss, and wherever the bias is 0. At a biased input it is −1 for two classes,
    −L(y*, ȳ)/L(ȳ, y*) with costs, and −P(y = y* | y ≠ ȳ) for more classes, which is undefined, and refused,
    if the predictions never vary. Labels ±1 are taken to mean that there are two classes.
    """
    measure = _splittable_loss(loss, costs)
    main, optimal = main_prediction(loss, predictions, costs), optimal_prediction(loss, target, costs)
    if loss == "squared" or main == optimal:
        return Fraction(1)
    guesses = measure.tally(predictions, "predictions")
    if {optimal, *guesses} <= {1, -1}:
        return -measure(optimal, main) / measure(main, optimal)
    if len(guesses) == 1:
        raise TheoryError("the predictions never vary, so the factor on the variance is undefined")
    return -Fraction(guesses[optimal], guesses.total() - guesses[main])


def noise_factor(
    loss: str, predictions: Sequence[Exact], target: Target, costs: Sequence[Exact] | None = None
) -> Fraction:
    """The c₁ of Loss = c₁·Noise + Bias + c·Variance (Domingos 2000).

    It is 1 under squared loss. Otherwise it is P(y = y*) − P(y ≠ y*)·r, where r is 1 for two classes,
    L(y*, y)/L(y, y*) with costs, and P(t = y | t ≠ y*, y ≠ y*) for more classes. Without noise there is
    nothing to multiply, and it is refused.
    """
    measure = _splittable_loss(loss, costs)
    guesses, truths = measure.tally(predictions, "predictions"), measure.tally(target, "target")
    if loss == "squared":
        return Fraction(1)
    optimal = optimal_prediction(loss, target, costs)
    noisy = truths.total() - truths[optimal]
    if not noisy:
        raise TheoryError("the target never varies, so the factor on the noise is undefined")
    rescued = sum(
        n * Fraction(truths[y], noisy) * measure(optimal, y) / measure(y, optimal)
        for y, n in guesses.items()
        if y != optimal
    )
    return Fraction(guesses[optimal] - rescued) / guesses.total()
