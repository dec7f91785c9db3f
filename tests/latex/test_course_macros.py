"""`problems/macros.tex` through the commands."""

import json
import shutil
import zipfile

import pytest

import ltgrade
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.library import Library
from ltgrade.gradescope.bundle import load_bundle
from ltgrade.release.release_file import load_release

MACROS = r"""\usepackage{amsmath}
\newcommand{\size}{m}
\newcommand{\twice}[1]{2 \cdot #1}
\newcommand{\private}{the exam is on boosting}
"""
PROBLEM = r"""title: Doubling
draw:
  n: integer(3, 900)
text: |
  Let
  \begin{equation} \size = << n >>. \label{given} \end{equation}
parts:
  double:
    ask: Double \eqref{given}.
    kind: integer
    answer: 2 * n
    solution: It is \(\twice{<< n >>}\).
"""


def course(folder, macros=MACROS, problem=PROBLEM):
    (folder / "problems").mkdir(parents=True)
    (folder / "problems/macros.tex").write_text(macros)
    (folder / "problems/own.yaml").write_text(problem)
    (folder / "hw.yaml").write_text("id: hw\ninstructions: Find \\(\\size\\).\nproblems: [own]\n")
    return folder


def generate(folder, students=1):
    roster = folder / "roster.csv"
    rows = "".join(f"s00{n},Student {n},s{n}@example.org\n" for n in range(1, students + 1))
    roster.write_text(f"id,name,email\n{rows}")
    return ltgrade.generate(folder / "hw.yaml", roster=roster, out=folder / "out", formats=["html"])


def seen(release, student="s001"):
    paper = release.papers[student]
    return paper.questions[0].shown.text, release.worked(paper)["1a"].solution


def edit(folder, old, new):
    (folder / "problems/macros.tex").write_text(MACROS.replace(old, new))


@pytest.fixture
def issued(tmp_path):
    generate(course(tmp_path))
    return tmp_path


def test_the_release_and_the_autograder_keep_the_macros_that_are_used(issued, run):
    shutil.rmtree(issued / "problems")
    assert run("export", "gradescope", issued / "out", "--out", issued / "a.zip").status == 0
    zipfile.ZipFile(issued / "a.zip").extractall(issued / "zip")
    bundle = next((issued / "zip").rglob("papers.jsonl")).parent
    for release in (load_release(issued / "out"), load_bundle(bundle)[0]):
        question = release.papers["s001"].questions[0]
        n = question.draws["n"]
        assert seen(release) == (f"Let\n$$m = {n}. \\tag{{1}}$$", f"It is $2 \\cdot {n}$.")
        assert question.shown.parts[0].ask == "Double (1)."
        assert release.assignment.instructions == "Find $m$."
        assert release.format == 2  # an older ltgrade could not read the source
        assert "boosting" not in str(release.sources)


def test_a_late_student_gets_the_macros_of_the_release(issued):
    edit(issued, "{m}", "{N}")
    assert any("keeps its own version of own" in note for note in generate(issued, 2).notes)
    assert "$$m = " in seen(load_release(issued / "out"), "s002")[0]


def test_an_unused_macro_changes_nothing(issued, run):
    edit(issued, "boosting", "kernels")
    assert "Nothing differs" in run("amend", issued / "out", "key", issued / "hw.yaml", "--why", "x").out


@pytest.mark.parametrize("named", ["problems/macros.tex", "problems/own.yaml", "hw.yaml"])
def test_a_macro_on_the_paper_is_wording_and_one_in_a_solution_is_not(issued, run, named):
    def amend(action):
        return run("amend", issued / "out", action, issued / named, "--why", "x")

    code = load_release(issued / "out").code("s001")
    edit(issued, r"\cdot", r"\times")
    assert amend("key").status == 0
    assert r"\times" in seen(load_release(issued / "out"))[1]
    edit(issued, "{m}", "{N}")
    assert "words with `wording`" in amend("key").err
    assert amend("wording").status == 0
    release = load_release(issued / "out")
    assert "$$N = " in seen(release)[0]
    assert release.code("s001") == code


@pytest.mark.parametrize("flags", [("--why", "x"), ("--dry-run",)])
def test_a_correction_that_does_not_typeset_is_refused(issued, run, flags):
    before = seen(load_release(issued / "out"))
    edit(issued, r"\cdot", r"\cdott")
    refused = run("amend", issued / "out", "key", issued / "hw.yaml", *flags)
    assert r"`\cdott` is unknown. It comes from a definition in macros.tex" in refused.err
    assert seen(load_release(issued / "out")) == before


def test_courses_do_not_affect_each_other_or_the_bank(tmp_path):
    macros = {"a": MACROS + r"\renewcommand{\epsilon}{\clubsuit}", "b": MACROS.replace("{m}", "{N}")}
    a, b = (Library([course(tmp_path / name, text) / "problems"]) for name, text in macros.items())
    texts = [draw_variant(library.load("own"), "1").shown(1).text for library in (a, b, a)]
    assert [text.split("$$")[1][0] for text in texts] == ["m", "N", "m"]
    bank = Library()
    using = next(name for name in bank.paths if r"\epsilon" in bank.paths[name].read_text(encoding="utf-8"))
    assert a.load(using).source == bank.load(using).source


WIDE_TABLE = "<< table([range(100, 140), range(40)]) >>"
CHECKED = "    accept:\n      - {check: response == 2 * n, otherwise: '$\\oops$'}\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (r"\size =", r"\sise =", 6, r"`\sise` is unknown"),
        ("Doubling", r"The \oops", 1, r"`\oops`"),
        ("  Let\n", f"  Let\n\n  {WIDE_TABLE}\n\n", 5, "a table is so wide"),
        ("    solution:", CHECKED + "    solution:", 13, r"`\oops`"),
        ("2 * n", "len(set([n]))", 11, "`distinct(items)`"),
    ],
)
def test_verify_names_the_line_and_the_cure(tmp_path, monkeypatch, run, old, new, line, words):
    monkeypatch.chdir(course(tmp_path, problem=PROBLEM.replace(old, new)))
    found = run("verify", "own", "--variants", "2")
    assert found.status != 0
    said = found.out + found.err
    assert f"own.yaml:{line}: " in said
    assert words in said
    assert "Did you mean `str`" not in said


@pytest.mark.parametrize("export", ["gradescope", pytest.param("print", marks=pytest.mark.slow)])
def test_an_export_warns_of_a_paper_that_was_frozen_garbled(issued, run, export):
    file = issued / "out/instructor/release.json"
    stored = json.loads(file.read_text())
    stored["papers"][0]["questions"][0]["shown"]["text"] = r"\textbf{Let}"
    file.write_text(json.dumps(stored))
    done = run("export", export, issued / "out", "--out", issued / "exported")
    assert done.status == 0
    assert r"own does not typeset: students would see `\textbf`" in done.out + done.err
    assert run("amend", issued / "out", "wording", issued / "hw.yaml", "--why", "x").status == 0
    assert seen(load_release(issued / "out"))[0].startswith("Let\n$$m = ")


def test_a_late_student_gets_a_problem_that_was_issued_garbled_but_a_new_class_does_not(
    tmp_path, monkeypatch
):
    course(tmp_path, problem=PROBLEM.replace(r"\size =", r"\sise ="))
    with pytest.raises(ltgrade.InputError, match="sise"):
        generate(tmp_path)
    with monkeypatch.context() as earlier:
        earlier.setattr("ltgrade.verify.class_papers.check_maths", lambda variant: None)
        generate(tmp_path)
    assert generate(tmp_path, 3).new == 2
    assert r"\sise" in seen(load_release(tmp_path / "out"), "s003")[0]
