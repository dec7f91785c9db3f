"""Every page, on a phone 390 px wide, in both themes and in print."""

from fnmatch import fnmatch

import pytest
from jinja2 import nodes

from ltgrade.render.templates import template
from ltgrade.support.resources import data_folder
from tests.pages import walks
from tests.pages.reader import Reader
from tests.release.making import Course

# A template must be seen by the first walk whose patterns match it, so a new one fails until it is visited.
WALKS = {
    walks.the_bank: "",
    walks.files: "page/* feedback/*",
    walks.gallery: "gallery/*",
    walks.report: "report/*",
    walks.scans: "marking/scan* marking/readings*",
    walks.marking: "marking/*",
    walks.polls: "web/poll_*",
    walks.practice: "web/practice_*",
    walks.a_course: "web/course_* web/arithmetic* web/published* web/regrades* "
    "web/staff_home* web/staff_assignments* web/staff_publish*",
    walks.one_assignment: "*",
}


def screen_templates():
    """All but those of PDFs, and the files of macros that others import."""
    folder, environment = data_folder("templates"), template("page/layout.html").environment
    sources = {
        file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in folder.rglob("*.html")
    }
    imported = {
        node.template.value
        for source in sources.values()
        for node in environment.parse(source).find_all((nodes.Import, nodes.FromImport))
    }
    return {name for name in sources if not name.startswith("pdf/")} - imported


def walk_for(name):
    return next(walk for walk, patterns in WALKS.items() if any(fnmatch(name, p) for p in patterns.split()))


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_pages_read_on_a_phone(walk, signed_templates, open_page, tmp_path, run, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader(open_page("about:blank", "phone"))
    walk(reader, tmp_path, run)
    if reader.faults:
        pytest.fail("\n".join(reader.faults), pytrace=False)
    unseen = {name for name in screen_templates() if walk_for(name) is walk} - reader.templates
    assert not unseen, f"Add a visit to `{walk.__name__}` in tests/pages/walks.py for {sorted(unseen)}"


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<p style='width: 500px'>wide", "the page is 508 px wide"),
        (f"<p style='overflow: hidden'>{'w' * 99}", "does not scroll"),
        (f"<p style='overflow: auto'>{'w' * 99}", "scrolls with no cue"),
        ("<p style='font-size: 10px'>small", "is 10.0 px"),
        ("<svg width=300 viewBox='0 0 600 40'><text y=20 font-size=14>1</text></svg>", "is 7.0 px"),
        ("<p style='color: #aaa'>pale", "is faint"),
        ("<svg><text y=20 fill='#aaa'>1</text></svg>", "is faint"),
        ("<p>always white", "is rgb(255, 255, 255)"),
    ],
)
def test_the_reader_notices(markup, fault, open_page):
    reader = Reader(open_page("about:blank", "phone"))
    reader.page.set_content(f"<!DOCTYPE html>{markup}")
    reader.read("page", with_axe="pale" in markup)
    assert fault in "\n".join(reader.faults)


@pytest.mark.parametrize(("css", "scheme"), [("h1 { color: navy }", "light"), ("h1 { margin: 0 }", "dark")])
def test_a_course_that_chooses_colours_keeps_its_white_page(
    css, scheme, open_page, tmp_path, run, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    course = Course(run)
    course.write("course.css", css)
    course.assign("vc-dimension/vc-poll", top="css: course.css")
    course.generate(students=1)
    page = open_page((tmp_path / "out/students/s00/hw.html").as_uri(), color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == scheme
