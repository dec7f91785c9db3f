"""The Jinja templates under `templates/`."""

import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from ltgrade.render.markdown import screen_html
from ltgrade.support.resources import data_folder
from ltgrade.support.wording import format_percent, format_points, plural


def template(name: str) -> Template:
    """A template such as `page/paper.html`, with the filters `points`, `markdown` and `inline`."""
    return _environment().get_template(name)


def quoting(message: str) -> Markup:
    """One of the judge's messages, which quote the student between backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))


@lru_cache(maxsize=512)
def _cached(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """Call a macro that depends on nothing but its arguments, once for each set of them."""
    return macro(*arguments)


def _percent(share: float | None) -> str:
    return "–" if share is None else format_percent(share).replace("-", "−")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(data_folder("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it ever saves
    )
    environment.filters.update(
        points=format_points, markdown=screen_html, inline=partial(screen_html, inline=True)
    )
    environment.globals.update(cached=_cached, percent=_percent, plural=plural, quoting=quoting)
    return environment
