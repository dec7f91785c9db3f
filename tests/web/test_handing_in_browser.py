"""A hand-in that does not get through, and a page that is open when hand-in closes."""

import sqlite3
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from ltgrade.web import hosting
from tests.browser import assert_accessible, in_both_browsers
from tests.web.school import DAY, DUE, serving
from tests.web.test_browser import heading, press
from tests.web.test_drafts_in_browser import SAVED, box, come_back_to, status, type_in

KEPT = "Your draft is kept, but it was not handed in."


def try_to(page, button="Hand in"):
    page.get_by_role("button", name=button, exact=True).click()
    return expect(page.get_by_role("alert"))


def assert_locked(page):
    expect(page.locator(".answer :is(input, textarea):read-write")).to_have_count(0)
    expect(page.locator(".answer :is([type=radio], [type=checkbox]):enabled")).to_have_count(0)


@in_both_browsers
def test_without_a_network_the_page_stays_says_so_and_can_try_again(school, open_page):
    school.serve("/hw1")
    page = open_page(school.link(), "phone")
    page.context.set_offline(True)
    box(page, "1a").fill("81")
    box(page, "3c").fill("One.\nTwo.")
    try_to(page).to_contain_text("Not handed in. The server could not be reached")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(box(page, "1a")).to_have_value("81")
    assert_accessible(page)
    assert school.receipts() == []
    page.context.set_offline(False)
    status(page).to_have_text(SAVED)
    expect(page.get_by_role("alert")).to_be_visible()  # a saved draft is still no hand-in
    press(page, "Hand in")
    heading(page).to_have_text("Handed in.")
    assert [receipt.answers for receipt in school.receipts()] == [{"1a": "81", "3c": "One.\nTwo."}]


@in_both_browsers
def test_a_file_stays_chosen_while_the_server_is_away(school, open_page, monkeypatch):
    with serving(school.app) as address:
        page = open_page(address + school.link())
    page.get_by_text("Upload an answer file instead").click()
    page.set_input_files("[name=file]", school.key_file())
    try_to(page, "Upload and hand in").to_contain_text("Not handed in.")
    listen = hosting.listen
    monkeypatch.setattr(hosting, "listen", lambda host, _: listen(host, urlsplit(address).port))
    with serving(school.app):
        press(page, "Upload and hand in")
        heading(page).to_have_text("Handed in.")


def test_the_page_that_asks_about_newer_work_stays_too(school, open_page):
    school.serve()
    page = open_page(school.link())
    school.hand_in({"1a": "1"})
    box(page, "1b").fill("0.5")
    press(page, "Hand in")
    page.context.set_offline(True)
    try_to(page, "Hand in these answers").to_contain_text("Not handed in.")
    page.context.set_offline(False)
    press(page, "Hand in these answers")
    assert school.receipts()[-1].answers == {"1a": "1", "1b": "0.5"}


def test_a_hand_in_whose_reply_is_lost_is_found_and_costs_one_attempt(school, open_page):
    school.configure(attempts=2)
    school.serve()
    page = open_page(school.link())
    page.on("dialog", lambda dialog: dialog.accept())
    page.route(school.link(), lambda route: (route.fetch(), route.abort()), times=1)
    type_in(page, {"1a": "81"})
    page.get_by_role("button", name="Hand in", exact=True).click()
    status(page).to_have_text("Handed in. Reload this page for the receipt.")
    expect(page.get_by_role("alert")).to_have_count(0)
    press(page, "Hand in")
    expect(page.locator("#receipt")).to_have_text(school.receipts()[0].code)
    assert len(school.receipts()) == 1


@pytest.mark.parametrize("is_upload", [False, True])
def test_an_earlier_hand_in_does_not_pass_for_one_that_failed(school, open_page, is_upload):
    school.serve()
    page = open_page(school.link())
    page.route(school.link(), lambda route: (route.fetch(), route.abort()), times=1)
    type_in(page, {"1a": "81"})
    page.get_by_role("button", name="Hand in", exact=True).click()
    status(page).to_have_text("Handed in. Reload this page for the receipt.")
    page.context.set_offline(True)
    if is_upload:
        page.get_by_text("Upload an answer file instead").click()
        page.set_input_files("[name=file]", school.key_file())
    else:
        box(page, "1a").fill("82")
    try_to(page, "Upload and hand in" if is_upload else "Hand in").to_contain_text("Not handed in.")
    page.context.set_offline(False)
    with page.expect_response("**/draft"):
        come_back_to(page)
    page.wait_for_timeout(300)
    assert page.get_by_role("alert").is_visible()
    assert [receipt.answers for receipt in school.receipts()] == [{"1a": "81"}]


def test_a_server_that_cannot_store_it_says_so_beside_the_answers(school, open_page, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("disk full")

    school.serve()
    page = open_page(school.link())
    monkeypatch.setattr(school.classroom.store, "record", fail)
    box(page, "1a").fill("81")
    try_to(page).to_contain_text("Not handed in. The server could not write your hand-in")
    expect(box(page, "1a")).to_have_value("81")


@in_both_browsers
def test_an_open_page_locks_when_the_server_closes_and_loses_nothing(school, open_page):
    school.serve()
    page = open_page(school.link(), "phone")
    type_in(page, {"1a": "81", "2a": "yes"})
    school.now = DUE + DAY
    box(page, "1b").fill("0.5")
    status(page).to_have_text(KEPT)
    expect(page.locator("#terms")).to_have_text("Hand-in has closed.")
    for _ in ("as it was left", "loaded again"):
        assert_locked(page)
        expect(page.get_by_role("button", name="Closed")).to_be_disabled()
        expect(page.locator(".answer button:enabled")).to_have_count(0)
        page.locator("#pad-3b svg").click()
        assert [box(page, label).input_value() for label in ("1a", "1b", "3b")] == ["81", "0.5", ""]
        page.reload()
    assert_accessible(page)
    assert school.draft() == {"1a": "81", "1b": "0.5", "2a": "yes"}

    school.configure(due=DUE + 2 * DAY)
    come_back_to(page)
    status(page).to_have_text("You can hand in again: reload this page.")


def test_an_idle_page_asks_at_closing_time_and_its_own_clock_closes_nothing(school, open_page):
    school.now = DUE - timedelta(minutes=5)
    school.serve()
    page = open_page("about:blank")
    page.clock.install()
    page.goto(school.link())
    page.clock.fast_forward("01:00:00")
    type_in(page, {"1a": "81"})
    school.now = DUE + timedelta(minutes=55)
    page.clock.fast_forward("01:00:00")
    status(page).to_have_text(KEPT)
    assert_locked(page)


@pytest.mark.parametrize("reason", ["Closed", "No attempts left"])
def test_without_scripts_the_boxes_are_locked_too(school, open_page, reason):
    school.configure(attempts=1)
    school.serve()
    if reason == "Closed":
        school.now = DUE + DAY
    else:
        school.hand_in({"1a": "81"})
    page = open_page(school.link(), java_script_enabled=False)
    expect(page.get_by_role("button", name=reason)).to_be_disabled()
    assert_locked(page)
