"""Whether a course's CSS allows the block cache, which lays out a block apart from the rest of its page."""

import re
from typing import Any

import tinycss2

_LOCAL_PROPERTY = (
    r"(?:color|background(?:-color)?|size|hyphens|line-height|letter-spacing|word-spacing"
    r"|(?:font|margin|padding|border|text)(?:-[a-z-]+)?)"
)


def styles_blocks_alone(css: str) -> bool:
    """Tell whether a block is sure to look the same under this CSS, whatever stands around it."""
    rules = tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)
    return all(_is_local(rule) for rule in rules)


def _is_local(rule: Any) -> bool:
    if rule.type == "error" or rule.content is None:
        return False
    selector = f"{getattr(rule, 'lower_at_keyword', '')} {tinycss2.serialize(rule.prelude)}".strip()
    if rule.type == "at-rule" and selector == "font-face":
        return True
    if not re.fullmatch("page" if rule.type == "at-rule" else r"[\w\s.,>*-]+", selector):
        return False
    contents = tinycss2.parse_blocks_contents(rule.content, skip_comments=True, skip_whitespace=True)
    return all(
        declaration.type == "declaration"
        and re.fullmatch(_LOCAL_PROPERTY, declaration.lower_name)
        and not re.search(r"(?<!\w)-[\d.]|\dv[a-z]|attr\(", tinycss2.serialize(declaration.value))
        for declaration in contents
    )
