"""A page is filled, and a part stays with its figure or is told where it belongs."""

from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageOps

from ltgrade.bank.shown import ShownProblem
from ltgrade.release.assignment import PageStyle
from ltgrade.render.pdf import document_pdf, documents, engine, paper_pdf, print_html
from tests.render.pdf.samples import (
    fence,
    page_texts,
    part,
    pictures,
    plain_pdf,
    reader,
    sharp_differences,
    sheet_of,
    tags,
)

PLANE = fence({"alt": "Axes.", "x": [0, 9], "y": [0, 9], "layers": []})
TALL_TABLE = "| a | b |\n|---|---|\n" + "| 1 | 2 |\n" * 9
ASK = "How many of the points does the best of these separators label as the table or the figure does?"


def problem(number, text, count=3, kind="integer"):
    parts = tuple(part(f"{number}{letter}", ASK, kind) for letter in "abcdefghijkl"[:count])
    return ShownProblem(number, "Title", text, parts)


def filler(lines):
    return problem(1, "A line.\n\n" * lines, 1)


def page_of(words, pdf):
    (number,) = (n for n, text in enumerate(page_texts(pdf)) if words in text)
    return number


def place_of(words, pdf):
    """The left, bottom, right and top of their first letter on the first page, in points."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        return text.get_charbox(text.search(words).get_next()[0])


def figure_in(pdf):
    (tag,) = (tag for tag in tags(pdf) if tag.get("/Alt") == "Axes.")
    pages = [page.indirect_reference.idnum for page in reader(pdf).pages]
    return pages.index(tag.raw_get("/Pg").idnum), tag["/A"]["/BBox"]


def blank_shares(pdf):
    """Of each page's text area, below its last ink."""
    areas = (ImageOps.invert(page.crop((0, 62, 612, 735))) for page in pictures(pdf, scale=1))
    return [1 - area.getbbox()[3] / area.height for area in areas]


@pytest.mark.parametrize("lines", [3, 7, 11, 15, 19])
def test_parts_stay_with_their_figure_and_no_page_is_left_half_empty(lines):
    pdf = paper_pdf(sheet_of(filler(lines), problem(2, f"Look.\n\n{PLANE}"), problem(3, TALL_TABLE)))
    assert {page_of(f"2{letter} (", pdf) for letter in "abc"} == {figure_in(pdf)[0]}
    assert page_of("3c (", pdf) == page_of("a b 1 2", pdf)
    assert all(share < 0.42 for share in blank_shares(pdf)[:-1])


def test_a_figure_stands_at_the_right_of_its_parts_by_either_route():
    document = documents.paper(
        sheet_of(problem(1, f"Look.\n\n{TALL_TABLE[:40]}\n{PLANE}\n\nThen $x$.")), "file"
    )
    pdf = engine.make_pdf(document)
    left, bottom, right, top = figure_in(pdf)[1]
    assert place_of("[an", pdf)[2] < left < right < 542
    assert bottom < place_of("1a", pdf)[1] < place_of("Then", pdf)[1] < top
    assert sharp_differences(*(pictures(one)[0] for one in (pdf, plain_pdf(document)))) == 0


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        (f"{PLANE}\n\n$$\\frac{{{'abcdefgh' * 7}}}{{2}}$$", {}),
        ("- An item.\n\n" + "".join(f"  {row}\n" for row in TALL_TABLE.splitlines()), {}),
        (f"These are the points:\n\n{PLANE}\n\nMore text.", {}),
        (PLANE, {"large_print": True}),
        (PLANE, {"style": PageStyle(css="html { font-size: 15pt }")}),
    ],
)
def test_what_may_not_fit_a_column_keeps_the_whole_width(text, settings):
    assert 'class="aside"' not in documents.paper(sheet_of(problem(1, text), **settings), "file").html


def test_a_page_that_begins_within_a_problem_says_which():
    long = problem(2, "Text.", 12, "text")
    pages = page_texts(paper_pdf(sheet_of(filler(15), long), "pen"))
    assert "Problem 2." in pages[1]
    assert ["continued" in page for page in pages] == [False, False, *[True] * (len(pages) - 2)]
    assert "Problem 2, continued" in pages[2]


@pytest.mark.parametrize("lines", range(5, 11))
def test_the_last_part_is_not_alone_on_its_page(lines):
    pdf = paper_pdf(sheet_of(filler(lines), problem(2, "Text.", 8)))
    assert page_of("2g (", pdf) == page_of("2h (", pdf)


def test_under_an_id_grid_the_first_problem_moves_on_with_its_table():
    sheet = sheet_of(problem(1, f"Look.\n\n{TALL_TABLE}", 3), name="", is_copy=True)
    pdf = engine.make_pdf(documents.pen_paper(replace(sheet, style=PageStyle(answer_on="paper"))))
    assert page_of("Look.", pdf) == page_of("1a", pdf) == page_of("1c", pdf) == 1


def test_what_is_left_of_a_scanned_page_is_recorded_as_room_for_working():
    sheet = sheet_of(problem(1, "Text.", 1), problem(2, f"Look.\n\n{PLANE}", 3))
    document = documents.pen_paper(replace(sheet, style=PageStyle(answer_on="paper")))
    page = pictures(engine.make_pdf(document), scale=1)[0]
    *asked, room = document.pen.layout.boxes_on(1)
    assert (room.part, room.role, document.pen.is_whole) == ("1a", "working", True)
    assert max(box.y + box.height for box in asked) + 20 < room.y
    assert 0 < document.pen.layout.squares[2].y - room.y - room.height < 20
    inside = (room.x + 2, room.y + 2, room.x + room.width - 2, room.y + room.height - 2)
    assert page.crop(inside).getextrema() == (255, 255)


@pytest.mark.parametrize(
    ("markdown", "one", "other"),
    [
        ("1. Here $\\displaystyle\\sum_{i=1}^n \\frac{a}{b}$", "1.", "Here"),
        ("3. Text\n\n4. Here $\\displaystyle\\sum_{i=1}^n \\frac{a}{b}$", "4.", "Here"),
    ],
)
def test_the_number_of_an_item_stands_on_its_baseline(markdown, one, other):
    pdf = document_pdf(print_html(markdown), "Title", PageStyle())
    assert place_of(one, pdf)[1] == pytest.approx(place_of(other, pdf)[1], abs=0.4)


def test_a_formula_stays_on_its_line_in_a_table_beside_a_figure():
    pdf = document_pdf(print_html(f"| a |\n|---|\n| $7$ Here |\n\n{PLANE}"), "Title", PageStyle())
    assert abs(place_of("Here", pdf)[1] - place_of("7", pdf)[1]) < 1
