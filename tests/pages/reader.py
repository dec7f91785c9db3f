"""Someone with a phone, who notes what is hard to read on each page."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 390, "height": 844}
_SCRIPT = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
_CONTRAST = {"runOnly": ["color-contrast"], "resultTypes": ["violations"], "preload": False}
_FAINT = """async (options) => (await axe.run(options)).violations
    .flatMap((violation) => violation.nodes.map((node) => `${node.html.slice(0, 100)} is faint`))"""
_MOST_FAULTS = 8  # of one kind on one page


class Reader:
    def __init__(self, page):
        self.page, self.faults, self.templates = page, [], set()
        page.set_viewport_size(PHONE)

    def visit(self, name, address, **options):
        self.page.goto(address.as_uri() if isinstance(address, Path) else address)
        self.read(name, **options)

    def follow(self, name, role, words):
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=words).first.click()
        self.read(name)

    def read(self, name, with_axe=True):
        """Check the open page. axe-core takes minutes over the whole bank, so such a page goes without."""
        page = self.page
        page.wait_for_load_state()
        page.evaluate(_SCRIPT)
        page.evaluate("reader.unfold()")
        self.templates.update(page.evaluate("reader.templates()"))
        self._note(name, page.evaluate("reader.overflow()"))
        self._note(name, page.evaluate("reader.tinyText()"))
        if with_axe:
            page.evaluate(Axe().axe_script)
        for media, theme in (("screen", "dark"), ("print", "dark"), ("screen", "light")):
            page.emulate_media(media=media, color_scheme=theme)
            where, is_dark = f"{name} ({media}, {theme})", (media, theme) == ("screen", "dark")
            self._note(where, page.evaluate("(isDark) => reader.wrongColours(isDark)", is_dark))
            if with_axe and media == "screen":
                self._note(where, page.evaluate(_FAINT, _CONTRAST))

    def _note(self, where, faults):
        self.faults += [f"{where}: {fault}" for fault in faults[:_MOST_FAULTS]]
