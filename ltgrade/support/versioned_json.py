"""Opening a JSON file of ours that has a `format` number."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ltgrade.support.errors import InputError
from ltgrade.support.files import read_bytes

T = TypeVar("T")
MAX_BYTES = 2**30


def read_versioned(
    file: Path,
    newest: int,
    read: Callable[[Any], T],
    cure: str,
    object_hook: Callable[[dict[str, Any]], object] | None = None,
) -> T:
    """What `read` makes of its content. `cure` is for a file that is damaged."""
    try:
        data = json.loads(read_bytes(file, MAX_BYTES), object_hook=object_hook)
        if data["format"] > newest:
            raise InputError("was written by a later ltgrade", file, cure="Upgrade ltgrade.")
        return read(data)
    except (ValueError, KeyError, TypeError, AttributeError, ZeroDivisionError, RecursionError):
        raise InputError("is damaged", file, cure=cure) from None
