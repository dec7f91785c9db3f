"""The mathematics of learning theory: pure, exact, no I/O."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ltgrade.theory.public import *  # noqa: F403

    __all__: list[str]
else:
    # The names are imported on first use, because reading an answer needs only the exact numbers.

    def __getattr__(name: str) -> object:
        from importlib import import_module
        from importlib.util import find_spec

        if name.isidentifier() and (name == "__all__" or not name.startswith("_")):
            if find_spec(f"{__name__}.{name}"):
                return import_module(f"{__name__}.{name}")
            public = vars(import_module(f"{__name__}.public"))
            offered = {key: value for key, value in public.items() if not key.startswith("_")}
            globals().update(offered, __all__=sorted(offered))
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()} - {"TYPE_CHECKING"})
