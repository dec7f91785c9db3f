"""Picture files beside a problem."""

import base64
import io
import pickle
import re
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
from PIL import Image

from ltgrade.bank.pictures import picture_with
from ltgrade.render.attachments import bitmap
from tests.browser import assert_accessible, browser, open_page  # noqa: F401
from tests.release.making import text_of

# ruff: noqa: F811

PROBLEM = """\
title: Look
draw:
  n: integer(10, 9000)
figures:
  photo:
    file: {file}
    alt: A red "square" & the number << n >>.
    caption: From the lecture.
text: |
  Let n be << n >>.

  << photo >>
parts:
  vote:
    ask: Is it red?
    kind: poll
    options: {{red: It is, blue: It is not}}
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


def image(kind="PNG", size=(60, 40), colour=RED):
    Image.new("RGB", size, colour).save(stream := io.BytesIO(), kind)
    return stream.getvalue()


def svg(body="", opening=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    red = '<rect width="60" height="40" fill="red"/>'
    return f'{opening}<svg {spaces} width="6cm" height="4cm" viewBox="0 0 60 40">{red}{body}</svg>'.encode()


def is_coloured(data, colour=RED):
    with Image.open(io.BytesIO(data)) as shown:
        middle = shown.convert("RGB").getpixel((shown.width // 2, shown.height // 2))
    return all(abs(a - b) < 5 for a, b in zip(middle, colour, strict=True))


def picture_in(page):
    (data,) = re.findall(r'<img src="data:image/(?:png|jpeg);base64,([^"]*)', text_of(page))
    return base64.b64decode(data)


def pictures_in(pdf):
    return [found.data for page in pypdf.PdfReader(pdf).pages for found in page.images]


def add(course, content, file="a.png"):
    course.write("problems/mine/look.yaml", PROBLEM.format(file=file))
    if content is not None:
        course.write(f"problems/mine/{file}", content)
    course.assign("mine/look")


FILES = pytest.mark.parametrize(
    ("file", "content"),
    [("a.png", image()), ("b.jpg", image("JPEG")), ("../art/c d.svg", svg())],
    ids=["png", "jpeg", "svg"],
)


@FILES
def test_it_is_frozen_once_and_shown_on_pages_and_in_quizzes(course, file, content):
    add(course, content, file)
    course.ok("export", "moodle", "hw.yaml", "--out", "q.xml", "--variants", 1)
    course.ok("export", "qti", "hw.yaml", "--out", "q.zip", "--variants", 3)
    assert '[Figure: A red "square" & the number' in course.ok("preview", "mine/look").out
    course.generate(5)
    (stored,) = course.stored["pictures"].values()
    assert text_of("out/instructor/release.json").count(stored["data"]) == 1
    Path("problems/mine", file).unlink()
    course.grade("out/instructor/keys")
    for page in ("out/students/s04/hw.html", "out/instructor/solutions/s00.html", "grades/feedback/s00.html"):
        assert is_coloured(picture_in(page))
        assert 'alt="A red &quot;square&quot; &amp; the number' in text_of(page)
    assert is_coloured(base64.b64decode(ElementTree.parse("q.xml").find(".//questiontext/file").text))
    with zipfile.ZipFile("q.zip") as package:
        (name,) = (name for name in package.namelist() if "picture-" in name)
        assert is_coloured(package.read(name))


@pytest.mark.slow
@FILES
def test_it_is_printed(course, file, content):
    add(course, content, file)
    course.generate(2, "pdf")
    course.ok("export", "slides", "hw.yaml", "--out", "slides.pdf")
    course.grade("out/instructor/keys", "--pdf")
    for pdf in (
        "out/students/s00/hw.pdf",
        "out/students/s01/hw.pdf",
        "slides.pdf",
        "grades/feedback/s00.pdf",
    ):
        assert is_coloured(pictures_in(pdf)[0]), pdf


@pytest.mark.slow
def test_a_worker_process_gets_it_with_the_release(course):
    add(course, image())
    release = course.generate()
    code = (
        "import pickle, sys; from ltgrade.render.paper_html import paper_html; "
        "print('data:image/png' in paper_html(pickle.load(sys.stdin.buffer).sheet('s00')))"
    )
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(release), capture_output=True, cwd=root
    )
    assert done.stdout.strip() == b"True", done.stderr


def test_a_new_picture_comes_in_only_by_amendment(course):
    add(course, image())
    code = course.generate().code("s00")
    course.write("problems/mine/a.png", image(colour=BLUE))
    assert "keeps its own version of mine/look" in course.try_generating(3).err
    assert is_coloured(picture_in("out/students/s02/hw.html"), RED)
    course.ok("amend", "out", "wording", "mine/look", "--why", "The wrong picture.")
    assert is_coloured(picture_in("out/students/s00/hw.html"), BLUE)
    assert course.release.code("s00") == code


def test_text_in_a_font_that_is_not_installed_is_still_drawn(course):
    add(
        course,
        svg('<text x="2" y="35" font-size="40" font-family="No Such Font" fill="blue">HH</text>'),
        "a.svg",
    )
    (digest,) = course.generate().pictures
    assert picture_with(digest).type == "svg"
    with Image.open(io.BytesIO(bitmap(digest)[0])) as drawn:
        assert BLUE in [colour for _, colour in drawn.convert("RGB").getcolors(10_000)]


def embedding(data):
    return svg(
        f'<image width="60" height="40" href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "is not there"),
        (image() + bytes(2_000_000), "over the limit of 2,000,000"),
        (image(size=(4097, 1)), "over the limit of 4,096 pixels"),
        (embedding(image(size=(1, 4097))), "over the limit of 4,096 pixels"),
        (embedding(svg()), "is damaged"),
        (image()[:60], "is damaged"),
        (image("GIF"), "is not a PNG, JPEG or SVG"),
        (b"", "is not a PNG, JPEG or SVG"),
        (svg("<g>"), "is not an SVG that can be drawn"),
        (svg("<g>" * 5000 + "</g>" * 5000), "is not an SVG that can be drawn"),
        (svg("&a;", '<!DOCTYPE svg [<!ENTITY a "b">]>'), "defines XML entities"),
        (svg("<script>document.title = 1</script>"), "holds a script"),
        (svg('<g onload="document.title = 1"/>'), "holds a script"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_place(course, content, words):
    add(course, content)
    error = course.refusal()
    assert "look.yaml:6: the picture `a.png` " in error
    assert words in error
    assert not Path("out").exists()


def test_alt_text_is_required(course):
    add(course, image())
    course.edit("problems/mine/look.yaml", "alt:", "#")
    assert "a picture needs `alt`" in course.refusal()


@pytest.mark.parametrize("way", ["relative", "absolute", "linked file", "linked folder"])
def test_a_picture_outside_the_course_is_refused(course, tmp_path, way):
    (outside := tmp_path / "outside.png").write_bytes(image())
    names = {"relative": "../../../outside.png", "absolute": outside, "linked file": "a.png"}
    add(course, None, names.get(way, "art/outside.png"))
    Path("problems/mine/a.png").symlink_to(outside)
    Path("problems/mine/art").symlink_to(tmp_path)
    assert "is outside the course's folder" in course.refusal()
    assert "is outside the course's folder" in course.run("preview", "problems/mine/look.yaml").err


@pytest.fixture
def listener():
    """A server of this test's own, and the paths that were asked of it."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


@pytest.mark.parametrize(
    "body",
    [
        '<image width="60" height="40" href="{}"/>',
        '<image width="60" height="40" xlink:href=" {}"/>',
        '<use href="{}#a"/>',
        '<filter id="f"><feImage href="{}"/></filter>',
        '<style>@import "{}";</style>',
        "<rect style=\"fill: URL( '{}' )\"/>",
    ],
)
def test_an_svg_that_refers_to_a_file_or_a_server_is_refused(course, tmp_path, listener, body):
    (blue := tmp_path / "blue.png").write_bytes(image(colour=BLUE))
    for address in (blue, blue.as_uri(), f"{listener[0]}/blue.png"):
        add(course, svg(body.format(address)), "a.svg")
        assert "may fetch nothing" in course.refusal()
    assert listener[1] == []


def test_what_an_svg_may_keep_fetches_nothing_in_a_browser_or_a_pdf(course, tmp_path, listener, open_page):
    address, asked = listener
    (blue := tmp_path / "blue.png").write_bytes(image(colour=BLUE))
    opening = f'<?xml-stylesheet href="{address}/a.css"?><!DOCTYPE svg SYSTEM "{address}/a.dtd">'
    html = "".join(
        f'<img xmlns="http://www.w3.org/1999/xhtml" src="{src}"/>' for src in (address, blue.as_uri())
    )
    body = (
        f'<a href="{address}"><rect width="1" height="1"/></a><style>@\\69mport "{address}/b.css";</style>'
        f'<foreignObject width="60" height="40">{html}</foreignObject>'
    )
    add(course, svg(body, opening), "a.svg")
    course.generate(1, "pdf,html")
    assert is_coloured(pictures_in("out/students/s00/hw.pdf")[0])
    file = Path("out/students/s00/hw.html").resolve()
    assert address not in text_of(file)
    page = open_page(file.as_uri(), "phone")
    assert page.locator("figure img").evaluate("image => image.naturalWidth") == 1800
    assert_accessible(page)
    assert asked == []
