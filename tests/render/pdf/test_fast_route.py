"""The fast route must give the pages that WeasyPrint gives as it comes, and always the same bytes."""

import gc
import hashlib
import os
import subprocess
import sys
from pathlib import Path

import pytest
import weasyprint
from PIL import Image

from ltgrade.release.assignment import PageStyle
from ltgrade.render.markdown import typesetting_faults
from ltgrade.render.pdf import documents, engine, paper_pdf, print_html, solutions_pdf
from ltgrade.render.pdf.fast.course_css import styles_blocks_alone
from tests.render.gallery import GALLERY
from tests.render.pdf.samples import fence, homework, pictures, plain_pdf, saying, sharp_differences, worked

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
FIGURES = list(GALLERY.values())
FORMULAS = [
    r"M \ge \left\lceil \frac{1}{\epsilon}\left(\ln|\mathcal{H}| + \ln\frac{1}{\delta}\right)\right\rceil",
    r"\Pi_{\mathcal H}(m) \le \sum_{i=0}^{d}\binom{m}{i} \le \left(\frac{em}{d}\right)^d \neq -1",
    r"\hat\theta = \operatorname*{arg\,max}_{\theta \in [0,1]} \prod_{i=1}^n \theta^{x_i}(1-\theta)^{1-x_i}",
    r"\mathfrak{R}_S = \mathbb{E}_\sigma\Big[\sup_h \tfrac1m \sum_i \sigma_i \mathbb{1}[h(x_i) \ne y_i]\Big]",
    r"h(x) = \begin{cases} +1 & \text{if } \mathbf{w}^\top \mathbf{x} + b \ge 0 "
    r"\\ -1 & \text{otherwise} \end{cases}",
    r"\begin{aligned} R(h) &\le \hat R(h) + \sqrt{\frac{\ln(2/\delta)}{2m}} \\ &= O(m^{-1/2}) \end{aligned}",
    r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \mathbf{1} \quad "
    r"\underbrace{(\bar y - f)^2}_{\text{bias}}",
    r"\epsilon\,\varepsilon\,\phi\,\varphi\,\vartheta\,\varrho\,\varpi\,\partial \quad "
    r"\lVert w \rVert_2 \quad \boxed{x}",
    r"\cancel{2} \quad \color{red} y",  # these two are drawn from their SVG
]
MARKDOWN = "# A heading\n\n- one\n- two\n  1. three\n\n> quoted\n\n```\ncode\n```\n\n---\n\n[a link](https://example.org/)"


def formula_sheet():
    return documents.titled(
        print_html("\n\n".join(f"$${latex}$$" for latex in FORMULAS)), "", PageStyle(), False
    )


def solutions():
    sheet = homework(1)
    return documents.solutions(sheet, worked(sheet))


def with_css(css):
    return documents.paper(homework(2, style=PageStyle(css=css)), "file")


DOCUMENTS = {
    "paper": lambda: documents.paper(homework(), "file"),
    "solutions": solutions,
    "form in large print": lambda: documents.paper(homework(large_print=True, name="محمد 李明"), "fields"),
    "formulas": formula_sheet,
    "figures": lambda: documents.paper(saying("\n\n".join(map(fence, FIGURES[::2]))), "file"),
    "table beside figure": lambda: documents.paper(
        saying(f"| a |\n|---|\n| 1 |\n\n{fence(FIGURES[0])}"), "file"
    ),
    "markdown": lambda: documents.paper(saying(MARKDOWN), "pen"),
    "simple css": lambda: with_css(
        "h2 { color: navy; border-bottom: 1pt solid } .part p { background: #eee }"
    ),
    "css about neighbours": lambda: with_css(
        ".part:nth-child(odd) .label { color: #ccc } figure { float: right }"
    ),
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_pages_look_as_those_of_plain_weasyprint(name):
    document = DOCUMENTS[name]()
    fast, plain = pictures(engine.make_pdf(document)), pictures(plain_pdf(document))
    assert [sharp_differences(*pair) for pair in zip(fast, plain, strict=True)] == [0] * len(plain)


def test_the_comparison_sees_one_wrong_digit():
    one, other = (pictures(paper_pdf(saying(f"$x^{digit}$")))[0] for digit in (3, 8))
    assert sharp_differences(one, other) > 0


def test_formulas_look_as_they_did():
    """After a change of mathra or of the fonts, look at the new picture and save it in place of the old."""
    assert typesetting_faults(" ".join(f"$${latex}$$" for latex in FORMULAS)) == ()
    (page,) = pictures(engine.make_pdf(formula_sheet()))
    with Image.open(ROOT / "tests/data/formulas.png") as known:
        assert sharp_differences(page.crop((400, 150, 1450, 1400)), known.convert("L")) == 0


@pytest.mark.parametrize(
    ("css", "is_alone"),
    [
        ("", True),
        ("h1, .part > p { color: red; font: 9pt serif } @page { margin: 1in }", True),
        ("@font-face { font-family: x; src: url(data:,) }", True),
        ("p + p { color: red }", False),
        ("p:first-child { color: red }", False),
        ("p { margin-top: -2em }", False),
        ("p { counter-increment: n }", False),
        ("@page :first { margin: 2in }", False),
        ("@media print { p { color: red } }", False),
        ("p { b { color: red } }", False),
    ],
)
def test_which_css_lets_blocks_be_set_alone(css, is_alone):
    assert styles_blocks_alone(css) == is_alone


def digests():
    sheet, form = homework(7), homework(8, style=PageStyle(fillable=True), name="Nguyễn 李明")
    pdfs = paper_pdf(sheet), solutions_pdf(sheet, worked(sheet)), paper_pdf(form)
    return [hashlib.sha256(pdf).hexdigest() for pdf in pdfs]


def test_bytes_do_not_depend_on_what_was_printed_before():
    script = "from tests.render.pdf.test_fast_route import digests; print(*digests())"
    environment = os.environ | {"PYTHONHASHSEED": "5", "TZ": "Asia/Tokyo"}
    fresh = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=True
    )
    for seed in range(3):
        sheet = homework(seed, name="Ζωή Παράδειγμα")
        solutions_pdf(sheet, worked(sheet))
        paper_pdf(homework(seed, style=PageStyle(fillable=True), name="王"))
    assert digests() == digests() == fresh.stdout.decode().split()


def test_no_document_is_kept():
    def boxes_alive():
        gc.collect()
        box = weasyprint.formatting_structure.boxes.Box
        return sum(issubclass(type(thing), box) for thing in gc.get_objects())

    before = boxes_alive()
    for seed in range(20, 23):
        paper_pdf(homework(seed))
    assert boxes_alive() <= before


def test_weasyprint_is_left_as_it_was():
    paper_pdf(homework())
    assert weasyprint.draw.draw_text is weasyprint.draw.text.draw_text
    assert weasyprint.layout.inline.split_first_line is weasyprint.text.line_break.split_first_line
    assert gc.isenabled()
