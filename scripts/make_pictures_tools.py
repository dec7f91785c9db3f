"""What make_pictures.py needs to run ltgrade, to photograph its pages and to set them side by side."""

import csv
import subprocess
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, Page

ROOT = Path(__file__).resolve().parent.parent
_LTGRADE = (sys.executable, "-u", "-m", "ltgrade")
_WIDTH = 1640  # twice the width at which the README shows a picture
_FRAMES = """
body { margin: 0; }
main { display: inline-flex; align-items: center; gap: 24px; padding: 24px; background: #dde3ea; }
img { display: block; zoom: 0.5; border: 2px solid #9aa5b1; border-radius: 12px; }
.sheet { border-radius: 0; }
.screen { border: 16px solid #232830; border-radius: 24px; }
.phone { border: 22px solid #232830; border-radius: 60px; }
"""


def ltgrade(*arguments: str | Path) -> None:
    subprocess.run([*_LTGRADE, *arguments], stdout=subprocess.DEVNULL, check=True)


@contextmanager
def serving(*arguments: str | Path) -> Iterator[str]:
    """Runs a command that serves pages, and gives the first address that it prints."""
    with subprocess.Popen(
        [*_LTGRADE, *arguments, "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            words = (word for line in server.stdout or () for word in line.split())
            yield next(word for word in words if word.startswith("http://"))
        finally:
            server.terminate()


def student_links(file: Path) -> list[str]:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return [row["link"] for row in csv.DictReader(stream)]


def open_page(browser: Browser, address: str, width: int, height: int) -> Page:
    is_phone = width < 500
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=2,
        is_mobile=is_phone,
        has_touch=is_phone,
        reduced_motion="reduce",
    )
    page.goto(address)
    return page


def scroll_to(page: Page, selector: str, margin: int = -2) -> None:
    """By default, the rule at the element's top is just out of sight."""
    move = "(element, margin) => scrollBy(0, element.getBoundingClientRect().top - margin)"
    page.locator(selector).first.evaluate(move, margin)


def printed(page: pypdfium2.PdfPage) -> bytes:
    """Without most of its margins and its foot, so that the type can be larger."""
    page.render(3, crop=(58, 82, 58, 44)).to_pil().save(stream := BytesIO(), "PNG")
    return stream.getvalue()


def save(browser: Browser, name: str, *framed: tuple[str, bytes]) -> None:
    """Sets the pictures in a row, each in its kind of frame."""
    row = "".join(
        f'<img class="{frame}" src="data:image/png;base64,{b64encode(picture).decode()}">'
        for frame, picture in framed
    )
    page = open_page(browser, "about:blank", 2400, 1400)
    page.set_content(f"<style>{_FRAMES}</style><main>{row}</main>")
    image = Image.open(BytesIO(page.locator("main").screenshot())).convert("RGB")
    image.thumbnail((_WIDTH, _WIDTH), Image.Resampling.LANCZOS)
    file = ROOT / "docs" / "images" / f"{name}.png"
    image.quantize(80, Image.Quantize.MAXCOVERAGE, kmeans=1).save(file, optimize=True)
    print(f"{file.relative_to(ROOT)}: {image.width} by {image.height}, {file.stat().st_size // 1000} KB")
