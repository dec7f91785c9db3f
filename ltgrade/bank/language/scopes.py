"""A scope in which some names are computed only if an expression asks for them."""

from collections.abc import Callable, Mapping
from typing import Any


class LazyScope(dict[str, Any]):
    def __init__(self, known: Mapping[str, Any], compute: Callable[[str], Any]) -> None:
        super().__init__(known)
        self.compute = compute

    def __missing__(self, name: str) -> Any:
        value = self[name] = self.compute(name)
        return value


def extended(scope: Mapping[str, Any], more: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A copy with more names, which stays lazy if `scope` is."""
    copy = LazyScope(scope, scope.__getitem__) if isinstance(scope, LazyScope) else dict(scope)
    if more:
        copy.update(more)
    return copy
