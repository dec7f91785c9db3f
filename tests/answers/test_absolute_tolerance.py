import random
from fractions import Fraction

import pytest

from ltgrade import answers
from ltgrade.answers.answer_file import Entry, write_answer_file
from ltgrade.answers.spec import Spec
from ltgrade.bank.assess import assess
from ltgrade.lms.quizzes.spans import span_of
from ltgrade.lms.quizzes.systems import MOODLE
from ltgrade.support.errors import InputError
from tests.bank.making import variant


def asking(key, settings="atol: 0.02", kind="number"):
    return variant(f"a:\n  ask: Go.\n  kind: {kind}\n  answer: ({key})\n  {settings}")


def status(asked, response):
    return assess(asked, {"a": response})["a"].status


def test_the_distance_alone_decides_with_the_edge_included():
    generator = random.Random(5)
    for key in (0, *(generator.randint(-5000, 5000) for _ in range(30))):
        asked = asking(f"{key}/1000")
        for off in (-21, -20, 0, 20, 21, generator.randint(-60, 60)):
            assert status(asked, f"{(key + off) / 1000:.3f}") == (
                "correct" if abs(off) <= 20 else "incorrect"
            )


@pytest.mark.parametrize("key", ["sqrt(2)", "pi / 10**9", "10**6 * e", "-1/3"])
def test_the_written_key_is_right(key):
    asked = asking(key)
    assert status(asked, asked.typed_key("a")) == "correct"


def test_it_goes_for_each_item_of_a_list():
    asked = asking("[0, 5]", kind="list")
    assert [status(asked, text) for text in ("-0.02, 5.01", "0, 5.03")] == ["correct", "incorrect"]


def test_it_is_stated_stored_and_exported(run, tmp_path):
    spec = Spec("number", atol=Fraction(1, 50))
    assert answers.describe(spec) == "a number, within ±0.02"
    assert answers.spec_from_json(answers.spec_to_json(spec)) == spec
    span = span_of(0, spec, MOODLE)
    assert (span.low, span.high) == (Fraction(-1, 50), Fraction(1, 50))
    # `check` has only the hint, and the two sides of this answer agree only within `atol`.
    file = tmp_path / "answers.txt"
    file.write_text(write_answer_file("hw", "s", "AAAA-AAAA", [Entry("1a", "", spec, "1/3 = 0.32")]), "utf-8")
    assert run("check", file).status == 0


@pytest.mark.parametrize("settings", ["atol: 0", "atol: -1", "atol: 0.1\n  digits: 3"])
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError):
        asking(1, settings).spec("a")
