"""Each paragraph, option, table and figure is set only once, however many papers it appears on.

Blocks not seen before are laid out on a galley: one endless page, with each block inside bare copies of its
ancestors. Each is then cast, and the document itself is laid out with an empty box of the same size in its
place. A block always takes this way, so no PDF depends on which were made before it.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, nullcontext
from types import ModuleType
from typing import Any, NamedTuple
from xml.etree.ElementTree import Comment, Element, SubElement

from ltgrade.render.pdf.castings import Casting, Placed, cast, is_block
from ltgrade.render.pdf.internals import Recent, StandIn, standing_in

# Every block starts at the top of the page, so that not even its rounding depends on its neighbours.
GALLEY_CSS = """
@page { height: 100000px; @bottom-left { content: none } @bottom-center { content: none }
        @bottom-right { content: none } }
body { display: flow-root !important; height: 0 !important; margin-block: 0 !important;
       padding-block: 0 !important; border-block-width: 0 !important }
"""
_MOST_CASTINGS = 1200
_CONTAINERS = {"body", "header", "section", "div"}
_BLOCKS = {"p", "div", "figure", "table", "ul", "ol", "pre", "blockquote", "h1", "h2", "h3", "img"}
_CAST_TAG = "cast-block"


class _Block(NamedTuple):
    element: Element
    ancestors: tuple[Element, ...]  # from the body down
    key: Hashable


class Galley:
    """For one set of style sheets and fonts. `lay_out` gives the pages of a tree under `GALLEY_CSS`."""

    def __init__(self, weasyprint: ModuleType, lay_out: Callable[[Element], Any]) -> None:
        self._weasyprint, self._lay_out = weasyprint, lay_out
        self._castings = Recent(_MOST_CASTINGS)  # False for a block that cannot be cast
        # Its margins must collapse as a paragraph's do, but it is drawn as an image is.
        boxes = weasyprint.formatting_structure.boxes
        self._cast_box = type(
            "CastBox", (boxes.BlockBox, boxes.ReplacedBox), {"__init__": boxes.Box.__init__}
        )

    @contextmanager
    def standing_in_for_blocks(self, root: Element) -> Iterator[set[int]]:
        """Empties the blocks of `root`, which meanwhile print as their castings. Gives the glyphs used."""
        body = root.find("body")
        has_own_css = any(root.find(f".//{tag}") is not None for tag in ("style", "link"))
        blocks = [] if body is None or has_own_css else list(_blocks((body,), ()))
        known = {block.key: self._castings[block.key] for block in blocks}
        if new := {block.key: block for block in blocks if known[block.key] is None}:
            castings = self._cast(root, list(new.values()))
            known.update(castings)
            self._castings.update(castings)
        placed = {block.element: known[block.key] for block in blocks if known[block.key]}
        for element in placed:
            element.clear()
            element.tag = Comment  # type: ignore[assignment]  # so that no selector is tried on it
        build, tags = self._weasyprint.formatting_structure.build, self._weasyprint.pdf.tags
        stand_ins: list[StandIn] = [
            (build, "element_to_box", lambda *given: self._element_to_box(placed, *given)),
            (self._weasyprint.pdf.stream.Stream, "marked", _marked),
            (tags, "_build_box_tree", _build_box_tree),
        ]
        with standing_in(stand_ins):
            yield set().union(*(casting.glyphs for casting in placed.values()))

    def _cast(self, root: Element, blocks: list[_Block]) -> dict[Hashable, Casting | bool]:
        galley = Element("html", root.attrib)
        for block in blocks:
            parent = galley
            for ancestor in block.ancestors:
                parent = SubElement(parent, ancestor.tag, _styling(ancestor))
            parent.append(block.element)
        castings: dict[Hashable, Casting | bool] = {block.key: False for block in blocks}
        page, *overflow = (page._page_box for page in self._lay_out(galley))
        if not overflow:
            keys = {block.element: block.key for block in blocks}
            for box in _boxes_of(page, keys):
                castings[keys[box.element]] = cast(self._weasyprint, box, page) or False
        return castings

    def _element_to_box(
        self, placed: dict[Element, Casting], build: Any, element: Element, *rest: Any
    ) -> Any:
        casting = placed.get(element)
        if casting is None:
            return build(element, *rest)
        box = self._cast_box(_CAST_TAG, casting.style, element)
        box.children, box.replacement = (), Placed(casting)
        box.bookmark_label = casting.bookmark
        return [box]


def _marked(mark: Any, stream: Any, box: Any, tag: str) -> Any:
    """A casting has marked runs of its own, and they may not be nested."""
    return nullcontext() if box.element_tag == _CAST_TAG else mark(stream, box, tag)


def _build_box_tree(build: Any, box: Any, parent: Any, pdf: Any, page: int, *rest: Any) -> Any:
    if box.element_tag != _CAST_TAG:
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
    return (
        element.tag,
        element.text,
        *element.items(),
        *[(_content(child), child.tail) for child in element],
    )


def _boxes_of(box: Any, elements: dict[Element, Any]) -> Iterator[Any]:
    for child in box.children:
        if child.element not in elements:
            yield from _boxes_of(child, elements)
        elif is_block(child) and child.is_in_normal_flow():
            yield child
