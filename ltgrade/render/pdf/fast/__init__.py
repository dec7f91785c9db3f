"""The fast route: the plain route's pages, made with caches that last from one paper to the next.

Only this package reaches into WeasyPrint's internals, and it runs only on `engine.TRIED_VERSIONS`.
"""

import copy
from typing import Any
from xml.etree import ElementTree

from weasyprint import CSS, HTML

from ltgrade.render.pdf import picture_font
from ltgrade.render.pdf.documents import Document
from ltgrade.render.pdf.fast.block_cache import SCRATCH_PAGE_CSS, BlockCache
from ltgrade.render.pdf.fast.course_css import styles_blocks_alone
from ltgrade.render.pdf.fast.images import Images
from ltgrade.render.pdf.fast.patching import patched
from ltgrade.render.pdf.fast.style_cache import StyleCache
from ltgrade.render.pdf.fast.text_cache import TextCache
from ltgrade.render.pdf.finishing import deflate, finish
from ltgrade.render.pdf.pictures import pictures_in
from ltgrade.render.pdf.plain import Renderer
from ltgrade.render.pdf.typefaces import Typeface


class FastRenderer(Renderer):
    def __init__(self, css: str, course_css: str, typefaces: tuple[Typeface, ...]) -> None:
        super().__init__(css, course_css, typefaces)
        self._empty = HTML(string="", url_fetcher=self._fetcher)
        self._scratch_sheets = [*self._sheets, CSS(string=SCRATCH_PAGE_CSS)]
        self._styles, self._text = StyleCache(), TextCache()
        self._blocks = BlockCache(self._lay_out) if styles_blocks_alone(course_css) else None

    def write_pdf(self, document: Document) -> bytes:
        def finisher(laid_out: Any, pdf: Any) -> None:
            finish(laid_out, pdf, document, in_pixels=True)
            drawn = (picture.operators for picture in pictures_in(document.html) if picture.operators)
            if glyphs := {glyph for operators in drawn for glyph in operators.glyphs}:
                picture_font.embed(pdf, glyphs)
            deflate(pdf)

        try:
            root = ElementTree.fromstring(document.html)  # our templates are XML, which is parsed in C
        except ElementTree.ParseError:
            root = HTML(string=document.html).etree_element
        with (
            patched([*self._styles.patches(), *self._text.patches()]),
            patched(self._blocks.patches(root) if self._blocks else ()),
        ):
            return self._write(self._html_of(root), finisher=finisher, cache=Images())

    def _html_of(self, root: ElementTree.Element) -> Any:
        html = copy.copy(self._empty)
        html.etree_element, html.wrapper_element = root, type(html.wrapper_element).from_html_root(root)
        return html

    def _lay_out(self, root: ElementTree.Element) -> Any:
        scratch = self._html_of(root).render(stylesheets=self._scratch_sheets, cache=Images(), **self._shared)
        self._fetcher.report_refusals()
        return scratch.pages
