"""Amending: changing a release on the record, and rewriting the files that the change affects."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ltgrade.release.amend import Amendment, put_on_record
from ltgrade.release.paths import find_release
from ltgrade.release.release import Release
from ltgrade.release.release_file import load_release, locked, save_release
from ltgrade.render.publishing import publish
from ltgrade.support.errors import InputError

Change = Callable[[Release], Amendment | None]  # works in memory; None if nothing differs


@dataclass(frozen=True)
class Amended:
    release: Release
    amendment: Amendment | None
    written: int = 0  # students whose files were rewritten


def amend(path: Path, change: Change, by: str, why: str, dry_run: bool, progress: bool = False) -> Amended:
    with locked(find_release(path)):
        release = load_release(path)
        amendment = change(release)
        if amendment is None or dry_run:
            return Amended(release, amendment)
        put_on_record(release, amendment, by, why)
        save_release(release)
        try:
            return Amended(release, amendment, publish(release, amendment.students, progress=progress))
        except InputError as error:
            what = f"the amendment holds, but the files could not be rewritten: {error.what}"
            cure = f"{error.cure}\n  Then run `ltgrade generate` again."
            raise InputError(what, error.file, error.line, cure) from None
