"""`ltgrade serve`."""

import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import click

from ltgrade.cli.options import PATH
from ltgrade.release import paths
from ltgrade.support.errors import InputError
from ltgrade.support.wording import plural
from ltgrade.web import hosting
from ltgrade.web.classroom import Classroom
from ltgrade.web.handin_app import handin_app
from ltgrade.web.links import STAFF


@click.command("serve")
@click.argument("release", type=PATH)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, metavar="N")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--url", help="The address that students use, if a proxy stands in front. It is remembered.")
@click.option(
    "--revoke", multiple=True, metavar="WHO", help="End a link: a student's id or email, or `staff`."
)
@click.option("--reissue", multiple=True, metavar="WHO", help="End a link and make a new one.")
def command(
    release: Path, port: int, host: str, url: str | None, revoke: tuple[str, ...], reissue: tuple[str, ...]
) -> None:
    """Take hand-ins in the browser.

    RELEASE is the --out folder of `ltgrade generate`. The students' links (links.csv), the staff link and
    the hand-ins (handins.sqlite) are kept in its instructor folder. Amendments and added students are taken
    up without a restart. --revoke and --reissue change links and exit; a running server obeys at once.

    \b
    Examples:
      ltgrade serve out/hw1
      ltgrade serve out/hw1 --url https://ml.example.edu/hw1
      ltgrade serve out/hw1 --reissue s017
    """
    public = None if url is None else _public_address(url)
    with closing(Classroom(release)) as classroom, classroom.store.database.explaining_errors():
        if revoke or reissue:
            _change_links(classroom, revoke, reissue, public)
        else:
            _serve(classroom, host, port, public)


def _serve(classroom: Classroom, host: str, port: int, public: str | None) -> None:
    with hosting.listen(host, port) as listener:
        own, before = hosting.address_of(listener), classroom.links.base
        classroom.links.set_base(own, public)
        classroom.publish_links()
        app, snapshot, base = handin_app(classroom), classroom.snapshot(), classroom.links.base
        snapshot.warm_up()
        # Output that is not a terminal may be a log, and no link belongs in a log.
        staff = classroom.links.addresses().get(STAFF) if sys.stdout.isatty() else None
        click.echo(
            f"Serving {snapshot.assignment.id} to {plural(len(snapshot.students), 'student')} at {own}"
        )
        click.echo(f"  Their links, under {base}: {classroom.folder / paths.LINKS}")
        click.echo(f"  The staff link: {staff or classroom.folder / paths.STAFF_LINK}")
        click.echo(f"  Hand-ins, for `ltgrade grade`: {classroom.store.database.path}")
        if before not in ("", base):
            click.echo(
                f"note: links used to begin with {before}. Send them again if that no longer leads here."
            )
        if base.startswith("http:") and urlsplit(base).hostname not in ("127.0.0.1", "::1", "localhost"):
            click.echo("warning: without TLS, anyone on the network can read a link. Use a proxy and --url.")
        click.echo("Stop it with Ctrl-C.")
        hosting.run(app, listener, urlsplit(base).path)


def _change_links(
    classroom: Classroom, revoke: tuple[str, ...], reissue: tuple[str, ...], public: str | None
) -> None:
    directory = classroom.snapshot().release.directory
    changes = {
        STAFF if who == "staff" else directory.find(who): who in reissue for who in (*revoke, *reissue)
    }
    if not classroom.links.base:
        raise InputError("there are no links yet", classroom.folder, cure="Run `ltgrade serve` on it first.")
    if public:
        classroom.links.set_base(classroom.links.base, public)
    classroom.links.issue_missing(changes)
    for holder, again in changes.items():
        classroom.links.revoke(holder, again)
        new = (
            f" The new one is in {classroom.folder / (paths.STAFF_LINK if holder == STAFF else paths.LINKS)}."
        )
        click.echo(f"The link of {holder or 'the staff'} no longer works.{new if again else ''}")
    classroom.publish_links()


def _public_address(url: str) -> str:
    """An empty one forgets the address that was remembered."""
    try:
        parts = urlsplit(url.strip())
        plain = parts.port != 0 and not (
            parts.query or parts.fragment or parts.username or " " in url.strip()
        )
        if not url or (parts.scheme in ("http", "https") and parts.hostname and plain):
            return parts.geturl().rstrip("/")
    except ValueError:
        pass
    raise InputError(f"--url cannot be `{url}`", cure="Write it like https://ml.example.edu/hw1.")
