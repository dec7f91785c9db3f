"""Packages that are imported only when they are used, so that a command starts at once."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def modules_on_demand(package: str) -> Callable[[str], ModuleType]:
    """Make the `__getattr__` of a package, by which `package.module` imports that module."""

    def module(name: str) -> ModuleType:
        if not (name.isidentifier() and find_spec(f"{package}.{name}")):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return import_module(f"{package}.{name}")

    return module
