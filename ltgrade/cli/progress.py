"""Progress bars, shown only on a terminal."""

from collections.abc import Callable, Iterable
from typing import Any


def progress_bar(doing: str, unit: str = "student") -> Callable[[Iterable[Any], int], Iterable[Any]]:
    def show(items: Iterable[Any], total: int) -> Iterable[Any]:
        from tqdm import tqdm

        bar: Iterable[Any] = tqdm(items, desc=doing, total=total, unit=unit, disable=None, leave=False)
        return bar

    return show
