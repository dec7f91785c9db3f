import json
import subprocess
import sys

import pytest

from ltgrade import __version__
from ltgrade.cli import COMMANDS
from ltgrade.cli.export import EXPORTS
from tests.bank.making import source


@pytest.mark.parametrize("words", [*COMMANDS, *(f"export {name}" for name in EXPORTS)])
def test_every_command_has_help_with_an_example(run, words):
    result = run(*words.split(), "--help")
    assert result.status == 0
    assert f"  ltgrade {words} " in result.out or f"  ltgrade {words}\n" in result.out


def test_version_and_bad_usage(run):
    assert run("--version").out == f"ltgrade {__version__}\n"
    assert run("grdae").status == run("generate", "hw1.yaml", "--out", "x").status == 2


def test_help_check_and_grade_import_nothing_heavy():
    probe = "import sys, ltgrade.cli.check, ltgrade.cli.grade; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout
    assert not {"sympy", "numpy", "weasyprint"} & set(loaded.split())


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("finite_realizable_samples(4 * 3**9 + 1, 0.1, 0.05)", "143"),
        ("bernoulli_mle(ones=3, zeros=2)", "3/5  (0.6)"),
        ("ln(2)", "0.693147180560"),
        ("-2 * exp(-20)", "-4.12230724488e-9"),
        ("vc_dimension('convex_sets')", "inf"),
        ("shatters('intervals', [1, 2, 3])", "False"),
        pytest.param("2 ** 2 ** 20", "6.7411401255e315652", marks=pytest.mark.slow),
        ("bias_variance('squared', [1, 2, 3, 6], 5).variance", "7/2  (3.5)"),
    ],
)
def test_calc(run, expression, printed):
    assert run("calc", expression).out == f"{printed}\n"


def test_calc_explains_itself_and_refuses_clearly(run):
    assert "sauer_bound(vc, m)" in run("calc").out
    assert "consistent hypothesis" in run("calc", "blumer_samples").out
    result = run("calc", "blumer_sample(1, 2)")
    assert (result.status, "Did you mean `blumer_samples`" in result.err) == (2, True)


def test_calc_shows_no_insides_of_a_function(run):
    assert "problem language" in run("calc", "abs").out
    result = run("calc", "[ln]")
    assert (result.status, "call it" in result.err) == (2, True)


def test_init_keeps_private_files_out_of_git_and_overwrites_nothing(run, tmp_path):
    (tmp_path / "hw1.yaml").write_text("mine")
    (tmp_path / ".gitignore").write_text("notes.txt")
    assert run("init", tmp_path).status == 0
    assert (tmp_path / "hw1.yaml").read_text() == "mine"
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    private = [
        "notes.txt",
        "roster.csv",
        "submissions/a.txt",
        "x/instructor/keys/a.txt",
        "x/students/a/hw1.pdf",
        "ltgrade-gallery.html",
        "x/.reusable.json",
    ]
    command = ["git", "check-ignore", *private, "hw2.yaml", "problems/mine/test-set.yaml"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.split() == private


def test_a_courses_problem_hides_the_banks(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "problems/mle").mkdir(parents=True)
    (tmp_path / "problems/mle/coin-poll.yaml").write_text(source("a: {ask: Q, kind: integer, answer: n}"))
    listed = {entry["id"]: entry for entry in json.loads(run("list", "mle", "--json").out)}
    assert (listed["mle/coin-poll"]["title"], listed["mle/coin-poll"]["kinds"]) == ("T", ["integer"])
    assert "mle/coin-flips" in listed


def test_preview_shows_the_solution_unless_told_not_to(run, tmp_path):
    problem = "sample-complexity/finite-realizable"
    assert "Answer:" in run("preview", problem).out
    assert "Answer:" not in run("preview", problem, "--no-solution").out
    assert run("preview", problem, "--seed", "a").out != run("preview", problem, "--seed", "b").out
    assert run("preview", problem, "--out", tmp_path / "p.pdf").status == 0
    assert (tmp_path / "p.pdf").read_bytes().startswith(b"%PDF")


def test_preview_watch_survives_a_broken_save(run, tmp_path, monkeypatch):
    file = tmp_path / "p.yaml"
    saves = [source("a: ["), source("a: {ask: Second, kind: integer, answer: n}")]
    file.write_text(source("a: {ask: First, kind: integer, answer: n}"))

    def save_in_place_of_sleeping(_seconds):
        if not saves:
            raise KeyboardInterrupt
        file.write_text(saves.pop(0))

    monkeypatch.setattr("ltgrade.cli.preview.time.sleep", save_in_place_of_sleeping)
    result = run("preview", file, "--watch")
    assert result.out.index("First") < result.out.index("Second")
    assert "not valid YAML" in result.err
