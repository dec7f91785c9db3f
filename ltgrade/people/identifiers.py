"""How identifiers and names are compared. To find a student, ask a `Directory`."""

import re
from unicodedata import normalize


def folded(identifier: str) -> str:
    """The form in which identifiers are compared: file systems and students ignore case."""
    return normalize("NFC", identifier.strip()).casefold()


def name_words(name: str) -> list[str]:
    """The words of a name, without case and accents."""
    bare = "".join(c for c in normalize("NFKD", name).casefold() if c.isalnum() or c in " ,_-.")
    return re.findall(r"[^\W_]+", bare)
