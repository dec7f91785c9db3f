"""The text that a student typed into an LMS's editor, out of the HTML that the editor made of it."""

import re
from html.parser import HTMLParser

from ltgrade.lms.archives import Unavailable
from ltgrade.support.text import decode

MAX_PAGE_BYTES = 2 * 2**20

_BLOCKS = re.compile(r"p|div|br|li|tr|h[1-6]|pre|blockquote|table|[uod]l|d[td]|hr|section")
_UNSEEN = frozenset({"script", "style", "title"})
# Dropping these tags would turn 3¹² into 312, and join a struck-out answer to its correction.
_SPELLED = {
    "sup": ("^(", ")"),
    "sub": ("_", ""),
    "td": ("", " "),
    "th": ("", " "),
    **dict.fromkeys(("s", "del", "strike"), ("[struck out: ", "]")),
    "math": ("[formula: ", "]"),
}


def typed_text(page: bytes) -> bytes:
    """The page's lines as UTF-8. A first heading that repeats the page's title is the system's own."""
    if len(page) > MAX_PAGE_BYTES:
        raise Unavailable(f"the typed text is over the limit of {MAX_PAGE_BYTES // 2**20} MB")
    html = decode(page)
    if html is None:
        return page
    if not re.search(r"</[a-z]\w*>|<br\b|<p>", html, re.IGNORECASE):
        return page  # typed into a plain box, where `<` means less than
    reader = _Reader()
    try:
        reader.feed(html)
        reader.close()
    except (AssertionError, NotImplementedError):  # how html.parser refuses a broken declaration
        raise Unavailable("the typed text is in a damaged page") from None
    lines = [" ".join(line.split()) for line in "".join(reader.pieces).split("\n")]
    lines = [line for line in lines if line]
    if lines and lines[0] == " ".join(reader.title.split()):
        del lines[0]
    return "".join(f"{line}\n" for line in lines).encode()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.title = ""
        self._unseen = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self._unseen = tag
        elif tag == "img":
            self.pieces.append(dict(attrs).get("data-equation-content") or "[image]")
        else:
            self._mark(tag, 0)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        else:
            self._mark(tag, 1)

    def handle_data(self, data: str) -> None:
        # Line ends are kept, although a browser would not show them: pasted answer files have them.
        if not self._unseen:
            self.pieces.append(data)
        elif self._unseen == "title":
            self.title += data

    def _mark(self, tag: str, side: int) -> None:
        if _BLOCKS.fullmatch(tag):
            self.pieces.append("\n")
        elif tag in _SPELLED:
            self.pieces.append(_SPELLED[tag][side])
