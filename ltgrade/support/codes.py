"""Short codes that stand for some facts, and survive a spreadsheet."""

from hashlib import blake2b

# No digits and no vowels: a spreadsheet can take such a code for neither a number nor a date.
_HEX_TO_LETTERS = str.maketrans("0123456789abcdef", "bcdfghjklmnpqrst")


def code(*facts: object, length: int = 10) -> str:
    text = "\0".join(map(str, facts)).encode(errors="replace")
    return blake2b(text, digest_size=8).hexdigest()[:length].translate(_HEX_TO_LETTERS)


def digest(*facts: object) -> str:
    """Long enough to stand for the facts themselves, each of which must show whole in its `repr`."""
    return blake2b(ascii(facts).encode(), digest_size=16).hexdigest()
