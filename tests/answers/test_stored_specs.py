"""Releases and answer files hold these texts, and paper codes hash them."""

import json
import re
from dataclasses import replace
from fractions import Fraction

import pytest

from ltgrade.answers import Spec, checked_spec, spec_from_json, spec_to_json
from ltgrade.answers.answer_file.hints import find_hint, hint
from tests.answers.examples import M, X

STORED = [
    (
        Spec("integer", unit="validation examples"),
        '{"kind": "integer", "unit": "validation examples"}',
        "(an integer; unit: validation examples)",
    ),
    (
        Spec("number", allow_none=True, forbid=("+", "log"), bound="upper", rtol=Fraction(1, 200)),
        '{"kind": "number", "rtol": "1/200", "bound": "upper", "forbid": ["+", "log"], "allow_none": true}',
        "(a number; within 0.5%; upper bound; not allowed: +, log; or none)",
    ),
    (
        Spec("expression", up_to="factor", forbid=("^",), variables=(M, X), bound="lower"),
        '{"kind": "expression", "bound": "lower", "variables": [["m", "1", "500", true], '
        '["x", "-3", "10/3", false]], "forbid": ["^"], "up_to": "factor"}',
        "(a formula; whole m from 1 to 500; x from -3 to 10/3; lower bound; up to a factor; not allowed: ^)",
    ),
    (
        Spec("list", partial=True, names=("w", "(0, 1)"), size=2, decimals=0, of="number", allow_none=False),
        '{"kind": "list", "decimals": 0, "size": 2, "names": ["w", "(0, 1)"], "partial": true}',
        '(a list; exactly 2; names: w, "(0, 1)"; 0 decimal places; partial credit)',
    ),
    (
        Spec("set", dimension=3, size=0, of="labelling"),
        '{"kind": "set", "of": "labelling", "size": 0, "dimension": 3}',
        "(a set in any order; exactly 0; of labellings; dimension 3)",
    ),
    (
        Spec("choices", partial=True, options=5),
        '{"kind": "choices", "options": 5, "partial": true}',
        "(all letters that apply; A to E; partial credit)",
    ),
]


@pytest.mark.parametrize(("spec", "as_json", "as_hint"), STORED)
def test_a_spec_is_written_as_released_and_read_back(spec, as_json, as_hint):
    assert (json.dumps(spec_to_json(spec)), hint(spec)) == (as_json, as_hint)
    assert spec_from_json(json.loads(as_json)) == find_hint(as_hint)[0] == checked_spec(spec)


@pytest.mark.parametrize(
    ("earlier", "spec"),
    [
        ("(a list in order; exactly 2; names: w, (0%2C 1); 0 decimal places; partial credit)", STORED[3][0]),
        ('(a list in order; names: "a", 10%25, A to K)', Spec("list", names=('"a"', "10%", "A to K"))),
        ("(a + or - for each point; names: A, B, C, D, E)", Spec("labelling", names=tuple("ABCDE"))),
    ],
)
def test_the_hints_of_earlier_versions_are_still_read(earlier, spec):
    assert find_hint(earlier)[0] == checked_spec(spec)


@pytest.mark.parametrize(
    ("spec", "written"),
    [
        (Spec("list", names=("top 10%", "high, wet", "x")), '(a list; names: top 10%, "high, wet", x)'),
        (Spec("list", names=("a;b", '"c, d"', "%2C")), '(a list; names: a%3Bb, "%22c, d%22", %252C)'),
        (Spec("labelling", names=tuple("ABCDEFG")), "(a + or - for each point; names A to G)"),
        (Spec("labelling", names=tuple("ABCEFG")), "(a + or - for each point; names: A, B, C, E, F, G)"),
        (
            Spec("expression", variables=(X, replace(X, name="y"), M)),
            "(a formula; x, y from -3 to 10/3; whole m from 1 to 500)",
        ),
    ],
)
def test_names_are_written_as_a_student_would_and_read_back(spec, written):
    assert hint(spec) == written
    curled = re.sub('"(.*?)"', r"“\1”", written)  # as a word processor leaves it
    assert find_hint(written)[0] == find_hint(curled)[0] == checked_spec(spec)


@pytest.mark.parametrize("unit", ["%", "per cent", "a; b", "m (s)", "10 m", "x" * 41, 3])
def test_a_unit_that_would_break_a_hint_or_change_a_value_is_refused(unit):
    with pytest.raises(ValueError, match="`unit`"):
        checked_spec(Spec("number", unit=unit))
