import io

from fontTools.ttLib import TTFont

from ltgrade.render import fonts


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
