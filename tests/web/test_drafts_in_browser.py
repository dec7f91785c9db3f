"""One student with a laptop and a phone: two browser profiles that share nothing but the server."""

import json
from datetime import datetime, timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from ltgrade.handins.drafts import MAX_DRAFT_LENGTH
from ltgrade.web import hosting
from tests.browser import assert_accessible, in_both_browsers, paste
from tests.web.school import serving
from tests.web.test_browser import heading, press

SAVED = "Draft saved; not handed in."


def box(page, label):
    return page.locator(f"[name='{label}']")


def status(page):
    return expect(page.locator("#status"))


def answers(page):
    pairs = page.evaluate("[...new FormData(document.getElementById('paper'))]")
    found = {}
    for name, text in pairs:
        if text and name[0].isdigit() and not name.endswith(".box"):
            found[name] = f"{found[name]}, {text}" if name in found else text
    return found


def type_in(page, given):
    for label, text in given.items():
        if box(page, label).first.get_attribute("type") in ("radio", "checkbox"):
            for value in text.split(", "):
                page.check(f"[name='{label}'][value='{value}']")
        elif box(page, label).is_hidden():
            paste(box(page, f"{label}.box").first, text)
        else:
            box(page, label).fill(text)
    status(page).to_have_text(SAVED)


def come_back_to(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


@pytest.fixture
def devices(school, open_page):
    school.serve()
    return lambda **options: (open_page(school.link()), open_page(school.link(), "phone", **options))


@pytest.mark.parametrize("scripts", [True, False])
def test_all_other_answers_outlive_a_hand_in_of_one_from_the_phone(school, devices, scripts):
    laptop, phone = devices(java_script_enabled=scripts)
    others = {label: text for label, text in school.key().items() if label != "1a"}
    assert len(others) >= 14
    if scripts:
        phone.route("**/draft", lambda route: route.abort())  # so that it learns nothing of the laptop
    type_in(laptop, others)
    box(phone, "1a").fill("81")
    press(phone, "Hand in")
    heading(phone).to_have_text("Not handed in yet: there is newer work.")
    for own in phone.get_by_label("From this page").all():
        own.check()
    press(phone, "Hand in these answers")
    expect(phone.locator("#unsent")).to_contain_text("1b, 1c")
    assert [receipt.answers for receipt in school.receipts()] == [{"1a": "81"}]
    laptop.reload()
    assert answers(laptop) == others | {"1a": "81"}
    status(laptop).to_have_text(SAVED)


@in_both_browsers
def test_a_tab_left_open_asks_before_it_undoes_a_hand_in_or_spends_the_last_attempt(school, devices):
    school.configure(attempts=3)
    school.hand_in({"1a": "1", "1b": "0.1"})
    laptop, phone = devices()
    for page in (laptop, phone):
        page.on("dialog", lambda dialog: dialog.accept())
    phone.route(
        "**/draft", lambda route: route.abort()
    )  # or, once in focus, it learns of the laptop's answer
    box(laptop, "1a").fill("2")
    press(laptop, "Hand in")
    heading(laptop).to_have_text("Handed in.")
    press(phone, "Hand in")
    expect(phone.get_by_text("you have 1 left")).to_be_visible()
    assert_accessible(phone)
    press(phone, "Back to your paper", "link")
    assert answers(phone) == {"1a": "2", "1b": "0.1"} and len(school.receipts()) == 2
    status(phone).to_have_text("No changes since you handed in.")


def test_after_a_redraw_another_browser_shows_the_answers_that_stand(school, devices, run):
    laptop, phone = devices()
    key = school.key()
    type_in(laptop, key)
    press(laptop, "Hand in")
    heading(laptop).to_have_text("Handed in.")
    assert run("amend", school.out, "redraw", "s001", "kinds/typed", "--why", "seen").status == 0
    come_back_to(phone)
    status(phone).to_have_text("Your paper has been changed: reload this page.")
    phone.reload()
    assert answers(phone) == {label: text for label, text in key.items() if not label.startswith("1")}


def test_in_practice_a_reload_keeps_what_was_typed(practice, open_page):
    with serving(practice.app) as address:
        page = open_page(f"{address}/next?problem=kinds/typed")
        box(page, "1a").fill("5")
        page.reload()
        assert answers(page) == {"1a": "5"}
        press(page, "Check")
        box(page, "1a").fill("6")
        box(page, "1b").fill("0.5")
        page.reload()
        assert answers(page) == {"1a": "6", "1b": "0.5"}
        expect(page.locator(".verdict")).to_be_hidden()  # it was for the 5


@in_both_browsers
def test_two_open_pages_merge_part_by_part_and_ask_about_the_same_part(school, devices):
    laptop, phone = devices()
    type_in(laptop, {"1a": "1", "1b": "0.1", "1d": "O(d)"})
    type_in(phone, {"1c": "x"})
    assert answers(phone) == {"1a": "1", "1b": "0.1", "1c": "x", "1d": "O(d)"}
    phone.context.set_offline(True)
    type_in(laptop, {"1a": "2", "1b": "0.2", "1d": ""})
    box(phone, "1a").fill("3")
    box(phone, "1b").fill("0.3")
    phone.context.set_offline(False)
    status(phone).to_have_text("Not saved: choose an answer for 1a, 1b, 1d.")
    assert answers(phone)["1d"] == "O(d)" and school.draft()["1a"] == "2"
    assert_accessible(phone)
    phone.reload()
    for part, choice in (("1a", "Keep this one"), ("1b", "Use that"), ("1d", "Clear it here")):
        phone.locator(f"#part-{part}").get_by_role("button", name=choice).click()
    status(phone).to_have_text(SAVED)
    come_back_to(laptop)
    expect(box(laptop, "1a")).to_have_value("3")
    assert answers(laptop) == answers(phone) == school.draft() == {"1a": "3", "1b": "0.2", "1c": "x"}


def test_the_page_says_when_the_server_is_away_and_saves_when_it_is_back(school, open_page, monkeypatch):
    with serving(school.app) as address:
        page = open_page(address + school.link())
        type_in(page, {"1a": "1"})
    box(page, "1a").fill("12")
    status(page).to_have_text("Not saved on the server; trying again. Kept in this browser.")
    assert school.draft() == {"1a": "1"}
    listen = hosting.listen
    monkeypatch.setattr(hosting, "listen", lambda host, _: listen(host, urlsplit(address).port))
    with serving(school.app):
        status(page).to_have_text(SAVED)
    assert school.draft() == {"1a": "12"}


@in_both_browsers
def test_what_was_typed_offline_is_saved_at_the_next_visit(school, devices):
    laptop, _ = devices()
    laptop.context.set_offline(True)
    box(laptop, "1a").fill("12")
    status(laptop).to_contain_text("Not saved on the server")
    laptop.close()
    laptop.context.set_offline(False)
    again = laptop.context.new_page()
    again.goto(school.link())
    status(again).to_have_text(SAVED)
    assert school.draft() == answers(again) == {"1a": "12"}
    assert again.evaluate("localStorage.length") == 0


def test_what_is_typed_just_before_the_tab_is_left_reaches_the_server(school, devices):
    laptop, phone = devices()
    laptop.clock.install()
    laptop.clock.pause_at(datetime.now() + timedelta(hours=1))  # no timer may do the saving
    box(laptop, "1a").fill("12")
    laptop.goto("about:blank")
    phone.evaluate("setInterval(() => dispatchEvent(new Event('focus')), 500)")
    expect(box(phone, "1a")).to_have_value("12")


def test_a_lost_reply_is_no_conflict(school, devices):
    laptop, _ = devices()
    laptop.route("**/draft", lambda route: (route.fetch(), route.abort()), times=1)
    box(laptop, "1a").fill("1")
    status(laptop).to_contain_text("Not saved on the server")
    type_in(laptop, {"1a": "12"})
    assert school.draft() == {"1a": "12"}


def test_an_answer_too_long_for_a_draft_is_said_to_be_unsaved_and_is_not_lost(school, devices):
    laptop, _ = devices()
    box(laptop, "3c").fill("word " * (MAX_DRAFT_LENGTH // 5) + "end")
    status(laptop).to_contain_text("Not saved: 3c is too long")
    laptop.reload()
    status(laptop).to_contain_text("Not saved: 3c is too long")
    assert answers(laptop)["3c"].endswith("word end") and school.draft() == {}


def test_a_draft_that_an_earlier_version_left_in_the_browser_moves_to_the_server(school, devices):
    laptop, _ = devices()
    key = json.loads(laptop.get_attribute("#paper", "data-draft"))["1a"]
    laptop.evaluate("key => localStorage.setItem(key, JSON.stringify({text: '81', time: 1}))", key)
    laptop.reload()
    status(laptop).to_have_text(SAVED)
    assert school.draft() == {"1a": "81"}
