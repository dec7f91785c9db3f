"""Wording for the terminal."""

import getpass
import re

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Without the control characters by which a student's text could redraw the screen."""
    return _CONTROL.sub("\ufffd", text)


def login_name() -> str:
    """Who signs a decision or an amendment, unless --by says."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "unknown"
