"""Computed styles, kept from one paper to the next unless they depend on their element."""

import re
from collections.abc import Hashable
from typing import Any

from weasyprint.css import StyleFor

from ltgrade.render.pdf.fast.patching import Patch

_MOST_STYLES = 2000
# An id, `attr()`, or a value that is pending on `var()`, which may hold an `attr()`.
_DEPENDS_ON_ELEMENT = re.compile(r"'anchor'|attr\(|Pending")


class StyleCache:
    """For one set of style sheets. The same declarations under the same parent give the same style."""

    def __init__(self) -> None:
        self._styles: dict[Hashable, Any] = {}

    def patches(self) -> list[Patch]:
        if len(self._styles) > _MOST_STYLES:
            self._styles.clear()
        return [(StyleFor, "set_computed_styles", self._set_computed_styles)]

    def _set_computed_styles(
        self, compute: Any, styles: Any, element: Any, parent: Any, root: Any = None, pseudo_type: Any = None,
        **rest: Any,
    ) -> None:  # fmt: skip
        computed, cascaded = styles.get_computed_styles(), styles.get_cascaded_styles()
        declared = cascaded.get((element, pseudo_type), {})
        parent_id = id(computed.get((parent, None)))
        if (parent_id, None) in computed and "string_set" not in declared:
            parent, parent_id = parent_id, id(computed[parent_id, None])
        # A kept style keeps its parent and its declarations, so their ids are never used again.
        key = (parent_id, pseudo_type, *map(_identity, declared.items()))
        if key in self._styles:
            computed[element, pseudo_type] = self._styles[key]
        else:
            compute(styles, element, parent, root, pseudo_type, **rest)
            if not _DEPENDS_ON_ELEMENT.search(repr(declared)):
                self._styles[key] = computed[element, pseudo_type]
        if "string_set" in declared and parent is not None and not pseudo_type:
            # The body reads its student's id for the footer, so its style is new on each paper. For its
            # children's styles to be kept, they inherit from a twin without that, filed under the style's id.
            twin = id(computed[element, None])
            cascaded[twin, None] = {name: value for name, value in declared.items() if name != "string_set"}
            self._set_computed_styles(compute, styles, twin, parent, root, **rest)


def _identity(declaration: tuple[str, Any]) -> Hashable:
    name, (value, (origin, layer, specificity)) = declaration
    weight = (origin, layer, *specificity)
    try:
        hash(value)
    except TypeError:
        return name, id(value), weight
    return name, value, weight
