"""Line breaks and shaped lines of text, kept from one paper to the next."""

from collections.abc import Hashable
from typing import Any, NamedTuple

import weasyprint

from ltgrade.render.pdf.fast.patching import Patch, RecentCache, unused_copy, use_fonts

_MOST_LINES = 3000
_PLAIN_TEXT = ("clip", "none", "none", "visible")


class TextCache:
    """For one set of style sheets and fonts. An entry keeps its style, whose id is in its key."""

    def __init__(self) -> None:
        self._breaks = RecentCache(_MOST_LINES)
        self._lines = RecentCache(_MOST_LINES)
        self._fonts: dict[Hashable, Any] = {}

    def patches(self) -> list[Patch]:
        return [
            (weasyprint.layout.inline, "split_first_line", self._split_first_line),
            (weasyprint.layout.preferred, "split_first_line", self._split_first_line),
            (weasyprint.draw, "draw_text", self._draw_text),
        ]

    def _split_first_line(
        self, split: Any, text: str, style: Any, context: Any, width: Any, spacing: float, **rest: bool
    ) -> Any:
        key = (text, id(style), width, spacing, *rest.items())
        known = self._breaks[key]
        if known is None:
            known = self._breaks[key] = split(text, style, context, width, spacing, **rest), style
        return known[0]

    def _draw_text(
        self, draw: Any, stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any
    ) -> None:
        style, layout = box.style, box.pango_layout
        key = (layout.text, id(style), layout.justification_spacing)
        is_plain = (overflow, ellipsis, style["text_decoration_line"], style["visibility"]) == _PLAIN_TEXT
        line = self._lines[key] if is_plain else None
        if line is None and is_plain:
            line = self._lines[key] = _Recorder(self._fonts, stream).record(box)
        if line is None or not line.is_replayable:
            draw(stream, box, offset, overflow, ellipsis)
        elif line.operators:
            line.replay(stream, box)


class _Line(NamedTuple):
    """A shaped line of text."""

    operators: bytes
    fonts: dict[int, Any]  # each holds the widths and meanings of just this line's glyphs
    is_replayable: bool
    style: Any

    def replay(self, stream: Any, box: Any) -> None:
        use_fonts(stream, self.fonts)
        stream.set_color(box.style["color"])
        place = b"BT 1 0 0 -1 %.4f %.4f Tm\n" % (box.position_x, box.position_y + box.baseline)
        stream.stream.append(place + self.operators + b"\nET")


class _Recorder:
    """Stands in for a page's stream while WeasyPrint shapes one line."""

    def __init__(self, fonts: dict[Hashable, Any], stream: Any) -> None:
        self._known_fonts = fonts
        self.ink_rect, self.logical_rect = stream.ink_rect, stream.logical_rect
        self._operators: list[str] = []
        self._fonts: dict[int, Any] = {}

    def record(self, box: Any) -> _Line:
        box.pango_layout.reactivate(box.style)
        origin = weasyprint.matrix.Matrix()
        emojis = weasyprint.draw.text.draw_first_line(self, box, "clip", "none", origin)
        box.pango_layout.deactivate()
        is_replayable = not emojis and not any(font.missing for font in self._fonts.values())
        return _Line("\n".join(self._operators).encode(), self._fonts, is_replayable, box.style)

    def add_font(self, pango_font: Any) -> tuple[Any, float]:
        key, description, size = weasyprint.text.fonts.get_pango_font_key(pango_font)
        if (key, size) not in self._known_fonts:
            self._known_fonts[key, size] = weasyprint.pdf.fonts.Font(pango_font, description, size)
        if key not in self._fonts:
            known = self._known_fonts[key, size]
            self._fonts[key] = unused_copy(known)
            # Pango may have freed the one that the font was first seen with.
            self._fonts[key].hb_font = weasyprint.text.ffi.pango.pango_font_get_hb_font(pango_font)
        return self._fonts[key], size

    def set_text_matrix(self, *matrix: float) -> None:
        """The line's place is given when it is replayed."""

    def set_font_size(self, font: str, size: float) -> None:
        self._operators.append(f"/{font} {size:.6f} Tf")

    def set_text_rise(self, rise: float) -> None:
        self._operators.append(f"{rise:.6f} Ts")

    def show_text(self, text: str) -> None:
        self._operators.append(f"[{text}] TJ")
