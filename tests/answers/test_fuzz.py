"""Any input gives a verdict, and the arithmetic agrees with an independent one."""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import mpmath
import pytest

from ltgrade import answers, judge
from ltgrade.answers import Spec, Unreadable
from ltgrade.answers.answer_file import read_answer_file
from ltgrade.answers.checking import check_answers
from ltgrade.answers.numeric.sampling import sample_points
from ltgrade.answers.wording import Wording
from tests.answers.examples import EPSILON, EXAMPLES, M, X
from tests.answers.test_answer_file import HEADINGS, SAVINGS, pdf

SEED = int(os.environ.get("FUZZ_SEED", "1"))
PIECES = [
    *"0129mxeABC+-*/^!%|()[]{},.;=<≈_$\\&'\" \n²₂½√⌈⌉ε∞−\u200b",
    *[
        r"10",
        r"99999",
        r"1e9",
        r"0.5",
        r"ln",
        r"log",
        r"log_",
        r"exp",
        r"sqrt",
        r"min",
        r"binom",
        r"O(",
        r"none",
        r"and",
        r"or",
        r"not",
        r"samples",
        r"x1",
        r"eps",
    ],
    *[
        r"\frac",
        r"\sqrt[",
        r"\left",
        r"\text{",
        r"\hat",
        r"\over",
        r"\choose",
        r"\boxed{",
        r"\begin{pmatrix}",
        r"\overline{3}",
    ],
]


def mutated(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randint(0, len(text))
        text = text[:at] + chance.choice([*PIECES, ""]) + text[at + chance.choice([0, 0, 1, 3]) :]
    return text


@pytest.mark.parametrize(("spec", "key"), EXAMPLES)
def test_any_text_gives_a_verdict(spec, key):
    chance, reference = random.Random(SEED), answers.as_reference(key, spec)
    typed = answers.write(reference, spec)
    for turn in range(150):
        text = mutated(typed, chance) if turn % 2 else "".join(chance.choices(PIECES, k=chance.randint(1, 6)))
        try:
            verdict = answers.compare(answers.read(text, spec), reference, spec)
        except Unreadable as fault:
            assert str(fault).isprintable(), text
        else:
            assert 0 <= verdict.credit <= 1, text
            assert (verdict.credit == 1) == (verdict.status == "correct"), text


WORDS = [
    *(f" {word} " for word in ["so", "is", "and", "the", "rest", "positive", "out of", "since", "at most"]),
    *(f" {word} " for word in ["two", "a half", "minutes", "bias", "x1", "w", "b", "choose", "to", "e.g."]),
    *["->", "...", " (", ") ", ": ", ", ", " = ", " ≤ ", " / ", "∧", "¬", "·", "°", "Beta(", "> 0", "A", "1"],
]
WORDING = Wording(
    "What is the largest $H$? By what factor? How many more?",
    r"A Beta(1, 2) conjunction labels $a \le x_1 \le b$ and $c \le x_2 \le d$ for some minutes.",
    ("$1/2$", "It doubles.", "", "**Nothing**"),
)
NAMED = [
    (Spec("list", names=("w1", "w2", "b")), (1, 2, 3)),
    (Spec("list", names=("a", "b", "c", "d")), (1, 2, 3, 4)),
    (Spec("labelling", names=("A", "B")), (1, -1)),
]


@pytest.mark.parametrize(("spec", "key"), [*EXAMPLES, *NAMED])
def test_any_words_give_a_verdict_and_only_readable_proposals(spec, key):
    chance, reference = random.Random(SEED), answers.as_reference(key, spec)
    spec, typed = spec.worded(WORDING), answers.write(reference, spec)
    for _ in range(int(os.environ.get("FUZZ_TURNS", "60"))):
        pieces = [*chance.choices(WORDS, k=chance.randint(1, 5)), *chance.sample([typed, *PIECES[:9]], 2)]
        text = "".join(chance.sample(pieces, len(pieces)) if chance.random() < 0.7 else [typed, *pieces[:2]])
        try:
            assert 0 <= answers.compare(answers.read(text, spec), reference, spec).credit <= 1, text
        except Unreadable as fault:
            assert str(fault).isprintable(), text
        for other in [*answers.proposals(text, spec), *answers.other_readings(text, spec)]:
            assert answers.read(other, spec).text, text


def formula(chance, depth, context):
    """A random positive formula, as text and as a value by mpmath's ordinary arithmetic."""
    if depth == 0:
        text = chance.choice(["2", "3", "17", "0.3", "1.25"])
        return chance.choice([(text, context.mpf(text)), (text, context.mpf(text)), ("pi", +context.pi)])
    (a, x), (b, y) = formula(chance, depth - 1, context), formula(chance, chance.randrange(depth), context)
    return chance.choice(
        [
            (f"{a} + {b}", x + y),
            (f"({a})({b})", x * y),
            (rf"\frac{{{a}}}{{{b}}}", x / y),
            (f"|{a} - ({b})| + 1", abs(x - y) + 1),
            (f"√({a})", context.sqrt(x)),
            (f"lg(2 + {a})", context.log(2 + x, 2)),
            (f"({a})^(1/(1 + {b}))", x ** (1 / (1 + y))),
            (f"e^(-min({a}, 9))", context.exp(-min(x, 9))),
            (f"({a})⁻³", x**-3),
        ]
    )


def test_values_agree_with_mpmath_and_readings_read_back():
    chance, context = random.Random(SEED), mpmath.mp.clone()
    context.dps = 150
    for _ in range(50):
        text, value = formula(chance, 3, context)
        near, off = context.nstr(value, 45), context.nstr(value * (1 + context.mpf("1e-38")), 45)
        assert judge(text, near, "number", rtol="1e-40").status == "correct", text
        assert judge(text, off, "number", rtol="1e-40").status == "incorrect", text
        reading = answers.read(text, Spec("number"))
        assert abs(reading.value / Fraction(near) - 1) < Fraction(1, 10**40), text
        assert judge(reading.text, text, "number", rtol=0).status == "correct", text


@pytest.mark.parametrize("kind", ["integer", "expression", "order", "list", "points"])
@pytest.mark.parametrize(
    "text",
    ["9^9^9^9", "(" * 10_000, "(" * 400 + "1" + ")" * 400, "9" * 1_000_000, "2^" * 400 + "2",
     "ln " * 300 + "2", "√" * 999, "|" * 999, "1" + "^{1" * 200, r"\text{" * 600,
     "99999!+" * 140 + "1/0", "1," * 1_999],
    ids=lambda text: text[:9],
)  # fmt: skip
def test_what_is_too_large_is_refused(text, kind):
    assert judge(text, "1", kind, {"m": [1, 9]}).status == "invalid"


def test_costly_arithmetic_is_refused_by_counting_it():
    verdict = judge("m" + "+0*(2999-m)!/7^9999" * 50, "m", "expression", {"m": [1, 250, "integer"]})
    assert "too much arithmetic" in verdict.message


def test_the_first_side_of_a_chain_is_counted_too():
    with pytest.raises(Unreadable, match="too much arithmetic"):
        answers.read("m" + "+0*2999!" * 50 + " = m", Spec("expression", variables=(M,)))


def test_samples_cover_the_corners_and_both_scales():
    points = sample_points((M, X, EPSILON))
    corners = {(m, x, e) for m in (1, 500) for x in (X.low, X.high) for e in (EPSILON.low, EPSILON.high)}
    inner = [point for point in points if tuple(point.values()) not in corners]
    assert (len(points), len(inner)) == (40, 32)
    assert all(v.low <= point[v.name] <= v.high for point in points for v in (M, X, EPSILON))
    assert sum(point["epsilon"] < Fraction(1, 4000) for point in inner) >= 7


def test_threads_share_no_precision():
    def verdicts(n):
        return [
            judge(f"ln({n}^2)/2 + {tail}", f"ln({n})", "number", rtol=0).status
            for tail in ("0", f"exp(-{n})")
        ]

    with mpmath.workdps(3), ThreadPoolExecutor(8) as pool:
        assert list(pool.map(verdicts, range(300, 332))) == [["correct", "incorrect"]] * 32


def test_any_file_is_read_or_has_a_fault():
    chance = random.Random(SEED)
    files = [data if isinstance(data, bytes) else data.encode() for data in SAVINGS.values()]
    files += [pdf(HEADINGS | {"1a": "3"})] * 4
    pieces = [piece.encode() for piece in (*PIECES, ":", "#", "\n1a: ", "\n- ", "\\ud800", "\\u", ": |\n")]
    for _ in range(400):
        data = chance.choice(files)
        for _ in range(chance.randint(1, 8)):
            at = chance.randint(0, len(data))
            data = data[:at] + chance.choice(pieces) + data[at + chance.choice([0, 0, 1, 20]) :]
        found = read_answer_file(data, chance.choice(["a.txt", "a.yaml"]))
        assert bool(found.answers) != bool(found.unreadable), data
        assert repr(check_answers(found)).encode()
