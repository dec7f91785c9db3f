"""`judge` with the settings that parts use. ln 2 = 0.693147..., pi = 3.14159... and 2/3 = 0.666..."""

import pytest

from ltgrade import judge


@pytest.mark.parametrize(
    ("response", "reference", "kind", "settings", "status"),
    [
        ("0.69", "ln(2)", "number", {}, "incorrect"),
        ("0.69", "ln(2)", "number", {"digits": 2}, "correct"),
        ("0.70", "ln(2)", "number", {"digits": 2}, "incorrect"),
        ("0.6932", "ln(2)", "number", {}, "correct"),
        ("0.6932", "ln(2)", "number", {"digits": 4}, "incorrect"),
        ("314.2", "100*pi", "number", {"decimals": 1}, "correct"),
        ("314.1", "100*pi", "number", {"decimals": 1}, "incorrect"),
        ("3", "pi", "number", {"decimals": 0}, "correct"),
        ("0.67, 3.1", "2/3, pi", "list", {"digits": 2}, "correct"),
        ("0.66, 3.1", "2/3, pi", "list", {"digits": 2}, "incorrect"),
        ("1200, 5700", "1234, 5678", "list", {}, "incorrect"),
        ("1200, 5700", "1234, 5678", "list", {"digits": 2}, "correct"),
        ("3.14, 0.67", "2/3, pi", "set", {"decimals": 2}, "correct"),
        ("b = 2, w = 1", "1, 2", "list", {"names": ["w", "b"]}, "correct"),
        ("b = 1, w = 2", "1, 2", "list", {"names": ["w", "b"]}, "incorrect"),
        ("1, 2", "b = 2, w = 1", "list", {"names": ("w", "b")}, "correct"),
        ("1, 2, 3", "1, 2", "list", {"names": ["w", "b"]}, "invalid"),
        ("B: -, A: +", "+ -", "labelling", {"names": ["A", "B"]}, "correct"),
        ("h3 and h_1", "h1, h3", "set", {"names": ["h1", "h2", "h3"]}, "correct"),
        ("h1, h4", "h1, h3", "set", {"names": ["h1", "h2", "h3"]}, "invalid"),
        ("d", "e", "set", {"names": ["d", "e"]}, "incorrect"),
        ("exp(1)", "e", "set", {"names": ["d", "e"]}, "invalid"),
        ("h1", "{}", "set", {"names": ["h1", "h2"]}, "incorrect"),
        ("2, 1", "1, 2", "list", {"names": []}, "incorrect"),
        ("3", "3", "integer", {"rtol": 0.5, "variables": {"m": [1, 2]}}, "correct"),
    ],
)
def test_verdict(response, reference, kind, settings, status):
    verdict = judge(response, reference, kind, **settings)
    assert verdict.status == status, verdict.message


@pytest.mark.parametrize(
    ("reference", "kind", "settings", "words"),
    [
        ("3", "integer", {"digits": 2}, "the kind `integer` does not take `digits`"),
        ("yes", "boolean", {"decimals": 0}, "the kind `boolean` does not take `decimals`"),
        ("3", "number", {"names": ["a"]}, "the kind `number` does not take `names`"),
        ("3", "number", {"digits": 2, "rtol": 0.1}, "only one of"),
        ("3", "number", {"digits": 2, "decimals": 1}, "only one of"),
        ("3", "number", {"digits": 0}, "`digits` must be a whole number from 1 to 30"),
        ("3", "number", {"digits": True}, "`digits` must be a whole number"),
        ("3", "number", {"decimals": "2"}, "`decimals` must be a whole number"),
        ("h1, h2", "set", {"digits": 2}, "only numbers take a tolerance"),
        ("1, 2", "list", {"names": "wb"}, "`names` must be a list"),
        ("1, 2", "list", {"names": [1, 2]}, "`names` must be a list"),
        ("1, 2", "list", {"names": ["w"]}, "Give 1 item"),
        ("h9", "set", {"names": ["h1", "h2"]}, "not one of the names"),
        ("h1", "set", {"names": ["h1", "h_1"]}, "typed alike"),
    ],
)
def test_a_setting_that_does_not_fit_raises(reference, kind, settings, words):
    with pytest.raises(ValueError, match=words):
        judge(reference, reference, kind, **settings)
