"""Writing zips whose bytes depend only on what is in them."""

import shutil
import stat
import zipfile
from pathlib import Path

_UNIX = 3


def add_file(archive: zipfile.ZipFile, name: str, content: bytes | Path, executable: bool = False) -> None:
    entry = zipfile.ZipInfo(name)
    entry.compress_type, entry.create_system = zipfile.ZIP_DEFLATED, _UNIX
    entry.external_attr = (stat.S_IFREG | (0o755 if executable else 0o644)) << 16
    if isinstance(content, bytes):
        archive.writestr(entry, content)
        return
    entry.file_size = content.stat().st_size
    with content.open("rb") as source, archive.open(entry, "w") as target:
        shutil.copyfileobj(source, target)
