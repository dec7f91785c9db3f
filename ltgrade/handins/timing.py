"""When a hand-in came and how late that is, from all that its system says."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone, tzinfo

from ltgrade.handins.hand_in import Delivery, HandIn
from ltgrade.release.assignment import Assignment
from ltgrade.release.dates import format_moment
from ltgrade.release.deadlines import DAY, Lateness, in_course_zone, late_by, lateness
from ltgrade.release.zones import may_stand_at, possible_moments

NAME_THE_ZONE = "`ltgrade grade --zone` says for the whole class where the system's clock is."
_ZONE_GAP = timedelta(hours=22)  # a wider gap is another due date, not another zone


def moments_of(file: Delivery, assignment: Assignment) -> list[datetime]:
    """When it may have come, the earliest first: one moment if its time can be placed."""
    home = assignment.due.tzinfo if assignment.due else None
    return possible_moments(file.time, file.zone, home) if file.time else []


def extended_until(file: Delivery, assignment: Assignment) -> datetime | None:
    """The latest moment that the system's extension can mean."""
    moments = moments_of(replace(file, time=file.extension), assignment)
    return in_course_zone(assignment, moments[-1]) if moments else None


def on_clock_of(zone: tzinfo, file: HandIn) -> HandIn:
    """With a person's word on where the system's clock is, unless the file itself says otherwise."""
    time = file.time or file.extension
    return replace(file, zone=str(zone)) if time and may_stand_at(zone, time, file.zone) else file


def time_text(file: Delivery, assignment: Assignment) -> str:
    moments = moments_of(file, assignment)
    if len(moments) == 1:
        return format_moment(in_course_zone(assignment, moments[0]))
    return f"{format_moment(file.time.replace(tzinfo=None))} {file.zone}".strip() if file.time else ""


def order_of(first: Delivery, second: Delivery, assignment: Assignment) -> int:
    """Negative if `first` came first, positive if `second` did, and 0 if their times do not tell."""
    a, b = moments_of(first, assignment), moments_of(second, assignment)
    if not a or not b:
        return 0
    if a[-1] < b[0] or b[-1] < a[0]:
        return -1 if a[0] < b[0] else 1
    # One clock orders its own readings wherever it stands, except in the hour that it repeats.
    is_repeated = len(a) == len(b) == 2 and a[1] - a[0] <= timedelta(hours=1) and not first.zone.isalpha()
    if first.zone != second.zone or len(a) != len(b) or is_repeated:
        return 0
    return (a[0] > b[0]) - (a[0] < b[0])


def lateness_of(file: Delivery, assignment: Assignment, student_id: str) -> Lateness | None:
    """None if there is no due date. In doubt, it is the mildest reading, with the reason to ask a person."""
    if assignment.due_for(student_id) is None:
        return None
    moments = moments_of(file, assignment)
    readings = [late for moment in moments if (late := lateness(assignment, student_id, moment))]
    if not readings:
        return _by_the_mark_alone(file, assignment, student_id)
    if len(moments) > 1:
        if file.marked_late is False and not readings[0].days:
            return Lateness("on time")
        readings = [replace(late, time=None) for late in readings]
        why = "can stand for several moments"
    else:
        why = "disagrees with the system's own mark: it has another due date for them, or another zone"
    readings += _against_the_time(file, moments, assignment, student_id)
    mildest, worst = min(readings, key=lambda late: late.days), max(readings, key=lambda late: late.days)
    if (mildest.share, mildest.covered) != (worst.share, worst.covered):
        doubt = f"It may be {mildest} or {worst}. Its time, {time_text(file, assignment)}, {why}."
        return replace(mildest, state="in doubt", time=None, doubt=f"{doubt} {NAME_THE_ZONE}")
    return Lateness("unknown") if len(moments) > 1 and worst.days and not mildest.days else readings[0]


def rests_on_the_due_zone(file: Delivery) -> bool:
    """Whether nothing bears out that its time is in the due date's zone."""
    return bool(file.time and not file.time.tzinfo and not file.zone and file.late_by is None)


def _by_the_mark_alone(file: Delivery, assignment: Assignment, student_id: str) -> Lateness | None:
    late, policy = lateness(assignment, student_id, None, file.marked_late), assignment.late
    can_cost = assignment.late_days or (policy and (policy.per_day or policy.max_days is not None))
    if late and file.marked_late and can_cost:
        return replace(late, doubt="The system marks it late but gives no time, so the penalty is not known.")
    return late


def _against_the_time(
    file: Delivery, moments: list[datetime], assignment: Assignment, student_id: str
) -> list[Lateness]:
    """What the system's own mark comes to, where that casts doubt on the time."""
    is_stated = bool(file.zone or (file.time and file.time.tzinfo))
    if file.marked_late is False and (file.late_by is not None or not is_stated):
        return [Lateness("on time")]
    due = extended_until(file, assignment) or assignment.due
    if not file.marked_late or due is None or is_stated or len(moments) > 1:
        return []
    if file.late_by is None:
        is_early = timedelta(0) < due - moments[0] <= _ZONE_GAP and due == assignment.due_for(student_id)
        return [late_by(assignment.late, 1, assignment.late_days_for(student_id))] if is_early else []
    implied = due.astimezone(timezone.utc) + file.late_by
    cut_off = timedelta(minutes=61 if file.late_by >= DAY else 2)  # it is given in two units only
    late = lateness(assignment, student_id, implied)
    return [late] if late and cut_off < abs(moments[0] - implied) <= _ZONE_GAP else []
