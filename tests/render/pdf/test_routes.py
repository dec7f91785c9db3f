"""Which route is taken, and that neither lets one student's paper into another's."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import weasyprint

from ltgrade.release.assignment import PageStyle
from ltgrade.render.fonts import MATHS_FONT
from ltgrade.render.pdf import documents, engine, paper_pdf, plain
from ltgrade.render.pdf.fast import FastRenderer
from ltgrade.render.pdf.fast.patching import patched
from ltgrade.render.pdf.fast.style_cache import StyleCache
from ltgrade.render.pdf.finishing import structure_tags
from tests.render.pdf.samples import homework, pictures, plain_pdf, reader, saying, sharp_differences
from tests.render.pdf.test_fast_route import DOCUMENTS
from tests.test_dependencies import declared

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
DOCUMENTED = {
    "weasyprint": {"CSS", "HTML", "__version__"},
    "weasyprint.css.counters": {"CounterStyle"},
    "weasyprint.text.fonts": {"FontConfiguration"},
    "weasyprint.urls": {"URLFetcher", "URLFetcherResponse"},
}


def weasyprint_names(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            yield from ((node.module or "", alias.name) for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from ((alias.name, "*") for alias in node.names if alias.asname or "." in alias.name)
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            yield node.value.id, node.attr


def test_only_the_fast_package_goes_past_the_documented_api():
    found = {
        (file.name, module, name)
        for file in (ROOT / "ltgrade").rglob("*.py")
        if file.parent != ROOT / "ltgrade/render/pdf/fast"
        for module, name in weasyprint_names(ast.parse(file.read_bytes()))
        if module.startswith(("weasyprint", "ltgrade.render.pdf.fast")) or name == "fast"
        if name not in DOCUMENTED.get(module, ())
    }
    assert found == {("engine.py", "ltgrade.render.pdf.fast", "FastRenderer")}


@pytest.fixture
def route():
    engine._route.cache_clear()
    yield engine._route
    engine._route.cache_clear()


@pytest.mark.parametrize(
    ("version", "renderer"),
    [("70.0", FastRenderer), ("70.1", plain.Renderer), ("71.0", plain.Renderer), ("69.0", plain.Renderer)],
)
def test_the_fast_route_is_taken_only_on_a_version_that_was_tried(route, monkeypatch, version, renderer):
    monkeypatch.setattr(weasyprint, "__version__", version)
    assert route() is renderer


def test_another_edition_of_the_maths_font_takes_the_plain_route(route, monkeypatch, tmp_path):
    (tmp_path / "font.ttf").write_bytes(MATHS_FONT.path().read_bytes() + b"\0")
    monkeypatch.setattr(engine, "MATHS_FONT", MATHS_FONT._replace(file=str(tmp_path / "font.ttf")))
    assert route() is plain.Renderer


def test_the_tests_run_on_a_version_that_was_tried(route):
    """Otherwise the two routes are compared with each other in name only."""
    assert route() is FastRenderer


@pytest.mark.parametrize(
    "css",
    [
        "body::before { content: attr(data-owner) }",
        "body { --who: attr(data-owner) } h1::after { content: var(--who) }",
        ".owner { string-set: running-owner content() }",
        "h1 { string-set: inherit } header { string-set: running-title content() }",
        "body[data-owner^=s002] p { font-size: 14pt }",
        "p + p, .part ~ .part { margin-left: 3em }",
        "p { counter-increment: n } p::before { content: counter(n) }",
        ".owner { display: flex } .how { display: grid } .hint { float: footnote }",
    ],
)
def test_each_paper_looks_as_if_it_were_printed_alone(css):
    for number in (1, 2, 3):
        text = "One more paragraph.\n\n" * number
        sheet = saying(text, student=f"s00{number}", name="Ada" * number, style=PageStyle(css=css))
        pages = pictures(paper_pdf(sheet)), pictures(plain_pdf(documents.paper(sheet, "file")))
        assert [sharp_differences(*pair) for pair in zip(*pages, strict=True)] == [0]


@pytest.mark.parametrize(
    ("declaration", "attributes", "is_kept"),
    [
        ("color: red", "", True),
        ("color: red", 'id="a"', False),
        ("string-set: a attr(title)", "", False),
        ("bookmark-label: attr(title)", "", False),
        ("--a: attr(title); string-set: a var(--a)", "", False),
    ],
)
def test_a_style_that_reads_its_element_is_not_kept(declaration, attributes, is_kept):
    cache, sheet, styles = StyleCache(), weasyprint.CSS(string=f"p {{ {declaration} }}"), []
    for _ in range(2):
        with patched(cache.patches()):
            (page,) = weasyprint.HTML(string=f"<p {attributes}>Text").render(stylesheets=[sheet]).pages
        styles.append(next(box.style for box in page._page_box.descendants() if box.element_tag == "p"))
    assert (styles[0] is styles[1]) == is_kept


def field_boxes(pdf):
    widgets = [widget.get_object() for page in reader(pdf).pages for widget in page.get("/Annots", ())]
    return [float(edge) for widget in widgets for edge in widget["/Rect"]]


def test_fields_stay_in_place_if_weasyprint_comes_to_measure_figures_in_points(monkeypatch):
    document = documents.paper(homework(), "fields")
    expected, write = field_boxes(engine.make_pdf(document)), weasyprint.HTML.write_pdf
    assert field_boxes(plain_pdf(document)) == pytest.approx(expected, abs=0.1)

    def write_in_points(html, finisher, **options):
        def convert(rendered, pdf):
            for tag in structure_tags(pdf):
                if tag["S"] == "/Figure":
                    left, top, right, bottom = (0.75 * edge for edge in tag["A"]["BBox"])
                    tag["A"]["BBox"][:] = left, 792 - bottom, right, 792 - top
            finisher(rendered, pdf)

        return write(html, finisher=convert, **options)

    monkeypatch.setattr(weasyprint.HTML, "write_pdf", write_in_points)
    monkeypatch.setattr(plain, "_in_pixels", plain._in_pixels.__wrapped__)
    assert field_boxes(plain_pdf(document)) == pytest.approx(expected, abs=0.1)


def test_pdfs_are_right_on_the_previous_major_version(tmp_path):
    """The tests of pages, forms and commands, run on the oldest WeasyPrint that may be installed."""
    oldest = int(re.fullmatch(r"weasyprint>=(\d+)", declared()["weasyprint"])[1])
    assert oldest < int(float(engine.TRIED_VERSIONS[-1]))

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
        result = subprocess.run(
            [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    python("-m", "pip", "install", "--no-deps", "--target", tmp_path, f"weasyprint=={oldest}.0")
    assert python("-c", "import weasyprint; print(weasyprint.__version__)") == f"{oldest}.0\n"
    files = [f"tests/render/pdf/test_{name}.py" for name in ("pages", "form", "commands", "engine")]
    python("-m", "pytest", "-q", "-p", "no:cacheprovider", *files)
    python("-c", "from tests.render.pdf.test_routes import *; print_samples(Path(sys.argv[1]))", tmp_path)
    for name, document in DOCUMENTS.items():
        ours, theirs = (
            pictures(engine.make_pdf(document())),
            pictures((tmp_path / f"{name}.pdf").read_bytes()),
        )
        assert [sharp_differences(*pair) for pair in zip(ours, theirs, strict=True)] == [0] * len(ours), name


def print_samples(folder):
    for name, document in DOCUMENTS.items():
        (folder / f"{name}.pdf").write_bytes(engine.make_pdf(document()))
