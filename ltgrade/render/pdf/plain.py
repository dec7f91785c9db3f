"""The plain route: HTML to PDF through WeasyPrint's documented API alone, with pictures as SVG."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from weasyprint import CSS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from ltgrade.render import attachments
from ltgrade.render.pdf.documents import Document
from ltgrade.render.pdf.finishing import finish, structure_tags
from ltgrade.render.pdf.pictures import BLANK, SCHEMES, svg_at
from ltgrade.render.pdf.typefaces import Typeface, font_data
from ltgrade.support.errors import InputError
from ltgrade.support.wording import shortened

# If only the space before a tag does not fit, WeasyPrint breaks after the first word of that run of text.
# So the last word gets a run of its own.
_WORD_BEFORE_TAG = re.compile(r" [^\s<>]+ (?=<(?:img|span|em|strong|code|a)\b)")


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Hands WeasyPrint our fonts and pictures, and what a `data:` address holds. It opens nothing."""

    def __init__(self, fonts: dict[str, Typeface]) -> None:
        super().__init__(allowed_protocols=())
        self._typefaces = fonts
        self._refused: list[str] = []
        self.photos: Mapping[str, Path] = {}

    def fetch(self, url: str, headers: object = None) -> Any:
        body: str | bytes
        if url in self._typefaces:
            body, kind = font_data(self._typefaces[url]), "font/sfnt"
        elif url == BLANK:
            body, kind = '<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml"
        elif url.startswith(SCHEMES):
            body, kind = svg_at(url), "image/svg+xml"
        elif url.startswith(attachments.SCHEME):
            body, kind = attachments.bitmap(url.removeprefix(attachments.SCHEME))
            kind = f"image/{kind}"
        elif url in self.photos:
            body, kind = self.photos[url].read_bytes(), "image/jpeg"
        elif url.startswith("data:"):
            with urlopen(url) as response:
                body, kind = response.read(), response.headers.get_content_type()
        else:
            self._refused.append(url)
            raise ValueError(f"{url} is not fetched")
        return URLFetcherResponse(url, body, {"Content-Type": kind})

    def report_refusals(self) -> None:
        refused, self._refused = self._refused, []
        if refused:
            raise InputError(
                f"the page's CSS or text asks for {shortened(refused[0], 200)}, but a PDF fetches nothing",
                cure="Remove it, or embed it as a `data:` address.",
            )


class Renderer:
    """Parsed style sheets and loaded fonts, ready for any number of documents."""

    def __init__(self, css: str, course_css: str, typefaces: tuple[Typeface, ...]) -> None:
        fonts = {f"font:{number}": typeface for number, typeface in enumerate(typefaces)}
        faces = "".join(
            f'@font-face{{font-family:"{face.family}";font-weight:{face.weight};font-style:{face.style};'
            f"src:url({address})}}"
            for address, face in fonts.items()
        )
        self._fetcher = _Fetcher(fonts)
        self._shared = {"font_config": FontConfiguration(), "counter_style": CounterStyle()}
        self._sheets = [
            CSS(string=text, url_fetcher=self._fetcher, **self._shared) for text in (faces + css, course_css)
        ]
        self._fetcher.report_refusals()

    def offer(self, photos: Mapping[str, Path]) -> None:
        """The only files that the next document may show."""
        self._fetcher.photos = photos

    def write_pdf(self, document: Document) -> bytes:
        source = _WORD_BEFORE_TAG.sub(r"<x-run>\g<0></x-run>", document.html)
        html = HTML(string=source, url_fetcher=self._fetcher)
        return self._write(html, finisher=lambda laid_out, pdf: finish(laid_out, pdf, document, _in_pixels()))

    def _write(self, html: Any, **options: Any) -> bytes:
        data = html.write_pdf(stylesheets=self._sheets, pdf_variant="pdf/ua-1", **options, **self._shared)
        self._fetcher.report_refusals()
        return bytes(data)


@cache
def _in_pixels() -> bool:
    """Whether WeasyPrint tags a figure with its box in pixels, not points. Form fields are placed by it."""
    boxes: list[Any] = []
    html = f'<html lang="en"><title>Inch</title><img src="{BLANK}" alt="Inch" style="width:1in;height:1in">'
    HTML(string=html, url_fetcher=_Fetcher({})).write_pdf(
        pdf_variant="pdf/ua-1",
        finisher=lambda _, pdf: boxes.extend(t["A"]["BBox"] for t in structure_tags(pdf) if "Alt" in t),
    )
    left, _, right, _ = boxes[0]
    return bool(round(right - left) == 96)
