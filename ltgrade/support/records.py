"""How dataclasses are stored as JSON. Each stored key is spelt out, so renaming a field changes no format."""

import sys
from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from typing import Any


@dataclass(frozen=True)
class Codec:
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _plain(item: Any) -> Any:
    # A class's grades repeat the same few words many times.
    return sys.intern(item) if isinstance(item, str) else tuple(item) if isinstance(item, list) else item


PLAIN = Codec(lambda value: value, _plain)
TIME = Codec(datetime.isoformat, datetime.fromisoformat)
FRACTION = Codec(str, lru_cache(maxsize=1024)(Fraction))


def list_of(each: Codec) -> Codec:
    return Codec(lambda values: list(map(each.write, values)), lambda items: tuple(map(each.read, items)))


def dict_of(each: Codec) -> Codec:
    return Codec(
        lambda values: {key: each.write(value) for key, value in values.items()},
        lambda items: {key: each.read(item) for key, item in items.items()},
    )


def record(
    kind: type, keys: str, /, *, sparse: bool | str = False, complete: bool = False, **codecs: Codec
) -> Codec:
    """A dataclass as a JSON object with `keys`. One written `key=field` holds a field of another name.

    `codecs` go by key, and never see None. A `sparse` record leaves out what has its default value;
    if `sparse` names keys, only those.
    A `complete` one takes no default for granted: a missing key is a KeyError, and nothing is tidied.
    """
    defaults = {
        f.name: f.default if f.default_factory is MISSING else f.default_factory() for f in fields(kind)
    }
    names = ((word.partition("=")[0], word.rpartition("=")[2]) for word in keys.split())
    layout = [(key, name, codecs.get(key, PLAIN), defaults[name]) for key, name in names]

    optional = set(sparse.split()) if isinstance(sparse, str) else {key for key, *_ in layout if sparse}

    writers = [
        (key, name, None if codec is PLAIN else codec.write, default if key in optional else MISSING)
        for key, name, codec, default in layout
    ]
    readers = {key: (name, codec.read) for key, name, codec, _ in layout}

    def write(value: Any) -> dict[str, Any]:
        data = {}
        for key, name, encode, left_out in writers:
            item = getattr(value, name)
            if left_out is MISSING or (item is not left_out and item != left_out):
                data[key] = encode(item) if encode and item is not None else item
        return data

    def read(data: dict[str, Any]) -> Any:
        given = {}
        for key, item in data.items():
            if key in readers:
                name, decode = readers[key]
                given[name] = None if item is None else decode(item)
        return kind(**given)

    def read_complete(data: dict[str, Any]) -> Any:
        return kind(**{name: data[key] if c is PLAIN else c.read(data[key]) for key, name, c, _ in layout})

    return Codec(write, read_complete if complete else read)
