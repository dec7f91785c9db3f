"""A box for each named item: in the offline form, on the server and in practice."""

import random
from contextlib import closing

import pytest
from playwright.sync_api import expect

from ltgrade.answers.answer_file import read_answer_file
from ltgrade.answers.boxes import joined, split
from ltgrade.bank.library import Library
from ltgrade.web.practice_app import practice_app
from ltgrade.web.progress import Progress
from tests.browser import SIZES, assert_accessible, in_both_browsers
from tests.web.school import School, generate_every_kind, serving

PROBLEMS = ["mle/beta-posterior", "mle/uniform-endpoint", "vc-dimension/radon-partition"]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("boxes")
    (folder / "hw.yaml").write_text(f"id: hw\ntitle: Boxes\nseed: a seed for tests\nproblems: {PROBLEMS}\n")
    return generate_every_kind(folder / "out", assignment=folder / "hw.yaml")


@pytest.fixture
def offline(released):
    return (released / "students" / "s001" / "hw.html").as_uri()


@pytest.fixture
def school(released, tmp_path):
    with closing(School(released, tmp_path / "out")) as school:
        school.serve()
        yield school


def box(page, name):
    return page.locator("#part-1a").get_by_role("textbox", name=name, exact=True)


def hand_in(page, school):
    page.get_by_role("button", name="Hand in", exact=True).click()
    expect(page.locator("#receipt")).to_be_visible()
    answer = school.classroom.store.receipts("s001")[-1].answers["1a"]
    page.goto(school.link())
    return answer


@in_both_browsers
@pytest.mark.parametrize("size", SIZES)
def test_the_boxes_make_one_answer_that_outlives_a_reload(offline, open_page, size):
    page = open_page(offline, size)
    box(page, "a").fill("1,5")
    expect(page.locator("#note-1a:not(.warn)")).to_have_text("Still to fill in: b.")
    page.reload()
    expect(page.locator("#loose-ends")).to_contain_text("Not finished: 1a.")
    box(page, "a").press("Tab")
    page.keyboard.type("12")
    expect(page.locator("#note-1a")).to_be_empty()
    assert read_answer_file(page.input_value("#file-view textarea").encode()).answers["1a"] == "1,5; 12"
    expect(page.locator("#part-2a .unit")).to_have_text("minutes")
    page.get_by_role("button", name="B: no label").click()
    expect(page.locator("#note-3a:not(.warn)")).to_have_text("Still to label: A, C, D.")
    assert_accessible(page)


def test_the_script_joins_and_splits_as_the_server_does(offline, open_page):
    chance = random.Random(2)
    pieces = [*"12,;()[]?=: -−.é", ", ", "; ", "1,5", "none", "b 2", "\n", "", ""]
    cases = [["".join(chance.choices(pieces, k=chance.randint(0, 3))) for _ in "ab"] for _ in range(3000)]
    script = "cases => cases.map(pair => [joinBoxes(pair), splitIntoBoxes(pair.join(','), 2)])"
    expected = [[joined(pair), split(",".join(pair), 2)] for pair in cases]
    assert open_page(offline).evaluate(script, cases) == expected


@pytest.mark.parametrize("scripts", [True, False])
def test_an_upload_fills_the_boxes_and_is_changed_only_by_an_edit(school, open_page, scripts):
    school.hand_in({"1a": "(8,12)"})
    page = open_page(school.link(), java_script_enabled=scripts)
    assert [box(page, name).input_value() for name in "ab"] == ["8", "12"]
    assert hand_in(page, school) == "(8,12)"
    box(page, "a").fill("")
    box(page, "b").fill("1,5")
    assert hand_in(page, school) == "?; 1,5"
    assert [box(page, name).input_value() for name in "ab"] == ["", "1,5"]


@pytest.mark.parametrize("scripts", [True, False])
def test_text_that_does_not_split_stays_on_one_line(school, open_page, scripts):
    school.hand_in({"1a": "b = 12, a = 8"})
    page = open_page(school.link(), "phone", java_script_enabled=scripts)
    expect(page.locator("#part-1a input:visible")).to_have_value("b = 12, a = 8")
    assert hand_in(page, school) == "b = 12, a = 8"
    if scripts:
        assert_accessible(page)
        page.fill("[name='1a']", "")
        expect(box(page, "a")).to_be_focused()


def test_the_server_reads_the_boxes_as_they_are_typed(school, open_page):
    page = open_page(school.link(), "phone")
    box(page, "a").fill("2^3")
    expect(page.locator("#note-1a:not(.warn)")).to_have_text("Still to fill in: b.")
    box(page, "b").fill("12")
    expect(page.locator("#note-1a math")).to_contain_text("8")
    assert_accessible(page)


def test_practice_checks_the_boxes_and_keeps_them(open_page, tmp_path):
    problems = [Library().load(PROBLEMS[0])]
    with (
        closing(Progress(tmp_path / "p.sqlite")) as progress,
        serving(practice_app(problems, progress)) as address,
    ):
        page = open_page(f"{address}/next", "phone")
        box(page, "a").fill("90")
        box(page, "b").fill("91")
        box(page, "b").press("Enter")
        expect(page.locator(".verdict")).to_contain_text("Wrong")
        assert [box(page, name).input_value() for name in "ab"] == ["90", "91"]
        assert_accessible(page)


def test_half_filled_boxes_are_a_draft_on_another_device(school, open_page):
    laptop = open_page(school.link())
    box(laptop, "b").fill("12")
    expect(laptop.locator("#status")).to_have_text("Draft saved; not handed in.")
    phone = open_page(school.link(), "phone")
    assert [box(phone, name).input_value() for name in "ab"] == ["", "12"]
