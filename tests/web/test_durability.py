"""The installed command, in a process of its own."""

import shutil
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from benchmarks.handin import changed_receipts, killed_under_load, lost, make_release
from ltgrade.handins.store import read_hand_ins
from ltgrade.support.database import SETTLE_SECONDS
from tests.courses import EVERY_KIND
from tests.web.school import rows_of

pytestmark = pytest.mark.slow


def test_every_receipt_outlives_sigkill(tmp_path):
    release = make_release(tmp_path / "out", EVERY_KIND / "assignment.yaml", 80, jobs=1)
    first, second = killed_under_load(release, 0.2, after=15)
    assert 15 <= sum(bool(outcome.receipt) for outcome in first) < 80
    assert all(outcome.receipt for outcome in second)
    assert (lost(release, first), changed_receipts(first, second)) == (0, 0)
    assert len(list(read_hand_ins(release / "instructor" / "handins.sqlite"))) == 80


def test_a_copy_of_the_one_file_is_soon_whole_while_the_server_runs(school, tmp_path):
    school.hand_in({"1a": "5"})
    for _ in range(60):
        time.sleep(SETTLE_SECONDS)
        # Copied by another process: closing the file in this one would drop SQLite's locks.
        copying = "import shutil, sys; shutil.copy(*sys.argv[1:])"
        subprocess.run([sys.executable, "-c", copying, school.database, tmp_path / "copy"], check=True)
        if uploads := list(read_hand_ins(tmp_path / "copy")):
            break
    assert [upload.data for upload in uploads] == [b"1a: 5\n"]


def test_serve_listens_on_localhost_and_prints_no_link(every_kind, tmp_path):
    out = shutil.copytree(every_kind, tmp_path / "out")
    command = [sys.executable, "-m", "ltgrade", "serve", out, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            printed = "".join(
                iter(lambda: "" if "Ctrl-C" in (line := server.stdout.readline()) else line, "")
            )
            link = rows_of(out / "instructor" / "links.csv")["s001"]["link"]
            assert link.startswith("http://127.0.0.1:")
            with urlopen(link) as reply:
                assert b"Ada Example" in reply.read()
        finally:
            server.terminate()
        printed += server.stdout.read()
    staff = (out / "instructor" / "staff-link.txt").read_text().strip()
    assert "links.csv" in printed and link[-32:] not in printed and staff[-32:] not in printed
    assert "Traceback" not in printed
