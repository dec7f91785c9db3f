"""Auto-graded homework and quizzes for learning theory.

The public Python surface is `__all__` and `ltgrade.theory`. The other packages are internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ltgrade.answers import Verdict, judge
    from ltgrade.course.generating import generate
    from ltgrade.course.grading import grade
    from ltgrade.support.errors import InputError

__version__ = "0.1.0"
__all__ = ["InputError", "Verdict", "__version__", "generate", "grade", "judge"]
_HOMES = {
    "InputError": "support.errors",
    "Verdict": "answers",
    "generate": "course.generating",
    "grade": "course.grading",
    "judge": "answers",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `ltgrade --help` starts at once.
    from importlib import import_module

    if name in _HOMES:
        return getattr(import_module(f"ltgrade.{_HOMES[name]}"), name)
    if name == "theory":
        return import_module("ltgrade.theory")
    raise AttributeError(f"module 'ltgrade' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "theory"]
