"""A student's identifiers by what they are, and the same student in another roster."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ltgrade.lms.columns import ID_PREFERENCE, Role, heading_key, role_of
from ltgrade.lms.registry import SYSTEMS
from ltgrade.lms.rosters import clean_cell
from ltgrade.lms.system import Identity
from ltgrade.people.identifiers import folded
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.support.tables import Row


def identities(roster: Roster, system: str = "") -> dict[str, Identity]:
    """By student id. The exported cells are passed on only if `system` exported them."""
    roles = _roles(roster)
    keys = {heading: heading_key(heading) for heading in roster.columns}
    found = {}
    for student in roster.students:
        cells = {keys.get(heading, ""): cell for heading, cell in student.cells.items()}
        by_role = _by_role(student, roles, roster.system)
        found[student.id] = Identity(
            student.name or student.id, by_role, cells if roster.system == system else {}
        )
    return found


def counterparts(ours: Roster, theirs: Roster) -> dict[str, Student]:
    """Our students in the other roster, by our ids. Whoever is in doubt is left out.

    An id, login or email that only one student has on each side is enough. A system's internal number
    could be anything elsewhere, so it needs the name to agree.
    """
    pairs: dict[str, Student] = {}
    for are_internal_used in (False, True):
        taken = {student.id for student in pairs.values()}
        mine, others = _owners(ours, are_internal_used), _owners(theirs, are_internal_used)
        links = {
            (student.id, others[key].id): others[key]
            for key, student in mine.items()
            if key in others
            and student.id not in pairs
            and others[key].id not in taken
            and (not are_internal_used or same_name(student.name, others[key].name))
        }
        ours_linked, theirs_linked = Counter(a for a, _ in links), Counter(b for _, b in links)
        pairs |= {a: other for (a, b), other in links.items() if ours_linked[a] == theirs_linked[b] == 1}
    return pairs


def same_name(one: str, other: str) -> bool:
    ours, theirs = (sorted(map(heading_key, name.replace("_", " ").split())) for name in (one, other))
    return bool(one) and ours == theirs  # Moodle writes a space for `_`


def named(students: Iterable[Student]) -> str:
    return ", ".join(map(str, students))


def _roles(roster: Roster) -> dict[str, Role]:
    """Of the identity columns, by heading."""
    roles = {heading: role for heading in roster.columns if (role := role_of(heading))}
    if roster.system in SYSTEMS and roster.students:
        sample = [Row(0, tuple(s.cells.get(h, "") for h in roster.columns)) for s in roster.students[:5]]
        own = SYSTEMS[roster.system].roster.own_roles([heading_key(h) for h in roster.columns], sample)
        roles |= {roster.columns[index]: role for index, role in own.items()}
    return roles


def _by_role(student: Student, roles: Mapping[str, Role], system: str) -> dict[Role, str]:
    found = {Role.EMAIL: student.email} if student.email else {}
    for heading, cell in student.cells.items():
        if (role := roles.get(heading)) in ID_PREFERENCE and role is not None:
            value = clean_cell(cell, role)
            value = SYSTEMS[system].roster.unwrap(value, role) if system in SYSTEMS else value
            if value and (role not in found or value == student.id):
                found[role] = value
    if student.id not in found.values():  # from a column under a heading of the course's own
        found.setdefault(Role.STUDENT_ID, student.id)
    return found


def _owners(roster: Roster, are_internal_used: bool) -> dict[str, Student]:
    """The identifiers that belong to one student alone."""
    known = identities(roster)
    keys: list[tuple[Student, Sequence[str]]] = []
    for student in roster.students:
        lasting = [value for role, value in known[student.id].by_role.items() if role is not Role.SYSTEM_ID]
        keys.append((student, (student.id, *student.ids) if are_internal_used else lasting))
    counts = Counter(key for _, own in keys for key in set(map(folded, own)))
    return {key: student for student, own in keys for key in map(folded, own) if counts[key] == 1}
