"""Screens of crops: the machine's readings that wait, to be confirmed or retyped many at a time."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from ltgrade.answers import kind_of
from ltgrade.answers.boxes import GAP
from ltgrade.grading.cases import Answer
from ltgrade.grading.marking.claims import Marker
from ltgrade.grading.marking.forms import AS_WRITTEN, BLANK, MAX_TEXT, reading_slip
from ltgrade.grading.marking.marking import Marking
from ltgrade.grading.marking.queues import Queued
from ltgrade.handins.attachments import Attachment
from ltgrade.release.pen_answers import pen_answer
from ltgrade.scans.recognizer import NO_MODEL

SCREEN = 12  # crops; what one key confirms should all be in view
Group = Literal["wrong", "right", "bubbles", "unread"]
GROUPS: tuple[Group, ...] = ("wrong", "right", "bubbles", "unread")


@dataclass(frozen=True)
class Crop:
    handle: str
    state: str
    label: str
    attachments: tuple[Attachment, ...]
    reading: str
    key: str
    note: str  # why it needs more care than the rest
    choices: tuple[str, ...]  # the bubbles of a choice
    picks_one: bool
    is_wide: bool  # it shows more than one number's box


@dataclass(frozen=True)
class Entered:
    state: str  # of the answer as it was shown
    text: str  # empty to leave it for later


@dataclass(frozen=True)
class Saved:
    count: int
    stale: int  # settled by someone else, or scanned again, while the screen was open
    slips: Mapping[str, str]  # by handle: why a text cannot be read


def waiting_readings(marking: Marking) -> dict[Group, int]:
    counts = Counter(_group(queued.answer) for queued in _waiting(marking))
    return {group: counts[group] for group in GROUPS if counts[group]}


def next_screen(marking: Marking, marker: Marker, group: str, from_start: bool) -> tuple[list[Crop], int]:
    """Claims crops that no colleague has. Also gives how many of the group wait in all."""
    with marking.turn():
        waiting = [queued for queued in _waiting(marking) if _group(queued.answer) == group]
        skipped = marking.sitting(marker).skipped
        if from_start:
            skipped.difference_update(queued.handle for queued in waiting)
        claims = marking.claims.of_others(marker)
        screen = _free_screen(waiting, claims, skipped)
        if from_start and not screen:  # a claim in their own name may be that of a browser that they closed
            screen = _free_screen(waiting, [h for h, name in claims.items() if name != marker.name], skipped)
        if screen:
            marking.claims.take(marker, screen[0].handle)
    return list(map(_crop, screen)), len(waiting)


def _free_screen(waiting: list[Queued], claimed: Iterable[str], skipped: set[str]) -> list[Queued]:
    handles, taken = [queued.handle for queued in waiting], set(skipped)
    # A claim names one answer, so a screen is claimed by its first.
    for first in (handles.index(handle) for handle in claimed if handle in handles):
        taken.update(handles[first : first + SCREEN])
    return [queued for queued in waiting if queued.handle not in taken][:SCREEN]


def crops_of(marking: Marking, handles: list[str]) -> list[Crop]:
    marking.refresh()
    return [_crop(queued) for queued in _waiting(marking) if queued.handle in handles]


def confirm(marking: Marking, marker: Marker, entered: Mapping[str, Entered]) -> Saved:
    """Saves every text that can be read, as one step to undo. `entered` goes by handle."""
    with marking.turn():
        waiting, sitting = {queued.handle: queued for queued in _waiting(marking)}, marking.sitting(marker)
        decisions, stale, slips = [], 0, {}
        for handle, each in entered.items():
            queued, text = waiting.get(handle), each.text.strip()
            if not text:
                sitting.skipped.add(handle)
            elif queued is None or queued.state != each.state:
                stale += 1
            elif text.lower() == BLANK:
                decisions += marking.review.on_answers([queued.answer], "read as", "")
            elif slip := "It is too long." * (len(text) > MAX_TEXT) or reading_slip([queued.answer], text):
                slips[handle] = slip
            else:
                decisions += marking.review.on_answers([queued.answer], "read as", text)
        if decisions:
            marking.review.write(decisions, AS_WRITTEN, sitting.writer)
            sitting.saved.append("")
    return Saved(len(decisions), stale, slips)


def _waiting(marking: Marking) -> list[Queued]:
    """Without those that were referred to the instructor."""
    referred = marking.referred()
    found = (
        queued
        for queued in marking.queues.by_handle.values()
        if queued.waits and queued.answer.needs_reading and queued.handle not in referred
        if not _only_follows(queued.answer)
    )
    return sorted(found, key=lambda queued: (queued.answer.place, queued.handle))


def _only_follows(answer: Answer) -> bool:
    """Whether its own reading stands, so that confirming the earlier answer that it follows settles it."""
    stands = answer.question.unconfirmed[answer.mark.label].stands
    return stands and answer.mark.needs_review and not answer.decisions


def _group(answer: Answer) -> Group:
    if pen_answer(answer.shown).form in ("options", "signs"):
        return "bubbles"
    verdict = answer.question.unconfirmed[answer.mark.label].verdict
    return "right" if verdict == "correct" else "wrong" if verdict in ("incorrect", "partial") else "unread"


def _crop(queued: Queued) -> Crop:
    answer, mark = queued.answer, queued.answer.mark
    reading, pen = answer.question.unconfirmed[mark.label], pen_answer(answer.shown)
    is_one_box = kind_of(answer.shown.spec).is_number and all(box.role != "writing" for box in pen.boxes)
    # After its close crop, a number may have one of its whole row, which matters if the box is in doubt.
    needs_row = len(mark.attachments) > 1 and bool(reading.doubt) and NO_MODEL not in reading.doubt
    is_wide = needs_row or not is_one_box or not mark.response
    later = "A later answer builds on it." * reading.stands
    return Crop(
        queued.handle,
        queued.state,
        mark.label,
        mark.attachments if is_wide else mark.attachments[:1],
        "" if not mark.response.strip(f"{GAP}/") else mark.response,
        mark.key,
        answer.item.reason if answer.decisions else reading.doubt or later,
        tuple(box.option for box in pen.boxes) if pen.form == "options" else (),
        pen.form == "options" and (kind_of(answer.shown.spec).picks_one or not answer.shown.options),
        is_wide,
    )
