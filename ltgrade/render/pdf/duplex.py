"""Many papers as one file for the printer."""

import io
from collections.abc import Iterable
from typing import BinaryIO


def write_for_duplex(papers: Iterable[tuple[str, bytes]], title: str, stream: BinaryIO) -> int:
    """Write the papers, each under its bookmark and on sheets of its own. Returns the page count."""
    import pypdf

    joined = pypdf.PdfWriter()
    for bookmark, data in papers:
        first = len(joined.pages)
        paper = pypdf.PdfReader(io.BytesIO(data))
        for page in paper.pages:
            joined.add_page(page, excluded_keys=("/StructParents", "/Annots"))
        if len(paper.pages) % 2:
            joined.add_blank_page()
        joined.add_outline_item(title=bookmark, page_number=first)
        joined.reset_translation(paper)
    joined.add_metadata({"/Title": title})
    name = pypdf.generic.NameObject
    joined.create_viewer_preferences()[name("/Duplex")] = name("/DuplexFlipLongEdge")
    joined.write(stream)
    return len(joined.pages)
