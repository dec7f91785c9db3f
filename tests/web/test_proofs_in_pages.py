"""Building a proof in a browser: by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser import SIZES, assert_accessible, in_both_browsers
from tests.web.school import serving


@pytest.fixture
def paper(every_kind, open_page):
    return lambda size: open_page((every_kind / "students/s001/kinds.html").as_uri(), size)


def box(page, label="3d"):
    return page.locator(f"[name='{label}']")


def line(page, letter):
    return page.locator(".lines .option", has=page.locator(".letter", has_text=letter))


def holds(page, letters, label="3d"):
    expect(box(page, label)).to_have_value(", ".join(letters))
    expect(page.locator(".proof .letter")).to_have_text(list(letters))


def point(locator, down=0.5):
    found = locator.bounding_box()
    return {"x": found["x"] + found["width"] / 2, "y": found["y"] + found["height"] * down}


def centre_on(locator):
    locator.evaluate("found => found.scrollIntoView({block: 'center'})")


@in_both_browsers
def test_lines_are_dragged_in_about_and_out_with_a_mouse(paper):
    page = paper("desktop")

    def drag(letter, target, down=0.5):
        centre_on(line(page, "F"))
        start, end = point(line(page, letter)), point(target, down)
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end, steps=3)
        page.mouse.up()

    drag("C", page.locator(".built"))
    drag("D", line(page, "C"), 0.9)
    drag("E", line(page, "C"), 0.1)
    holds(page, "ECD")
    drag("E", line(page, "D"), 0.1)
    holds(page, "CED")
    drag("C", line(page, "F"))
    holds(page, "ED")
    page.reload()
    holds(page, "ED")


def test_a_finger_drags_by_the_grip_and_the_page_scrolls_to_meet_it(paper):
    page = paper("phone")
    page.set_viewport_size({"width": 390, "height": 740})
    screen = page.context.new_cdp_session(page)

    def touch(phase, *points):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    page.get_by_role("button", name="Add line B").tap()
    centre_on(line(page, "A"))
    touch("Start", point(line(page, "A").locator(".grip")))
    touch("Move", {"x": 40, "y": 500})
    touch("Move", {"x": 40, "y": 700})
    expect(page.locator(".drop-last")).to_have_count(1)
    touch("End")
    holds(page, "BA")
    page.get_by_role("button", name="Move line A up").tap()
    holds(page, "AB")
    assert_accessible(page)


@in_both_browsers
def test_the_keyboard_keeps_its_place_and_each_move_is_announced(paper):
    page = paper("desktop")
    page.get_by_role("button", name="Add line B").focus()
    for key in ("Enter", "Tab", "Space", "Enter"):
        page.keyboard.press(key)
    holds(page, "BDE")
    page.get_by_role("button", name="Move line B down").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    holds(page, "DEB")
    expect(page.locator(".built [role=status]")).to_have_text("Line B is number 3 of 3.")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    holds(page, "DE")
    expect(page.get_by_role("button", name="Remove line E")).to_be_focused()
    assert_accessible(page)


def test_typed_letters_move_the_lines_and_other_text_is_never_replaced(paper):
    page = paper("desktop")
    box(page).fill("c -> a")
    expect(page.locator(".proof .letter")).to_have_text(["C", "A"])
    box(page).fill("C, A, C")
    box(page).blur()
    expect(page.locator("#note-3d")).to_have_text("Line C is there twice.")
    box(page).fill("1. C 2. A")
    page.get_by_role("button", name="Add line B").click()
    expect(box(page)).to_have_value("1. C 2. A")
    expect(page.locator("#note-3d")).to_contain_text("would replace what you typed")


def test_a_draft_reaches_another_device_and_is_handed_in(school, open_page, run):
    school.serve()
    key, laptop = school.key()["3d"].split(", "), open_page(school.link())
    for letter in key:
        laptop.get_by_role("button", name=f"Add line {letter}").click()
    expect(laptop.locator("#status")).to_have_text("Draft saved; not handed in.")
    phone = open_page(school.link(), "phone")
    holds(phone, key)
    assert_accessible(phone)
    with phone.expect_navigation():
        phone.locator(".bar .primary").tap()
    assert school.grade(run)["s001"]["score"] == "1"


@pytest.mark.parametrize("size", SIZES)
def test_practice_names_the_first_line_that_does_not_follow(practice, open_page, size):
    with serving(practice.app) as address:
        page = open_page(f"{address}/problem/kinds/built/1", size)
        first, second = (
            page.locator(".lines .option", has_text=words).locator(".letter").inner_text()
            for words in ("Write", "One of")
        )
        box(page, "1d").fill(f"{second}, {first}")
        page.get_by_role("button", name="Check").click()
        told = f"Line {second} does not follow where it stands. It needs {first} before it."
        expect(page.locator("#part-1d .verdict")).to_contain_text(told)
        holds(page, [second, first], "1d")
        assert_accessible(page)
