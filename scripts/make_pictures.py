"""Remakes the README's pictures in docs/images/, by running ltgrade on the example class.

It needs Chromium on the PATH, and `pip install -e ".[scan,pictures]"`.
Name some of the pictures to remake only those: `python scripts/make_pictures.py poll scan`.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from make_pictures_scan import simulate_scan
from make_pictures_tools import ROOT, ltgrade, open_page, printed, save, scroll_to, serving, student_links
from playwright.sync_api import Browser, Page, expect, sync_playwright

from ltgrade.release import paths
from ltgrade.release.release_file import load_release

EXAMPLE = ROOT / "submissions"
STUDENT = "s001"
PHONE = 390, 700
HEADING = "course: Machine Learning\nseed: the example class\n"
HOMEWORK = """\
id: hw2
title: Homework 2
feedback: full
problems: [sample-complexity/finite-realizable-derivation]
"""
DERIVATION = """\
H^{voters} (1 - {labelled} eps)^m
<= H^{voters} e^(-{labelled} eps m)
<= H^{voters} e^(-eps m)
<= H^{voters} delta / H^{voters}
= delta"""
QUIZ = """\
id: quiz
title: Quiz
answer_on: paper
problems:
  - problem: vc-dimension/defeat-rectangles
    parts: [proof]
"""
LECTURE = """\
id: lecture5
title: Lecture 5
live: true
problems: [mle/prior-poll]
"""
# In each round, the votes for the right option and then for each of the others.
VOTES = (17, 13, 9, 6, 1), (33, 7, 4, 2, 0)


def generate(folder: Path, assignment: str, *options: str | Path) -> Path:
    file, release = folder / "assignment.yaml", folder / "release"
    file.write_text(assignment, encoding="utf-8")
    ltgrade("generate", file, "--out", release, "--no-solutions", "--jobs", "1", *options)
    return release


def roster(folder: Path, size: int = 1) -> Path:
    """The example class's first student, and as many numbered ones as make up the size."""
    header, first, *_ = (EXAMPLE / "roster.csv").read_text(encoding="utf-8").splitlines()
    others = [f"Student {number},s{number:03}," for number in range(2, size + 1)]
    file = folder / "roster.csv"
    file.write_text("\n".join([header, first, *others]), encoding="utf-8")
    return file


def paper(browser: Browser, folder: Path) -> None:
    release = generate(folder, (EXAMPLE / "hw1.yaml").read_text(encoding="utf-8"), "--roster", roster(folder))
    with pypdfium2.PdfDocument(release / paths.paper_file("pdf", STUDENT, "hw1")) as document:
        sheets = [("sheet", printed(document[number])) for number in (0, 1)]
    phone = open_page(browser, (release / paths.paper_file("html", STUDENT, "hw1")).as_uri(), *PHONE)
    scroll_to(phone, ".problem:has([name='2b'])")
    save(browser, "paper", *sheets, ("phone", phone.screenshot()))


def proof(browser: Browser, folder: Path) -> None:
    release = generate(folder, HEADING + HOMEWORK, "--roster", roster(folder), "--format", "html")
    issued = load_release(release)
    draws = issued.variant(issued.papers[STUDENT].questions[0]).draws
    with serving("serve", release):
        phone = open_page(browser, student_links(release / paths.LINKS)[0], *PHONE)
        phone.fill(
            "[name='1a']", DERIVATION.format(voters=draws["voters"], labelled=float(draws["labelled"]))
        )
        expect(phone.locator("#note-1a math")).to_be_visible()
        expect(phone.get_by_text("Saving")).to_be_hidden()
        scroll_to(phone, ".part")
        typing = phone.screenshot()
        press(phone, "Hand in")
        phone.wait_for_url("**/receipts/*")
    ltgrade("grade", release, release / paths.DATABASE, "--out", folder / "grades")
    feedback = open_page(
        browser, (folder / "grades" / paths.feedback_file(STUDENT, "html")).as_uri(), 680, 718
    )
    scroll_to(feedback, ".part")
    save(browser, "proof", ("phone", typing), ("window", feedback.screenshot()))


def scan(browser: Browser, folder: Path) -> None:
    release = generate(folder, HEADING + QUIZ, "--roster", roster(folder))
    simulate_scan(release, STUDENT, "1a", folder / "scans.pdf")
    ltgrade("grade", release, folder / "scans.pdf", "--out", folder / "grades")
    with serving("review", folder / "grades", "--web", "--by", "TA") as link:
        page = open_page(browser, link, 1120, 884)
        page.get_by_role("link", name="Mark 1a").click()
        page.wait_for_load_state()
        for key in "q12":  # hides the problem, and ticks two items
            page.keyboard.press(key)
        picture = page.locator(".written-page img")
        size = picture.bounding_box()
        assert size
        picture.click(position={"x": 0.84 * size["width"], "y": 0.84 * size["height"]})
        page.keyboard.insert_text("Which 4 points are shattered?")
        page.keyboard.press("Escape")
        page.locator("#mark").evaluate("(form) => form.scrollTo(0, 0)")
        save(browser, "scan", ("window", page.screenshot()))


def poll(browser: Browser, folder: Path) -> None:
    size = sum(VOTES[0]) + 2
    release = generate(folder, HEADING + LECTURE, "--roster", roster(folder, size), "--format", "html")
    right = load_release(release).papers[STUDENT].key["1a"]
    letters = [right, *(letter for letter in "ABCDE" if letter != right)]
    with serving("serve", release):
        links = student_links(release / paths.LINKS)
        screen = open_page(browser, (release / paths.STAFF_LINK).read_text().strip(), 1100, 706)
        phone = open_page(browser, links[0], *PHONE)
        for opening, counts in zip(("Open question 1", "Vote again"), VOTES, strict=True):
            press(screen, opening)
            current = phone.locator("[name=round]").input_value()
            votes = [letter for letter, count in zip(letters, counts, strict=True) for _ in range(count)]
            phone.locator(f"button[value='{votes[0]}']").tap()
            for link, letter in zip(links[1:], votes[1:], strict=False):
                phone.request.post(f"{link}/poll/vote", form={"round": current, "letter": letter})
            expect(screen.locator("#counted")).to_contain_text(f"{len(votes)} votes")
            press(screen, "Close the vote")
            expect(phone.get_by_text("Voting has closed")).to_be_visible()
        press(screen, "Show the tally")
        expect(screen.locator(".legend")).to_be_visible()
        expect(phone.locator(".legend")).to_be_visible()
        scroll_to(phone, ".ask", 8)
        save(browser, "poll", ("screen", screen.screenshot()), ("phone", phone.screenshot()))


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).first.click()


def main() -> None:
    makers = {maker.__name__: maker for maker in (paper, proof, scan, poll)}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name in sys.argv[1:] or makers:
            with TemporaryDirectory() as folder:
                makers[name](browser, Path(folder))


if __name__ == "__main__":
    main()
