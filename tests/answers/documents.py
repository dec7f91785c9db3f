"""Word files and PDFs for tests."""

import io
from html import escape
from pathlib import Path

from pypdf import PdfWriter
from pypdf.annotations import Text
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, TextStringObject

from tests.lms.zips import zipped

SAMPLES = Path(__file__).parent.parent / "data" / "hand-ins"
NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)


def run(text, formatting=""):
    return f"<w:r><w:rPr>{formatting}</w:rPr><w:t>{escape(text)}</w:t></w:r>"


def raised(text):
    return run(text, '<w:vertAlign w:val="superscript"/>')


def word(blocks, styles=""):
    """A block is the inside of a paragraph, or a table's row as a list. Rows side by side are one table."""

    def paragraph(inside):
        return f"<w:p>{inside if inside.startswith('<') else run(inside)}</w:p>"

    def row(cells):
        return f"<w:tbl><w:tr>{''.join(f'<w:tc>{paragraph(cell)}</w:tc>' for cell in cells)}</w:tr></w:tbl>"

    body = "".join(row(block) if isinstance(block, list) else paragraph(block) for block in blocks)
    body = body.replace("</w:tbl><w:tbl>", "")
    return zipped(
        {
            "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {NAMESPACES}>{styles}</w:styles>",
        }
    )


def word_of(text, *more):
    return word([*map(run, text.splitlines()), *more])


def printed(text, width="150mm", height="200mm", header='""', footer='""', style="", is_html=False):
    from weasyprint import HTML

    margins = f"@top-left {{content: {header}}} @bottom-center {{content: {footer}}}"
    css = f"@page {{size: {width} {height}; margin: 18mm 8mm; font-size: 10pt; {margins}}}"
    css += f"pre {{margin: 0; font-size: 10pt; white-space: pre-wrap; overflow-wrap: anywhere; {style}}}"
    return HTML(string=f"<style>{css}</style><pre>{text if is_html else escape(text)}</pre>").write_pdf()


def pdf_object(value):
    """A string that starts with a slash is a name, and bytes are a stream."""
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{key}"): pdf_object(item) for key, item in value.items()})
    if isinstance(value, bytes):
        (stream := DecodedStreamObject()).set_data(value)
        return stream.flate_encode()
    if type(value) is not str:
        return value
    return NameObject(value) if value.startswith("/") else TextStringObject(value)


def saved(writer):
    writer.write(stream := io.BytesIO())
    return stream.getvalue()


def form(widgets, note=""):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    for widget in widgets:
        writer.add_annotation(0, pdf_object({"Subtype": "/Widget", **widget}))
    if note:
        writer.add_annotation(0, Text(rect=(0, 0, 9, 9), text=note))
    return saved(writer)


def filled_form(values, **entries):
    return form({"T": name, "FT": "/Tx", "V": str(value), **entries} for name, value in values.items())


def drawn(instructions, pages=1):
    """A PDF whose pages have these instructions, and the font /F."""
    writer = PdfWriter()
    for _ in range(pages):
        page = writer.add_blank_page(600, 800)
        font = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Courier"}
        page[NameObject("/Resources")] = pdf_object({"Font": {"F": font}})
        page.replace_contents(pdf_object(instructions))
    return saved(writer)
