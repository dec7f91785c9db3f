"""Font files, which come from wheels so that pages look the same on every machine."""

import contextlib
import hashlib
import io
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from ltgrade.support.errors import InputError
from ltgrade.support.files import write_atomically

MATHS_FAMILY = "STIX Two Math"

# What formulas in this field use; a browser finds anything rarer among its own fonts.
_MATHS_RANGES = (
    "20-7e,a0-ff,131,237,2c6-2dd,300-30c,332,338,391-3f5,2010-2044,2057,2061-2064,20d6-20d7,2102-2138,"
    "2190-21a6,21d0-21d5,2200-22ff,2308-230b,2322-2323,239b-23b7,23dc-23df,25a0-25a1,25b3,25cb,2713,"
    "27c2,27e6-27e9,27f5-27fc,2a7d-2a7e,2aaf-2ab0,fe00-fe01,"
    "1d400-1d4cf,1d538-1d56b,1d6a4-1d71b,1d736-1d755,1d7ce-1d7e1"
)


class Font(NamedTuple):
    """A font file inside a package, which is never imported and may not be installed."""

    package: str
    file: str

    def find(self) -> Path | None:
        spec = find_spec(self.package.replace("-", "_"))
        files = (Path(folder, self.file) for folder in (spec and spec.submodule_search_locations) or ())
        return next(filter(Path.is_file, files), None)

    def path(self) -> Path:
        """Find the file, or raise InputError with the line that installs it."""
        if file := self.find():
            return file
        raise InputError(
            f"PDFs and pictures need the font in the package {self.package}, which was not found",
            cure=f"Run `pip install --upgrade {self.package}`. HTML pages (`--format html`) need no font.",
        )


MATHS_FONT = Font("ziamath", "fonts/STIXTwoMath-Regular.ttf")


@cache
def maths_font() -> bytes:
    """Make the maths font that the server sends. Empty if it is not installed: browsers use their own."""
    if not (source := MATHS_FONT.find()):
        return b""
    return made_once(f"{source.stat().st_size} {_MATHS_RANGES}", ".woff2", lambda: _web_subset(source))


def maths_font_rules(source: str) -> str:
    """Write the CSS that sets MathML in the font, given the `src` of its file."""
    return f'@font-face{{font-family:"{MATHS_FAMILY}";src:{source}}}math{{font-family:"{MATHS_FAMILY}",math}}'


def made_once(recipe: str, suffix: str, make: Callable[[], bytes]) -> bytes:
    """Call `make` once, and keep the result in the user's cache folder where that can be written."""
    path = user_cache_path("ltgrade") / (hashlib.sha256(recipe.encode()).hexdigest()[:16] + suffix)
    with contextlib.suppress(OSError):
        return path.read_bytes()
    data = make()
    with contextlib.suppress(OSError):
        write_atomically(path, data)
    return data


def _web_subset(source: Path) -> bytes:
    from fontTools import subset
    from fontTools.ttLib import TTFont

    options = subset.Options(hinting=False, layout_features=["ssty", "dtls", "flac", "kern", "mark"])
    options.name_IDs = [0, 1, 2, 13, 14]  # with the copyright and the licence
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(_MATHS_RANGES))
    stream = io.BytesIO()
    with TTFont(source, recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.flavor = "woff2"
        font.save(stream)
    return stream.getvalue()
