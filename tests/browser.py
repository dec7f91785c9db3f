"""Real Chromium for tests. Import the fixtures into a folder's conftest.py or a test module."""

import os
import shutil

import pytest

SIZES = {"phone": {"width": 360, "height": 740}, "desktop": {"width": 1280, "height": 900}}
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")


def find_chromium():
    """LTGRADE_TEST_BROWSER, else a browser on the PATH, else None for Playwright's own."""
    return os.environ.get("LTGRADE_TEST_BROWSER") or next(filter(None, map(shutil.which, _PROGRAMS)), None)


# Playwright keeps an event loop running in this thread, so it must stop before another module starts its own.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # a busy machine is slow, not wrong
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium())
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """`open_page(url, size)` in a fresh profile. A script error or a blocked resource fails the test."""
    contexts, complaints = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            complaints.append(message.text)

    def open_page(url, size="desktop", **options):
        contexts.append(browser.new_context(viewport=SIZES[size], has_touch=size == "phone", **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", note)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints, complaints


def assert_accessible(page):
    """axe-core finds nothing serious, and nothing makes the page scroll sideways."""
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    serious = [
        (violation["id"], [node["html"][:200] for node in violation["nodes"]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
    assert not serious, serious
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], "too wide"


if __name__ == "__main__":  # `make test` asks whether the browser starts
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        playwright.chromium.launch(executable_path=find_chromium()).close()


def paste(box, text):
    script = """(box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    box.evaluate(script, text)
