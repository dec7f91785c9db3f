import pytest
from jinja2 import FileSystemLoader

from ltgrade.render.templates import template
from tests.browser import browser, open_page  # noqa: F401


@pytest.fixture
def signed_templates(monkeypatch):
    """Each template starts with its name in a comment, so that a page says which ones it was made from."""
    source_of, loaded = FileSystemLoader.get_source, template("page/layout.html").environment.cache

    def signed(loader, environment, name):
        source, *rest = source_of(loader, environment, name)
        return (f"<!--{name}-->{source}" if name.endswith(".html") else source), *rest

    monkeypatch.setattr(FileSystemLoader, "get_source", signed)
    loaded.clear()
    yield
    loaded.clear()
