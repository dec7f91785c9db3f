"""No free lunch, by enumeration (Wolpert 1996; Schaffer 1994).

A `domain` lists distinct inputs, a `target` gives the label of each, and `seen` holds the positions in the
domain of the training inputs, counted from 0; a position may be repeated. Learners are those of
`learner_predictions`.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from ltgrade.support.work import spend
from ltgrade.theory.generalization.learners import find_learner
from ltgrade.theory.numbers.exact import Exact, TheoryError, rational, whole
from ltgrade.theory.numbers.examples import Input, dot, read_signs, read_vectors

MAX_BITS = 9
MAX_FREE_LABELS = 16
MAX_STEPS = 2_000_000


def _positions(size: int, seen: Sequence[int]) -> list[int]:
    if not isinstance(seen, (list, tuple, range)) or len(seen[: 2**MAX_BITS + 1]) > 2**MAX_BITS:
        raise TheoryError(f"seen must be a list of at most {2**MAX_BITS} positions in the domain")
    return [whole(position, "a position in seen", 0, size - 1) for position in seen]


def _unseen(size: int, seen: Sequence[int]) -> list[int]:
    return sorted(set(range(size)).difference(_positions(size, seen)))


def _shares(weights: Sequence[Exact] | None, size: int, among: Sequence[int]) -> list[Fraction]:
    """The weights at the positions `among`, scaled to sum to 1."""
    masses = [Fraction(1)] * size if weights is None else [rational(weight) for weight in weights]
    if len(masses) != size or min(masses) < 0:
        raise TheoryError(f"expected {size} weights, none of them negative")
    total = sum(masses[position] for position in among)
    if total == 0:
        raise TheoryError("there is nothing to average over: the weights that count are all 0")
    return [masses[position] / total for position in among]


class _Trial:
    """One learner on fixed training inputs, trained once for each way of labelling them."""

    def __init__(self, learner: str, domain: Sequence[Input], seen: Sequence[int]) -> None:
        self.inputs = read_vectors(domain)
        if len(set(self.inputs)) != len(self.inputs):
            raise TheoryError("the domain lists an input twice")
        self.seen = _positions(len(self.inputs), seen)
        self.unseen = _unseen(len(self.inputs), seen)
        if not self.unseen:
            raise TheoryError("every input is in the training set, so off-training accuracy is undefined")
        self._train = find_learner(learner)
        self._predictions: dict[tuple[int, ...], list[int]] = {}

    def predictions(self, labels: tuple[int, ...]) -> list[int]:
        if labels not in self._predictions:
            classify = self._train([self.inputs[position] for position in self.seen], labels)
            self._predictions[labels] = [classify(self.inputs[position]) for position in self.unseen]
        return self._predictions[labels]

    def accuracies(self, targets: Sequence[Sequence[int]], weights: Sequence[Exact] | None) -> list[Fraction]:
        size = len(self.inputs)
        _check_steps(len(targets) * size)
        concepts = [read_signs(target, size) for target in targets]
        trainings = [tuple(concept[position] for position in self.seen) for concept in concepts]
        _check_steps(len(set(trainings)) * len(self.seen) * len(self.unseen) * len(self.inputs[0]))
        shares = _shares(weights, size, self.unseen)
        accuracies = []
        for concept, labels in zip(concepts, trainings, strict=True):
            cases = zip(self.unseen, self.predictions(labels), shares, strict=True)
            accuracies.append(sum((share for at, guess, share in cases if concept[at] == guess), Fraction(0)))
        return accuracies


def _check_steps(steps: int) -> None:
    if steps > MAX_STEPS:
        raise TheoryError(f"this would take over {MAX_STEPS:,} steps; use a smaller domain or fewer targets")
    spend(steps // 4)


def bit_vectors(n: int) -> tuple[tuple[int, ...], ...]:
    """The 2ⁿ inputs over n Boolean attributes, in counting order. n is at most 9."""
    return tuple(product((0, 1), repeat=whole(n, "n", 1, MAX_BITS)))


def consistent_targets(
    size: int, seen: Sequence[int] = (), labels: Sequence[int] = ()
) -> tuple[tuple[int, ...], ...]:
    """Every target on `size` inputs that has `labels` at the positions `seen`.

    With u unseen inputs there are 2ᵘ, or none if the labels contradict each other. u is at most 16.
    """
    size = whole(size, "size", 0, 2**MAX_BITS)
    free = len(_unseen(size, seen))
    if free > MAX_FREE_LABELS:
        raise TheoryError(f"targets can be listed for at most {MAX_FREE_LABELS} unseen inputs, not {free}")
    _check_steps(size * 2**free)
    allowed = [[-1, 1] for _ in range(size)]
    for position, label in zip(_positions(size, seen), read_signs(labels, len(seen)), strict=True):
        allowed[position] = [label] if label in allowed[position] else []
    return tuple(product(*allowed))


def off_training_accuracy(
    learner: str,
    domain: Sequence[Input],
    target: Sequence[int],
    seen: Sequence[int],
    weights: Sequence[Exact] | None = None,
) -> Fraction:
    """P[h(x) = c(x) | x is not a training input], where h is learnt from the target's labels on `seen`.

    Inputs are equally likely unless `weights` gives one weight for each input of the domain.
    """
    return _Trial(learner, domain, seen).accuracies([target], weights)[0]


def average_off_training_accuracy(
    learner: str,
    domain: Sequence[Input],
    seen: Sequence[int],
    targets: Sequence[Sequence[int]] | None = None,
    prior: Sequence[Exact] | None = None,
    weights: Sequence[Exact] | None = None,
) -> Fraction:
    """The mean of `off_training_accuracy` over `targets`, equally likely unless `prior` weights them.

    Without `targets` it enumerates every target on a domain of at most 16 inputs, and finds 1/2 for any
    learner and any `weights`: the no-free-lunch theorem (Wolpert 1996).
    """
    trial = _Trial(learner, domain, seen)
    if targets is None:
        targets = consistent_targets(len(domain))
    if not targets:
        raise TheoryError("there are no targets to average over")
    accuracies = trial.accuracies(targets, weights)
    return dot(_shares(prior, len(targets), range(len(targets))), accuracies)


def flip_unseen(target: Sequence[int], seen: Sequence[int]) -> tuple[int, ...]:
    """The target with every label outside the training set reversed.

    No learner can tell the two apart, so an off-training accuracy a becomes 1 − a, and the ranking of any
    two learners is reversed. This pairing is the proof of no free lunch.
    """
    labels = read_signs(target, len(target))
    for position in _unseen(len(labels), seen):
        labels[position] *= -1
    return tuple(labels)


def defeating_target(
    learner: str, domain: Sequence[Input], seen: Sequence[int], labels: Sequence[int]
) -> tuple[int, ...]:
    """The one target that has `labels` on `seen` and on which the learner's off-training accuracy is 0."""
    trial = _Trial(learner, domain, seen)
    training = tuple(read_signs(labels, len(seen)))
    target = dict(zip(trial.seen, training, strict=True))
    if training != tuple(target[position] for position in trial.seen):
        raise TheoryError("one training input has both labels, so no target fits")
    target.update(zip(trial.unseen, (-guess for guess in trial.predictions(training)), strict=True))
    return tuple(target[position] for position in sorted(target))


def agreements(first: Sequence[int], second: Sequence[int]) -> int:
    """The number of positions at which two labellings are equal."""
    pairs = zip(read_signs(first, len(first)), read_signs(second, len(first)), strict=True)
    return sum(a == b for a, b in pairs)
