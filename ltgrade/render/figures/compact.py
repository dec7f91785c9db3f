"""Figures in fewer bytes, for screens. PDFs need the flat form that `canvas` writes."""

import re
from collections import Counter
from functools import lru_cache

_ROUND = ' stroke-linejoin="round"'
_STYLE = r'( font-size="\d+" text-anchor="\w+" fill="[^"]*")'
_TEXT = r'<text x="[^"]*" y="[^"]*"{}>[^<]*</text>'
_LIKE_TEXTS = re.compile(_TEXT.format(_STYLE) + "(?:" + _TEXT.format(r"\1") + ")+")
_PATH = re.compile(r'(?<=<path d=")[^"]*')
_STEP = re.compile(r"([MLZ])(?:(\S+) (\S+))?")
_LONG_ELEMENT = re.compile(r'(<(?:path d="[^"]{150,}"[^>]*/>|g font-size=.*?</g>))')


def compact(svg: str) -> str:
    """Say once what elements share, and shorten their paths."""
    opening, _, body = svg.removesuffix("</svg>").partition(">")
    body = _LIKE_TEXTS.sub(lambda run: f"<g{run[1]}>{run[0].replace(run[1], '')}</g>", body)
    body = _PATH.sub(lambda path: _short_path(path[0]), body)
    # Quotation marks in a figure's words are escaped, so these can only be attributes.
    body = body.replace(' fill="none"', "").replace(_ROUND, "").replace('.0"', '"')
    return f'{opening}><g fill="none"{_ROUND}>{body}</g></svg>'


def without_repeats(page: str) -> str:
    """Draw a grid, its axes and its labels once, and refer to them where a solution repeats the figure."""
    pieces = _LONG_ELEMENT.split(page)
    counts, names = Counter(pieces[1::2]), dict[str, str]()
    for place, element in list(enumerate(pieces))[1::2]:
        if element in names:
            pieces[place] = f'<use href="#{names[element]}"/>'
        elif counts[element] > 1:
            names[element] = f"drawn-{len(names)}"
            pieces[place] = f'<g id="{names[element]}">{element}</g>'
    return "".join(pieces)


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
