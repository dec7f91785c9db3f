import re
from datetime import datetime, timezone
from math import log

import pytest
from playwright.sync_api import expect

from tests.browser import SIZES, assert_accessible, in_both_browsers
from tests.web.school import DAY, DUE, serving

sizes = pytest.mark.parametrize("size", SIZES)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).click()


def heading(page):
    return expect(page.locator("h1"))


@in_both_browsers
@sizes
def test_a_student_hands_in_until_the_attempts_and_the_time_run_out(school, open_page, size):
    school.configure(feedback="verdicts", attempts=2)
    school.serve("/hw1")
    key, page, referrers = school.key(), open_page(school.link(), size), []
    page.on("request", lambda request: referrers.append(request.headers.get("referer", "")))
    page.on("dialog", lambda dialog: dialog.accept())
    page.fill("[name='1a']", key["1a"])
    page.fill("[name='1c']", "x^2/(y")
    page.press("[name='1c']", "Enter")
    expect(page.locator("#note-1a math")).to_be_visible()
    expect(page.locator("#note-1c.warn")).to_be_visible()
    assert_accessible(page)
    assert school.classroom.store.receipts("s001") == []

    press(page, "Hand in")
    heading(page).to_have_text("Handed in, but not all of it can be read.")
    expect(page.locator(".badge")).to_have_text(["unreadable"])
    press(page, "Back to your paper", "link")
    expect(page.get_by_text("You have 2 attempts left")).to_be_visible()
    page.fill("[name='1c']", "x^2/y")
    press(page, "Hand in")
    expect(page.locator(".badge")).to_have_text(["right", "wrong"])
    expect(page.locator("#receipt")).to_have_text(school.classroom.store.receipts("s001")[-1].code)
    assert_accessible(page)

    press(page, "Back to your paper", "link")
    stale = page.context.new_page()
    stale.route("**/draft", lambda route: route.abort())  # so that it learns nothing of the other page
    stale.goto(school.link())
    page.get_by_text("Upload an answer file instead").click()
    page.set_input_files("[type=file]", school.key_file())
    press(page, "Upload and hand in")
    expect(page.locator(".badge.good")).to_have_count(len(key) - 1)
    press(page, "Back to your paper", "link")
    expect(page.get_by_role("button", name="No attempts left")).to_be_disabled()
    stale.on("dialog", lambda dialog: dialog.accept())
    stale.fill("[name='1a']", "7")
    press(stale, "Hand in")
    heading(stale).to_have_text("Not accepted: you have no attempts left.")

    school.now = DUE + DAY
    page.reload()
    press(page, "Feedback and solutions", "link")
    expect(page.get_by_text("SOLUTION-MARK")).to_be_visible()
    assert_accessible(page)
    assert not [referrer for referrer in referrers if "/s/" in referrer]


@sizes
def test_a_page_left_open_past_the_due_date_is_refused_and_keeps_its_draft(school, open_page, size):
    school.serve()
    page = open_page(school.link(), size)
    page.route("**/draft", lambda route: route.abort())  # so that it does not learn of the closing
    page.fill("[name='1a']", "81")
    school.now = DUE + DAY
    press(page, "Hand in")
    heading(page).to_have_text("Not accepted: hand-in has closed.")
    press(page, "Back to your paper", "link")
    expect(page.get_by_role("button", name="Closed")).to_be_disabled()
    expect(page.locator("[name='1a']")).to_have_value("81")


def test_an_uploaded_file_fills_the_form_on_another_device(school, open_page):
    school.serve()
    school.hand_in({"1a": "3^5", "2a": "TRUE", "2b": "(b)", "2c": "a and c"})
    page = open_page(school.link())
    ticked = page.eval_on_selector_all("form :checked", "boxes => boxes.map(box => box.name + box.value)")
    assert (page.input_value("[name='1a']"), ticked) == ("3^5", ["2ayes", "2bB", "2cA", "2cC"])


@sizes
def test_the_staff_see_hand_ins_and_votes_as_they_come(school, open_page, size):
    school.serve()
    page = open_page(school.staff_link(), size)
    assert page.url.endswith("/staff")
    expect(page.locator("#count")).to_have_text("0 of 3")
    school.hand_in({"2d": "A"})
    expect(page.locator("#count")).to_have_text("1 of 3")
    assert_accessible(page)

    press(page, "Polls", "link")
    for student, letter in (("s001", "C"), ("s002", "c"), ("s003", "B")):
        school.hand_in({"2d": letter}, student)
    expect(page.locator(".poll").first.locator(".share strong")).to_have_text(["0", "1", "2"])
    assert "Ada" not in page.content()
    assert_accessible(page)


@sizes
def test_practice_from_a_topic_to_a_solution_and_another_variant(practice, open_page, size):
    with serving(practice.app) as address:
        page = open_page(address, size)
        page.get_by_role("link", name="Typed answers").click()
        n = re.search(r"n\s*=\s*(\d+)", page.text_content(".statement"))[1]
        page.fill("[name='1a']", f"2^{n}")
        page.fill("[name='1c']", "x^2/y")
        expect(page.locator("#note-1c mfrac")).to_be_visible()
        press(page, "Check")
        expect(page.get_by_text("The base is three.")).to_be_in_viewport()
        page.fill("[name='1a']", f"3^{n}")
        expect(page.get_by_text("The base is three.")).to_be_hidden()
        page.press("[name='1a']", "Enter")
        expect(page.locator("#progress")).to_have_text("1 of 7 right")
        press(page, "Solution")
        expect(page.get_by_text("SOLUTION-MARK")).to_be_visible()
        assert_accessible(page)

        first = page.url
        press(page, "Another variant", "link")
        expect(page.locator("[name='1a']")).to_have_value("")
        assert page.url != first
        press(page, "Practice", "link")
        expect(page.get_by_role("link", name="Practise next: Typing")).to_be_visible()
        assert_accessible(page)


def test_a_verdict_goes_with_any_answer_that_it_rests_on(practice, open_page):
    with serving(practice.app) as address:
        page = open_page(f"{address}/next?problem=kinds/typed")
        n = int(re.search(r"n\s*=\s*(\d+)", page.text_content(".statement"))[1])
        for label, text in (("1a", f"2^{n}"), ("1b", f"{n * log(2):.4f}"), ("1c", "x/y")):
            page.fill(f"[name='{label}']", text)
        press(page, "Check")
        expect(page.locator("#part-1b .verdict")).to_contain_text("judged from your own earlier answer")
        page.fill("[name='1a']", f"3^{n}")
        expect(page.locator(".verdict:visible")).to_have_count(1)
        expect(page.locator("#part-1c .verdict")).to_be_visible()  # it does not build on 1a
        expect(page.locator("#progress")).to_have_text("Changed since the last check")


def values(page, *labels):
    return [page.input_value(f"[name='{label}']") for label in labels]


def test_typing_in_a_stale_page_blanks_nothing_that_was_handed_in_elsewhere(school, open_page):
    school.serve()
    page = open_page(school.link())
    school.hand_in({"1a": "81", "1b": "0.5"})
    school.now += DAY / 24
    page.evaluate("() => { const now = Date.now(); Date.now = () => now + 3_600_000 }")
    page.fill("[name='1c']", "x/y")
    page.reload()
    assert values(page, "1a", "1b", "1c") == ["81", "0.5", "x/y"]


def test_a_fast_clock_does_not_put_an_old_draft_over_a_newer_upload(school, open_page):
    school.now = datetime.now(timezone.utc) - DAY
    school.serve()
    page = open_page(school.link())
    page.fill("[name='1a']", "7")
    expect(page.locator("#status")).to_have_text("Draft saved; not handed in.")
    school.now += DAY / 24
    school.hand_in({"1a": "81"})
    page.reload()
    assert values(page, "1a") == ["81"]


def test_a_redrawn_problem_leaves_the_other_answers_in_the_form(school, open_page, run):
    school.serve()
    page = open_page(school.link())
    page.fill("[name='1a']", "81")
    page.check("[name='2a'][value=yes]")
    assert run("amend", school.out, "redraw", "s001", "kinds/typed", "--why", "seen").status == 0
    press(page, "Hand in")
    expect(page.locator("#line-1a")).to_contain_text("This problem was drawn anew")
    receipt = page.url
    press(page, "Back to your paper", "link")
    expect(page.locator("[name='2a'][value=yes]")).to_be_checked()
    assert values(page, "1a") == [""]
    page.go_back()
    assert (page.url, page.text_content("h1")) == (receipt, "Handed in, but not all of it can be read.")


def test_practice_can_go_back_to_a_checked_answer(practice, open_page):
    with serving(practice.app) as address:
        page = open_page(f"{address}/next?problem=kinds/typed")
        page.fill("[name='1a']", "5")
        press(page, "Check")
        press(page, "Another variant", "link")
        page.go_back()
        assert values(page, "1a") == ["5"]
        expect(page.locator(".verdict")).to_contain_text("Wrong")
