import json
import re

import pytest

from tests.bank.making import source

DRAW = "draw:\n  n: integer(2, 12)"
SOUND = "a:\n  ask: Q\n  kind: integer\n  answer: n * n\n"
CHOICE = "a:\n  ask: Q\n  kind: choice\n  fixed: true\n  options:\n    x: {text: << n >>, correct: true}\n"
PLANTED = {
    "a key that fails": (SOUND.replace("n * n", "ceil(99 / (n - 5))"), DRAW, "expression"),
    "a solution that fails": (SOUND + "  solution: << [1, 2, 3][n] >>", DRAW, "expression"),
    "a key of the wrong kind": (SOUND.replace("n * n", "n / 2"), DRAW, "expression"),
    "a tie": (
        SOUND,
        DRAW + "\nlet:\n  b: bias_variance('zero_one', [n, 5], 5) if n == 7 else 0",
        "no-answer",
    ),
    "a tolerance that covers every key": (
        SOUND.replace("integer", "number").replace("n * n", "n / 1000") + "  decimals: 1",
        DRAW,
        "variety",
    ),
    "an unknown command": (SOUND + "  solution: $\\frca{1}{2}$", DRAW, "maths"),
    "a percent sign": (SOUND + "  solution: $5% of n$", DRAW, "maths"),
    "an example that is refused": (SOUND + "  accept: response == n * n and n != 5", DRAW, "key"),
    "a mistake that equals the key": (
        SOUND + "  mistakes:\n    - {answer: n + n, feedback: F}",
        DRAW,
        "mistake",
    ),
    "a mistake within the tolerance": (
        SOUND.replace("integer", "number") + "  mistakes:\n    - {answer: n * n + 0.1, feedback: F}",
        DRAW,
        "mistake",
    ),
    "equal options": (CHOICE + "    y:\n      text: $\\frac{10}{2}$", DRAW, "options"),
    "two right options": (CHOICE + "    y:\n      text: Y\n      correct: n == 5", DRAW, "options"),
    "a rare requirement": (SOUND, "draw:\n  n: integer(1, 2000)\nrequire:\n  - n <= 20", "require"),
    "an impossible requirement": (SOUND, DRAW + "\nrequire:\n  - n > 99", "require"),
    "an answer that hardly varies": (SOUND.replace("n * n", "min(n, 3)"), DRAW, "variety"),
    "one construction for all": (SOUND + "  accept: response > 1", DRAW, "variety"),
}


@pytest.fixture
def verify(run, tmp_path):
    def verify(parts, top, *flags):
        (tmp_path / "p.yaml").write_text(source(parts, top))
        return run("verify", tmp_path / "p.yaml", "--variants", 80, *flags)

    return verify


@pytest.mark.parametrize(("parts", "top", "kind"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found(verify, parts, top, kind):
    result = verify(parts, top, "--json")
    assert result.status == 1
    assert {finding["kind"] for finding in json.loads(result.out)[0]["findings"]} == {kind}


def test_the_seed_of_a_finding_shows_it(verify, run, tmp_path):
    seed = re.search(r"--seed (\d+)", verify(*PLANTED["a mistake that equals the key"][:2]).out)[1]
    preview = run("preview", tmp_path / "p.yaml", "--seed", seed)
    assert "Let n be 2." in preview.out
    assert "would judge right" in preview.err


def test_a_sound_problem_is_clean_and_counted(verify):
    result = verify(SOUND.replace("n * n", "n // 2"), DRAW, "--json")
    (report,) = json.loads(result.out)
    assert (result.status, report["distinct_variants"], report["parts"][0]["distinct_answers"]) == (0, 11, 6)


def test_fixed_excuses_a_common_answer_but_not_a_problem_that_is_nothing_else(verify):
    fixed = SOUND.replace("n * n", "7") + "  fixed: true\n"
    assert verify(fixed + SOUND.replace("a:", "b:") + "  points: 9", DRAW).status == 0
    assert [found["kind"] for found in json.loads(verify(fixed, DRAW, "--json").out)[0]["findings"]] == [
        "copying"
    ]


def test_one_broken_file_does_not_stop_a_folder(run, tmp_path):
    (tmp_path / "broken.yaml").write_text("title: [")
    (tmp_path / "sound.yaml").write_text(source(SOUND, DRAW))
    result = run("verify", tmp_path, "--variants", 5)
    assert (result.status, "broken.yaml:1" in result.out, "1 of 2 clean" in result.out) == (1, True, True)
