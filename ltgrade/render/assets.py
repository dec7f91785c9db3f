"""The styles and scripts under `templates/`, as the server sends them and as an offline page holds them."""

import base64
import hashlib
from functools import cache

from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from ltgrade.render.page_font import page_font_css
from ltgrade.support.resources import data_folder

_EMPTY_STYLE = "<style></style>"


@cache
def bundle(names: tuple[str, ...]) -> Markup:
    """These files under `templates/`, one after the other."""
    return Markup("\n".join((data_folder("templates") / name).read_text(encoding="utf-8") for name in names))


@cache
def offline_script(names: tuple[str, ...]) -> dict[str, str]:
    """What `page/layout.html` needs to hold these scripts, and to allow no other."""
    script = jsmin(str(bundle(names)))
    return {"script": Markup(script), "script_source": policy_hash(script)}


def with_styles(page: str, names: tuple[str, ...]) -> str:
    """Fill the page's empty `<style>` with these stylesheets and the font for its formulas."""
    return page.replace(_EMPTY_STYLE, f"<style>{_minified_css(names)}{page_font_css(page)}</style>", 1)


def policy_hash(text: str) -> str:
    """How a content security policy names one script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@cache
def _minified_css(names: tuple[str, ...]) -> str:
    return str(cssmin(str(bundle(names))))
