"""Screens of crops from scanned papers."""

from flask import abort, g, request
from flask.typing import ResponseReturnValue

from ltgrade.grading.marking import readings
from ltgrade.grading.marking.claims import LEASE_SECONDS
from ltgrade.grading.marking.forms import BLANK
from ltgrade.support.wording import plural
from ltgrade.web.marking.visits import call, go, marking, show


@marking.get("/readings")
def reading_screen() -> ResponseReturnValue:
    group, from_start = _group(), "on" not in request.args
    crops, waiting = call(readings.next_screen, g.marker, group, from_start)
    if not crops:
        said = f"Others have the rest of these open, for up to {LEASE_SECONDS // 60} minutes."
        return go(".home", said * bool(from_start and waiting), "warn")
    return show("readings", group=group, crops=crops, waiting=waiting, entered={}, slips={}, blank=BLANK)


@marking.post("/readings")
def confirm_readings() -> ResponseReturnValue:
    group, sent = _group(), (request.form.getlist(name) for name in ("answer", "state", "text"))
    entered = {handle: readings.Entered(state, text) for handle, state, text in zip(*sent, strict=False)}
    saved = call(readings.confirm, g.marker, entered)
    said = f"Saved {plural(saved.count, 'reading')}."
    if saved.stale:
        said += f" {plural(saved.stale, 'answer')} had changed or been settled meanwhile, so yours was not."
    if crops := call(readings.crops_of, list(saved.slips)) if saved.slips else []:
        notice = "bad", f"{said} What is below cannot be read as typed."
        context = {"entered": entered, "slips": saved.slips, "blank": BLANK, "notice": notice}
        return show("readings", group=group, crops=crops, waiting=0, **context), 409
    return go(".reading_screen", said, "warn" if saved.stale else "good", group=group, on=1)


def _group() -> str:
    group = request.args.get("group", "")
    return group if group in readings.GROUPS else abort(404)
