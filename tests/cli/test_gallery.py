"""`ltgrade list --open`."""

import webbrowser

import lxml.html
import pytest
from playwright.sync_api import expect

from ltgrade.bank.library import Library
from ltgrade.release.assignment_file import load_assignment
from ltgrade.support.resources import data_folder
from tests.browser import assert_accessible, browser, open_page  # noqa: F401
from tests.render.test_page_size import assert_covered

PROBLEMS = {
    "square": "title: Squaring <b>\ndifficulty: hard\nminutes: 7\ntaught: {mohri: [10, D, 2]}\n"
    "text: Cramér takes $x = 12$.\n"
    "parts:\n  a:\n    ask: Give $x^2$.\n    kind: integer\n    answer: 144\n    solution: A gross.\n",
    "plain": "title: Plain\ntext: T\nparts:\n  a: {ask: Why?, kind: text}\n",
    "never": "title: Never\ndifficulty: easy\ndraw:\n  n: integer(1, 3)\nrequire: n > 5\ntext: T << n >>\n"
    "parts:\n  a: {ask: Q, kind: integer, answer: n}\n",
    "unreadable": "title: [x\n",
}
WITH_FIGURE = "svm/max-margin"


@pytest.fixture(autouse=True)
def opened(tmp_path, monkeypatch):
    """The addresses that a browser was asked to open, in a course with problems of its own."""
    (tmp_path / "problems/week1").mkdir(parents=True)
    for name, source in PROBLEMS.items():
        (tmp_path / f"problems/week1/{name}.yaml").write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    addresses = []
    monkeypatch.setattr(webbrowser, "open", lambda address: addresses.append(address) or True)
    return addresses


def cards(file):
    page = lxml.html.fromstring(file.read_text(encoding="utf-8"))
    return {card.get("id"): card for card in page.iter("article")}


def test_it_opens_a_page_with_the_courses_own_problems_first(run, opened, tmp_path):
    result, file = run("list", "--open", WITH_FIGURE, "week1"), tmp_path / "ltgrade-gallery.html"
    assert (result.status, opened) == (0, [file.as_uri()]) and str(file) in result.out
    shown = cards(file)
    assert list(shown) == ["week1/never", "week1/plain", "week1/square", WITH_FIGURE]
    words = shown["week1/square"].text_content()
    for fact in ("Squaring <b>", "your course", "week1", "hard", "7 minutes", "Mohri 10, D, 2"):
        assert fact in words
    assert "your course" not in shown[WITH_FIGURE].text_content()
    assert shown[WITH_FIGURE].xpath(".//*[contains(@class, 'statement')]//svg")
    assert "A gross." in shown["week1/square"].xpath("string(.//details[not(@open)])")


def test_a_broken_problem_is_named_and_the_rest_are_shown(run, tmp_path):
    run("list", "week1", "--out", "page.html")
    shown = cards(tmp_path / "page.html")
    assert "never.yaml" in shown["week1/never"].xpath("string(.//*[@class='notice bad'])")
    assert "unreadable.yaml:1" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert shown["week1/square"].xpath(".//math")


def test_filters_apply_and_out_alone_opens_nothing(run, opened, tmp_path):
    run("list", "week1", "--difficulty", "hard", "--out", "page.html")
    assert (list(cards(tmp_path / "page.html")), opened) == (["week1/square"], [])
    assert run("list", "week1", "--book", "mitchell", "--out", "page.html").status == 0
    assert not cards(tmp_path / "page.html")


def test_without_a_browser_it_says_what_to_do(run, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
    result = run("list", "week1", "--open")
    assert result.status == 0 and "ltgrade-gallery.html" in result.out and "Open that file" in result.out


@pytest.mark.parametrize(
    ("options", "words"),
    [("--open --json", "--json"), ("--out problems/week1/plain.yaml", ".html")],
)
def test_bad_usage_is_refused(run, options, words):
    result = run("list", "week1", *options.split())
    assert (result.status, words in result.err) == (2, True)


@pytest.mark.slow
def test_the_whole_bank_is_typeset(run, tmp_path):
    run("list", "--out", "page.html")
    shown = cards(tmp_path / "page.html")
    assert [name for name in Library().ids() if not shown[name].xpath(".//details[@class='solution']")] == []
    assert_covered((tmp_path / "page.html").read_text(encoding="utf-8"))


def test_a_problem_is_found_unfolded_and_pasted_into_an_assignment(run, open_page, tmp_path):  # noqa: F811
    run("list", WITH_FIGURE, "week1", "--out", "page.html")
    page = open_page(
        (tmp_path / "page.html").as_uri(), "phone", permissions=["clipboard-read", "clipboard-write"]
    )
    titles, search = page.locator("article:visible h2"), page.get_by_label("Search")
    search.fill(WITH_FIGURE)
    page.locator("article:visible table").first.scroll_into_view_if_needed()
    assert_accessible(page)
    search.fill("")
    assert [c for c in page.get_by_label("Chapter").locator("option").all_inner_texts() if "Mohri" in c] == [
        f"Mohri {chapter}" for chapter in ("2", "5", "10", "D")
    ]
    page.get_by_label("Difficulty").select_option("easy")
    expect(titles).to_have_text(["Never"])
    search.fill("CRAMER takes")
    expect(page.get_by_role("status")).to_have_text("None of 4 problems")
    page.get_by_label("Difficulty").select_option("")
    expect(titles).to_have_text(["Squaring <b>"])

    expect(page.get_by_text("A gross.")).to_be_hidden()
    page.locator("article:visible").get_by_text("Worked solution").click()
    expect(page.get_by_text("A gross.")).to_be_visible()
    page.get_by_label("Show titles only").check()
    expect(page.get_by_text("Cramér takes")).to_be_hidden()

    (button := page.get_by_role("button", name="Copy the line")).click()
    expect(button).to_have_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    (tmp_path / "hw.yaml").write_text(f"id: hw\ntitle: T\nproblems:\n{line}  - {WITH_FIGURE}\n")
    assert "week1/square" in str(load_assignment(tmp_path / "hw.yaml")[0])


def test_the_bank_is_not_the_courses_own_when_seen_from_its_parent_folder(run, tmp_path, monkeypatch):
    monkeypatch.chdir(data_folder("problems").parent)
    run("list", "mle", "--difficulty", "hard", "--out", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "mle/" in page and "your course<" not in page
