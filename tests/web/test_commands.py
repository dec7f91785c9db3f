import os
import socket
import stat

import pytest

from ltgrade.support.errors import InputError
from ltgrade.web.client import submit
from ltgrade.web.hosting import listen
from tests.web.school import DAY, DUE, rows_of


def test_submit_prints_the_receipt_and_how_each_answer_was_read(school, run, tmp_path):
    school.configure(feedback="full", attempts=3)
    school.serve("/hw1")
    (tmp_path / "réponses.txt").write_text(f"1a: {school.key()['1a']}\n1b: 1/2\n")
    result = run("submit", tmp_path / "réponses.txt", school.link())
    (handin,) = school.classroom.store.receipts("s001")
    assert result.status == 0 and handin.file_name == "reponses.txt"
    for words in (f"Receipt {handin.code}", "[right, 1 of 1]", "[wrong, 0 of 2]", "Attempts left: 2 of 3"):
        assert words in result.out


def test_submit_tells_unreadable_from_refused(school, run, tmp_path, monkeypatch):
    school.serve()
    monkeypatch.setenv("LTGRADE_LINK", school.link() + "/")
    (tmp_path / "a.txt").write_text("1a: (3\n")
    unreadable = run("submit", tmp_path / "a.txt")
    assert unreadable.status == 1 and "[unreadable]" in unreadable.out
    school.now = DUE + DAY
    refused = run("submit", school.key_file())
    assert refused.status == 2 and "has closed" in refused.err
    wrong = run("submit", school.key_file(), school.link()[:-1])
    assert wrong.status == 2 and "copied all of it" in wrong.err and school.link()[-20:-1] not in wrong.err


@pytest.mark.parametrize("link", ["3f9c", "ftp://127.0.0.1/s/3f9c", "http://127.0.0.1/", "http://[/s/3f9c"])
def test_submit_refuses_what_is_no_link(link):
    with pytest.raises(InputError, match="not a personal link"):
        submit(b"1a: 1", "a.txt", link)


def test_submit_tries_again_and_then_says_that_there_is_no_receipt():
    pauses = []
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))  # ours, and not listening
        with pytest.raises(InputError, match="no receipt: the server cannot be reached"):
            submit(b"1a: 1", "a.txt", f"http://127.0.0.1:{silent.getsockname()[1]}/s/3f9c", pauses.append)
    assert len(pauses) == 3


def test_links_are_revoked_and_reissued_while_the_server_runs(school, run):
    school.classroom.links.set_base("http://localhost")
    school.hand_in({"1a": "5"})
    old = [school.link("s001"), school.link("s002"), school.staff_link()]
    assert school.client.get(old[2], follow_redirects=True).status_code == 200
    result = run(
        "serve", school.out, "--reissue", "ADA@example.edu", "--revoke", "s002", "--reissue", "staff"
    )
    assert result.status == 0 and "/s/" not in result.out
    assert [school.client.get(link).status_code for link in (*old, "/staff")] == [404] * 4
    assert "Handed in" in school.client.get(school.link("s001")).text
    school.classroom.publish_links()
    assert school.link("s002") == ""


def test_the_links_file_is_private_and_holds_no_staff_link(school):
    path = school.instructor / "links.csv"
    assert list(rows_of(path)["s003"].values())[:3] == ["s003", "Zoë Placeholder", "zoe@example.edu"]
    assert len({row["link"] for row in rows_of(path).values()}) == 3 and b"staff" not in path.read_bytes()
    for private in (path, school.database, school.instructor / "staff-link.txt"):
        assert os.name == "nt" or stat.S_IMODE(private.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--reissue", "s01"], "Did you mean `s001`?"),
        (["--revoke", "s001"], "no links yet"),
        (["--url", "ml.example.edu"], "https://ml.example.edu/hw1"),
    ],
)
def test_serve_explains_bad_options(school, run, options, words):
    result = run("serve", school.out, *options)
    assert result.status == 2 and words in result.err


def test_serve_explains_a_port_in_use_and_a_damaged_database(school, run):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert "it is in use" in run("serve", school.out, "--port", port).err
        school.close()
        school.database.write_text("not a database, " * 20)
        result = run("serve", school.out, "--port", port)
    assert result.status == 2 and "handins.sqlite: cannot be used" in result.err


def test_no_connection_is_left_open_to_fill_the_server(school):
    school.serve()
    port = int(school.classroom.links.base.rpartition(":")[2])
    with socket.create_connection(("127.0.0.1", port), timeout=10) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive\r\n\r\n")
        with connection.makefile("rb") as stream:
            assert b"Connection: close" in stream.read()
