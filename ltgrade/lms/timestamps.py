"""Submission times as systems print them, in the teacher's language. A doubtful one is no time at all."""

import re
from datetime import datetime, timedelta, timezone

from ltgrade.lms.columns import heading_key

# English, German, French, Spanish, Portuguese, Italian, Dutch and the Scandinavian languages.
_MONTHS = (
    "january januar jänner janvier enero janeiro gennaio januari",
    "february februar février febrero fevereiro febbraio februari",
    "march märz mrz mars marzo março maart mrt marts",
    "april avril abril aprile",
    "may mai mayo maio maggio mei maj",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août agosto augustus augusti",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dezembro dicembre desember",
)
_MONTH_NAMES = {heading_key(name): month for month, names in enumerate(_MONTHS, 1) for name in names.split()}
_YEAR = r"(?P<year>20\d\d)"
_WORD = r"(?P<word>[^\W\d_]{3,10})\.?"
_DATES = tuple(
    re.compile(rf"(?<!\d){pattern}(?!\d)")
    for pattern in (
        rf"{_YEAR}[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)",
        rf"(?P<day>\d\d?)(?:\.|st|nd|rd|th|er)?[ -](?:de )?{_WORD},?[ -](?:de )?{_YEAR}",
        rf"{_WORD} (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}",
        rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_YEAR}",
        rf"(?P<either>\d\d?)[-/](?P<other>\d\d?)[-/]{_YEAR}",
    )
)
# A file's name cannot hold a colon, so Brightspace writes 2:15 PM as `215 PM`.
_CLOCK = re.compile(
    r"(?P<before>\D*)(?P<hour>\d\d?)(?:[:._h-]| h )?(?P<minute>\d\d)"
    r"(?:[:._-](?P<second>\d\d)(?:\.\d+)?)?(?!\d)"
    r" ?(?:(?P<half>[ap])\.? ?m\b\.?)? ?"
    r"(?:(?:z|utc|gmt)? ?(?P<sign>[+−-])(?P<zone>\d\d?):?(?P<past>\d\d)?(?!\d)"
    r"|(?P<named>[a-z]{1,4})\b)?"
)
_ZONE_NAME = re.compile(r"\d\d\D*?\b((?:UTC|GMT)[+-][\d:]+|[A-Z][a-z]?[A-Z]{1,4})\)?(?: 20\d\d)?\s*$")
# Stored decisions know a file by its time with these offsets. `read_zone` gives the name, which decides.
_ZONE_HOURS = {
    **{
        "z": 0,
        "utc": 0,
        "gmt": 0,
        "cet": 1,
        "cest": 2,
        "eet": 2,
        "eest": 3,
        "jst": 9,
        "aest": 10,
        "aedt": 11,
    },
    **{"edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8},
}


def read_timestamp(text: str) -> datetime | None:
    """The moment, naive unless the text gives its zone. None if it is unreadable or could be two."""
    text = " ".join(text[:200].lower().split())
    for pattern in _DATES:
        if (date := pattern.search(text)) and (month_and_day := _month_and_day(date.groupdict())):
            clock = _CLOCK.match(text, date.end())
            try:
                return _moment(int(date["year"]), *month_and_day, clock) if clock else None
            except ValueError:
                return None
    return None


def read_zone(text: str) -> str:
    """The name of the zone that follows a time, such as `CST` or `UTC+08:00`, or nothing."""
    named = _ZONE_NAME.search(text[:200])
    if named and named[1] not in ("AM", "PM"):
        return named[1]
    time = read_timestamp(text)
    return str(time.tzinfo) if time and time.tzinfo else ""


def _month_and_day(found: dict[str, str]) -> tuple[int, int] | None:
    if "word" in found:
        months = {
            month for name, month in _MONTH_NAMES.items() if name.startswith(heading_key(found["word"]))
        }
        return (months.pop(), int(found["day"])) if len(months) == 1 else None
    if "either" in found:
        low, high = sorted((int(found["either"]), int(found["other"])))
        return (low, high) if high > 12 or low == high else None
    return int(found["month"]), int(found["day"])


def _moment(year: int, month: int, day: int, clock: re.Match[str]) -> datetime:
    hour = int(clock["hour"])
    afternoon = clock["half"] == "p" or any(word in clock["before"] for word in ("下午", "午後"))
    if hour <= 12 and (
        afternoon or clock["half"] or any(word in clock["before"] for word in ("上午", "午前"))
    ):
        hour = hour % 12 + 12 * afternoon
    zone = None
    if clock["sign"]:
        offset = timedelta(hours=int(clock["zone"]), minutes=int(clock["past"] or 0))
        zone = timezone(-offset if clock["sign"] != "+" else offset)
    elif clock["named"] in _ZONE_HOURS:
        zone = timezone(timedelta(hours=_ZONE_HOURS[clock["named"]]))
    return datetime(year, month, day, hour, int(clock["minute"]), int(clock["second"] or 0), tzinfo=zone)
