"""Every page, on a phone 390 px wide, in both themes and in print."""

from fnmatch import fnmatch

import pytest
from jinja2 import nodes

from ltgrade.render.templates import template
from ltgrade.support.resources import data_folder
from tests.pages import walks
from tests.pages.reader import Reader

# A template must be seen by the first walk whose patterns match it, so a new one fails until it is visited.
WALKS = {
    walks.the_bank: "",
    walks.files: "page/* feedback/*",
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
