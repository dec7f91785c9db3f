"""What a problem pays for answers that owe nothing to the student's numbers: a friend's, or constant."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from typing import Any

from ltgrade import answers
from ltgrade.bank.assess import assess
from ltgrade.bank.findings import Finding
from ltgrade.bank.following import scope_with
from ltgrade.bank.language.expression import EvaluationError
from ltgrade.bank.outcomes import Assessment
from ltgrade.bank.problem import Part, Problem
from ltgrade.bank.variant import Variant
from ltgrade.support.wording import format_percent
from ltgrade.verify.variety import is_surely_above

LARGEST_PAY = Fraction(1, 3)
_COMMONEST, _EXAMPLES, _MISTAKES = 6, 16, 3
_ROUNDS = ((20, 6), (60, 2))  # the sheets are tried on so many papers, and so many of the best go on
_MADE_UP = (2, 3, 5, 10, 1000, Fraction(1, 2), Fraction(1, 4), Fraction(1, 10), 1, 0)
_UNWRITABLE = (EvaluationError, answers.BadReference, answers.Unreadable)


@dataclass(frozen=True)
class Pay:
    """Mean shares of the problem's points."""

    earned: float
    in_review: float  # left to a person, who may give it or not
    parts: Mapping[str, float]  # what each part adds to `earned`


@dataclass(frozen=True)
class Copying:
    friend: Pay
    constant: Pay
    sheet: Mapping[str, str]  # the best constant one
    sample: int


@dataclass(frozen=True)
class _Answer:
    """What is typed; or the texts of options, which a student finds again whatever their letters."""

    typed: str
    options: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "; ".join(self.options) or self.typed


_Sheet = dict[str, _Answer]


class _Paper:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._assessed: dict[object, Mapping[str, Assessment]] = {}
        self.letters = {
            name: {option.text(variant.values): letter for letter, option in variant.options(name).items()}
            for name in variant.problem.part_names
        }

    def key(self, part: Part) -> _Answer:
        texts = {letter: text for text, letter in self.letters[part.name].items()}
        right = self.variant.reference(part.name) if texts else ()
        return _Answer(self.variant.typed_key(part.name), tuple(texts.get(letter, "") for letter in right))

    def typed(self, name: str, answer: _Answer) -> str:
        return ", ".join(filter(None, map(self.letters[name].get, answer.options))) or answer.typed

    def value(self, name: str, answer: _Answer) -> Any:
        reading = answers.read(self.typed(name, answer), self.variant.spec(name))
        return self.variant.as_value(name, reading.value)

    def assess(self, sheet: _Sheet) -> Mapping[str, Assessment]:
        typed = tuple((name, self.typed(name, answer)) for name, answer in sheet.items())
        if typed not in self._assessed:
            self._assessed[typed] = assess(self.variant, dict(typed))
        return self._assessed[typed]


def copying_of(variants: Sequence[Variant]) -> Copying | None:
    """None if there is nobody to copy from, or no points to win."""
    if len(variants) < 2 or not variants[0].problem.points:
        return None
    papers = [_Paper(variant) for variant in variants]
    parts = [part for part in variants[0].problem.parts if not answers.KINDS[part.kind].manual]
    keys = [{part.name: paper.key(part) for part in parts} for paper in papers]
    friend = _pay([(paper, keys[index - 1]) for index, paper in enumerate(papers)])
    pieces = [_best(_sheets_for(chain, papers), papers) for chain in _chains(parts)]
    sheet = {name: answer for piece in pieces for name, answer in piece.items()}
    shown = {part.name: str(sheet[part.name]) for part in parts}
    # Each piece has been assessed on every paper by now.
    constant = _pay([(paper, piece) for paper in papers for piece in pieces or [{}]])
    return Copying(friend, constant, shown, len(papers))


def copying_findings(problem: Problem, copying: Copying | None) -> Iterator[Finding]:
    if copying is None or problem.is_poll:
        return
    sheets = {"a friend's sheet": copying.friend, "one constant sheet": copying.constant}
    whose = max(sheets, key=lambda name: sheets[name].earned)
    pay = sheets[whose]
    if is_surely_above(pay.earned, copying.sample, float(LARGEST_PAY)):
        name = max(pay.parts, key=lambda name: pay.parts[name])
        share = format_percent(pay.earned, 1)
        what = f"{whose} earns {share} of the points, which is over a third; `{name}` pays the most"
        cure = "Vary its answer with the draws, give it fewer `points`, or add a part that varies."
        yield Finding("copying", problem.part(name).place.error(what, cure))


def _pay(handed_in: Sequence[tuple[_Paper, _Sheet]]) -> Pay:
    problem = handed_in[0][0].variant.problem
    earned, in_review = dict.fromkeys(problem.part_names, Fraction(0)), Fraction(0)
    for paper, sheet in handed_in:
        results = paper.assess(sheet)
        for name in sheet:
            result, points = results[name], problem.part(name).points
            if result.credit:
                earned[name] += points * result.credit
            if result.needs_review and result.reading:
                in_review += points
    total = problem.points * len({paper for paper, _ in handed_in})
    parts = {name: float(points / total) for name, points in earned.items()}
    return Pay(float(sum(earned.values()) / total), float(in_review / total), parts)


def _chains(parts: Sequence[Part]) -> list[list[Part]]:
    """The parts in groups that have no bearing on each other, and so are searched one at a time."""
    chains: list[set[str]] = []
    for part in parts:
        joined = [chain for chain in chains if not chain.isdisjoint(part.depends_on)]
        chains = [*(chain for chain in chains if chain not in joined), {part.name}.union(*joined)]
    return [[part for part in parts if part.name in chain] for chain in chains]


def _best(sheets: Iterable[_Sheet], papers: Sequence[_Paper]) -> _Sheet:
    def ranked(sheets: Iterable[_Sheet], papers: Sequence[_Paper]) -> list[_Sheet]:
        return sorted(sheets, key=lambda sheet: -_pay([(paper, sheet) for paper in papers]).earned)

    commonest, *others = {tuple(sheet.items()): sheet for sheet in sheets}.values()
    for tried_on, kept in _ROUNDS:
        others = ranked(others, papers[:tried_on])[:kept]
    # The commonest keys sit the early rounds out, so that bad luck cannot lose them.
    return ranked([commonest, *others], papers)[0]


def _sheets_for(chain: Sequence[Part], papers: Sequence[_Paper]) -> Iterator[_Sheet]:
    """Each guess at the parts that stand alone, with the later parts guessed too, or carried through."""
    guesses = {part.name: _guesses(part, papers) for part in chain}
    yield {name: found[0] for name, found in guesses.items()}
    first = {part.name: guesses[part.name] for part in chain if not part.depends_on}
    commonest = {name: found[0] for name, found in first.items()}
    starts = [commonest | {name: guess} for name, found in first.items() for guess in found]
    if len(first) > 1:
        starts += [dict(zip(first, row, strict=True)) for row in zip(*first.values(), strict=False)]
    for start in starts:
        yield start | {name: found[0] for name, found in guesses.items() if name not in start}
        sheet = dict(start)
        for part in (part for part in chain if part.depends_on):
            sheet[part.name] = _carried(part, sheet, papers[: _ROUNDS[0][0]]) or guesses[part.name][0]
        yield sheet


def _guesses(part: Part, papers: Sequence[_Paper]) -> list[_Answer]:
    """The commonest key comes first."""
    keys = [paper.key(part) for paper in papers]
    if part.options:
        return list(dict.fromkeys(_option_guesses(part, keys, papers)))
    mistakes = [m.typed for paper in papers for m in paper.variant.mistakes(part.name) if m.credit]
    typed = [
        *_commonest((key.typed for key in keys), _EXAMPLES if part.accept else _COMMONEST),
        *_commonest(mistakes, _MISTAKES),
        *_made_up(part, [paper.variant for paper in papers]),
    ]
    return [_Answer(text) for text in dict.fromkeys(typed)]


def _option_guesses(part: Part, keys: Sequence[_Answer], papers: Sequence[_Paper]) -> Iterator[_Answer]:
    kind = answers.KINDS[part.kind]
    letters = _commonest((key.typed for key in keys), _COMMONEST)
    for texts in _commonest((key.options for key in keys), _COMMONEST):
        # Where those options are not on offer, the student still ticks something.
        yield _Answer(letters[0], texts)
    yield from map(_Answer, letters)
    right = Counter(text for key in keys for text in key.options)
    offered = Counter(text for paper in papers for text in paper.letters[part.name])
    if kind.picks_one:
        yield from (_Answer(letters[0], (text,)) for text in _commonest(offered.elements(), _COMMONEST))
    elif not kind.ordered:
        surest = sorted(right, key=lambda text: -right[text] / offered[text])
        for count in range(1, min(len(surest), _EXAMPLES) + 1):
            yield _Answer(letters[0], tuple(surest[:count]))


def _made_up(part: Part, variants: Sequence[Variant]) -> Iterator[str]:
    """Small values, the middle key, and for a list the commonest item in each place."""
    kind, spec = answers.KINDS[part.kind], variants[0].spec(part.name)
    keys = [key for variant in variants if (key := variant.reference(part.name)) is not None]
    values: list[Any] = []
    if keys and kind.is_number:
        values = [sorted(keys)[len(keys) // 2], *_MADE_UP]
    elif keys and isinstance(keys[0], tuple):
        places = [_commonest(items, 2) for items in zip(*keys, strict=False)]
        values = [*islice(product(*places), _COMMONEST)]
        values += [[start + index for index in range(len(keys[0]))] for start in _MADE_UP]
    for value in values:
        with suppress(*_UNWRITABLE):
            yield answers.write(answers.as_reference(value, spec), spec)


def _carried(part: Part, sheet: _Sheet, papers: Sequence[_Paper]) -> _Answer | None:
    """The answer that most often follows from those on the sheet."""
    follows = []
    for paper in papers if not part.options else ():
        variant = paper.variant
        with suppress(*_UNWRITABLE):
            own = {name: paper.value(name, answer) for name, answer in sheet.items()}
            key = variant.reference_in(part.name, scope_with(variant, own))
            follows.append(answers.write(key, variant.spec(part.name)))
    return next(map(_Answer, _commonest(follows, 1)), None)


def _commonest(values: Iterable[Any], count: int) -> list[Any]:
    return [value for value, _ in Counter(values).most_common(count)]
