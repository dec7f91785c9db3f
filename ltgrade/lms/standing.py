"""Whether a roster's status and role cells put someone in the class."""

import re

from ltgrade.lms.columns import Role, heading_key
from ltgrade.people.identifiers import name_words

STANDING = (Role.ENROLMENT, Role.PERMISSION, Role.STATUS, Role.HAS_LEFT)

_STUDENT_ROLE = re.compile(r"stud|learner|etudiant|teilnehm|alumn|aluno|audit")
_STAFF_ROLE = re.compile(
    r"^(?:ta|gsi|gta|uta|la|staff|prof|guest)(?:enrollment)?$|instructor|teach|lecturer|professor|faculty"
    r"|assistant|tutor|reader|grader|marker|observer|designer|builder|manager|admin|proctor|dozent|trainer"
    r"|enseignant|profesor|docente"
)
_STAFF_LEVELS = frozenset({"2", "3", "5", "10", "20"})  # WeBWorK's proctors, TAs, professors and admins
_PRESENT = re.compile(
    r"enroll?ed|registered|active|current|audit\w*|available|invited|added|aktiv|angemeldet|zugelassen"
    r"|acti[fv][oa]?|inscrit[eoa]?|matriculad[oa]|iscritt[oa]"
)
_ABSENT = re.compile(
    r"withdr[ae]w\w*|drop(?:ped)?|wait(?:ing|list\w*)?|inactive|suspended|deleted|removed|cancell?ed"
    r"|(?:un|dis|de)(?:enroll?ed|registered)|unavailable|abgemeldet|inaktiv|warteliste|gesperrt"
    r"|inacti[fv][oa]?|desinscrite?|abandon|retirad[oa]|baja|ritirat[oa]"
)
_NEGATIONS = frozenset({"not", "no", "non", "nicht", "never"})
# Registrars' and WeBWorK's codes, and Blackboard's `Availability`.
_CODES = dict.fromkeys(("a", "au", "c", "e", "r", "re", "rw", "yes", "true"), True) | dict.fromkeys(
    ("d", "dd", "dw", "w", "wd", "wl", "no", "false"), False
)
_HAS_STAYED = dict.fromkeys(("no", "n", "false", "0"), True) | dict.fromkeys(
    ("yes", "y", "true", "1", "x"), False
)


def is_in_class(cell: str, role: Role) -> bool | None:
    """None if the cell says nothing that we know."""
    if role is Role.HAS_LEFT:
        return _HAS_STAYED.get(cell.casefold())
    if role is Role.STATUS:
        by_status = _by_status(cell)
        return _by_role(cell) if by_status is None else by_status
    if role is Role.PERMISSION and cell.isdecimal():
        return cell not in _STAFF_LEVELS
    by_role = _by_role(cell)
    return False if _by_status(cell) is False and len(cell) > 2 else by_role


def why_left_out(cell: str, role: Role) -> str:
    if role is Role.HAS_LEFT:
        return "marked as having left"
    if role is Role.PERMISSION:
        return f"staff (permission level {cell})"
    return f"staff ({cell})" if _by_role(cell) is False else f"not enrolled ({cell})"


def standing_under(heading: str) -> Role | None:
    """For a column of yes and no under a heading such as `Enrolled` or Moodle's `Suspended`."""
    key = heading_key(heading)
    if key in ("dropped", "withdrawn", "suspended", "waitlisted", "inactive"):
        return Role.HAS_LEFT
    return Role.STATUS if key in ("enrolled", "registered", "active") else None


def standing_in(cells: set[str]) -> Role | None:
    """For a column without a known heading: whether it holds statuses or roles, and nothing else."""
    if any(len(cell) > 40 or "@" in cell or any(map(str.isdigit, cell)) for cell in cells):
        return None
    for role, read in ((Role.STATUS, _by_status), (Role.ENROLMENT, _by_role)):
        # Initials and logins may look like codes or roles, so someone must be in the class in plain words.
        is_plain = any(cell.casefold() in ("enrolled", "registered", "active", "student") for cell in cells)
        if is_plain and all(read(cell) is not None for cell in cells):
            return role
    return None


def _by_status(cell: str) -> bool | None:
    words = name_words(cell.replace("/", " "))
    if len(words) == 1 and words[0] in _CODES:
        return _CODES[words[0]]
    is_present, is_absent = (any(map(kind.fullmatch, words)) for kind in (_PRESENT, _ABSENT))
    if is_present == is_absent:
        return None  # neither, or both, as in "Enrolled from waitlist"
    if _NEGATIONS.intersection(words):
        return False if is_present and words[0] in _NEGATIONS else None
    return is_present


def _by_role(cell: str) -> bool | None:
    """One student's role among several is enough."""
    keys = [heading_key(role) for role in re.split("[,;/]", cell)]
    if any(map(_STUDENT_ROLE.search, keys)):
        return True
    return False if all(map(_STAFF_ROLE.search, keys)) else None
