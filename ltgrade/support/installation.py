"""A digest of the installed program, for results that hold only as long as it stays the same."""

import sys
from functools import cache
from hashlib import blake2b
from pathlib import Path

from ltgrade.support.resources import data_folder


@cache
def installation_digest() -> str:
    """Of our code and templates, and of the versions of Python and every library."""
    libraries = sorted(path.name for folder in sys.path for path in Path(folder).glob("*.dist-info"))
    digest = blake2b(repr((sys.version, libraries)).encode(), digest_size=16)
    own = [*Path(__file__).parent.parent.rglob("*.py"), *data_folder("templates").rglob("*.*")]
    for path in sorted(filter(Path.is_file, own), key=str):
        digest.update(path.read_bytes())
    return digest.hexdigest()
