"""One roster made of an earlier and a later one, in which everyone keeps the id that they had."""

from collections.abc import Mapping
from dataclasses import replace

from ltgrade.people.identifiers import folded, name_words
from ltgrade.people.recognition import repaired
from ltgrade.people.roster import PLAIN, Roster
from ltgrade.people.students import Student


def merged(earlier: Roster, later: Roster, pairs: Mapping[str, Student]) -> Roster:
    """`pairs` has the later rows by the earlier ids. The later details win, where there are any.

    The cells stay those of one system, since another's must not pass for its own. A typed list does not
    displace an LMS's export, which knows better what the LMS calls people.
    """
    source = later if later.columns and (later.system != PLAIN or earlier.system == PLAIN) else earlier
    if not earlier.students:
        source = later

    def cells(student: Student, roster: Roster) -> Mapping[str, str]:
        return student.cells if roster.system == source.system else {}

    in_use = {folded(name) for student in later.students for name in (student.id, *student.ids)}
    students = {}
    for known in earlier.students:
        if known.id not in pairs:
            students[known.id] = replace(known, cells=cells(known, earlier))
            continue
        listed = repaired(pairs[known.id], known, keep_case=earlier.system == later.system)
        students[known.id] = Student(
            known.id,
            listed.name if name_words(listed.name) else known.name,
            listed.email or known.email,
            tuple(dict.fromkeys((*listed.ids, *(name for name in known.ids if folded(name) not in in_use)))),
            cells(listed, later) or cells(known, earlier),
        )
    paired = {student.id for student in pairs.values()}
    for student in later.students:
        if student.id not in paired:
            students.setdefault(student.id, replace(student, cells=cells(student, later)))
    return replace(source, students=tuple(students.values()), left_out=())
