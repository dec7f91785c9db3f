"""Fitting a comment into Canvas's question form, which refuses to save a longer one."""

import re

from ltgrade.lms.quizzes.wording import with_plain_tables

MAX_COMMENT = 5 * 1024  # characters of HTML
_CUT = "<p><em>The rest is too long for Canvas. The course staff have it.</em></p>"
_BLOCK_TAG = re.compile(r"<(/?)(?:p|div|ul|ol|table|pre|blockquote|figure|h\d)\b[^>]*>")


def is_too_long(html: str) -> bool:
    return len(with_plain_tables(html)) > MAX_COMMENT


def fitted(html: str) -> str:
    """Without the tables' styles if need be, and then only the leading blocks that fit."""
    if len(html) <= MAX_COMMENT:
        return html
    html = with_plain_tables(html)
    if len(html) <= MAX_COMMENT:
        return html
    depth = end = 0
    for tag in _BLOCK_TAG.finditer(html, 0, MAX_COMMENT - len(_CUT)):
        depth += -1 if tag[1] else 1
        end = end if depth else tag.end()
    return html[:end] + _CUT
