"""Personal links: the only credential there is."""

import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path

from ltgrade.handins.store import Store
from ltgrade.people.students import Student
from ltgrade.release import paths
from ltgrade.support.files import replacing
from ltgrade.support.tables import csv_text

STAFF = ""  # the holder of the staff link; no student's id is empty
_TOKEN_BYTES = 16


class Links:
    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database

    @property
    def base(self) -> str:
        """What every link begins with; empty until the release is first served."""
        return self._store.setting("public url") or self._store.setting("own url")

    def set_base(self, own: str, public: str | None = None) -> None:
        """`public` is a proxy's address. Once given it holds, until an empty one is given."""
        self._store.remember("own url", own)
        if public is not None:
            self._store.remember("public url", public)

    def holder(self, token: str) -> str | None:
        """Asked of the database each time, so that a revocation by another process holds at once."""
        if not token.isascii():
            return None
        rows = self._database.rows("SELECT holder FROM links WHERE token = ? AND NOT revoked", [token])
        return str(rows[0][0]) if rows else None

    def issue_missing(self, holders: Iterable[str]) -> None:
        """Gives a link to each who never had one; a revoked link stays revoked."""
        with self._database.transaction():
            known = {holder for (holder,) in self._database.rows("SELECT holder FROM links")}
            for holder in holders:
                if holder not in known:
                    self._issue(holder)

    def revoke(self, holder: str, reissue: bool = False) -> None:
        with self._database.transaction():
            self._database.rows("UPDATE links SET revoked = 1 WHERE holder = ?", [holder])
            if reissue:
                self._issue(holder)

    def _issue(self, holder: str) -> None:
        # Letters and digits only: mail programs drop a link's last character if it is punctuation.
        token = secrets.token_hex(_TOKEN_BYTES)
        self._database.rows("INSERT INTO links (token, holder) VALUES (?, ?)", [token, holder])

    def addresses(self) -> dict[str, str]:
        """Each live link in full, by holder."""
        base = self.base
        rows = self._database.rows("SELECT holder, token FROM links WHERE NOT revoked")
        return {holder: f"{base}/{'staff' if holder == STAFF else 's'}/{token}" for holder, token in rows}

    def write_files(self, folder: Path, students: Sequence[Student]) -> None:
        """The CSV for mail merge, and the staff link apart from it, so that it is never mailed out."""
        addresses = self.addresses()
        rows = [
            (student.id, student.name, student.email, addresses.get(student.id, "")) for student in students
        ]
        _write_privately(
            folder / paths.LINKS, csv_text([("student", "name", "email", "link"), *rows], bom=True)
        )
        _write_privately(folder / paths.STAFF_LINK, addresses.get(STAFF, "") + "\n")


def _write_privately(path: Path, text: str) -> None:
    content = text.encode()
    # Windows cannot replace a file that is open in a spreadsheet, so do not without need.
    if not path.exists() or path.read_bytes() != content:
        with replacing(path) as stream:
            Path(stream.name).chmod(0o600)
            stream.write(content)
