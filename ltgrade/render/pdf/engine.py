"""HTML to PDF. The only module that imports WeasyPrint, and only when a PDF is asked for."""

import contextlib
import copy
import gc
import io
import logging
import multiprocessing.util
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from html import escape
from types import ModuleType
from typing import Any
from urllib.request import urlopen
from xml.etree import ElementTree

from ltgrade.render.pdf.course_css import styles_blocks_alone
from ltgrade.render.pdf.finishing import finish
from ltgrade.render.pdf.form import Form
from ltgrade.render.pdf.galley import GALLEY_CSS, Galley
from ltgrade.render.pdf.images import BLANK, Images
from ltgrade.render.pdf.internals import mended
from ltgrade.render.pdf.pictures import SCHEMES, svg_at
from ltgrade.render.pdf.shortcuts import Shortcuts
from ltgrade.render.pdf.typefaces import Typeface, font_data, typefaces_for
from ltgrade.support.errors import InputError

INSTALL_PANGO = (
    "Install it, or ask for `--format html`.\n"
    "  Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "  macOS: brew install pango\n"
    "  Windows, in MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango"
)
_ONE_AT_A_TIME = threading.RLock()  # neither Pango nor the shortcuts can be shared between threads


@cache
def weasyprint() -> ModuleType:
    try:
        # It prints a banner when a library is missing.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise InputError("PDFs need the Pango library, which was not found", cure=INSTALL_PANGO) from error
    module: ModuleType = weasyprint
    return module


@dataclass(frozen=True)
class Document:
    html: str
    css: str
    course_css: str = ""
    form: Form | None = None


def make_pdf(document: Document) -> bytes:
    with _working_on(document) as press:
        return press.print(document)


def count_pages(document: Document) -> int:
    with _working_on(document) as press:
        return press.count_pages(document)


def make_plain_pdf(document: Document) -> bytes:
    """The same pages the slow way: SVG pictures, and nothing kept. To check `make_pdf` by."""
    with _ONE_AT_A_TIME, mended(weasyprint()):
        return _Press(*_needs(document)).print_plainly(document)


def unprintable(characters: Iterable[str], css: str) -> set[str]:
    """Those of the characters that neither our fonts nor the system's have."""
    shown = " ".join(c for c in characters if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    missing: set[str] = set()

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
                missing.add(str(record.args[0]))

    logger, listener = logging.getLogger("weasyprint"), Listener()
    with _ONE_AT_A_TIME:
        logger.addHandler(listener)
        try:
            make_pdf(Document(f'<html lang="en"><body>{escape(shown)}</body></html>', css))
        finally:
            logger.removeHandler(listener)
    return missing


class _Fetcher:
    """Hands WeasyPrint our fonts and pictures, and what a `data:` address holds. It opens nothing."""

    _fail_on_errors = False

    def __init__(self, fonts: dict[str, Typeface]) -> None:
        self._fonts = fonts
        self.refused: list[str] = []

    def __call__(self, address: str) -> Any:
        body: str | bytes
        if address in self._fonts:
            body, kind = font_data(self._fonts[address]), "font/sfnt"
        elif address == BLANK:
            body, kind = '<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml"
        elif address.startswith(SCHEMES):
            body, kind = svg_at(address), "image/svg+xml"
        elif address.startswith("data:"):
            with urlopen(address) as response:
                body, kind = response.read(), response.headers.get_content_type()
        else:
            self.refused.append(address)
            raise ValueError(f"{address} is not fetched")
        return weasyprint().urls.URLFetcherResponse(address, body, {"Content-Type": kind})

    def report_refusals(self) -> None:
        refused, self.refused = self.refused, []
        if refused:
            raise InputError(
                f"the page's CSS or text asks for {refused[0][:200]}, but a PDF fetches nothing",
                cure="Remove it, or embed it as a `data:` address.",
            )


class _Press:
    """Parsed style sheets and loaded fonts, ready for any number of documents."""

    def __init__(self, css: str, course_css: str, typefaces: tuple[Typeface, ...]) -> None:
        fonts = {f"font:{number}": typeface for number, typeface in enumerate(typefaces)}
        faces = "".join(
            f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};font-style:{face.style};'
            f"src:url({address})}}"
            for address, face in fonts.items()
        )
        self._fetcher = _Fetcher(fonts)
        font_config = weasyprint().text.fonts.FontConfiguration()
        # A worker process ends without the clean-up that removes WeasyPrint's copies of the fonts.
        multiprocessing.util.Finalize(self, font_config.__del__, exitpriority=0)
        self._shared = {"font_config": font_config, "counter_style": weasyprint().css.counters.CounterStyle()}
        *self._sheets, self._galley_sheet = (
            weasyprint().CSS(string=text, url_fetcher=self._fetcher, **self._shared)
            for text in (faces + css, course_css, GALLEY_CSS)
            if text
        )
        self._fetcher.report_refusals()
        self._empty_page = weasyprint().HTML(string="", url_fetcher=self._fetcher)
        self._shortcuts = Shortcuts(weasyprint())
        self._galley = Galley(weasyprint(), self._lay_out_galley) if styles_blocks_alone(course_css) else None

    def print(self, document: Document) -> bytes:
        root, images = self._parse(document.html), Images(as_operators=True)
        with self._shortcuts.taken(), contextlib.ExitStack() as stack:
            if self._galley:
                images.glyphs |= stack.enter_context(self._galley.standing_in_for_blocks(root))
            return self._write(self._page_of(root), images, document.form)

    def print_plainly(self, document: Document) -> bytes:
        page = weasyprint().HTML(string=document.html, url_fetcher=self._fetcher)
        return self._write(page, Images(as_operators=False), document.form)

    def count_pages(self, document: Document) -> int:
        with self._shortcuts.taken():
            return len(self._lay_out(self._parse(document.html), *self._sheets))

    def _parse(self, html: str) -> ElementTree.Element:
        """Our templates are well-formed XML, for which Python has a parser in C."""
        try:
            return ElementTree.fromstring(html)
        except ElementTree.ParseError:
            root: ElementTree.Element = (
                weasyprint().HTML(string=html, url_fetcher=self._fetcher).etree_element
            )
            return root

    def _page_of(self, root: ElementTree.Element) -> Any:
        page = copy.copy(self._empty_page)
        page.etree_element, page.wrapper_element = root, type(page.wrapper_element).from_html_root(root)
        return page

    def _lay_out_galley(self, root: ElementTree.Element) -> Any:
        return self._lay_out(root, *self._sheets, self._galley_sheet)

    def _lay_out(self, root: ElementTree.Element, *sheets: Any) -> Any:
        pages = self._page_of(root).render(stylesheets=sheets, cache=Images(True), **self._shared).pages
        self._fetcher.report_refusals()
        return pages

    def _write(self, page: Any, images: Images, form: Form | None) -> bytes:
        data: bytes = page.write_pdf(
            stylesheets=self._sheets,
            cache=images,
            pdf_variant="pdf/ua-1",
            finisher=lambda _, pdf: finish(pdf, images, form),
            **self._shared,
        )
        self._fetcher.report_refusals()
        return data


_kept_press = lru_cache(maxsize=12)(_Press)


def _needs(document: Document) -> tuple[str, str, tuple[Typeface, ...]]:
    return document.css, document.course_css, typefaces_for(document.html + document.course_css)


@contextlib.contextmanager
def _working_on(document: Document) -> Iterator[_Press]:
    with _ONE_AT_A_TIME, mended(weasyprint()):
        # A layout is a large web of boxes that all die together; looking for garbage among them is wasted.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            yield _kept_press(*_needs(document))
        finally:
            if was_collecting:
                gc.enable()
