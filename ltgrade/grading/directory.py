"""Finding students by whatever a file or a system calls them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from unicodedata import normalize

from ltgrade.people.students import folded
from ltgrade.release.release import Release

_LOOK_ALIKES = str.maketrans("OIL", "011")
_PIECES = (re.compile(r"[\s_()\[\],]+"), re.compile(r"[\W_]+"))


def plain_code(code: str) -> str:
    """A paper code however it was retyped."""
    return re.sub(r"[\W_]", "", code).upper().translate(_LOOK_ALIKES)


def _words(name: str) -> list[str]:
    bare = "".join(c for c in normalize("NFKD", name).casefold() if c.isalnum() or c in " ,_-.")
    return re.findall(r"[^\W_]+", bare)


class Directory:
    def __init__(self, release: Release) -> None:
        self.release = release
        self.students = {student.id: student for student in release.roster.students}
        self._ids = {folded(student_id): student_id for student_id in self.students}
        self._aliases: dict[str, set[str]] = defaultdict(set)
        for student in self.students.values():
            for alias in filter(None, map(folded, (student.email, *student.ids))):
                self._aliases[alias].add(student.id)

    def by_id(self, identifier: str) -> set[str]:
        name = folded(identifier)
        return {self._ids[name]} if name in self._ids else set(self._aliases.get(name, ()))

    def by_any_id(self, identifiers: Iterable[str]) -> set[str]:
        """For a system's ids, one of which may be one student's id and another's account number."""
        names = [folded(identifier) for identifier in identifiers]
        found = {student for name in names for student in self._aliases.get(name, ())}
        return found | {self._ids[name] for name in names if name in self._ids}

    def by_name(self, name: str) -> set[str]:
        return set(self._names.get("".join(_words(name)), ()))

    def by_header(self, text: str) -> set[str]:
        """What a student typed: any id, perhaps without its leading zeros, or their name."""
        return self.by_id(text) or set(self._numbers.get(text.lstrip("0"), ())) or self.by_name(text)

    def within(self, hint: str) -> set[str]:
        """The students whose id or name is part of a file's name, as in `hw1_s017 (2)`."""
        pieces = {piece for pattern in _PIECES for piece in pattern.split(hint)}
        # Short numbers are far more often a version, a year or the assignment's number.
        telling = (
            p for p in pieces if len(p) >= (5 if p.isdigit() else 3) and p != self.release.assignment.id
        )
        found = {student for piece in telling for student in self.by_id(piece)}
        words = _words(hint)[:12]
        runs = ("".join(words[i:j]) for i in range(len(words)) for j in range(i + 2, len(words) + 1))
        return found or {student for run in runs for student in self._names.get(run, ())}

    def by_code(self, code: str, likely: Iterable[str] = ()) -> str:
        """Whose paper it is or was, if anyone's."""
        code = plain_code(code)
        for student_id in likely:
            if plain_code(self.release.code(student_id)) == code:
                return student_id
        return self._codes.get(code, "") if code else ""

    def describe(self, student_id: str) -> str:
        name = self.students[student_id].name
        return f"{name} ({student_id})" if name else student_id

    @cached_property
    def _codes(self) -> dict[str, str]:
        codes = {
            plain_code(redraw["paper"]): student_id
            for record in self.release.amendments
            for student_id, redraw in record.get("redrawn", {}).items()
        }
        return codes | {plain_code(self.release.code(student_id)): student_id for student_id in self.students}

    @cached_property
    def _numbers(self) -> dict[str, set[str]]:
        numbers = defaultdict(set)
        for student_id in filter(str.isdigit, self.students):
            numbers[student_id.lstrip("0") or "0"].add(student_id)
        return numbers

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """Run together, and begun at each word, since systems differ on where the family name goes."""
        names = defaultdict(set)
        for student in self.students.values():
            words = _words(student.name)
            for start in range(len(words)):
                names["".join(words[start:] + words[:start])].add(student.id)
        return names
