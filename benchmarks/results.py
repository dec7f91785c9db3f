"""A measured ratio beside its target."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    name: str
    value: float
    target: float
    at_most: bool
    note: str = ""

    @property
    def is_met(self) -> bool:
        return self.value <= self.target if self.at_most else self.value >= self.target

    def __str__(self) -> str:
        target = f"{'at most' if self.at_most else 'at least'} {self.target:g}"
        line = f"{'met   ' if self.is_met else 'MISSED'} {self.name}: {self.value:.3g} (target: {target})"
        return f"{line}\n       {self.note}" if self.note else line


def show(results: Iterable[Result]) -> None:
    for result in results:
        print(result, flush=True)
