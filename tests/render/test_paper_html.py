import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ltgrade import answers
from ltgrade.answers.answer_file import read_answer_file
from ltgrade.answers.spec import Spec
from ltgrade.release.assignment import PageStyle
from ltgrade.release.release_file import load_release
from ltgrade.render import feedback
from ltgrade.render.assets import bundle
from ltgrade.render.paper_html import paper_html, solutions_html
from tests.browser import SIZES, assert_accessible, browser, download, in_both_browsers, open_page, paste  # noqa: F401
from tests.web.school import generate_every_kind, rows_of

ESSAY = "# It is convex.\n\n1a: 7\nstudent: s002\n  So B #2 is inside: ε > 0."


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return load_release(generate_every_kind(tmp_path_factory.mktemp("out")))


@pytest.fixture
def paper(release, open_page):  # noqa: F811
    def paper(size="desktop", **options):
        return open_page((release.folder / "students" / "s001" / "kinds.html").as_uri(), size, **options)

    return paper


@pytest.fixture
def opened(open_page, tmp_path):  # noqa: F811
    def opened(html, size="desktop"):
        (tmp_path / "page.html").write_text(html, encoding="utf-8")
        return open_page((tmp_path / "page.html").as_uri(), size)

    return opened


def box(page, label):
    return page.locator(f"[name='{label}']")


def click_at(page, label, x, y=None):
    """Finds the place by the figure's tick labels, as a student would."""
    svg = page.locator(f"#pad-{label} svg")
    svg.evaluate("svg => svg.scrollIntoView({block: 'center'})")

    def centre(anchor, value):
        found = svg.locator(f"g[text-anchor={anchor}]").get_by_text(str(value), exact=True).bounding_box()
        return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2

    across, below = centre("middle", x)
    page.mouse.click(across + 2, below - 19 if y is None else centre("end", y)[1] - 2)


def save(page, path):
    path.write_bytes(download(page.get_by_role("button", name="Save answer file")))
    return read_answer_file(path.read_bytes())


@in_both_browsers
@pytest.mark.parametrize("size", SIZES)
def test_every_kind_is_filled_in_reloaded_saved_and_graded_to_full_marks(release, paper, size, run, tmp_path):
    sheet, page = release.sheet("s001"), paper(size)
    assert {part.spec.kind for part in sheet.parts()} == set(answers.KINDS)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    key = read_answer_file((release.folder / "instructor" / "keys" / "s001.txt").read_bytes()).answers
    *lines, matrix = sheet.problems[0].parts
    for part in lines:
        box(page, part.label).fill(key[part.label])
    paste(box(page, f"{matrix.label}.box").first, key[matrix.label])
    for part in sheet.problems[1].parts:
        for value in key[part.label].split(", "):
            page.check(f"[name='{part.label}'][value={value}]")
    draws = release.papers["s001"].questions[2].draws
    for x in (*draws["xs"], sorted(draws["xs"])[1]):
        click_at(page, "3a", x)
    for dx, dy in ((0, 0), (2, 2), (1, 0), (2, 2), (0, 1)):
        click_at(page, "3b", draws["x"] + dx, draws["y"] + dy)
    box(page, "3c").fill(ESSAY)
    for letter in key["3d"].split(", "):
        page.get_by_role("button", name=f"Add line {letter}").click()
    box(page, "3e").fill(key["3e"].replace(" <=", "\n<="))

    page.reload()
    expect(page.locator("#progress")).to_have_text("17 of 17 answered")
    expect(page.locator("#part-3b .placed > *")).to_have_count(3)
    assert_accessible(page)
    assert save(page, tmp_path / "saved.txt").answers["3c"] == ESSAY
    expect(page.locator("#status")).to_have_text("Saved. Now hand the file in.")
    assert {url for url in requests if not url.startswith(("data:", "blob:"))} <= {page.url}

    assert run("check", tmp_path / "saved.txt").status == 0
    decision = "student,part,decision,value\ns001,3c,rubric,convex middle\n"
    (release.folder / "instructor" / "overrides.csv").write_text(decision)
    assert run("grade", release.folder, tmp_path / "saved.txt", "--out", tmp_path / "grades").status == 0
    row = rows_of(tmp_path / "grades" / "grades.csv")["s001"]
    assert (row["status"], row["score"]) == ("graded", row["max"])


@in_both_browsers
def test_it_works_by_keyboard_and_a_vote_can_be_taken_back(paper, tmp_path):
    page = paper()
    box(page, "1f").focus()
    for key in ("1", "Enter", *["Tab"] * 4, "Tab", "Space", "Tab", "Tab", "ArrowDown"):
        page.keyboard.press(key)
    page.get_by_role("button", name="B: no label").press("Enter")
    assert box(page, "3a").input_value() == "? + ?"
    for value in ("A", "B", "none"):
        page.check(f"[name='2c'][value={value}]")
    page.check("[name='2d'][value=B]")
    page.get_by_role("button", name="Clear 2d").press("Enter")
    given = {label: text for label, text in save(page, tmp_path / "a.txt").answers.items() if text}
    assert given == {"1f": "1", "2a": "yes", "2b": "B", "2c": "none", "3a": "? + ?"}
    expect(page.locator("#status")).to_have_text("Saved, but look again at 3a.")


@pytest.mark.parametrize(
    "text", ["|x| + 1", "5 # or so", "$& $1", "> 3", '"quoted"', "|", "a: b", "two\nlines"]
)
def test_any_text_survives_the_file(text, release, module_page):
    blank = (release.folder / "students" / "s001" / "answers.txt").read_text(encoding="utf-8")
    fill = "([blank, value]) => answerFile(blank, [{label: '1a', value}, {label: '3c', value}])"
    found = read_answer_file(module_page.evaluate(fill, [blank, text]).encode())
    assert {label: value for label, value in found.answers.items() if value} == {"1a": text, "3c": text}
    assert not found.stray_lines and not found.doubts


@pytest.fixture(scope="module")
def module_page(release, browser):  # noqa: F811
    page = browser.new_page()
    page.goto((release.folder / "students" / "s001" / "kinds.html").as_uri())
    return page


def test_a_warning_never_falls_on_an_answer_that_the_judge_can_read(module_page):
    corpus = (Path(__file__).parent.parent / "data" / "answers.jsonl").read_text(encoding="utf-8")
    cases = [json.loads(line) for line in corpus.splitlines()]
    warn = "texts => texts.map(value => formatErrorIn({value, box: true, shape: {}}))"
    warnings = module_page.evaluate(warn, [case["response"] for case in cases])
    warned = [case for case, warning in zip(cases, warnings, strict=True) if warning]
    assert len(warned) > 2 and [case for case in warned if case["verdict"] != "invalid"] == []


@in_both_browsers
def test_format_errors_are_pointed_out_and_a_click_never_wipes_what_was_typed(paper):
    page = paper()
    for label, text in (("1b", "ln(3"), ("3a", "+ -"), ("3b", "(1, 1), (2, 2)"), ("1a", "5")):
        box(page, label).fill(text)
    warnings = ["A bracket is not closed.", "Give 3 labels; this has 2.", "Give 3 points; this has 2."]
    expect(page.locator(".note.warn")).to_have_text(warnings)
    box(page, "1b").fill("ln(3)")
    expect(page.locator("#note-1b")).to_be_empty()
    box(page, "3b").fill("(sqrt(2), 1)")
    click_at(page, "3b", 4, 4)
    assert box(page, "3b").input_value() == "(sqrt(2), 1)"


@in_both_browsers
def test_points_go_on_the_number_line_from_further_up(release, opened):
    sheet = release.sheet("s001")
    problem = sheet.problems[2]
    part = replace(problem.parts[1], ask="Give two points.", spec=Spec("points", size=2, dimension=1))
    page = opened(paper_html(replace(sheet, problems=(replace(problem, parts=(part,)),))), "phone")
    for x in (2, 9, 5):
        click_at(page, "3b", x)
    assert box(page, "3b").input_value() == "2, 9"
    expect(page.locator(".pad .hint")).to_contain_text("All 2 points are placed")
    assert page.evaluate("document.documentElement.scrollWidth") <= SIZES["phone"]["width"]
    expect(page.locator(".problem svg[data-x]")).to_have_count(1)
    page.get_by_role("link", name="the figure above").click()
    expect(page.locator(".statement .placed > *").first).to_be_in_viewport()


def test_in_large_print_the_figure_to_click_on_fits_the_window(release, opened):
    page = opened(paper_html(replace(release.sheet("s001"), large_print=True)))
    figure = page.locator("#pad-3b svg")
    assert int(figure.get_attribute("height")) < figure.bounding_box()["height"] < SIZES["desktop"]["height"]
    draws = release.papers["s001"].questions[2].draws
    click_at(page, "3b", draws["x"], draws["y"])
    assert box(page, "3b").input_value() == f"({draws['x']}, {draws['y']})"


def test_two_parts_on_one_figure_keep_their_clicks_apart(release, opened):
    sheet = release.sheet("s001")
    problem = sheet.problems[2]
    points = replace(problem.parts[1], ask="Give a point.", spec=Spec("points", size=1, dimension=1))
    page = opened(paper_html(replace(sheet, problems=(replace(problem, parts=(problem.parts[0], points)),))))
    click_at(page, "3a", release.papers["s001"].questions[2].draws["xs"][0])
    click_at(page, "3b", 9)
    assert [box(page, label).input_value() for label in ("3a", "3b")] == ["+ ? ?", "9"]
    expect(page.locator(".problem svg[data-x]")).to_have_count(2)
    expect(page.locator("#pad-3b .placed > *")).to_have_count(1)


@in_both_browsers
def test_saving_says_how_much_the_file_holds(paper, tmp_path):
    page = paper()
    assert not any(save(page, tmp_path / "a.txt").answers.values())
    expect(page.locator("#status")).to_have_text("Saved, but the file holds no answers yet.")
    box(page, "1a").fill("81")
    assert save(page, tmp_path / "a.txt").answers["1a"] == "81"
    expect(page.locator("#status")).to_contain_text("Saved, with 16 not answered.")


@in_both_browsers
def test_drafts_are_kept_apart_by_paper(release, paper):
    page = paper()
    box(page, "1a").fill("81")
    page.goto((release.folder / "students" / "s002" / "kinds.html").as_uri())
    assert box(page, "1a").input_value() == ""


def test_without_storage_it_says_so_and_still_saves(paper, tmp_path):
    page = paper()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    box(page, "1a").fill("81")
    expect(page.locator("#status")).to_contain_text("keeps no draft")
    assert save(page, tmp_path / "a.txt").answers["1a"] == "81"


def test_the_paper_holds_no_answer(release):
    html = re.sub(r"base64,[\w+/=]+", "", paper_html(release.sheet("s001")))
    worked = release.worked(release.papers["s001"])
    for secret in (
        worked["1a"].typed,
        worked["1b"].typed,
        worked["3c"].typed,
        "-MARK",
        release.assignment.seed,
    ):
        assert secret not in html
    assert not re.search(r"<input[^>]* checked", html)


def test_names_stay_text_and_the_courses_style_applies(release, opened):
    name = "</title><script>document.title = 1</script> 'O\"Example'"
    style = PageStyle(
        header="**Example University**", css='h1 { color: rgb(1, 2, 3) } i { content: "</style>" }'
    )
    sheet = replace(release.sheet("s001"), name=name, title="<b>Quiz</b>", style=style, large_print=True)
    page = opened(paper_html(sheet), "phone")
    assert name in page.title() and page.text_content("h1") == "<b>Quiz</b>"
    expect(page.locator(".course-header strong")).to_have_text("Example University")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
    expect(page.locator("body")).to_have_css("font-size", "24px")
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.locator("#save")).to_be_hidden()


def test_solutions_show_each_key_and_the_rubric(release, opened):
    sheet = release.sheet("s001")
    page = opened(solutions_html(sheet, release.worked(release.papers["s001"])), "phone")
    n = release.papers["s001"].questions[0].draws["n"]
    assert str(3**n) in page.text_content("#part-1a .worked")
    expect(page.locator("#part-3c .rubric li").last).to_have_text("Names the middle point. 50%")
    assert_accessible(page)


def test_flipping_a_label_does_not_wipe_labels_typed_another_way(paper):
    page = paper()
    answer = page.locator(".answer[data-widget=signs]").first
    answer.locator("input").fill("1, -1, 1")
    answer.locator(".flips button").first.click()
    expect(answer.locator(".note")).to_contain_text("would replace what you typed")
    assert answer.locator("input").input_value() == "1, -1, 1"


def test_an_answer_that_yaml_takes_for_nothing_is_saved_as_typed(paper, tmp_path):
    page = paper()
    box(page, "1a").fill("null")
    assert save(page, tmp_path / "a.txt").answers["1a"] == "null"


@in_both_browsers
def test_a_table_that_is_cut_off_says_so(release, opened):
    sheet = release.sheet("s001")
    table = "\n".join(f"|{cell}" * 10 + "|" for cell in ("x", "-", "0.11"))
    page = opened(paper_html(replace(sheet, problems=(replace(sheet.problems[0], text=table),))), "phone")
    expect(page.get_by_text("Scroll the table sideways")).to_be_visible()
    page.set_viewport_size(SIZES["desktop"])
    expect(page.get_by_text("Scroll the table sideways")).to_have_count(0)


def test_numbers_in_a_table_are_never_broken_across_lines(opened):
    row = "<td>0.11</td>" * 12
    styles = bundle(feedback.STYLES)
    page = opened(f'<style>{styles}</style><div class="card prose"><table><tr>{row}</table></div>', "phone")
    page.add_style_tag(content=".prose { overflow-wrap: anywhere }")
    lines = "cell => { const r = new Range(); r.selectNodeContents(cell); return r.getClientRects().length }"
    assert page.locator("td").first.evaluate(lines) == 1


@in_both_browsers
def test_a_point_is_never_broken_across_lines(release, opened):
    sheet = release.sheet("s001")
    problem = replace(sheet.problems[1], text=", ".join(f"$({x}, -{x})$" for x in range(40)))
    page = opened(paper_html(replace(sheet, problems=(problem,))), "phone")
    lines = "formulas => formulas.map(formula => formula.getClientRects().length)"
    assert page.eval_on_selector_all(".statement math", lines) == [1] * 40
