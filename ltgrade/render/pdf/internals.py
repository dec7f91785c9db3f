"""Tools for standing in for functions inside WeasyPrint, and for remembering what they gave."""

import copy
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from types import ModuleType
from typing import Any

# A module or class, the name of one of its functions, and what to call instead, with that function first.
StandIn = tuple[Any, str, Callable[..., Any]]


@contextmanager
def standing_in(stand_ins: Iterable[StandIn]) -> Iterator[None]:
    with ExitStack() as restore:
        for owner, name, stand_in in stand_ins:
            original = getattr(owner, name)
            restore.callback(setattr, owner, name, original)
            setattr(owner, name, _given(stand_in, original))
        yield


def _given(stand_in: Callable[..., Any], original: object) -> Callable[..., Any]:
    # Unlike a partial, a function is passed `self` when it replaces a method.
    return lambda *arguments, **keywords: stand_in(original, *arguments, **keywords)


def mended(weasyprint: ModuleType) -> AbstractContextManager[None]:
    """WeasyPrint, less a fault that spoils about one paragraph in a hundred."""
    return standing_in([(weasyprint.layout.inline, "split_first_line", _split_at_final_space)])


def _split_at_final_space(
    split: Any, text: str, style: Any, context: Any, room: Any, *rest: Any, **more: Any
) -> Any:
    """Where only the space before a formula does not fit, WeasyPrint breaks after the line's first word."""
    line = split(text, style, context, room, *rest, **more)
    if line[2] is not None and text.endswith(" ") and text.strip() and style["white_space"] == "normal":
        layout, length, resume, width, *sizes = split(text.rstrip(" "), style, context, room, *rest, **more)
        if resume is None and width <= room:
            return layout, length, len(text.encode()), width, *sizes
    return line


class Recent(dict[Hashable, Any]):
    """A cache of at most twice `size` entries, which gives None for what it does not hold."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._older: dict[Hashable, Any] = {}

    def __missing__(self, key: Hashable) -> Any:
        if len(self) >= self._size:
            self._older = dict(self)
            self.clear()
        value = self._older.get(key)
        if value is not None:
            self[key] = value
        return value


def unused_copy(font: Any) -> Any:
    """WeasyPrint's record of a font, with none of its glyphs used yet."""
    fresh = copy.copy(font)
    fresh.widths, fresh.to_unicode, fresh.missing, fresh.variations = {}, {}, {}, dict(font.variations)
    return fresh


def use_fonts(stream: Any, fonts: dict[int, Any]) -> None:
    """Tell the stream's document about the glyphs that ready-made operators show."""
    for key, own in fonts.items():
        font = stream._fonts.get(key)
        if font is None:
            font = stream._fonts[key] = unused_copy(own)
        if not own.to_unicode.keys() <= font.to_unicode.keys():
            font.to_unicode = own.to_unicode | font.to_unicode
            font.widths = own.widths | font.widths
