"""Papers that differ only within their formulas and figures share a layout, and nothing else."""

import pytest

from ltgrade.render.pdf import documents, engine
from ltgrade.render.pdf.fast import block_cache
from tests.render.pdf.samples import fence, pictures, plain_pdf, saying, sharp_differences, tags, text_of

pytestmark = pytest.mark.slow


def paper(m, d, x):
    layers = [{"type": "points", "at": [[x, 2.0]], "names": ["A"]}]
    figure = {"alt": f"A is at ({x}, 2).", "x": [0.0, 9.0], "y": [0.0, 9.0], "layers": layers}
    text = f"Let $m = {m}$, then $m = {d}$.\n\n| size |\n|---|\n| ${d}$ |\n\nSo:\n\n{fence(figure)}"
    return documents.paper(saying(text), "file")


def test_the_second_paper_is_not_laid_out_and_shows_only_its_own_values(monkeypatch):
    engine.make_pdf(paper(355, 617, 3.0))
    monkeypatch.setattr(block_cache, "record_block", lambda *_: pytest.fail("a block was laid out again"))
    pdf = engine.make_pdf(document := paper(500, 824, 7.0))
    fast, plain = pictures(pdf), pictures(plain_pdf(document))
    assert [sharp_differences(*pair) for pair in zip(fast, plain, strict=True)] == [0]
    assert "m=500,thenm=824" in "".join(text_of(pdf).split())
    spoken = [tag["/Alt"] for tag in tags(pdf) if "/Alt" in tag]
    assert spoken[-4:] == ["m equals 500", "m equals 824", "824", "A is at (7.0, 2)."]
