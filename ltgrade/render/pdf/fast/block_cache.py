"""Each paragraph, option, table and figure is laid out only once, however many papers it appears on.

Blocks not seen before are laid out on one endless scratch page, each inside bare copies of its ancestors, and
recorded. The document itself is laid out with an empty box of the same size in each one's place. A block
always takes this way, so no PDF depends on which were made before it.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import nullcontext
from functools import partial
from typing import Any, NamedTuple
from xml.etree.ElementTree import Comment, Element, SubElement

import weasyprint
from weasyprint.formatting_structure import boxes

from ltgrade.render.pdf.fast.cached_block import CachedBlock, PlacedBlock, is_block, record_block
from ltgrade.render.pdf.fast.patching import Patch, lru_slots
from ltgrade.render.pdf.fast.stand_ins import images_in, shape_of, with_stand_ins

# Every block starts at the top of the page, so that not even its rounding depends on its neighbours.
SCRATCH_PAGE_CSS = """
@page { height: 100000px; @top-left { content: none } @top-center { content: none }
        @bottom-left { content: none } @bottom-center { content: none } @bottom-right { content: none } }
body { display: flow-root !important; height: 0 !important; margin-block: 0 !important;
       padding-block: 0 !important; border-block-width: 0 !important }
"""
_MOST_BLOCKS = 1200
_CONTAINERS = {"body", "header", "section", "div"}
_BLOCKS = {"p", "div", "figure", "table", "ul", "ol", "pre", "blockquote", "h1", "h2", "h3", "img"}
_PLACEHOLDER_TAG = "cached-block"


class _Block(NamedTuple):
    element: Element
    ancestors: tuple[Element, ...]  # from the body down
    key: Hashable


class _Placeholder(boxes.BlockBox, boxes.ReplacedBox):  # type: ignore[misc]
    """The box of a cached block. Its margins collapse as a paragraph's do, but it is drawn as an image is."""

    __init__ = boxes.Box.__init__


class BlockCache:
    """For one set of style sheets and fonts. `lay_out` gives the pages of a tree under `SCRATCH_PAGE_CSS`."""

    def __init__(self, lay_out: Callable[[Element], Any]) -> None:
        self._lay_out = lay_out
        self._slots = lru_slots(_MOST_BLOCKS)  # with None for a block that must be laid out in place

    def patches(self, root: Element) -> list[Patch]:
        """Empty the blocks of `root`, and give the patches under which they print from the cache."""
        body = root.find("body")
        has_own_css = any(root.find(f".//{tag}") is not None for tag in ("style", "link"))
        has_photos = root.find(".//*[@data-digest]") is not None  # the cache would hold a whole class's
        blocks = [] if body is None or has_own_css or has_photos else list(_blocks((body,), ()))
        slots = {block.key: self._slots(block.key) for block in blocks}
        if new := {block.key: block for block in blocks if not slots[block.key]}:
            recorded = self._record(root, list(new.values()))
            for key in new:
                slots[key].append(recorded.get(key))
        placed = {
            block.element: PlacedBlock(cached, images_in(block.element))
            for block in blocks
            if (cached := slots[block.key][0])
        }
        for element in placed:
            element.clear()
            element.tag = Comment  # type: ignore[assignment]  # so that no selector is tried on it
        return [
            (weasyprint.formatting_structure.build, "element_to_box", partial(_element_to_box, placed)),
            (weasyprint.pdf.stream.Stream, "marked", _marked),
            (weasyprint.pdf.tags, "_build_box_tree", _build_box_tree),
        ]

    def _record(self, root: Element, blocks: list[_Block]) -> dict[Hashable, CachedBlock | None]:
        scratch = Element("html", root.attrib)
        keys = {}
        for block in blocks:
            parent = scratch
            for ancestor in block.ancestors:
                parent = SubElement(parent, ancestor.tag, _styling(ancestor))
            parent.append(twin := with_stand_ins(block.element))
            keys[twin] = block.key
        page, *overflow = (page._page_box for page in self._lay_out(scratch))
        found = () if overflow else _boxes_of(page, keys)
        return {keys[box.element]: record_block(box, page) for box in found}


def _element_to_box(placed: dict[Element, PlacedBlock], build: Any, element: Element, *rest: Any) -> Any:
    if element not in placed:
        return build(element, *rest)
    cached = placed[element].block
    box = _Placeholder(_PLACEHOLDER_TAG, cached.style, element)
    box.children, box.replacement, box.bookmark_label = (), placed[element], cached.bookmark
    return [box]


def _marked(mark: Any, stream: Any, box: Any, tag: str) -> Any:
    """Leave a cached block unmarked: it has marked runs of its own, and they may not be nested."""
    return nullcontext() if box.element_tag == _PLACEHOLDER_TAG else mark(stream, box, tag)


def _build_box_tree(build: Any, box: Any, parent: Any, pdf: Any, page: int, *rest: Any) -> Any:
    if box.element_tag != _PLACEHOLDER_TAG:
        return build(box, parent, pdf, page, *rest)
    owners, _, unclaimed = rest
    page_reference = b"%d 0 R" % pdf.pages["Kids"][3 * page]
    return [box.replacement.add_tags(box, parent.reference, pdf, page_reference, owners, unclaimed)]


def _blocks(ancestors: tuple[Element, ...], path: tuple[Hashable, ...]) -> Iterator[_Block]:
    container = ancestors[-1]
    loose_text = "".join([container.text or "", *(child.tail or "" for child in container)])
    if loose_text.strip() or any(child.tag not in _CONTAINERS | _BLOCKS for child in container):
        return
    path = (*path, container.tag, *_styling(container).items())
    for child in container:
        if child.tag in _CONTAINERS and (child.tag != "div" or len(child) > 1):
            yield from _blocks((*ancestors, child), path)
        elif all(inner.tag != "a" and "id" not in inner.attrib for inner in child.iter()):
            yield _Block(child, ancestors, (path, _content(child)))


def _styling(container: Element) -> dict[str, str]:
    return {name: value for name, value in container.items() if name in ("class", "style", "lang", "dir")}


def _content(element: Element) -> Hashable:
    children = [(_content(child), child.tail) for child in element]
    if element.tag == "img" and (shape := shape_of(element)):
        return element.tag, shape, *(item for item in element.items() if item[0] not in ("src", "alt"))
    return element.tag, element.text, *element.items(), *children


def _boxes_of(box: Any, elements: dict[Element, Any]) -> Iterator[Any]:
    for child in box.children:
        if child.element not in elements:
            yield from _boxes_of(child, elements)
        elif is_block(child) and child.is_in_normal_flow():
            yield child
