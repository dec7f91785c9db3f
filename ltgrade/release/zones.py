"""The moments that a printed time may stand for. Where there are several, none is picked."""

from datetime import datetime, timedelta, timezone, tzinfo

from ltgrade.release.dates import parse_zone

# Hours ahead of UTC. Java's names are here too, since Blackboard prints those.
_ABBREVIATIONS = {
    -11: "SST",
    -10: "HST",
    -9: "AKST HDT",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT CST COT PET ECT",
    -4: "EDT AST CDT CLT VET BOT AMT",
    -3.5: "NST",
    -3: "ADT BRT ART CLST UYT",
    -2.5: "NDT",
    0: "WET",
    1: "CET MEZ BST IST WEST WAT",
    2: "CEST MESZ EET IST SAST CAT",
    3: "EEST MSK IDT EAT AST TRT",
    4: "GST AMT",
    5: "PKT",
    5.5: "IST",
    5.75: "NPT",
    6: "BST",
    7: "WIB ICT",
    8: "CST SGT HKT MYT PHT PST AWST WITA",
    9: "JST KST WIT",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
_ANYWHERE_ON_EARTH = timedelta(hours=-12)  # for deadlines only: nobody lives there
_ALL_ZONES = tuple(timezone(timedelta(hours=hours)) for hours in range(14, -13, -1))


def possible_moments(time: datetime, zone: str, home: tzinfo | None) -> list[datetime]:
    """In UTC, the earliest first. `zone` has the names that the system gave, and `home` is the due date's.

    A time with no zone at all is at `home`, unless no clock there can have shown it.
    """
    if time.tzinfo and not zone:
        return [time.astimezone(timezone.utc)]
    clock = time.replace(tzinfo=None)
    zones = [found for name in zone.split() or [""] for found in _meanings(name, clock, home)]
    moments = {moment for found in zones for moment in _showing(clock, found)}
    if zones == [home] and zone.isalpha():  # the name tells the two passes of an hour apart
        moments = {moment for moment in moments if moment.astimezone(home).tzname() == zone}
    return sorted(moments or (moment for found in _ALL_ZONES for moment in _showing(clock, found)))


def may_stand_at(place: tzinfo, time: datetime, zone: str) -> bool:
    """Whether the clock that printed this time could be at `place`, and does not itself say where it is."""
    if not zone:
        return time.tzinfo is None
    clock = time.replace(tzinfo=None)
    zones = [found for name in zone.split() for found in _meanings(name, clock, None)]
    offsets = {found.utcoffset(clock) for found in zones}
    return len(offsets) >= len(_ALL_ZONES) or (len(offsets) > 1 and place.utcoffset(clock) in offsets)


def _meanings(name: str, clock: datetime, home: tzinfo | None) -> list[tzinfo]:
    if not name:
        return [home] if home and home.utcoffset(clock) != _ANYWHERE_ON_EARTH else list(_ALL_ZONES)
    if home and name in (home.tzname(clock), home.tzname(clock.replace(fold=1))):
        return [home]
    try:
        return _listed(name) or [parse_zone(name)]
    except ValueError:
        return list(_ALL_ZONES)


def _listed(name: str) -> list[tzinfo]:
    return [timezone(timedelta(hours=h)) for h, names in _ABBREVIATIONS.items() if name in names.split()]


def _showing(clock: datetime, zone: tzinfo) -> set[datetime]:
    """Two moments in the hour that is repeated in autumn, and none in the hour that spring skips."""
    moments = (clock.replace(tzinfo=zone, fold=fold).astimezone(timezone.utc) for fold in (0, 1))
    return {moment for moment in moments if moment.astimezone(zone).replace(tzinfo=None) == clock}
