"""The mathematics of learning theory: pure, exact, no I/O."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ltgrade.theory.public import *  # noqa: F403
    from ltgrade.theory.public import __all__ as __all__
else:
    # The names are imported on first use, because reading an answer needs only the exact numbers.

    def __getattr__(name: str) -> object:
        from importlib import import_module
        from importlib.util import find_spec

        if name.isidentifier() and (name == "__all__" or not name.startswith("_")):
            if find_spec(f"{__name__}.{name}"):
                return import_module(f"{__name__}.{name}")
            public = import_module(f"{__name__}.public")
            globals().update({offered: getattr(public, offered) for offered in ("__all__", *public.__all__)})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()} - {"TYPE_CHECKING"})
