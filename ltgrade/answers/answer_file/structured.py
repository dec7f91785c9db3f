"""JSON, and YAML's quotes, lists and braces. Every value stays the text that was typed."""

import json
import re
from typing import Any

from ltgrade.answers.answer_file.content import Collector, label_of
from ltgrade.support.errors import InputError

# `"\frac"` and `"\theta"` are LaTeX, though `\f` and `\t` are escapes.
_ESCAPE = re.compile(
    r"""\\(?:[\\"/ ]|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|x[0-9a-fA-F]{2}"""
    r"|t(?!heta|imes|ext|frac|binom|ilde|au|hi(?:n|ck)[sa]|op?(?![a-z]))"
    r"|r(?!ight|ceil|floor|ho|[vV]ert|angle|brac|m(?![a-z]))"
    r"|n(?!(?:eq?|u|ot|eg|abla|icefrac)(?![a-z])))|(\\)"
)
_SINGLY_QUOTED = re.compile(r"'([^']*(?:''[^']*)*)'")
_DOUBLY_QUOTED = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"', re.DOTALL)
_SMART_QUOTED = re.compile(r"[“„”]([^“”]*)[”“]|[‘‚’]([^‘’]*)[’‘]")
_AFTER_A_VALUE = re.compile(r"\s*(?:,\s*)?(#.*)?")
_NULLS = ("~", "null", "Null", "NULL")
_MAX_DEPTH = 6
_MAX_YAML_ITEMS = 3_000  # the parser is slow, and with more the file is read line by line


class _Pairs(list[tuple[str, Any]]):
    """A mapping that keeps repeated keys."""


def unquoted(text: str) -> str | None:
    """The content, if the text is one quoted string and perhaps a comment."""
    if text[:1] in ("'", '"') and text.count(text[0]) < 2:
        return None
    match = _SINGLY_QUOTED.match(text) or _DOUBLY_QUOTED.match(text) or _SMART_QUOTED.match(text)
    if not match or not _AFTER_A_VALUE.fullmatch(text, match.end()):
        return None
    inside = match[match.lastindex or 1]
    if text[0] == '"':
        inside = re.sub(r"(?<!\\)\\\n[ \t]*", "", inside)
    first, *rest = (line.strip(" \t") for line in inside.split("\n")) if "\n" in inside else [inside]
    folded = re.sub(r" ?\n ?", "\n", " ".join([first, *(line or "\n" for line in rest)]))
    return _ESCAPE.sub(_unescaped, folded) if text[0] == '"' else folded.replace("''", "'")


def _unescaped(match: re.Match[str]) -> str:
    code = match[0][1:]
    if len(code) > 1:
        return chr(int(code[1:], 16))
    return {"n": "\n", "t": "\t", "r": "", "": "\\"}.get(code, code)


def is_null(text: str) -> bool:
    return text in _NULLS


def read_braced(text: str, found: Collector) -> bool:
    """Reads a file that is one JSON object or one YAML flow mapping. False if it is neither."""
    try:
        kept = _ESCAPE.sub(lambda match: "\\\\" if match[1] else match[0], text)
        data = json.loads(
            kept, object_pairs_hook=_Pairs, parse_int=str, parse_float=str, parse_constant=str, strict=False
        )
    except (ValueError, RecursionError):
        data = _yaml(text)
    if isinstance(data, list) and len(data) == 1 and not isinstance(data, _Pairs):
        data = data[0]
    if not isinstance(data, _Pairs):
        return False
    _add_all(data, found, "", 0)
    return True


def _add_all(pairs: _Pairs, found: Collector, problem: str, depth: int) -> None:
    for key, value in pairs:
        if isinstance(value, _Pairs) and not label_of(problem + key) and depth < _MAX_DEPTH:
            _add_all(value, found, key if key.isdigit() else "", depth + 1)
        else:
            found.add(problem + key, _as_text(value, 0))


def list_text(text: str) -> str | None:
    """A YAML list as a student would type it on one line."""
    data = _yaml(text)
    return _as_text(data, 0) if isinstance(data, list) and not isinstance(data, _Pairs) else None


def _as_text(value: Any, depth: int) -> str:
    if depth > _MAX_DEPTH:
        return "..."
    if isinstance(value, _Pairs):
        items = (f"{key}: {_as_text(item, depth + 1)}".removesuffix(": ") for key, item in value)
        return f"{{{', '.join(items)}}}"
    if isinstance(value, list):
        items = (_as_text(item, depth + 1) for item in value)
        return f"({', '.join(items)})" if depth else ", ".join(items) or "[]"
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _yaml(text: str) -> Any:
    if sum(map(text.count, ",[{\n")) > _MAX_YAML_ITEMS:
        return None
    from ltgrade.support.yaml_nodes import Node, parse_yaml

    def plain_data(node: Node) -> Any:
        if isinstance(node.content, dict):
            return _Pairs((key, plain_data(value)) for key, value in node.content.items())
        if isinstance(node.content, list):
            return [plain_data(item) for item in node.content]
        if node.style == '"':
            return unquoted(node.written) or node.content
        return None if not node.style and is_null(node.content) else node.content

    try:
        return plain_data(parse_yaml(text, ""))
    except (InputError, ValueError):
        return None
