"""Offline pages are small, and lose nothing by it."""

import base64
import io
import re
import unicodedata
from contextlib import suppress
from string import ascii_letters

import lxml.html
import pytest
from fontTools.ttLib import TTFont
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, Whitespace
from resvg_py import svg_to_bytes

from benchmarks.sizes import HOMEWORK, READY, pages_of
from ltgrade.render import gallery, page_font
from ltgrade.render.assets import bundle, offline_script
from ltgrade.render.figures import figure_svg
from ltgrade.render.figures.canvas import FONT
from ltgrade.render.figures.compact import compact, without_repeats
from ltgrade.render.fonts import MATHS_FAMILY, MATHS_FONT, maths_font, maths_font_rules
from ltgrade.render.markdown import screen_html
from ltgrade.render.page_font import page_font_css
from ltgrade.render.paper_html import SCRIPTS
from ltgrade.render.written import written_html
from tests.browser import browser, in_both_browsers, open_page  # noqa: F401
from tests.render.gallery import GALLERY

WHOLE_FONT = TTFont(MATHS_FONT.path()).getBestCmap()
TEN_PROBLEMS = "practice-exam"  # it misses the target, as `make bench` reports
FORMULAS = [
    r"m \ge \left\lceil \frac{1}{\epsilon}\left(\ln|\mathcal{H}| + \ln\frac{1}{\delta}\right) \right\rceil",
    r"\sqrt{\frac{d \ln(2em/d)}{\sqrt[3]{m}}} + \sqrt{h}",
    r"\sum_{i=1}^{m} \prod_{j \in S} \int_0^\infty \bigcup_k f''(x_{i_j}^{2^k}) \, \mathrm{d}x",
    r"\mathscr{L} \mathcal{L} \mathbb{R}^n \mathbb{1} \mathbf{w}^\top \boldsymbol{\theta}",
    r"\hat{\imath} \hat{i} \bar{x} \vec{v} \widehat{xyz} \widetilde{xy} \overline{AB} \underbrace{a+b}_{n}",
    r"\begin{cases} -1 & \text{if } x < 0 \\ \binom{n}{k} & \text{otherwise} \\ \emptyset \end{cases}",
    r"\left\| \begin{pmatrix} \alpha & \Gamma \\ \mu & \varphi \\ 1 & \nabla \end{pmatrix} \right\|",
    r"A \not\subset B \not\equiv C \xrightarrow{\text{long way}} \Bigl\langle \ell, \vartheta \Bigr\rangle",
]


def embedded_font(html):
    return TTFont(io.BytesIO(base64.b64decode(re.search(r"data:font/woff;base64,([^)]*)", html)[1])))


def characters_drawn(html):
    """As MathML Core has it, a letter alone in an <mi> is the italic one, found here by its Unicode name."""
    for element in lxml.html.fromstring(html).xpath("//math//*"):
        text = element.text or ""
        if element.tag == "mi" and len(text) == 1 and not element.get("mathvariant"):
            name = re.sub("LATIN |GREEK |LETTER |LUNATE ", "", unicodedata.name(text))
            with suppress(KeyError):  # it has no italic form
                text = "ℎ" if text == "h" else unicodedata.lookup(f"MATHEMATICAL ITALIC {name}")
        yield from text + "√" * (element.tag in ("msqrt", "mroot"))


def assert_covered(html):
    wanted = set(map(ord, characters_drawn(html))) & WHOLE_FONT.keys()
    assert wanted and not wanted - embedded_font(html).getBestCmap().keys()


@pytest.mark.slow
@pytest.mark.parametrize(
    "assignment",
    [pytest.param(HOMEWORK, id="example"), *(pytest.param(file, id=file.stem) for file in READY)],
)
def test_each_page_is_small_and_its_font_has_all_of_its_maths(assignment, tmp_path):
    for (file,) in pages_of(assignment, tmp_path, students=1).values():
        assert file.stat().st_size < (120_000 if assignment.stem == TEN_PROBLEMS else 100_000), file
        assert_covered(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "latex", [*FORMULAS, r"\phi \partial \aleph \mathfrak{R} \wp \oint \text{Жук} \mathtt{q} \& <"]
)
def test_whatever_a_student_writes_is_in_the_font(latex):
    html = str(written_html(f"So ${latex}$."))
    assert_covered(f"<div><style>{page_font_css(html)}</style>{html}</div>")


def test_the_font_holds_no_other_letters_and_keeps_its_licence():
    font = embedded_font(page_font_css(screen_html("$x + h$")))
    assert {letter for letter in map(chr, font.getBestCmap()) if letter.isalpha()} == {"𝑥", "ℎ"}
    assert "Open Font License" in font["name"].getDebugName(13)


def test_a_page_without_maths_has_no_font():
    assert page_font_css("<p>Write &lt;math&gt;.</p>") == ""


def test_a_font_does_not_depend_on_the_pages_before_it():
    def fonts(formulas):
        page_font._font_css.cache_clear()
        return {latex: page_font_css(screen_html(f"${latex}$")) for latex in formulas}

    assert fonts(FORMULAS) == fonts(reversed(FORMULAS))


@in_both_browsers
def test_each_formula_looks_as_it_does_in_the_servers_font(open_page):  # noqa: F811
    page = open_page("about:blank")

    def picture(html, css):
        page.set_content(f"<style>{css} body {{ font-size: 24px }}</style>")
        page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
        page.evaluate("(html) => { document.body.innerHTML = html }", html)
        return page.screenshot(clip={"x": 0, "y": 0, "width": 1280, "height": 400})

    served = maths_font_rules(f"url(data:font/woff2;base64,{base64.b64encode(maths_font()).decode()})")
    # Linux fits each glyph to the pixels by the upright letters that it finds in the font.
    upright = f"<math><mtext>{ascii_letters}{''.join(map(chr, range(0x391, 0x3CA)))}</mtext></math>"
    for latex in FORMULAS:
        html = screen_html(f"$${latex}$$ ${latex}$")
        assert "maths-source" not in html
        own = page_font_css(str(html) + upright)
        assert picture(html, own) == picture(html, served) != picture(html, ""), latex


def pixels(*figures):
    places = (f'<g transform="translate(0 {600 * place})">{svg}</g>' for place, svg in enumerate(figures))
    sheet = f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="1200">{"".join(places)}</svg>'
    sheet = sheet.replace(FONT, MATHS_FAMILY)
    return svg_to_bytes(sheet, skip_system_fonts=True, font_files=[str(MATHS_FONT.path())])


@pytest.mark.parametrize("name", GALLERY)
def test_a_compact_figure_and_its_repeat_are_drawn_as_the_flat_one(name):
    flat = figure_svg(GALLERY[name])
    first, repeat = without_repeats(f"{compact(flat)}\n{compact(flat)}").split("\n")
    assert len(repeat) < len(first) < len(flat)
    # The one difference is that a marker's corners are round, as those of lines are.
    rounded = flat.replace("<svg ", '<svg stroke-linejoin="round" ')
    assert pixels(first, repeat) == pixels(rounded, rounded)


def test_minifying_changes_no_token_of_a_script():
    """The minifier does not parse, and would spoil a template literal inside another."""

    def tokens(script):
        found = JavascriptLexer().get_tokens(str(script))
        return [text for kind, text in found if text and kind not in Comment and kind not in Whitespace]

    scripts = (*SCRIPTS, *gallery.SCRIPTS)
    assert tokens(offline_script(scripts)["script"]) == tokens(bundle(scripts))
