"""Extensions that were granted in an LMS. They hold for one grading, as if the assignment listed them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.matching import match
from ltgrade.handins.timing import extended_until
from ltgrade.release.dates import format_moment
from ltgrade.release.release import Release

UNREAD_DATE = datetime(3000, 1, 1)  # for an extension that may end at any time


def with_extensions(release: Release, files: Sequence[HandIn]) -> tuple[Release, list[str]]:
    """The release with those that end later than its own dates, and a note that lists them."""
    assignment = release.assignment
    granted: dict[str, datetime] = {}
    for file in files:
        if file.extension and (until := extended_until(file, assignment)):
            owners = match(file, release).owners
            # One whose holder is not known excuses nobody, but still holds back the solutions.
            holder = owners[0] if len(owners) == 1 else file.source
            due = granted.get(holder) or assignment.due_for(holder)
            if due is None or until > due:
                granted[holder] = until
    if not granted:
        return release, []
    listed = "; ".join(
        f"{holder} until {format_moment(until) if until.year < UNREAD_DATE.year - 1 else 'an unknown day'}"
        for holder, until in granted.items()
    )
    extended = replace(assignment, extensions={**assignment.extensions, **granted})
    return replace(release, assignment=extended), [f"Extensions were taken from the download: {listed}."]
