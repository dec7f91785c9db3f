"""Reading a picture's file: one that lies in the course, is within the limits, and stands by itself."""

import base64
import io
import re
import warnings
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from ltgrade.bank.pictures import Picture
from ltgrade.support.errors import InputError, suggestion
from ltgrade.support.text import decode
from ltgrade.support.yaml_nodes import Node

MAX_BYTES = 2_000_000
MAX_SIDE = 4096  # pixels
MAX_SVG_ELEMENTS = 50_000

_SVG = "{http://www.w3.org/2000/svg}svg"
_TRIAL_SIDE = 400
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)  # in EXIF
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,(.*)", re.DOTALL | re.IGNORECASE)
_FETCHES = re.compile(r"""@import|url\((?![\s"']*(?:#|data:))[^)]*""", re.IGNORECASE)
_EXPORT_AGAIN = "Export it as a plain SVG with its images embedded, or as a PNG."
_SHRINK = "Scale it down; 1,600 pixels fill the width of a page."


def read_picture(node: Node, folder: Path, course: Path) -> Picture:
    """`node` holds its path from `folder`."""
    try:
        return _picture(_content(folder / node.word().replace("\\", "/"), course))
    except InputError as error:
        raise node.place.error(f"the picture `{node.word()}` {error.what}", error.cure) from None


def _content(path: Path, course: Path) -> bytes:
    try:
        place = path.resolve()
        if not place.is_relative_to(course.resolve()):
            raise InputError("is outside the course's folder", cure="Put a copy of it beside the problem.")
        if not place.is_file():
            near = suggestion(path.name, (file.name for file in place.parent.glob("*.*")), most=0)
            raise InputError("is not there", cure=near or "Give its path from the problem's folder.")
        if (size := place.stat().st_size) > MAX_BYTES:
            raise InputError(f"has {size:,} bytes, over the limit of {MAX_BYTES:,}", cure=_SHRINK)
        return place.read_bytes()
    except (OSError, RuntimeError, ValueError) as error:  # also links in a circle, and a NUL in the name
        raise InputError(f"cannot be read ({error})", cure="Check its path and its permissions.") from None


def _picture(data: bytes) -> Picture:
    if data.startswith((b"\x89PNG", b"\xff\xd8")):
        return _bitmap(data)
    if "<svg" in (text := decode(data) or "") or ":svg" in text:
        return _drawing(text)
    raise InputError("is not a PNG, JPEG or SVG file", cure="Export it as one of these.")


def _bitmap(data: bytes) -> Picture:
    from PIL import Image

    too_large = InputError(f"has a side over the limit of {MAX_SIDE:,} pixels", cure=_SHRINK)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of sizes far over our own limit, and of odd metadata
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
                image.verify()  # `load` forgives a PNG that was cut short, once WeasyPrint is imported
            with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
                if max(image.size) > MAX_SIDE:
                    raise too_large
                image.load()
                width, height = image.size[:: -1 if image.getexif().get(_ORIENTATION) in _SIDEWAYS else 1]
                return Picture("png" if image.format == "PNG" else "jpeg", width, height, data)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("is damaged", cure="Export it again.") from None


def _drawing(text: str) -> Picture:
    from resvg_py import svg_to_bytes

    if "<!ENTITY" in text:
        raise InputError("defines XML entities", cure=_EXPORT_AGAIN)
    try:
        root = ElementTree.fromstring(text.lstrip())
        elements = list(root.iter())
        if root.tag != _SVG:
            raise ValueError('it must start with <svg xmlns="http://www.w3.org/2000/svg">')
        if len(elements) > MAX_SVG_ELEMENTS:
            raise InputError(f"has over {MAX_SVG_ELEMENTS:,} elements", cure="Export it as a PNG.")
        for element in elements:
            _check_element(element)
        # Written out again, so that what is drawn is just what was checked.
        checked = ElementTree.tostring(root, encoding="unicode")
        trial = svg_to_bytes(checked, width=_TRIAL_SIDE, height=_TRIAL_SIDE, dpi=96, skip_system_fonts=True)
    except (ElementTree.ParseError, ValueError, RecursionError) as error:
        raise InputError(f"is not an SVG that can be drawn ({error})", cure=_EXPORT_AGAIN) from None
    width, height = (int.from_bytes(trial[start : start + 4], "big") for start in (16, 20))
    return Picture("svg", width, height, checked.encode())


def _check_element(element: ElementTree.Element) -> None:
    """An SVG is only ever shown as a PNG of it, but even that must not take in a file of this machine."""
    tag = element.tag.rpartition("}")[2]
    attributes = [(name.rpartition("}")[2], value.strip()) for name, value in element.items()]
    if tag == "script" or any(name.startswith("on") for name, _ in attributes):
        raise InputError("holds a script", cure=_EXPORT_AGAIN)
    for name, value in attributes:
        if name != "href" or tag == "a":
            continue
        if embedded := _EMBEDDED.fullmatch(value):
            _bitmap(base64.b64decode(unquote(embedded[1])))
        elif (
            tag == "image" or not value.startswith("#") or (tag == "feImage" and not value[1:].isidentifier())
        ):
            raise InputError(f"refers to `{value[:80]}`, but a picture may fetch nothing", cure=_EXPORT_AGAIN)
    for style in (*(value for _, value in attributes), element.text or "" if tag == "style" else ""):
        if fetch := _FETCHES.search(style):
            raise InputError(
                f"asks for `{fetch[0][:80]}`, but a picture may fetch nothing", cure=_EXPORT_AGAIN
            )
