"""A TA settles a scanned quiz in Chromium, by keyboard."""

import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from ltgrade.web.marking.app import local_app
from tests.browser import assert_accessible, browser, open_page  # noqa: F401
from tests.paper.hall import Hall

TOKEN = "a" * 32


@pytest.fixture
def link(course):
    """Serves the marking page of the grades, once they are there."""
    started = []

    def link():
        app = local_app(Path("grades").resolve(), Path("out").resolve(), "Ann", TOKEN)
        started.append((app, server := make_server("127.0.0.1", 0, app, threaded=True)))
        threading.Thread(target=server.serve_forever).start()
        return f"http://127.0.0.1:{server.port}/staff/{TOKEN}"

    yield link
    for app, server in started:
        with closing(app.config["MARKING"]):
            server.shutdown()


def test_crops_are_confirmed_and_retyped_and_bubbles_chosen_by_keyboard(course, link, open_page):  # noqa: F811
    hall = Hall(course)
    both = hall.page("1001", 2, ("1b", "yes", 0), ("1b", "no", 0))
    pages = [
        hall.page("1001", 1, ("1a", "number", 0, "7")),
        replace(both, attachments={"1b": (hall.picture(),)}),
    ]
    pages += [hall.page("2345", 1, ("1a", "number", 0, "8")), hall.paper("2345")[1]]
    assert [hall.grade(pages)[student][0] for student in ("1001", "2345")] == ["review", "review"]

    page = open_page(link())
    assert_accessible(page)
    page.get_by_role("link", name="Read as wrong: 2").click()
    boxes = page.get_by_role("textbox")
    expect(boxes.first).to_be_focused()
    assert page.evaluate("[...document.images].filter((image) => image.naturalWidth).length") == 2
    assert hall.key("1001") in page.inner_text("main") and "Student A" not in page.content()
    assert_accessible(page)
    if boxes.first.input_value() != "7":
        page.keyboard.press("Enter")
    page.keyboard.type("1.2.3")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("Saved 1 reading.")
    expect(boxes).to_have_value("1.2.3")
    page.set_viewport_size({"width": 360, "height": 740})
    assert_accessible(page)
    page.keyboard.type(hall.key("1001"))
    page.keyboard.press("Control+Enter")

    page.get_by_role("link", name="Unsure bubbles: 1").click()
    expect(boxes).to_be_focused()
    page.keyboard.press("y")
    expect(boxes).to_have_value("yes")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Saved 1 reading.")
    scores = hall.grade(pages)
    assert (scores["1001"], scores["2345"]) == (("graded", 2), ("graded", 1))


def test_a_second_image_is_ignored_and_a_swapped_copy_given_to_its_writer(course, link, open_page):  # noqa: F811
    hall = Hall(course)
    pages = [
        *hall.paper("1001"),
        hall.page("1001", 1, ("1a", "number", 0, "7")),
        *hall.paper("2345", "", True),
    ]
    hall.grade(pages)
    page = open_page(link())
    for _ in range(2):
        page.get_by_role("button", name="Scan 1").click()
        expect(page.get_by_role("heading", name="A scan to settle")).to_be_visible()
        page.wait_for_load_state()
        assert_accessible(page)
        if page.get_by_role("checkbox").count():
            page.keyboard.press("x")
            expect(page.get_by_role("alert")).to_contain_text("Tick the images")
            page.get_by_label(pages[2].source).check()
            page.keyboard.press("x")
        else:
            page.keyboard.press("w")
            page.keyboard.type("Student C\n")
        expect(page.get_by_role("heading", name="A scan to settle")).to_have_count(0)
    scores = hall.grade(pages)
    assert (scores["1001"], scores["7788"], scores["2345"][0]) == (("graded", 2), ("graded", 2), "missing")


def test_a_part_whose_page_was_not_scanned_is_not_called_blank(course):
    hall = Hall(course)
    hall.grade(hall.paper("1001")[:1])
    app = local_app(Path("grades").resolve(), Path("out").resolve(), "Ann", TOKEN)
    with closing(app.config["MARKING"]):
        client = app.test_client()
        home = client.get(f"/staff/{TOKEN}", follow_redirects=True).request.path
        shown = client.get(f"{home}/next?part=sums:positive", follow_redirects=True).text
    assert "was not scanned" in shown and "No answer to this part is on record" in shown
