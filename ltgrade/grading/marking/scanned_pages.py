"""The cases about scanned pages: whose they are, which image counts, and where an extra sheet belongs."""

from collections.abc import Sequence
from dataclasses import dataclass

from ltgrade.grading.cases import Refused, Stale
from ltgrade.grading.decisions import Decision
from ltgrade.grading.marking.claims import Marker
from ltgrade.grading.marking.forms import checked_text
from ltgrade.grading.marking.marking import Marking
from ltgrade.grading.marking.papers import find_case, student_named
from ltgrade.grading.page_decisions import giving, ignoring, placing
from ltgrade.grading.review import Review
from ltgrade.handins.attachments import Attachment
from ltgrade.scans.copies import Page
from ltgrade.scans.papers import PageCase
from ltgrade.support.codes import code


@dataclass(frozen=True)
class PageImage:
    id: str
    source: str
    number: int  # on its copy; 0 if it was not placed
    picture: Attachment | None


@dataclass(frozen=True)
class PagesView:
    handle: str
    version: str
    matter: str
    reason: str
    images: tuple[PageImage, ...]
    name_crops: tuple[Attachment, ...]
    suggested: tuple[tuple[str, str], ...]  # each student's id, and how they are shown
    is_of_copy: bool
    claimed_by: str


@dataclass(frozen=True)
class PagesForm:
    action: str  # `give`, `attach`, `place` or `ignore`
    images: tuple[str, ...]
    student: str = ""
    value: str = ""  # the parts, or the code


def pages_view(marking: Marking, marker: Marker, handle: str) -> PagesView:
    marking.refresh()
    case, release = _find(marking, handle), marking.review.release
    if handle not in marking.sitting(marker).revealed:
        raise Refused("This case shows a name, so open it from the list.")
    suggested = dict.fromkeys(filter(release.in_class, filter(None, (case.student, *case.near))))
    return PagesView(
        handle,
        _version(marking.review, case),
        case.matter,
        case.reason,
        tuple(PageImage(page.id, page.file.source, page.number, page.scan.picture) for page in case.pages),
        tuple(case.name_crops),
        tuple((student_id, str(release.student(student_id))) for student_id in suggested),
        all(page.layout and page.layout.student for page in case.pages),
        marking.claims.of_others(marker).get(handle, ""),
    )


def pages_attachment(marking: Marking, marker: Marker, handle: str, digest: str) -> Attachment | None:
    view = pages_view(marking, marker, handle)
    pictures = (*view.name_crops, *(image.picture for image in view.images))
    return next((picture for picture in pictures if picture and picture.digest == digest), None)


def settle_pages(marking: Marking, marker: Marker, handle: str, version: str, form: PagesForm) -> str:
    """Returns what was decided."""
    with marking.turn():
        case, review, sitting = _find(marking, handle), marking.review, marking.sitting(marker)
        if version != _version(review, case):
            raise Stale("This case changed while you had it open. Look again.")
        pages = [page for page in case.pages if case.matter != "repeated" or page.id in form.images]
        if not pages:
            raise Refused("Tick the images that this is about.")
        decisions, why, said = _decisions(review, pages, form)
        review.write(decisions, why, sitting.writer)
        sitting.saved.append("")
    return said


def _decisions(review: Review, pages: Sequence[Page], form: PagesForm) -> tuple[list[Decision], str, str]:
    """With their reason, and what to tell the marker."""
    value = checked_text(form.value, "it")
    if form.action == "ignore":
        return ignoring(review, pages), "it is not to be graded", "It is ignored."
    if form.action == "place":
        said = "The code is saved. Run `ltgrade grade` on the scans again to have the page read."
        return placing(review, pages[0], value), "typed from the page", said
    if form.action not in ("give", "attach"):
        raise Refused("That cannot be decided on this case.")
    if form.action == "attach" and not value:
        raise Refused("Name the part that it answers, such as 2b.")
    student_id = student_named(review, form.student.strip(), or_copy=form.action == "attach")
    decisions = giving(review, pages, student_id, value if form.action == "attach" else "")
    return decisions, "checked by hand", f"It counts for {review.release.student(student_id)}."


def _find(marking: Marking, handle: str) -> PageCase:
    case = find_case(marking, handle)
    if case.concern != "page":
        raise Refused("This case is not about a scanned page.")
    return marking.review.batch.on_paper.case(case.items[0])


def _version(review: Review, case: PageCase) -> str:
    ids_on = review.batch.on_paper.ids_on
    return code([(page.id, ids_on(page.id), ids_on(page.id, is_code=True)) for page in case.pages])
