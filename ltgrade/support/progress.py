"""Progress bars, shown only on a terminal."""

from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def with_progress(students: Iterable[Item], total: int, doing: str, shown: bool = True) -> Iterable[Item]:
    if not shown:
        return students
    from tqdm import tqdm

    bar: Iterable[Item] = tqdm(students, desc=doing, total=total, unit="student", disable=None, leave=False)
    return bar
