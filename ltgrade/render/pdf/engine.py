"""HTML to PDF. The only module that imports WeasyPrint, and only when a PDF is asked for."""

import contextlib
import io
import logging
import multiprocessing.util
import threading
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from types import ModuleType
from typing import Any
from urllib.request import urlopen

import pydyf

from ltgrade.render.pdf import picture_font
from ltgrade.render.pdf.form import Form, FormWriter
from ltgrade.render.pdf.images import BLANK, Images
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


def make_pdf(html: str, css: tuple[str, ...], form: Form | None = None) -> bytes:
    with _ONE_AT_A_TIME:
        return _press(css, typefaces_for(html + "".join(css))).print(html, form)


def count_pages(html: str, css: tuple[str, ...]) -> int:
    with _ONE_AT_A_TIME:
        return _press(css, typefaces_for(html + "".join(css))).count_pages(html)


def make_plain_pdf(html: str, css: tuple[str, ...], form: Form | None = None) -> bytes:
    """The same pages from WeasyPrint as it comes: SVG pictures, and nothing kept. To check `make_pdf` by."""
    with _ONE_AT_A_TIME:
        return _Press(css, typefaces_for(html + "".join(css))).print_plainly(html, form)


def unprintable(characters: Iterable[str], css: tuple[str, ...]) -> set[str]:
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
            make_pdf(f'<html lang="en"><body><p>{escape(shown)}</p></body></html>', css)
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

    def __init__(self, css: tuple[str, ...], typefaces: tuple[Typeface, ...]) -> None:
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
        self._sheets = [
            weasyprint().CSS(string=text, url_fetcher=self._fetcher, **self._shared) for text in (faces, *css)
        ]
        self._fetcher.report_refusals()
        self._shortcuts = Shortcuts(weasyprint())

    def print(self, html: str, form: Form | None) -> bytes:
        with self._shortcuts.taken():
            return self._write(self._shortcuts.parse(html, self._fetcher), Images(as_operators=True), form)

    def count_pages(self, html: str) -> int:
        with self._shortcuts.taken():
            page = self._shortcuts.parse(html, self._fetcher)
            return len(page.render(stylesheets=self._sheets, cache=Images(True), **self._shared).pages)

    def print_plainly(self, html: str, form: Form | None) -> bytes:
        page = weasyprint().HTML(string=html, url_fetcher=self._fetcher)
        return self._write(page, Images(as_operators=False), form)

    def _write(self, page: Any, images: Images, form: Form | None) -> bytes:
        data: bytes = page.write_pdf(
            stylesheets=self._sheets,
            cache=images,
            pdf_variant="pdf/ua-1",
            finisher=lambda _, pdf: _finish(pdf, images, form),
            **self._shared,
        )
        self._fetcher.report_refusals()
        return data


@lru_cache(maxsize=12)
def _press(css: tuple[str, ...], typefaces: tuple[Typeface, ...]) -> _Press:
    return _Press(css, typefaces)


def _finish(pdf: pydyf.PDF, images: Images, form: Form | None) -> None:
    pictures = [item for item in pdf.objects if isinstance(item, dict) and "Alt" in item]
    writer = FormWriter(pdf, form) if form else None
    for tag in pictures:
        alt = tag["Alt"].string
        if form and writer and alt in form.fields:
            writer.cover(tag, form.fields[alt])
        elif alt in images.spoken_formulas:
            tag["S"] = "/Formula"
    if images.glyphs:
        picture_font.embed(pdf, images.glyphs)
