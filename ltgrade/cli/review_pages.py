"""Reviewing scanned pages: whose they are, which image counts, and where an extra sheet belongs."""

from collections.abc import Sequence

from ltgrade.cli.review_files import show_attachments
from ltgrade.cli.review_prompts import ask, choose, fact, say
from ltgrade.grading.cases import Case, Refused
from ltgrade.grading.page_decisions import giving, ignoring, placing
from ltgrade.grading.review import Review
from ltgrade.release.handing_out import writer_of
from ltgrade.scans.copies import Page
from ltgrade.scans.papers import PageCase
from ltgrade.support.errors import InputError

_TITLES = {
    "unplaced": "A page that was not placed",
    "extra": "An extra sheet",
    "repeated": "A copy with too many pages",
    "writer": "A copy whose writer is in doubt",
    "disputed": "A page on which decisions conflict",
}


def settle_pages(review: Review, case: Case) -> None:
    found = review.batch.on_paper.case(case.items[0])
    _show(review, found)
    is_of_copy = all(page.layout and page.layout.student for page in found.pages)
    choices = (
        {"c": f"it is {review.release.student(found.student)}"}
        if found.matter == "writer" and found.student
        else {}
    )
    choices |= {"g": "give it to a student"} if is_of_copy else {}
    choices |= {"t": "type its code"} if found.matter == "unplaced" and found.pages[0].scan.picture else {}
    choices |= {"a": "attach it to a part"} if len(found.pages) == 1 and found.pages[0].scan.picture else {}
    key = choose(choices | {"i": "ignore it"})
    pages = _pick(found.pages) if found.matter == "repeated" else found.pages
    try:
        if pages:
            _decide(review, found, pages, key)
    except Refused as refusal:
        say(str(refusal))


def _decide(review: Review, case: PageCase, pages: Sequence[Page], key: str) -> None:
    if key == "i":
        review.save(ignoring(review, pages), ask("Why", "it is not to be graded"))
    elif key == "t":
        if text := ask("The code at the foot of the page", pages[0].scan.code):
            review.save(placing(review, pages[0], text), "typed from the page")
    elif student_id := case.student if key == "c" else _ask_student(review, or_copy=key == "a"):
        labels = ask("Which part, such as 2b (empty to go back)") if key == "a" else ""
        if labels or key != "a":
            review.save(giving(review, pages, student_id, labels), "checked by hand")


def _show(review: Review, case: PageCase) -> None:
    say(_TITLES[case.matter], bold=True)
    fact("Reason", case.reason)
    for student_id in case.near:
        fact("Perhaps", str(review.release.student(student_id)))
    show_attachments(review.release.folder, case.name_crops)
    for number, page in enumerate(case.pages, 1):
        fact(f"Image {number}", page.file.source + f", page {page.number} of its copy" * bool(page.number))
        show_attachments(review.release.folder, filter(None, [page.scan.picture]))


def _pick(pages: Sequence[Page]) -> list[Page]:
    numbered = {str(number): page for number, page in enumerate(pages, 1)}
    while words := ask(f"Which images, of 1 to {len(pages)} (empty to go back)").replace(",", " ").split():
        if set(words) <= set(numbered):
            return [numbered[word] for word in dict.fromkeys(words)]
    return []


def _ask_student(review: Review, or_copy: bool) -> str:
    while text := ask("Who wrote it: id, email or name (empty to go back)"):
        try:
            student_id = review.release.directory.find(text)
        except InputError as error:
            say(f"{error.what}. {error.cure}")
        else:
            student_id = writer_of(review.release, student_id) if or_copy else student_id
            say(f"It will count for {review.release.student(student_id)}.")
            return student_id
    return ""
