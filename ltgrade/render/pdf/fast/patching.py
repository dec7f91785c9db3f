"""What the caches share: replacing functions inside WeasyPrint, and keeping what they gave."""

import copy
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from typing import Any

# A module or class, the name of one of its functions, and what to call instead, with that function first.
Patch = tuple[Any, str, Callable[..., Any]]


@contextmanager
def patched(patches: Iterable[Patch]) -> Iterator[None]:
    """Replace the functions until the block ends."""
    with ExitStack() as restore:
        for owner, name, replacement in patches:
            original = getattr(owner, name)
            restore.callback(setattr, owner, name, original)
            setattr(owner, name, _with_original(replacement, original))
        yield


def _with_original(replacement: Callable[..., Any], original: object) -> Callable[..., Any]:
    # Unlike a partial, a function is passed `self` when it replaces a method.
    return lambda *arguments, **keywords: replacement(original, *arguments, **keywords)


def lru_slots(size: int) -> Callable[[Hashable], list[Any]]:
    """Make a cache that gives each key a list to fill, and forgets the keys least recently used."""
    return lru_cache(size)(lambda key: [])


def unused_copy(font: Any) -> Any:
    """Copy WeasyPrint's record of a font, with none of its glyphs used yet."""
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
