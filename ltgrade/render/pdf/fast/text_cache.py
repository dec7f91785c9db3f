"""Line breaks and shaped lines of text, kept from one paper to the next."""

from collections.abc import Hashable
from typing import Any, NamedTuple

import weasyprint

from ltgrade.render.pdf.fast.patching import Patch, lru_slots, unused_copy, use_fonts

_MOST_LINES = 4500
_PLAIN_TEXT = ("clip", "none", "none", "visible")


class TextCache:
    """For one set of style sheets and fonts. An entry keeps its style, whose id is in its key."""

    def __init__(self) -> None:
        self._breaks, self._lines = lru_slots(_MOST_LINES), lru_slots(_MOST_LINES)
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
        slot = self._breaks((text, id(style), width, spacing, *rest.items()))
        if not slot:
            line, words = split(text, style, context, width, spacing, **rest), text.rstrip(" ")
            if line[2] is not None and words not in ("", text) and style["white_space"] == "normal":
                # If only the final space does not fit, WeasyPrint breaks after the line's first word.
                layout, length, resume, used, *sizes = split(words, style, context, width, spacing, **rest)
                if resume is None and used <= width:
                    line = layout, length, len(text.encode()), used, *sizes
            slot += line, style
        return slot[0]

    def _draw_text(
        self, draw: Any, stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any
    ) -> None:
        style, layout = box.style, box.pango_layout
        line = None
        if (overflow, ellipsis, style["text_decoration_line"], style["visibility"]) == _PLAIN_TEXT:
            slot = self._lines((layout.text, id(style), layout.justification_spacing))
            if not slot:
                slot += _Recorder(self._fonts, stream).record(box), style
            line = slot[0]
        if line is None:
            draw(stream, box, offset, overflow, ellipsis)
        elif line.operators:
            line.replay(stream, box)


class _Line(NamedTuple):
    """A shaped line of text."""

    operators: bytes
    fonts: dict[int, Any]  # each holds the widths and meanings of just this line's glyphs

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

    def record(self, box: Any) -> _Line | None:
        box.pango_layout.reactivate(box.style)
        origin = weasyprint.matrix.Matrix()
        emojis = weasyprint.draw.text.draw_first_line(self, box, "clip", "none", origin)
        box.pango_layout.deactivate()
        is_replayable = not emojis and not any(font.missing for font in self._fonts.values())
        return _Line("\n".join(self._operators).encode(), self._fonts) if is_replayable else None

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
