"""The copies that are answered on paper. A copy is typeset once, so its code always means the same boxes."""

from collections.abc import Callable

from ltgrade.release import paths
from ltgrade.release.boxes import Layout, boxes_json, keep_printing, layout_for
from ltgrade.release.page_code import MAX_PAGES
from ltgrade.release.release import Release
from ltgrade.release.sheet import Sheet
from ltgrade.render.pdf import documents, engine
from ltgrade.render.pdf.documents import Document
from ltgrade.support.errors import InputError
from ltgrade.support.files import write_atomically


def printed_copy(release: Release, sheet: Sheet) -> Layout:
    """The layout of this sheet as it is now, with its PDF."""
    layout = _printed(release, lambda padded: documents.pen_paper(sheet, padded))
    write_atomically(release.folder / paths.boxes_file(sheet.student), boxes_json(layout), durable=False)
    return layout


def printed_extra_sheet(release: Release, number: int) -> Layout:
    return _printed(release, lambda _: documents.extra_sheet(release.assignment, number))


def _printed(release: Release, document_of: Callable[[bool], Document]) -> Layout:
    document = document_of(False)
    assert document.pen
    if (kept := layout_for(release, document.pen.code)) and kept.pdf.is_file():
        return kept
    pdf = engine.make_pdf(document)
    if document.pen.layout.pages % 2:  # with no code, a blank back would look like a lost page
        pdf = engine.make_pdf(document := document_of(True))
    assert document.pen
    layout = document.pen.layout
    if layout.pages > MAX_PAGES:
        what = f"the paper of {layout.student} has {layout.pages} pages, and codes count only to {MAX_PAGES}"
        raise InputError(what, release.folder, cure="Split the assignment.")
    is_whole = document.pen.is_whole
    if not is_whole or any(
        box.x + box.width > layout.width or box.y + box.height > layout.height for box in layout.boxes
    ):
        what = f"some boxes of {layout.student or 'an extra sheet'} are hidden or off the page"
        raise InputError(what, release.folder, cure="Check the assignment's `css`.")
    return keep_printing(release, layout, pdf)
