"""A block is laid out with stand-ins for its formulas and figures, which join it only as it is placed.

Digits are equally wide, so one layout serves `m = 355` and `m = 500`, and holds the numbers of neither.
"""

import copy
import json
import re
from collections.abc import Hashable, Sequence
from xml.etree.ElementTree import Element

from ltgrade.render.pdf.operators import Operators
from ltgrade.render.pdf.pictures import SCHEMES, Picture, picture_at

SCHEME = "stand-in:"

# No operator and no alternative text holds a NUL.
_RUN, _ALT = re.compile(rb"\0(\d+) (\d+)\0"), "\0"


def images_in(block: Element) -> list[dict[str, str]]:
    """Copy the attributes of each `<img>` that gets a stand-in, which knows it by its index here."""
    return [dict(image.attrib) for image in block.iter("img") if shape_of(image)]


def shape_of(image: Element) -> Hashable:
    """All that a layout can learn from the picture; None if it gets no stand-in."""
    address = image.get("src", "")
    if not (address.startswith(SCHEMES) and image.get("alt")):
        return None
    picture = picture_at(address)
    if not picture.operators:
        return None
    opacities = tuple(opacity for opacity, _ in picture.operators.runs)
    return picture.view, picture.units_per_em, picture.is_formula, opacities


def with_stand_ins(block: Element) -> Element:
    twin = copy.deepcopy(block)
    for index, image in enumerate(filter(shape_of, twin.iter("img"))):
        image.attrib.update(
            src=SCHEME + json.dumps([index, shape_of(image)]).encode().hex(), alt=f"{_ALT}{index}"
        )
    return twin


def stand_in_at(address: str) -> Picture:
    index, (view, units_per_em, is_formula, opacities) = json.loads(
        bytes.fromhex(address.removeprefix(SCHEME))
    )
    runs = tuple((opacity, b"\0%d %d\0" % (index, run)) for run, opacity in enumerate(opacities))
    return Picture(tuple(view), units_per_em, "", is_formula, Operators(runs, frozenset()))


def filled_operators(operators: bytes, images: Sequence[dict[str, str]]) -> bytes:
    drawn = [picture.operators.runs for image in images if (picture := picture_at(image["src"])).operators]
    return _RUN.sub(lambda slot: drawn[int(slot[1])][int(slot[2])][1], operators)


def filled_alt(alt: str, images: Sequence[dict[str, str]]) -> str:
    return images[int(alt[1:])]["alt"] if alt.startswith(_ALT) else alt
