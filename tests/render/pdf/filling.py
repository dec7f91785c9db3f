"""Filling in a PDF as a student does in Chrome: PDFium is sent clicks and keystrokes."""

import io

import pypdfium2
import pypdfium2.raw as pdfium

from tests.render.pdf.samples import reader


def filled(pdf, answers):
    """`answers` are by label; those of options are letters, or yes or no, with commas between."""
    saved = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        for page, described in zip(document, reader(pdf).pages, strict=True):
            for widget in (annotation.get_object() for annotation in described.get("/Annots", ())):
                label, _, option = widget.get("/TU", "").removeprefix("Answer to ").partition(": ")
                if label not in answers or (option and option not in answers[label].split(", ")):
                    continue
                left, bottom, right, top = map(float, widget["/Rect"])
                for event in (pdfium.FORM_OnMouseMove, pdfium.FORM_OnLButtonDown, pdfium.FORM_OnLButtonUp):
                    event(document.formenv, page, 0, (left + right) / 2, (bottom + top) / 2)
                for character in "" if option else answers[label].replace("\n", "\r"):
                    pdfium.FORM_OnChar(document.formenv, page, ord(character), 0)
                pdfium.FORM_ForceToKillFocus(document.formenv)
        document.save(saved)
    return saved.getvalue()


def flattened(pdf):
    """As after "Print to PDF": the answers are on the pages, and the fields are gone."""
    saved = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document, pypdfium2.PdfDocument.new() as printed:
        document.init_forms()
        for page in document:
            page.flatten(pdfium.FLAT_PRINT)
        printed.import_pages(document)
        printed.save(saved)
    return saved.getvalue()
