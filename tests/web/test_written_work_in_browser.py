"""A written answer in a real browser: the preview, and photos from a phone."""

import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect

from ltgrade.handins import draft_files
from tests.browser import assert_accessible, in_both_browsers
from tests.web.school import serving
from tests.web.test_written_work import WritingClass
from tests.written_work import pdf, photo


@pytest.fixture
def writing(tmp_path):
    with closing(WritingClass(tmp_path)) as writing:
        writing.serve("/behind/a/proxy")
        yield writing


def choose(page, button, files):
    chosen = [{"name": name, "mimeType": "image/jpeg", "buffer": files[name]} for name in files]
    if page.context.browser.browser_type.name == "firefox":
        # Playwright can neither make it a touch screen, which has the camera, nor use its file dialog twice.
        page.set_input_files(f"button[aria-label^='{button}'] + input", chosen)
    else:
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name=button).click()
        chooser.value.set_files(chosen)


def listed(page):
    return page.locator(".file-list bdi")


@in_both_browsers
def test_photos_from_a_phone_are_arranged_there_and_handed_in_from_a_laptop(writing, open_page):
    laptop, phone = open_page(writing.link()), open_page(writing.link(), "phone")
    laptop.fill('[name="2c"]', r"Since $n+1>n$, <b>none</b> is. \begin{align*} a &= b \\ &\le c \end{align*}")
    expect(laptop.locator(".preview mtr")).to_have_count(2)
    expect(laptop.locator(".preview")).to_contain_text("<b>none</b>")

    choose(phone, "Take a photo", {"image.jpg": photo()})
    choose(phone, "Add files", {"more.pdf": pdf(), "cut.jpg": photo()[:4000]})
    expect(phone.locator(".file-news .bad")).to_contain_text("cut.jpg was not taken: it is damaged")
    expect(phone.locator("#progress")).to_have_text("1 of 6 answered")
    phone.get_by_role("button", name="Earlier: file 2").click()
    expect(listed(phone)).to_have_text(["more.pdf", "image.jpg"])
    phone.get_by_role("button", name="Remove file 1").click()
    expect(listed(phone)).to_have_text(["image.jpg"])
    phone.keyboard.press("Enter")  # on "Put it back"
    expect(listed(phone)).to_have_text(["more.pdf", "image.jpg"])
    phone.reload()
    picture = phone.locator(".file-list img").last
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalHeight", 800)
    assert_accessible(phone)

    laptop.evaluate("dispatchEvent(new Event('focus'))")
    expect(listed(laptop)).to_have_text(["more.pdf", "image.jpg"])
    laptop.on("dialog", lambda dialog: dialog.accept())
    laptop.get_by_role("button", name="Hand in", exact=True).click()
    expect(laptop.locator("h1")).to_have_text("Handed in.")
    expect(listed(laptop)).to_have_text(["more.pdf", "image.jpg"])
    assert_accessible(laptop)


@pytest.mark.parametrize("is_sound", [True, False])
def test_handing_in_waits_for_a_photo_on_its_way(writing, open_page, monkeypatch, is_sound):
    free, keep = threading.Event(), draft_files.keep
    monkeypatch.setattr(draft_files, "keep", lambda *given: free.wait(30) and keep(*given))
    page = open_page(writing.link())
    page.on("dialog", lambda dialog: dialog.accept())
    page.fill('[name="1a"]', "3")
    choose(page, "Add files", {"a.jpg": photo() if is_sound else b"<html>"})
    page.get_by_role("button", name="Hand in", exact=True).click()
    free.set()
    if is_sound:
        expect(page.locator("h1")).to_have_text("Handed in.")
    else:
        expect(page.locator(".file-news")).to_contain_text("Nothing was handed in.")
    assert [list(receipt.attachments) for receipt in writing.receipts()] == [["2c"]] * is_sound


def test_practice_previews_a_written_answer(practice, open_page):
    with serving(practice.app) as address:
        page = open_page(f"{address}/next?problem=kinds/built")
        page.locator("[data-widget=prose] textarea").fill(r"By \(x^2\)")
        expect(page.locator(".preview msup")).to_be_visible()
