"""What `verify` says that copying and guessing earn. The expected shares are worked out by hand."""

import json

import pytest

from ltgrade.verify.trials import run_trials
from tests.bank.making import problem, source

WIDE = "draw:\n  n: integer(1000, 900000)"
VARIED = "a: {ask: Q, kind: integer, answer: n}\n"
FIXED = "b: {ask: Q, kind: integer, fixed: true, answer: 7, points: %s}\n"


def trial(parts, top=WIDE, draws=200):
    report = run_trials(problem(parts, top), draws)
    return report.copying, [finding.category for finding in report.findings]


@pytest.mark.parametrize(("points", "share", "findings"), [(1, 1 / 2, ["copying"]), (0.45, 9 / 29, [])])
def test_over_a_third_is_a_finding(points, share, findings):
    copying, found = trial(VARIED + FIXED % points)
    assert (copying.friend.earned, copying.sheet["b"], found) == (share, "7", findings)


def test_the_commonest_key_pays_a_constant_sheet_more_than_a_friends():
    copying, found = trial("a: {ask: Q, kind: integer, answer: 5 if n % 2 else n}")
    assert (copying.sheet, found) == ({"a": "5"}, ["copying"])
    assert (copying.friend.earned, copying.constant.earned) == pytest.approx((1 / 4, 1 / 2), abs=0.08)


def test_an_option_is_found_by_its_text_whatever_the_shuffle():
    options = "{x: {text: Always, correct: true}, y: Never, z: Seldom}"
    copying, _ = trial(f"a: {{ask: Q, kind: choice, fixed: true, options: {options}}}")
    assert (copying.friend.earned, copying.constant.earned, copying.sheet) == (1, 1, {"a": "Always"})


@pytest.mark.slow
def test_a_made_up_value_is_carried_through():
    # The named mistake is the same on every paper, so it opens follow-through to anyone.
    parts = """
    a: {ask: Q, kind: integer, answer: n, mistakes: [{answer: 10, feedback: F}]}
    b: {ask: Q, kind: integer, answer: 3 * a, points: 3}
    """
    copying, found = trial(parts)
    assert (copying.sheet, copying.constant.earned, found) == ({"a": "10", "b": "30"}, 3 / 4, ["copying"])
    assert copying.friend.earned + copying.friend.in_review == pytest.approx(3 / 4)
    assert copying.friend.in_review > 0.6


def test_a_poll_may_pay_everyone():
    copying, found = trial("a: {ask: Q, kind: poll, options: {x: One, y: Two}}", draws=30)
    assert (copying.constant.earned, found) == (1, [])


def test_it_is_reported_alike_each_time_and_does_not_stop_generate(run, tmp_path):
    (tmp_path / "problems").mkdir()
    file = tmp_path / "problems" / "p.yaml"
    file.write_text(source(VARIED + FIXED % 3, WIDE))
    text = run("verify", file, "--variants", 40)
    assert text.status == 1 and text.out == run("verify", file, "--variants", 40).out
    assert "a friend's sheet earns 75%" in text.out and "`b` pays the most" in text.out
    (report,) = json.loads(run("verify", file, "--variants", 40, "--json").out)
    assert report["copying"]["friend"] == {"earned": 0.75, "in_review": 0, "parts": {"a": 0, "b": 0.75}}
    (tmp_path / "hw.yaml").write_text("id: hw\ntitle: T\nproblems: [p]\n")
    flags = "--copies", 2, "--format", "html", "--out", tmp_path / "out"
    assert run("generate", tmp_path / "hw.yaml", *flags).status == 0
