"""A student's identifiers by what they are, and the same student in another roster."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ltgrade.lms.columns import ID_PREFERENCE, Role, heading_key, role_of
from ltgrade.lms.registry import SYSTEMS
from ltgrade.lms.rosters import clean_cell
from ltgrade.lms.system import Identity
from ltgrade.people.identifiers import same_name as same_name
from ltgrade.people.recognition import Recognition, recognise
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
    """Our students in the other roster, by our ids. Whoever is in doubt is left out."""
    return compare(ours, theirs).pairs


def compare(ours: Roster, theirs: Roster) -> Recognition:
    """As `recognise`. But a system's own number means nothing elsewhere, even where it is the id."""
    found = recognise(ours.students, theirs.students)
    mine, others = _only_numbered(ours), _only_numbered(theirs)
    pairs = {
        key: other
        for key, other in found.pairs.items()
        if (key in mine) == (other.id in others) or same_name(ours.directory.students[key].name, other.name)
    }
    return replace(found, pairs=pairs)


def unmatched(ours: Roster, theirs: Roster, found: Recognition) -> Iterator[str]:
    """Why each of our students is not in the other roster, for those of whom more can be said than that."""
    rest = [student for student in ours.students if student.id not in found.pairs]
    reasons = {student.id: reason for student, reason in theirs.left_out}
    left = recognise(rest, (student for student, _ in theirs.left_out)).pairs
    for key, other in left.items():
        yield f"The --roster file has {ours.directory.students[key]} as {reasons[other.id]}."
    for doubt in found.doubts:
        if doubt.ours.id not in left:
            yield f"In the --roster file, {doubt}. {doubt.if_one_person}"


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


def _only_numbered(roster: Roster) -> set[str]:
    known = identities(roster).items()
    return {key for key, identity in known if identity.by_role.keys() == {Role.SYSTEM_ID}}
