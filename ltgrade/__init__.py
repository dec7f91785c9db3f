"""Auto-graded homework and quizzes for learning theory.

The public Python surface is `judge`, its `Verdict`, and `ltgrade.theory`. The other packages are internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ltgrade.answers import Verdict, judge

__version__ = "0.1.0"
__all__ = ["Verdict", "__version__", "judge"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `ltgrade --help` starts at once.
    from importlib import import_module

    if name in ("Verdict", "judge"):
        return getattr(import_module("ltgrade.answers"), name)
    if name == "theory":
        return import_module("ltgrade.theory")
    raise AttributeError(f"module 'ltgrade' has no attribute {name!r}")
