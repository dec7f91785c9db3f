"""The simulated scan of make_pictures.py. No person wrote on it: the proof is a typeface, set askew."""

from importlib.resources import files
from pathlib import Path
from random import Random

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from ltgrade.release.boxes import Box
from ltgrade.release.release_file import load_release
from ltgrade.render.printing import printed_copy

# It earns the first two items of the rubric. Its last line claims more than it has shown.
_PROOF = """\
Take any 5 points. Pick a leftmost, a rightmost,
a lowest and a highest one. That is at most 4,
so some point p is left. Label p − and the rest +.
A rectangle that contains the picked points
contains their bounding box, and so also p.
So no 5 points are shattered, and VC dim = 4."""
_FONT = files("fontpkg_kalam") / "files" / "Kalam-Regular.ttf"
_DPI = 200
_SCALE = _DPI / 72
_INK, _PAPER = 35, 248


def simulate_scan(release_folder: Path, student: str, part: str, file: Path) -> None:
    release, random, pages = load_release(release_folder), Random(0), []
    layout = printed_copy(release, release.sheet(student))
    with pypdfium2.PdfDocument(layout.pdf) as document:
        for number, printed in enumerate(document, 1):
            page = printed.render(_SCALE, grayscale=True).to_pil().point(lambda grey: min(grey, _PAPER))
            for box in layout.boxes_on(number):
                if box.part == part:
                    _write(page, box, random)
            page = page.rotate(0.8, Image.Resampling.BICUBIC, fillcolor=_PAPER)
            pages.append(page.filter(ImageFilter.GaussianBlur(0.5)))
    pages[0].save(file, save_all=True, append_images=pages[1:], resolution=_DPI, quality=95)


def _write(page: Image.Image, box: Box, random: Random) -> None:
    left, top, width, height = (_SCALE * measure for measure in (box.x, box.y, box.width, box.height))
    lines, pen = _PROOF.splitlines(), ImageDraw.Draw(page)
    spacing = min(height / (len(lines) + 0.6), width / 15)
    size = min(0.8 * spacing, width / 24)
    for row, line in enumerate(lines, 1):
        x, y, slope = left + random.uniform(25, 45), top + row * spacing, random.uniform(-0.008, 0.004)
        for word in line.split():
            font = ImageFont.truetype(str(_FONT), size * random.uniform(0.95, 1.05))
            pen.text((x, y + slope * (x - left) + random.uniform(-2, 2)), word, _INK, font, "ls")
            x += font.getlength(word) + size * random.uniform(0.3, 0.45)
