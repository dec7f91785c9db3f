"""Progress bars, shown only on a terminal."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(
    items: Iterable[Item], total: int, doing: str, shown: bool = True, unit: str = "student"
) -> Iterable[Item]:
    if not (shown and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    bar: Iterable[Item] = tqdm(items, desc=doing, total=total, unit=unit, leave=False)
    return bar
