"""A picture's content, which texts refer to by its digest so that a release holds it only once."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

PictureType = Literal["png", "jpeg", "svg"]

# By digest, so whichever course or release put an entry here, it is the same.
_KNOWN: dict[str, "Picture"] = {}


@dataclass(frozen=True)
class Picture:
    type: PictureType
    width: int  # in pixels, as it is seen; for an SVG, only their ratio matters
    height: int
    data: bytes = field(repr=False)

    def __post_init__(self) -> None:
        _KNOWN.setdefault(self.digest, self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Picture, (self.type, self.width, self.height, self.data)  # so that a worker knows it too

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:32]


def picture_with(digest: str) -> Picture:
    """A picture of any problem or release that has been read."""
    return _KNOWN[digest]
