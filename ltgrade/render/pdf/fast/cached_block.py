"""A block that WeasyPrint has laid out, recorded as operators and tags that can be placed on any page."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pydyf
import weasyprint

from ltgrade.render.pdf.fast.patching import use_fonts
from ltgrade.render.pdf.fast.stand_ins import filled_alt, filled_operators
from ltgrade.render.pdf.picture_font import referred

_TALLEST = 520  # pixels; a taller block may have to be split, so it is laid out in place
_MEANINGLESS_TAGS = ("/NonStruct", "/Span")


class Tag(NamedTuple):
    kind: str
    children: "tuple[Tag | int, ...]"  # a number is the index of a marked run of operators
    alt: str = ""
    box: tuple[float, ...] = ()  # left, top, right and bottom, from the block's corner


class CachedBlock(NamedTuple):
    style: Any  # of the empty box that takes the block's place
    bookmark: str | None
    operators: bytes  # with `%d` for the number of each marked run
    runs: int
    tag: Tag
    fonts: dict[int, Any]
    opacities: dict[str, Any]


def record_block(box: Any, page: Any) -> CachedBlock | None:
    """Record how the box is drawn and tagged. Returns None if it must be laid out in place."""
    if not 0 < box.border_height() < _TALLEST or not _is_unbreakable(box):
        return None
    resources: dict[str, Any] = {name: {} for name in ("ExtGState", "XObject", "Pattern", "Shading")}
    resources["ColorSpace"] = None
    stream = weasyprint.pdf.stream.Stream({}, (0, 0, page.width, page.height), resources, {}, {}, {}, None)
    stream.transform(e=-box.position_x, f=-box.border_box_y())
    weasyprint.draw.draw_stacking_context(stream, weasyprint.stacking.StackingContext.from_box(box, page))
    opacities = resources.pop("ExtGState")
    has_other_states = any(name[0] not in "aA" for name in opacities)
    if any(resources.values()) or has_other_states or any(font.missing for font in stream._fonts.values()):
        return None
    return CachedBlock(
        style=_placeholder_style(box),
        bookmark=box.bookmark_label,
        operators=b"\n".join(map(_operator, stream.stream)),
        runs=len(stream._tags),
        tag=_tag_of(box, stream._tags),
        fonts=stream._fonts,
        opacities=opacities,
    )


class PlacedBlock:
    """One use of a cached block, with its own `images` for the stand-ins. To WeasyPrint it is an image."""

    def __init__(self, block: CachedBlock, images: list[dict[str, str]]) -> None:
        self.block, self._images = block, images
        self._first_run = 0

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, None]:
        return None, None, None

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        block = self.block
        use_fonts(stream, block.fonts)
        stream._resources["ExtGState"].update(block.opacities)
        self._first_run = len(stream._tags)
        runs = tuple(range(self._first_run, self._first_run + block.runs))
        stream._tags.update(dict.fromkeys(runs))
        stream.stream.append(filled_operators(block.operators % runs, self._images))

    def add_tags(
        self, box: Any, parent: bytes, pdf: pydyf.PDF, page: bytes, owners: Any, unclaimed: Any
    ) -> Any:
        """Add the block's structure to `pdf`, noting in `owners` the element of each marked run."""
        corner = (box.content_box_x(), box.content_box_y()) * 2

        def add(tag: Tag, parent: bytes) -> pydyf.Dictionary:
            element = pydyf.Dictionary({"S": tag.kind, "P": parent, "Pg": page})
            pdf.add_object(element)
            reference, children = element.reference, []
            for child in tag.children:
                if isinstance(child, int):
                    run = self._first_run + child
                    owners[run] = reference
                    del unclaimed[run]
                    children.append(b"%d" % run)
                else:
                    children.append(add(child, reference).reference)
            element["K"] = pydyf.Array(children) if tag.box else b"[%s]" % b" ".join(children)
            if tag.alt:
                element["Alt"] = pydyf.String(filled_alt(tag.alt, self._images))
            if tag.box:
                edges = pydyf.Array([edge + offset for edge, offset in zip(tag.box, corner, strict=True)])
                element["A"] = pydyf.Dictionary({"O": "/Layout", "BBox": edges})
            elif tag.kind == "/TH":
                element["A"] = b"<</O/Table/Scope/Column>>"
            return element

        return add(self.block.tag, parent)


def _is_unbreakable(box: Any) -> bool:
    inner = box.get_wrapped_table() if box.is_table_wrapper else box
    if inner.style["break_inside"] == "avoid" or not box.children:
        return True
    return len(box.children) == 1 and is_block(box.children[0]) and _is_unbreakable(box.children[0])


def is_block(box: Any) -> bool:
    return type(box).__name__ in ("BlockBox", "BlockReplacedBox")


def _placeholder_style(box: Any) -> Any:
    def pixels(length: float) -> Any:
        return weasyprint.css.properties.Dimension(length, "px")

    style = box.style.anonymous_style.copy()
    style.update(display=("block", "flow"), width=pixels(1), height=pixels(box.border_height()))
    style.update(bookmark_level=box.style["bookmark_level"])
    for side, end, rule in (("top", 0, "break_before"), ("bottom", -1, "break_after")):
        # The margins and break rules of a first or last child reach through to the outside.
        edge = [box]
        while edge[-1].children and is_block(edge[-1].children[end]):
            edge.append(edge[-1].children[end])
        style[rule] = next((inner.style[rule] for inner in edge if inner.style[rule] != "auto"), "auto")
        margins = []
        for inner in edge:
            margins.append(getattr(inner, f"margin_{side}"))
            if getattr(inner, f"padding_{side}") or getattr(inner, f"border_{side}_width"):
                break
        style[f"margin_{side}"] = pixels(max(margins))
    return style


def _operator(item: Any) -> bytes:
    if isinstance(item, dict):
        return b"<</MCID %d>>"
    return bytes(item.encode() if isinstance(item, str) else item).replace(b"%", b"%%")


def _tag_of(box: Any, marked: dict[Any, Any]) -> Tag:
    """Give the structure that WeasyPrint builds for the block, less the elements that say nothing."""
    pdf, root = pydyf.PDF(), pydyf.Dictionary({"S": "/Document", "K": pydyf.Array()})
    pdf.add_page(root)
    formulas = {image.get("alt") for image in box.element.iter("img") if image.get("class") == "formula"}
    corner = (box.position_x, box.border_box_y()) * 2

    def contents(element: pydyf.Dictionary, within: str) -> Iterator[Tag | int]:
        for child in element["K"]:
            if isinstance(child, int):
                yield child
                continue
            inner = referred(pdf, child)
            if inner["S"] in _MEANINGLESS_TAGS or inner["S"] == within == "/P":
                yield from contents(inner, within)
            else:
                yield simplified(inner)

    def simplified(element: pydyf.Dictionary) -> Tag:
        children = tuple(contents(element, element["S"]))
        if element["S"] != "/Figure":
            return Tag(element["S"], children)
        alt = element["Alt"].string if "Alt" in element else ""
        if alt in formulas:
            return Tag("/Formula", children, alt)
        edges = tuple(edge - offset for edge, offset in zip(element["A"]["BBox"], corner, strict=True))
        return Tag("/Figure", children, alt, edges)

    (top,) = weasyprint.pdf.tags._build_box_tree(box, root, pdf, 0, {}, [], marked)
    return simplified(top)
