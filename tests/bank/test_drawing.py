import hashlib
import hmac
from collections import Counter
from fractions import Fraction

import pytest

from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.language.randomness import Stream
from ltgrade.support.errors import InputError
from tests.bank.making import problem

PART = "a: {ask: Q, kind: integer, answer: n}"


def test_the_stream_is_the_documented_hash():
    key = hmac.new(b"seed", b'["draw", "n", 0]', hashlib.sha256).hexdigest().encode()
    expected = [
        int(hmac.new(key, counter, hashlib.sha256).hexdigest(), 16) % 1000 for counter in (b"0", b"1")
    ]
    stream = Stream("seed", "draw", "n", 0)
    assert [stream.below(1000), stream.below(1000)] == expected


def test_draws_are_even():
    shuffles = Counter(tuple(Stream("s", k).shuffled("abc")) for k in range(3000))
    weighted = Counter(
        Stream("s", k).weighted("abc", [Fraction(1, 2), 0, Fraction(3, 2)]) for k in range(2000)
    )
    assert len(shuffles) == 6
    assert all(420 < count < 580 for count in shuffles.values())
    assert weighted["b"] == 0
    assert 430 < weighted["a"] < 570
    assert {Stream("s", k).decimal(1, 2, Fraction(1, 2)) for k in range(50)} == {1, Fraction(3, 2), 2}


def test_another_parameter_changes_no_earlier_one():
    one, two = (
        problem(PART, f"draw:\n{more}  n: integer(1, 10**6)") for more in ("", "  m: integer(1, 9)\n")
    )
    assert draw_variant(one, "s").draws["n"] == draw_variant(two, "s").draws["n"]


def test_a_requirement_guards_the_values_after_it():
    guarded = problem(PART, "draw:\n  n: integer(0, 1)\nlet:\n  r: 1 / n\nrequire:\n  - n != 0")
    assert {draw_variant(guarded, str(seed)).draws["n"] for seed in range(20)} == {1}


def test_a_draw_on_which_a_mistake_would_pass_is_drawn_again():
    part = "a:\n  ask: Q\n  kind: integer\n  answer: n * n\n  mistakes:\n    - {answer: n + n, feedback: F}"
    risky = problem(part, "draw:\n  n: integer(2, 3)")
    assert {draw_variant(risky, str(seed)).draws["n"] for seed in range(20)} == {3}


def test_a_requirement_that_never_holds_is_named():
    with pytest.raises(InputError, match=r"p.yaml:6: .*`n > 9` failed most often"):
        draw_variant(problem(PART, "draw:\n  n: integer(1, 9)\nrequire:\n  - n > 0\n  - n > 9"), "s")
