"""A figure in about half the bytes, for pages. PDFs need the flat form that `canvas` writes."""

import re
from functools import lru_cache

_ROUND = ' stroke-linejoin="round"'
_STYLE = r'( font-size="\d+" text-anchor="\w+" fill="[^"]*")'
_TEXT = r'<text x="[^"]*" y="[^"]*"{}>[^<]*</text>'
_LIKE_TEXTS = re.compile(_TEXT.format(_STYLE) + "(?:" + _TEXT.format(r"\1") + ")+")
_PATH = re.compile(r'(?<=<path d=")[^"]*')
_STEP = re.compile(r"([MLZ])(?:(\S+) (\S+))?")


def compact(svg: str) -> str:
    """Say once what elements share, and shorten their paths."""
    opening, _, body = svg.removesuffix("</svg>").partition(">")
    body = _LIKE_TEXTS.sub(lambda run: f"<g{run[1]}>{run[0].replace(run[1], '')}</g>", body)
    body = _PATH.sub(lambda path: _short_path(path[0]), body)
    # Quotation marks in a figure's words are escaped, so these can only be attributes.
    body = body.replace(' fill="none"', "").replace(_ROUND, "").replace('.0"', '"')
    return f'{opening}><g fill="none"{_ROUND}>{body}</g></svg>'


@lru_cache(maxsize=1024)
def _short_path(path: str) -> str:
    steps, last_x, last_y = [], "", ""
    for command, long_x, long_y in _STEP.findall(path):
        x, y = long_x.removesuffix(".0"), long_y.removesuffix(".0")
        if command == "L" and (x == last_x or y == last_y):
            steps.append(f"V{y}" if x == last_x else f"H{x}")
        else:
            steps.append(f"{command}{x} {y}".rstrip())
        last_x, last_y = x, y
    return "".join(steps)
