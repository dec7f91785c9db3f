"""Matrices, and lists of formulas."""

import random
from fractions import Fraction

import pytest

from ltgrade import answers, judge
from ltgrade.answers import BadReference, Spec, Unreadable
from ltgrade.answers.answer_file import read_answer_file
from ltgrade.answers.boxes import edited, joined, split
from ltgrade.answers.parts import checked_spec
from tests.answers.examples import X

KEY = "[[1, -2], [3, 4.5]]"
XY = {"x": [-3, 3], "y": [-3, 3]}
TYPED = [
    KEY,
    "[[1,-2],[3,4.5]]",
    "1 -2; 3 4.5",
    "[1 -2; 3 4,5]",
    "1, -2; 3, 4,5;",
    "1\t−2\n3\t9/2",
    "1; -2\n3; 4,5",
    "1, -2,\n3, 4.5",
    "(1, -2), (3, 4.5)",
    "[1 -2]\n[3 4.5]",
    "{{1, -2}, {3, 4.5}}",
    "[[ 1.  -2. ]\n [ 3.   4.5]]",
    "np.array([[1, -2], [3, 4.5]])",
    "K = [[1, 3], [-2, 4.5]]^T",
    "1 1 - 3; 1 + 2 4.5",
    r"\begin{pmatrix} 1 & -2 \\ 3 & \frac{9}{2} \end{pmatrix}",
    "$K = \\begin{bmatrix}\n1 & -2 \\\\[2pt]\n3 & 4{,}5 \\\\\n\\end{bmatrix}$",
    r"\left[\begin{array}{rr} 1 & -2 \\ 3 & 4.5 \end{array}\right]",
]


@pytest.mark.parametrize("typed", TYPED)
def test_each_way_of_typing_a_matrix_is_read(typed):
    assert judge(typed, KEY, "matrix").reading == KEY
    assert judge(KEY, typed.replace("4,5", "4.5"), "matrix").status == "correct"
    assert judge(typed, "[[1, 3], [-2, 4.5]]", "matrix").status == "incorrect"


@pytest.mark.parametrize("name", ["answers.txt", "answers.yaml"])
@pytest.mark.parametrize("typed", TYPED)
def test_it_comes_through_an_answer_file(typed, name):
    line = "|\n  " + typed.replace("\n", "\n  ") if "\n" in typed else typed
    file = read_answer_file(f"1a: {line}\n1b: 2\n".encode(), name)
    assert judge(file.answers["1a"], KEY, "matrix").status == "correct"


def test_rows_may_stand_under_the_label_without_a_bar():
    file = read_answer_file(b"# 1a  K?  (a matrix; rows: 2; columns: 2)\n1a:\n1 -2\n3 4.5\n1b: 2\n", "a.txt")
    assert answers.read(file.answers["1a"], file.specs["1a"]).text == KEY


@pytest.mark.parametrize(
    ("typed", "key", "message"),
    [
        ("1, -2, 3, 4.5", KEY, "Give 2 rows of 2 entries; this has 1 row"),
        ("1 - 2; 3 4.5", KEY, "`1 - 2` has 1"),
        ("1 -2 3; 3 4.5", KEY, "has 3"),
        ("1 2; 3 4; 5 6", "1 3 5; 2 4 6", "Give 2 rows of 3 entries"),
        ("1, ; 3, 4", KEY, "Row 1: An entry is missing"),
        ("1, x; 3, 4", KEY, "Row 1: `x` is not known"),
        ("1, ?; ?, 4", KEY, "Still to fill in: row 1, column 2; row 2, column 1."),
        ("1/2 [[2, -4], [6, 9]]", KEY, "no factor"),
        (r"\begin{vmatrix} 1 & -2 \\ 3 & 4.5 \end{vmatrix}", KEY, "determinant"),
        ("[[1; 3], [-2; 4.5]]", KEY, "rows or columns"),
        (r"\begin{pmatrix}1\\3\end{pmatrix}\begin{pmatrix}2\\4\end{pmatrix}", KEY, "one matrix"),
        ("1½; 3½", KEY, "has 1"),
        (r"2\sqrt{2}; 3\sqrt{2}", KEY, "has 1"),
        ("2 (1,3)", "[[2, 6]]", "looks like several"),
        ("[[1,2],[3,4]]", "[[1], [3]]", "looks like several"),
        ("1 -2; 3 -4", "[[1], [3]]", "looks like several"),
        ("1,000, 2", "[[1, 0, 2]]", "which commas"),
        ("1,234 2", "[[1, 2]]", "."),
        ("1 - 2 3", "[[1, -2, 3]]", "Give 3 entries"),
        ("1 -2 3", "[[-1, 3]]", "Give 2 entries"),
    ],
)
def test_what_does_not_fit_the_shape_in_one_way_is_a_format_error(typed, key, message):
    verdict = judge(typed, key, "matrix")
    assert verdict.status == "invalid"
    assert message in verdict.message


@pytest.mark.parametrize("key", ["[[1, -2, 3]]", "[[1], [-2], [3]]"])
@pytest.mark.parametrize("typed", ["1 -2 3", "1; -2; 3", "(1, -2, 3)^T", "[[1], [-2], [3]]", "1\n-2\n3"])
def test_a_vector_may_be_written_either_way_round(typed, key):
    assert judge(typed, key, "matrix").reading == key


def test_any_layout_is_read_as_its_entries_under_its_own_shape_and_refused_under_another():
    chance = random.Random(1)
    for _ in range(400):
        height, width, other = chance.randint(2, 4), chance.randint(2, 4), chance.randint(2, 4)
        rows = [chance.choices(["0", "7", "-3", "12", "0.5", "-1/4"], k=width) for _ in range(height)]
        between, frame = chance.choice([",", ", ", " ", " & "]), chance.choice(["{}", "[{}]", "({})"])
        ends = ["; ", "\n", ";\n"] + [", ", " "] * (frame != "{}")
        text = chance.choice(ends).join(frame.format(between.join(row)) for row in rows)
        text = chance.choice(["{}", "[{}]"]).format(text)
        value = answers.read(text, Spec("matrix", rows=height, columns=width)).value
        assert value == tuple(tuple(map(Fraction, row)) for row in rows), text
        if other != width:
            with pytest.raises(Unreadable):
                answers.read(text, Spec("matrix", rows=height, columns=other))


def test_each_box_is_read_as_its_own_entry_or_the_answer_is_refused():
    chance, values = (
        random.Random(1),
        {"2": 2, "1,5": Fraction(3, 2), "- 3": -3, "max(1, 2)": 2, "(1 + 2)": 3},
    )
    for _ in range(600):
        rows, columns = chance.randint(1, 3), chance.randint(1, 3)
        boxes = chance.choices([*values, *values, *values, "", "1 2", "1; 2", "1 & 2"], k=rows * columns)
        text, spec = joined(boxes, columns), Spec("matrix", rows=rows, columns=columns)
        if set(boxes) <= set(values):
            assert answers.read(text, spec).value.entries == tuple(values[box] for box in boxes), text
            assert split(text, len(boxes), columns) == boxes
            assert edited("", boxes, columns) == text
        else:
            with pytest.raises(Unreadable):
                pytest.fail(f"{boxes} was read as {answers.read(text, spec).text}")


def test_tolerances_and_partial_credit_go_entry_by_entry():
    key = "[[1/3, 2], [3, 4]]"
    assert judge("0.33 2; 3 4", key, "matrix", digits=2).status == "correct"
    assert judge("0.33 2; 3 4", key, "matrix").status == "incorrect"
    assert judge("10001 2; 3 4", "10000 2; 3 4", "matrix").status == "incorrect"
    spec = Spec("matrix", rows=2, columns=2, partial=True)
    reference = answers.as_reference([[1, 2], [3, 4]], spec)
    credits = [
        answers.compare(answers.read(t, spec), reference, spec).credit for t in ("1 2; 3 0", "1 1; 1 1")
    ]
    assert credits == [Fraction(3, 4), 0]


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("2xy, x^2 - 1", "correct"),
        (r"\nabla f(x, y) = \begin{pmatrix} 2yx \\ (x-1)(x+1) \end{pmatrix}", "correct"),
        ("[x y + x y; x² − 1]", "correct"),
        ("dy = x^2 - 1, dx = 2xy", "correct"),
        ("x^2 - 1, 2xy", "incorrect"),
        ("2xy, x^2", "incorrect"),
        ("2xy", "invalid"),
        ("2,0xy, x^2 - 1", "invalid"),
        ("2xy, (x^3 - x)/x", "invalid"),
        ("2xy, z", "invalid"),
    ],
)
def test_a_list_of_formulas_is_judged_item_by_item(typed, status):
    assert judge(typed, "2*x*y, x^2 - 1", "list", XY, names=["dx", "dy"]).status == status


def test_a_key_without_variables_keeps_its_tolerance():
    assert judge("2.718, 2", "exp(1), 2", "list", XY).status == "correct"
    assert judge("2.718 2; 3 4", "exp(1) 2; 3 4", "matrix", XY).status == "correct"


def test_a_matrix_may_hold_formulas():
    key = "[[2*y, 2*x], [2*x, 0]]"
    typed = ("y + y 2x; 2x 0", "2 y, 2 x; 2 x, 0", "2x 2y; 2x 0", "2 y 2 x; 2x 0")
    assert [judge(text, key, "matrix", XY).status for text in typed] == ["correct"] * 2 + [
        "incorrect",
        "invalid",
    ]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (Spec("matrix", rows=2), "needs `columns` or `column_names`"),
        (Spec("matrix", rows=11, columns=2), "from 1 to 10"),
        (Spec("matrix", rows=3, columns=2, row_names=("a", "b")), "3 different names"),
        (Spec("matrix", rows=2, columns=2, of="name"), "number, integer or expression"),
        (Spec("matrix", rows=2, columns=2, of="integer", digits=2), "only numbers"),
        (Spec("matrix", rows=7, columns=7, of="expression"), "up to 36 formulas"),
        (Spec("list", variables=(X,)), "`of: expression`"),
        (Spec("list", of="expression"), "needs `size` or `names`"),
        (Spec("set", of="expression"), "not in a set"),
    ],
)
def test_settings_that_do_not_fit_are_refused(spec, message):
    with pytest.raises(BadReference, match=message):
        checked_spec(spec)
