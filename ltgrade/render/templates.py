"""The Jinja templates under `templates/`."""

from functools import cache, partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from ltgrade.render.markdown import screen_html
from ltgrade.support.resources import data_folder
from ltgrade.support.wording import format_points, plural


def template(name: str) -> Template:
    """A template such as `page/paper.html`, with the filters `points`, `markdown` and `inline`."""
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(data_folder("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        points=format_points, markdown=screen_html, inline=partial(screen_html, inline=True)
    )
    environment.globals["plural"] = plural
    return environment
