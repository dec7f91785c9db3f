"""Against servers that these tests start on loopback. benchmarks/handin.py has the time and the memory."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest

from benchmarks.handin import HALF_SENT, half_sent, server
from ltgrade.handins.drafts import Draft
from ltgrade.support.errors import InputError
from ltgrade.web import connections, hosting
from ltgrade.web.client import submit

pytestmark = pytest.mark.slow


def start_of(link, length):
    head = f"POST {urlsplit(link).path} HTTP/1.1\r\nHost: localhost\r\nAccept: application/json\r\n"
    return f"{head}Content-Length: {length}\r\n\r\n".encode()


def finish(connection, rest):
    connection.sendall(rest)
    with connection.makefile("rb") as stream:
        return json.loads(stream.read().partition(b"\r\n\r\n")[2])


def is_open(connection):
    connection.setblocking(False)
    try:
        return bool(connection.recv(1))
    except OSError as error:
        return isinstance(error, BlockingIOError)


@pytest.mark.parametrize("has_link", [False, True])
def test_half_sent_requests_hold_up_no_hand_in_and_end_no_slow_upload(every_kind, tmp_path, has_link):
    with server(shutil.copytree(every_kind, tmp_path / "out")) as (_, (quick, slow, other)):
        starts = [start_of(other.link, 1000)] if has_link else []
        with (
            half_sent(slow.link, 1, [start_of(slow.link, len(slow.data)) + slow.data[:9]]) as [upload],
            half_sent(quick.link, HALF_SENT, starts) as crowd,
        ):
            assert submit(quick.data, "answers.txt", quick.link)["accepted"]
            # Had either waited for the crowd to time out, the upload, which is older, would have too.
            assert finish(upload, slow.data[9:])["accepted"]
            assert is_open(crowd[-1]) and not is_open(crowd[0])


def test_a_crowd_below_the_limit_is_thinned_too(school, monkeypatch):
    monkeypatch.setattr(connections, "SLOW_SECONDS", 0)
    monkeypatch.setattr(connections, "SLOW_WITHOUT_LINK", 5)
    school.serve()
    with half_sent(school.link(), 20, [b"GET /"]) as crowd:
        with suppress(ConnectionError):
            assert crowd[14].recv(1) == b""
        assert [is_open(connection) for connection in crowd] == [False] * 15 + [True] * 5


def test_a_large_file_arrives_behind_a_prefix_and_a_wrong_link_is_still_explained(school):
    school.serve("/s/hw1")
    data = b"1a: 5\n" + (b"#" + b" padding" * 25 + b"\n") * 3500
    assert submit(data, "a.txt", school.link().replace("/s/hw1", "", 1))["accepted"]
    with half_sent(school.link(), 1, [start_of(school.link("s002"), len(data))]) as [upload]:
        assert finish(upload, data)["accepted"]
    with pytest.raises(InputError, match="nothing at this address"):
        submit(data, "a.txt", school.link().replace("/s/hw1", "", 1) + "0")


def test_draft_saves_that_hang_hold_up_no_hand_in(school, monkeypatch):
    began, free, save = threading.Event(), threading.Event(), Draft.save

    def hanging(*arguments):
        began.set()
        free.wait()
        return save(*arguments)

    monkeypatch.setattr(Draft, "save", hanging)
    monkeypatch.setattr(hosting, "_THREADS", 1)
    school.serve()
    with ThreadPoolExecutor(1) as pool:
        saving = pool.submit(urlopen, f"{school.link()}/draft", b'{"paper": "", "edits": {}}')
        try:
            assert began.wait(60) and submit(b"1a: 5", "a.txt", school.link())["accepted"]
        finally:
            free.set()
            saving.result().close()
