import json

import pytest

from ltgrade.bank.problem_file import read_problem
from ltgrade.bank.variant import Variant
from ltgrade.support.errors import InputError
from tests.bank.making import problem, variant

PART = "a:\n  kind: integer\n  answer: n\n"


@pytest.mark.parametrize(
    ("parts", "line", "words"),
    [
        (PART + r'  ask: "Use $\frac{1}{\epsilon}$"', 9, r"garbles `\frac`"),
        (PART + r'  ask: "Is $a \neq b$?"', 9, r"garbles `\neq`"),
        (PART + "  ask: What is the # of heads?", 9, "drops `# of heads?`"),
        (PART + r"  ask: Let $h: X \to Y$", 9, "Put this under `|`"),
        (PART + "  ask: >\n    Pick:\n    - one\n    - two", 9, "fold this list"),
        (PART + "  ask: *bold*", 9, "under `|`"),
        (PART + "  ask: &x Q", 9, "alias"),
        (PART + "  ask: Q\n  ask: R", 10, "given twice, here and on line 9"),
        (PART + "  ask: Q\n  solutoin: S", 10, "Did you mean `solution`?"),
        (
            PART + "  ask: Q\n  mistakes:\n    - {answer: max(n, 2), feedback: Use ln, not log2.}",
            11,
            "at every comma",
        ),
        (PART + "  ask: Q\n  points: many", 10, "not a number"),
        (PART + "  ask: Q\n  digits: 3", 10, "kind `integer` has no key `digits`"),
        (PART + "  ask: It is << a >>", 9, "a part's key"),
        (PART + "  ask: Q\n  accept: n > 1", 10, "never looks at `response`"),
        (
            PART + "  ask: Q\n  mistakes:\n    - answer: 1\n      credit: 1\n      feedback: F",
            12,
            "full credit",
        ),
        (PART, 6, "needs `ask`"),
        ("a:\n  ask: Q\n  kind: intger", 8, "Did you mean `integer`?"),
        (
            "a:\n  ask: Q\n  kind: integer\n  answer: b\nb:\n  ask: Q\n  kind: integer\n  answer: 1",
            9,
            "a part's key",
        ),
        ("a:\n  ask: Q\n  kind: choice\n  options:\n    x: X\n    y: Y", 9, "no option is marked"),
        ("a:\n  ask: Q\n  kind: text\n  rubric:\n    x:\n      text: X\n      points: 2", 9, "adds up to 2"),
        ("a: " + "[" * 100 + "]" * 100, 6, "nested more than 40"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_a_trap_is_refused_with_file_line_and_cure(parts, line, words):
    with pytest.raises(InputError) as refusal:
        problem(parts)
    assert str(refusal.value).startswith(f"p.yaml:{line}: ")
    assert words in str(refusal.value)
    assert refusal.value.cure


@pytest.mark.parametrize(
    ("text", "words"),
    [("", "empty"), ("- a", "key: value"), ("format: 2", "Upgrade"), ("a: \x07", "control")],
)
def test_a_file_that_is_no_problem(text, words):
    with pytest.raises(InputError, match=words):
        read_problem("p", text, "p.yaml")


def test_yaml_makes_no_guesses():
    drawn = variant("""
        a:
          ask: no  # a comment
          kind: points
          answer: [(0,1), (1,0.10)]
        b:
          ask: 1.50
          kind: choice
          shuffle: no
          options:
            yes: {text: 010, correct: true}
            no: {text: null}
    """)
    first, second = drawn.shown(1).parts
    assert (first.ask, second.ask) == ("no", "1.50")
    assert [option.text for option in second.options] == ["010", "null"]
    assert [[float(x) for x in point] for point in sorted(drawn.reference("a"))] == [[0, 1], [1, 0.1]]


FIGURES = """
draw:
  n: integer(6, 6)
figures:
  plain:
    alt: Up to << n >>.
    x: [0, n]
    layers:
      - points: [1, n/4]
        labels: [1, -1]
  solved:
    alt: With the key.
    extends: plain
    layers:
      - interval: [k, inf]
        each: k in [a]
"""


def test_a_solution_can_draw_the_key():
    drawn = Variant(problem(PART + "  ask: Q\n  solution: << solved >>", FIGURES), {"n": 6})
    assert json.loads(drawn.worked("a").solution.splitlines()[1]) == {
        "alt": "With the key.",
        "x": [0, 6],
        "layers": [
            {"type": "points", "at": [1, 1.5], "labels": [1, -1]},
            {"type": "interval", "at": [6, None]},
        ],
    }


def test_a_question_cannot_draw_the_key():
    with pytest.raises(InputError, match="the figure `solved` uses `a`"):
        problem(PART + "  ask: << solved >>", FIGURES)
