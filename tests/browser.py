"""Real Chromium and Firefox for tests. Import the fixtures into a folder's conftest.py or a test module."""

import os
import shutil
import socket
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

SIZES = {"phone": {"width": 360, "height": 740}, "desktop": {"width": 1280, "height": 900}}
# Playwright's profile turns off updates and most of the rest.
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.region.update.enabled": False,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.blocklist.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    "network.proxy.type": 1,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "dom.push.connection.enabled": False,
}

_DOWNLOADS = {}  # by browser, the folder

# For a test, or as a module's `pytestmark`. Other tests run in Chromium alone.
in_both_browsers = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True, scope="module")


def _find(variable, programs):
    return os.environ.get(variable) or next(filter(None, map(shutil.which, programs)), None)


def find_chromium():
    """LTGRADE_TEST_BROWSER, else a browser on the PATH, else None for Playwright's own."""
    return _find("LTGRADE_TEST_BROWSER", ("chromium", "chromium-browser", "google-chrome"))


@contextmanager
def launched(name):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, socket.socket() as dead_end, TemporaryDirectory() as downloads:
        if name == "chromium":
            started = playwright.chromium.launch(executable_path=find_chromium(), downloads_path=downloads)
        else:
            # What Firefox fetches whatever its settings say goes to a port of ours on which nothing listens.
            dead_end.bind(("127.0.0.1", 0))
            host, port = dead_end.getsockname()
            proxy = {"http": host, "http_port": port, "ssl": host, "ssl_port": port}
            started = playwright.firefox.launch(
                channel="moz-firefox",  # Mozilla's own build, over WebDriver BiDi
                executable_path=_find("LTGRADE_TEST_FIREFOX", ("firefox-esr", "firefox")),
                downloads_path=downloads,
                firefox_user_prefs=_QUIET_FIREFOX | {f"network.proxy.{key}": proxy[key] for key in proxy},
            )
        _DOWNLOADS[started] = Path(downloads)
        with closing(started):
            yield started


@pytest.fixture(scope="module")
def browser(request):
    """Playwright keeps an event loop running in this thread, so one browser stops before the next starts."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)  # a busy machine is slow, not wrong
    with launched(getattr(request, "param", "chromium")) as started:
        yield started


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


def download(button):
    """The bytes that a click saves. It watches the folder, as Playwright misses Firefox's event."""
    folder = _DOWNLOADS[button.page.context.browser]
    before = set(folder.iterdir())
    button.click()
    for _ in range(300):
        button.page.wait_for_timeout(100)
        new = [*set(folder.iterdir()) - before]
        if len(new) == 1 and new[0].suffix not in (".part", ".crdownload") and new[0].stat().st_size:
            return new[0].read_bytes()
    raise AssertionError("nothing was downloaded")


def paste(box, text):
    script = """(box, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        box.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
    }"""
    box.evaluate(script, text)


if __name__ == "__main__":  # `make test` asks whether this browser starts
    with launched(sys.argv[1]):
        pass
