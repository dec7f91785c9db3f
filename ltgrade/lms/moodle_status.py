"""The Status cell of Moodle's grading worksheet, in the teacher's language.

It is a state, and then remarks, with ` - ` between them. Whatever the language, the only remark with a date
is the extension, and the only other one with a number says how late or overdue the work is.
"""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from ltgrade.lms.columns import heading_key
from ltgrade.lms.timestamps import read_timestamp

State = Literal["submitted", "draft", "reopened", "none", "unknown"]

# How each state begins in Moodle's language packs.
_STATES: dict[State, str] = {
    "submitted": """Submitted for grading, Zur Bewertung abgegeben, Remis pour évaluation,
        Enviado para calificar, Enviado para avaliação, Opdracht ingestuurd, Inlämnad för, 評定のため提出,
        已經繳交""",
    "draft": "Draft, Entwurf, Brouillon, Borrador, Rascunho, Kladwerk, Utkast, 下書き, 草稿",
    "reopened": "Reopened, Erneut geöffnet, Reabierto, Reaberto, Heropend, Återöppnad, 已經重新開啟",
    "none": """No submission, Keine Abgabe, Pas de travail remis, Sin entrega, No entregado, Nenhum envio,
        Geen ingestuurde, Geen inzending, 提出なし, 尚未繳交""",
}
_BEGINNINGS = {heading_key(words): state for state, listed in _STATES.items() for words in listed.split(",")}
_UNITS = {
    "days": "day days tag tage jour jours día días dia dias dag dagen dagar",
    "hours": "hour hours stunde stunden heure heures hora horas uur uren timme timmar",
    "minutes": "min mins minute minuten minutes minuto minutos minuut minut minuter",
    "seconds": "sec secs s sek sekunde sekunden segundo segundos seconde seconden sekund sekunder",
}
_UNIT_OF = {word: unit for unit, words in _UNITS.items() for word in words.split()}
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")


@dataclass(frozen=True)
class Status:
    words: str = ""  # of the state, as Moodle wrote them
    state: State = "unknown"
    marked_late: bool | None = None
    late_by: timedelta | None = None
    extension: datetime | None = None
    unread_extension: str = ""  # the remark, if its date cannot be read


def read_status(cell: str) -> Status:
    words, *remarks = (piece.strip(" -") for piece in re.split(r" - |\n", cell[:1000]))
    key = heading_key(words)
    state: State = next((state for start, state in _BEGINNINGS.items() if key.startswith(start)), "unknown")
    dated = next((index for index, remark in enumerate(remarks) if _YEAR.search(remark)), len(remarks))
    granted = " ".join(remarks[dated:]).strip()
    late = next((remark for remark in remarks[:dated] if re.search(r"\d", remark)), "")
    extension = read_timestamp(granted)
    return Status(
        words,
        state,
        marked_late=True if late else False if state in ("submitted", "draft") else None,
        late_by=_duration(late),
        extension=extension,
        unread_extension="" if extension else granted,
    )


def _duration(remark: str) -> timedelta | None:
    counts = re.findall(r"(\d{1,3}) ?([^\W\d]+)", remark.lower())
    if not counts or any(word not in _UNIT_OF for _, word in counts):
        return None
    return timedelta(**{_UNIT_OF[word]: int(count) for count, word in counts})
