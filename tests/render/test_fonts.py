import io
import sys

import pytest
from fontTools.ttLib import TTFont

from ltgrade.render import fonts
from ltgrade.render.pdf import require_pdf_support
from ltgrade.support.errors import InputError


def test_the_web_font_can_stretch_and_has_the_letters_of_the_field():
    font = TTFont(io.BytesIO(fonts.maths_font()))
    assert font.flavor == "woff2"
    assert "MATH" in font
    assert set(map(ord, "𝜖𝛿ℋℝ𝟙𝐰⌈∑√≤⏟")) <= set(font.getBestCmap())


def test_a_font_is_made_once(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "user_cache_path", lambda name: tmp_path / name)
    assert fonts.made_once("recipe", ".bin", lambda: b"first") == b"first"
    assert fonts.made_once("recipe", ".bin", lambda: b"second") == b"first"
    assert fonts.made_once("another", ".bin", lambda: b"third") == b"third"


def test_a_cache_that_cannot_be_written_is_no_fault(tmp_path, monkeypatch):
    (tmp_path / "ltgrade").write_text("a file where the folder should be")
    monkeypatch.setattr(fonts, "user_cache_path", lambda name: tmp_path / name)
    assert fonts.made_once("recipe", ".bin", lambda: b"made") == b"made"


@pytest.mark.parametrize("package", ["ziamath", "fontpkg-source-serif-4", "fontpkg-source-code-pro"])
def test_a_pdf_names_the_font_package_that_it_lacks(monkeypatch, package):
    monkeypatch.setitem(sys.modules, package.replace("-", "_"), None)
    with pytest.raises(InputError, match=f"pip install --upgrade {package}`"):
        require_pdf_support()


def test_a_pdf_needs_no_font_for_scripts_that_it_does_not_use(monkeypatch):
    monkeypatch.setitem(sys.modules, "fontpkg_noto_sans_thai", None)
    require_pdf_support()
