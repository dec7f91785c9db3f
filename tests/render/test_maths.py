import pytest

from ltgrade.render import maths
from ltgrade.render.line_breaks import inline_pieces


@pytest.mark.parametrize(
    ("latex", "pieces"),
    [
        (r"a + b + c = d + e + f \le g + h + i", ["a + b + c ={}", r" d + e + f \le{}", " g + h + i"]),
        (r"\{(10, 20), (30, 40), (50, 60)\}", [r"\{(10, 20),{}", " (30, 40),{}", r" (50, 60)\}"]),
        (r"x = 1", None),
        (r"\frac{a + b + c = d}{e + f + g = h + i + j}", None),
        (r"\left\{ a + b + c = d + e + f + g \right\}", None),
        (r"\displaystyle a + b + c = \sum_i d_i + e", None),
        (r"a + b + c =_d e + f + g + h", None),
    ],
)
def test_where_an_inline_formula_may_break(latex, pieces):
    assert list(inline_pieces(latex, 0)) == (pieces or [latex])


def test_speech_has_words_for_ceilings():
    assert maths.draw(r"\lceil x \rceil").speech == "ceiling of x, end ceiling"


def test_restyled_letters_are_spoken_as_written():
    assert maths.draw(r"\epsilon + \phi").speech == "epsilon plus phi"
