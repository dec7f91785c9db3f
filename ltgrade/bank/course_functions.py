"""The instructor's own Python file: the only code that a course can bring."""

import re
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from functools import wraps
from itertools import islice
from pathlib import Path
from types import FunctionType
from typing import Any

from ltgrade.bank.language.limits import MAX_ITEMS, LanguageError, check_items, metered
from ltgrade.bank.language.operators import tidy
from ltgrade.support.errors import InputError
from ltgrade.support.yaml_nodes import read_source


@dataclass(frozen=True)
class CourseFunctions:
    file: str
    source: str

    @classmethod
    def at(cls, file: Path) -> "CourseFunctions":
        return cls(str(file), read_source(file))

    def defines(self, name: str) -> bool:
        """Told from its text, so that a file which no problem calls is never run."""
        return bool(re.search(rf"^(def +{name}\b|{name} *=)", self.source, re.MULTILINE))

    def load(self) -> dict[str, Any]:
        namespace: dict[str, Any] = {"__name__": "course_functions", "__file__": self.file}
        try:
            exec(compile(self.source, self.file, "exec"), namespace)
        except Exception as error:
            what = f"this file fails with {type(error).__name__}: {getattr(error, 'msg', error)}"
            raise InputError(
                what, self.file, self._line_of(error), "Run it with Python to see more."
            ) from None
        return {
            name: metered(_kept_apart(value))
            for name, value in namespace.items()
            if callable(value) and not name.startswith("_") and _is_defined_here(value)
        }

    def _line_of(self, error: Exception) -> int | None:
        line, trace = getattr(error, "lineno", None), error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.file:
                line = trace.tb_lineno
            trace = trace.tb_next
        return line


def _is_defined_here(value: Any) -> bool:
    # An imported `math.sqrt` must not take the place of the exact one.
    function = getattr(value, "__wrapped__", value)
    return isinstance(function, FunctionType) and function.__module__ == "course_functions"


def _kept_apart(function: Callable[..., Any]) -> Callable[..., Any]:
    """A variant's values serve all its parts, so a function that sorts or uses up one must get a copy."""

    @wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        return _exact_copy(function(*_exact_copy(arguments), **_exact_copy(keywords)))

    return call


def _exact_copy(value: Any) -> Any:
    if isinstance(value, Set):
        raise LanguageError("it gave a set, whose order changes from run to run; return `sorted(...)`")
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        return _exact_copy(value.tolist())
    if isinstance(value, dict):
        return {key: _exact_copy(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str):
        items = [_exact_copy(item) for item in islice(value, MAX_ITEMS + 1)]
        check_items(len(items))
        return tuple(items) if isinstance(value, tuple) else items
    return tidy(value)
