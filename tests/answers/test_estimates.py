import random
from decimal import Context, Decimal
from fractions import Fraction

import pytest

from ltgrade import answers
from ltgrade.answers import Spec
from ltgrade.answers.numeric import estimates, tolerance
from ltgrade.answers.numeric.tolerance import RTOL
from ltgrade.theory.numbers.real import ln

SPECS = [
    *(Spec("number", rtol=Fraction(rtol)) for rtol in ("0", "1e-14", "0.001", "0.05", "0.5")),
    *(Spec("number", digits=digits) for digits in (1, 2, 4, 20)),
    *(Spec("number", decimals=decimals) for decimals in (0, 3)),
    Spec("integer"),
]


def cases(spec, chance):
    """Keys of every size, with their roundings and with answers at every distance from them."""
    for _ in range(60):
        digits = chance.choice([0, 1, 15, 95, 9996, 10004, chance.randint(1, 10**7)])
        scale = chance.choice([-330, -270, 270, 330, *range(-7, 3)])
        near = Decimal(digits * chance.choice([1, -1])).scaleb(
            abs(scale) if spec.kind == "integer" else scale
        )
        key = Fraction(near)
        if spec.kind == "number" and spec[RTOL] != 0 and abs(scale) < 10 and chance.random() < 0.3:
            key, near = key * ln(3), near * Decimal(3).ln()
        reference = answers.as_reference(key, spec)
        for _ in range(12):
            step = Decimal(chance.randint(-30, 30)).scaleb(-chance.choice([1, 2, 2, 3, 4, 5, 15, 21]))
            typed = chance.choice([near, near * (1 + step), near + step])
            rounded = Context(chance.choice([1, 2, 3, 5, 13, 25])).plus(typed)
            form = chance.choice(["{}", "{}", "{}", "{} + ln(6) - ln(2) - ln(3)", "{} * ln(8)/ln(2)/3"])
            yield form.format(rounded) if abs(scale) < 10 else str(rounded), reference


@pytest.mark.parametrize("spec", SPECS)
def test_skipping_exact_work_never_changes_a_verdict(spec, monkeypatch):
    pairs = [(answers.read(text, spec), key) for text, key in cases(spec, random.Random(SPECS.index(spec)))]
    skipped = []

    def recorded(*arguments):
        skipped.append(estimates.clearly_apart(*arguments))
        return skipped[-1]

    monkeypatch.setattr(tolerance, "clearly_apart", recorded)
    quick = [answers.compare(reading, key, spec) for reading, key in pairs]
    monkeypatch.setattr(tolerance, "clearly_apart", lambda *_: False)
    assert quick == [answers.compare(reading, key, spec) for reading, key in pairs]
    assert any(skipped)
    assert {"correct", "incorrect"} <= {verdict.status for verdict in quick}
