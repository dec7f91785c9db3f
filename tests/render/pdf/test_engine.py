"""Fonts, fetching, and a machine without Pango."""

import http.server
import logging
import subprocess
import sys
import threading
from urllib.parse import quote

import pytest

from ltgrade.release.assignment import PageStyle
from ltgrade.render import pdf
from ltgrade.render.pdf import document_pdf, missing_fonts, paper_pdf
from ltgrade.support.errors import InputError
from tests.render.pdf.samples import fence, homework, reader, saying, text_of

NAMES = ["Nguyễn Thị Ví Dụ", "Ζωή", "Пример", "李明", "さくら", "김예시", "محمد", "דוגמה", "प्रिया", "สมชาย"]
NO_FONT_HAS = "\U0010fffd"


def font_names(data):
    fonts = reader(data).pages[0]["/Resources"]["/Font"]
    return {fonts[key]["/BaseFont"].partition("+")[2] for key in fonts}


def test_names_in_many_scripts_are_set_in_our_own_fonts(caplog):
    data = paper_pdf(saying("Text.", name=" ".join(NAMES)))
    assert all(name.startswith("ltgrade") for name in font_names(data))
    assert all(name in text_of(data) for name in NAMES[:6])
    assert missing_fonts(["Ada", *NAMES]) == {}
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_weasyprint_has_no_complaint_about_our_css(caplog):
    paper_pdf(homework(large_print=True, style=PageStyle("a4", fillable=True, css="/* parsed anew */")))
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_a_figure_may_be_labelled_in_any_script():
    figure = {"alt": "A line.", "x": [0, 4], "layers": [{"type": "points", "at": [1], "names": ["点"]}]}
    assert "点" in text_of(paper_pdf(saying(fence(figure))))


def test_a_name_that_no_font_has_is_reported_every_time():
    for _ in range(2):
        advice = missing_fonts(["Zoë", f"Ada {NO_FONT_HAS}"])
        assert list(advice) == [f"Ada {NO_FONT_HAS}"]
        assert "U+10FFFD" in advice[f"Ada {NO_FONT_HAS}"]


@pytest.mark.parametrize(("name", "words"), [("김", "pip install noto-cjk"), ("அருண்", "Noto Sans Tamil")])
def test_advice_names_the_font(monkeypatch, name, words):
    monkeypatch.setattr(pdf.engine, "unprintable", lambda characters, css: set(characters))
    assert words in missing_fonts([name])[name]


@pytest.fixture
def server():
    """The address of a server of our own, and the paths that were asked of it."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}/file", asked
        listening.shutdown()


@pytest.mark.parametrize("place", ["server", "disk"])
@pytest.mark.parametrize(
    ("css", "body"),
    [
        ("@import url(URL);", ""),
        ("@font-face { font-family: x; src: url(URL) }", ""),
        ("p { background: url(URL) }", "<p>Text.</p>"),
        ("", '<img src="URL" alt="a"/>'),
        ("", '<link rel="attachment" href="URL"/>'),
        ("", '<link rel="stylesheet" href="URL"/>'),
        ("", '<img src="data:image/svg+xml,SVG" alt="a"/>'),
    ],
)
def test_nothing_is_fetched(server, tmp_path, place, css, body):
    (tmp_path / "notes.txt").write_text("not for students")
    address = server[0] if place == "server" else (tmp_path / "notes.txt").as_uri()
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="{address}"/></svg>'
    body = body.replace("URL", address).replace("SVG", quote(svg))
    for _ in range(2):
        with pytest.raises(InputError, match="fetches nothing") as refusal:
            document_pdf(body, "Title", PageStyle(css=css.replace("URL", address)))
        assert address in str(refusal.value)
    assert server[1] == []


def test_an_embedded_logo_is_printed():
    logo = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw=="
    data = paper_pdf(saying("Text.", style=PageStyle(header=f"![Our crest]({logo})")))
    assert len(reader(data).pages[0].images) == 1


def test_without_pango_only_pdfs_fail_and_they_say_what_to_install():
    script = """
import sys, cffi
from ltgrade.render.markdown import typesetting_faults
from ltgrade.render.pdf import require_pdf_support
from ltgrade.support.errors import InputError
def no_library(self, name, *flags): raise OSError(f"cannot load {name}")
cffi.FFI.dlopen = no_library
print(typesetting_faults("$x$"), "weasyprint" in sys.modules)
try: require_pdf_support()
except InputError as error: print(error)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.startswith("() False\nPDFs need the Pango library")
    assert "apt install libpango-1.0-0" in result.stdout
