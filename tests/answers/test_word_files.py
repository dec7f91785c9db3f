import random
from fractions import Fraction

import pytest

from ltgrade import answers
from ltgrade.answers import Spec
from ltgrade.answers.answer_file import read_answer_file
from tests.answers.documents import SAMPLES, raised, run, word, word_of
from tests.answers.test_answer_file import BLANK, FILLED, TYPED

KEY = run("1a: ")
STYLES = (
    '<w:style w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>'
    '<w:style w:styleId="Power"><w:basedOn w:val="Up"/></w:style>'
)
BULLET = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'
PICTURE = "<w:r><w:drawing/></w:r>"


def maths(tag, *inside, **slots):
    def piece(text):
        return text if text.startswith("<") else f"<m:r><m:t>{text}</m:t></m:r>"

    named = "".join(f"<m:{name}>{piece(text)}</m:{name}>" for name, text in slots.items())
    return f"<m:{tag}>{''.join(map(piece, inside))}{named}</m:{tag}>"


def equation(*inside):
    return KEY + maths("oMath", *inside)


HALF = maths("f", num="1", den="2")


def read(blocks):
    return read_answer_file(word(blocks, STYLES))


def test_the_samples():
    found = read_answer_file((SAMPLES / "answers.docx").read_bytes())
    assert (found.student, found.answers) == ("s01", {"1a": "124", "1b": "15.5", "1c": "62*m^2", "1d": "B"})
    saved, text = ((SAMPLES / name).read_bytes() for name in ("saved-by-libreoffice.docx", "printed.txt"))
    assert read_answer_file(saved) == read_answer_file(text)


@pytest.mark.parametrize("text", [FILLED, BLANK], ids=["filled", "blank"])
def test_it_reads_as_its_text_however_word_cuts_the_runs(text):
    draw = random.Random(1)
    for _ in range(20):
        cuts = [(line, draw.randint(0, len(line))) for line in text.splitlines()]
        blocks = [run(line[:cut], "<w:b/>") + "<w:proofErr/>" + run(line[cut:]) for line, cut in cuts]
        assert read(blocks) == read_answer_file(text.encode())


def test_line_breaks_end_lines():
    assert read(["<w:r><w:br/></w:r>".join(map(run, FILLED.splitlines()))]).answers == TYPED


VALUES = {
    "a superscript": ([KEY + run("2") + raised("10")], 1024),
    "a superscript in two runs": ([KEY + run("2") + raised("1") + raised("0 ")], 1024),
    "a superscript by a style": ([KEY + run("2") + run("10", '<w:rStyle w:val="Power"/>')], 1024),
    "a negative exponent": ([KEY + run("10") + raised("–3")], Fraction(1, 1000)),
    "raised characters": (["1a: 2¹⁰"], 1024),
    "a subscript": ([KEY + run("log") + run("2", '<w:vertAlign w:val="subscript"/>') + run("(8)")], 3),
    "tracked changes": (
        [f"{KEY}<w:del><w:r><w:delText>1</w:delText></w:r></w:del><w:ins>{run('2')}</w:ins>{run('5')}"],
        25,
    ),
    "a tracked move": ([f"{KEY}<w:moveFrom>{run('1')}</w:moveFrom><w:moveTo>{run('2')}</w:moveTo>"], 2),
    "a deleted paragraph mark": ([f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{KEY}{run('1')}", "2"], 12),
    "curly quotes": (["1a: “12”"], 12),
    "an en dash": (["1a: 5 – 3"], 2),
    "a non-breaking hyphen": ([f"{KEY}<w:r><w:noBreakHyphen/></w:r>{run('4')}"], -4),
    "an autocorrected half": (["1a: ½"], Fraction(1, 2)),
    "a link": ([f"{KEY}<w:hyperlink>{run('7')}</w:hyperlink>"], 7),
    "a strike that is off": ([KEY + run("7", '<w:strike w:val="0"/>')], 7),
    "a table": ([["Part", "Answer"], ["1a", "7"], ["1b:", "8"]], 7),
    "a table on its side": ([["1a", "1b"], ["7", "8"]], 7),
    "a bulleted line with its label": ([BULLET + run("1a: 7")], 7),
    "a power in an equation": ([equation(maths("sSup", e="2", sup="10"))], 1024),
    "a fraction": ([equation(maths("f", num="1+2", den="4"))], Fraction(3, 4)),
    "a root": ([equation(maths("rad", deg="3", e="8"), "+", maths("rad", deg="", e="9"))], 5),
    "brackets": ([equation(maths("sSup", e=maths("d", e="1+2"), sup="2"))], 9),
}


@pytest.mark.parametrize("name", VALUES)
def test_the_value_is_the_one_on_the_page(name):
    blocks, value = VALUES[name]
    found = read(blocks)
    assert (found.doubts, found.stray_lines) == ({}, ())
    assert answers.read(found.answers["1a"], Spec("number")).value == value


DOUBTFUL = {
    "crossed out": [KEY + run("5", "<w:strike/>") + run("6")],
    "hidden": [KEY + run("5", "<w:vanish/>") + run("6")],
    "raised by position": [KEY + run("2") + run("10", '<w:position w:val="8"/>')],
    "the Symbol font": [KEY + run("p", '<w:rFonts w:ascii="Symbol"/>')],
    "an inserted symbol": [f"{KEY}<w:r><w:sym/></w:r>{run('2')}"],
    "an old equation": [f"{KEY}{run('2')}<w:r><w:object/></w:r>"],
    "an equation field": [f"{KEY}{run('2')}<w:r><w:instrText>EQ \\s(10)</w:instrText></w:r>"],
    "a footnote": [f"{KEY}{run('2')}<w:r><w:footnoteReference/></w:r>"],
    "a picture for an answer": [KEY + PICTURE],
    "a picture below": [KEY, PICTURE],
    "a sum": [equation(maths("nary", sub="1", sup="3", e="2"))],
    "a binomial": [equation(maths("f", '<m:fPr><m:type m:val="noBar"/></m:fPr>', num="4", den="2"))],
    "a repeating decimal": [equation("0.", maths("bar", e="3"))],
    "a power of a power": [equation(maths("sSup", e=maths("sSup", e="2", sup="3"), sup="2"))],
    "two hyphens made one dash": ["1a: 5—3"],
    "a minus made a bullet": [KEY, BULLET + run("5")],
    "a row of three cells": [["1a", "2", "3"]],
    "a table for an answer": [KEY, ["2", "3"]],
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_what_text_cannot_say_sends_that_part_alone_to_review(name):
    found = read([*DOUBTFUL[name], "1b: 8"])
    assert (list(found.doubts), found.answers["1b"]) == (["1a"], "8")
    assert not any("\ufdd0" <= character <= "\ufdef" for character in found.answers["1a"])


def test_a_mixed_number_is_no_product():
    with pytest.raises(answers.Unreadable):
        answers.read(read([equation("1", HALF)]).answers["1a"], Spec("number"))


def test_prose_may_have_dashes():
    found = read_answer_file(word_of(FILLED.replace("is small", "is—I think—small")))
    assert (found.doubts, found.answers["2c"]) == ({}, "The # of points is—I think—small.")


def test_a_damaged_file_is_refused_or_read_and_never_raises():
    draw, whole = random.Random(2), word_of(FILLED)
    for _ in range(200):
        data = bytearray(whole)
        data[draw.randrange(4, len(data))] = draw.randrange(256)
        found = read_answer_file(bytes(data))
        assert found.unreadable or found.answers == TYPED
