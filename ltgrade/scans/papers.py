"""Accounting for every scanned page, and putting the pages together as each student's paper.

It reads no picture, so a decision on a page takes effect at once.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ltgrade.handins.attachments import Attachment
from ltgrade.handins.attempts import FileOutcome
from ltgrade.handins.hand_in import HandIn
from ltgrade.release.boxes import NAME, Layout, layout_for
from ltgrade.release.page_code import PageCode
from ltgrade.release.release import Release
from ltgrade.scans.answers import PenReading, read_part
from ltgrade.scans.copies import Copy, Page
from ltgrade.scans.writers import grid_digits, writers_of
from ltgrade.support.codes import code
from ltgrade.support.wording import first_few, plural

EXTRA_SHEET = "An extra sheet belongs to this part."
_NOT_SCANNED = "Its page, {}, was not scanned. Scan it and grade again, or type what it holds."
_UNREAD = "Its page could not be read. Take the answer from the picture."
Matter = Literal["unplaced", "extra", "repeated", "writer", "disputed"]


@dataclass(frozen=True)
class Given:
    """A person's word on a page: whose it is, or with no student that it is to be ignored."""

    student: str = ""
    labels: tuple[str, ...] = ()  # the parts that it is an extra sheet of
    why: str = ""
    conflict: str = ""  # if people disagree


@dataclass(frozen=True)
class PageCase:
    """One thing to settle about some pages."""

    matter: Matter
    pages: tuple[Page, ...]
    reason: str
    student: str = ""  # whose grade waits for it, if that is known
    near: tuple[str, ...] = ()  # other students to consider

    @property
    def name_crops(self) -> list[Attachment]:
        return [crop for page in self.pages for crop in page.file.attachments.get(NAME, ())]


@dataclass(frozen=True)
class Account:
    outcome: FileOutcome
    student: str
    reason: str


@dataclass
class Papers:
    hand_ins: list[HandIn] = field(default_factory=list)
    accounts: list[Account] = field(default_factory=list)  # one for each page, in the order given
    cases: list[PageCase] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def put_together(
    release: Release,
    files: Sequence[HandIn],
    given: Mapping[str, Given],
    ties: Mapping[str, str],
    present: Collection[str] = (),
) -> Papers:
    """`files` are pages, and `given` goes by their ids. `ties` has the student of some copies."""
    return _Sorting(release, files, given).papers(ties, present)


class _Sorting:
    def __init__(self, release: Release, files: Sequence[HandIn], given: Mapping[str, Given]) -> None:
        self.release, self.given, self.result = release, given, Papers()
        self._layouts: dict[str, Layout | None] = {}
        self.pages = [self._page(file) for file in files]
        self.accounts: dict[str, Account] = {}
        self.extras: dict[str, list[Page]] = defaultdict(list)  # by student
        self.unused: list[str] = []
        self.lacking: list[str] = []

    def papers(self, ties: Mapping[str, str], present: Collection[str]) -> Papers:
        firsts = {page.id: page for page in reversed(self.pages)}
        printings: dict[str, list[Page]] = defaultdict(list)
        for page in self.pages:
            if firsts[page.id] is page and self._is_of_a_copy(page) and page.layout:
                printings[page.layout.code.printing].append(page)
        whole = [copy for pages in printings.values() for copy in self._copies(pages)]
        copies = [copy for copy, _ in whole]
        known = {place: said for place, (_, said) in enumerate(whole) if said}
        for copy, writer in zip(copies, writers_of(self.release, copies, known, ties, present), strict=True):
            if writer.doubt:
                reason = f"Whose is copy {copy.name}? {writer.doubt}"
                self._ask(PageCase("writer", tuple(copy.pages), reason, writer.student, writer.near))
            else:
                self.result.hand_ins.append(self._hand_in(copy, writer.student))
        for student, pages in self.extras.items():
            for page in (page for page in pages if page.id not in self.accounts):
                reason = (
                    f"It is an extra sheet of {student}, but no scanned paper of theirs has that part yet."
                )
                self._ask(PageCase("extra", (page,), reason, student))
        self.result.accounts = [
            self.accounts[page.id]
            if firsts[page.id] is page
            else Account("duplicate", "", f"It is the same as {firsts[page.id].file.source}.")
            for page in self.pages
        ]
        self.result.notes = self._notes()
        return self.result

    def _page(self, file: HandIn) -> Page:
        assert file.scan
        if file.unreadable or (found := PageCode.parse(file.scan.code)) is None:
            return Page(file, file.scan)
        if found.printing not in self._layouts:
            self._layouts[found.printing] = layout_for(self.release, found)
        return Page(file, file.scan, self._layouts[found.printing], found.page)

    def _is_of_a_copy(self, page: Page) -> bool:
        """Accounts for the page if it is not."""
        given = self.given.get(page.id)
        if given and given.conflict:
            self._ask(PageCase("disputed", (page,), given.conflict))
        elif given and not given.student:
            self._account([page], "ignored", "", f"By decision: {given.why}.")
        elif given and given.labels:
            self.extras[given.student].append(page)
        elif page.file.ignored:
            self._account([page], "ignored", "", page.file.ignored)
        elif page.layout is None:
            reason = page.file.unreadable or "This release did not print it."
            self._ask(PageCase("unplaced", (page,), reason, self._printed_for(page)))
        elif page.layout.student:
            return True
        elif page.scan.ink or page.scan.has_stray_ink or page.scan.is_unread:
            self._ask(
                PageCase("extra", (page,), "It is an extra sheet. Say whose it is, and for which part.")
            )
        else:
            self._account([page], "ignored", "", "It is an unused side of an extra sheet.")
        return False

    def _printed_for(self, page: Page) -> str:
        """Whose name is on the page's copy, if its code says so and they are in the class."""
        found = PageCode.parse(page.scan.code)
        name = layout.student if found and (layout := layout_for(self.release, found)) else ""
        return name if self.release.in_class(name) and not self.release.student(name).is_copy else ""

    def _copies(self, pages: list[Page]) -> list[tuple[Copy, str]]:
        """The papers that one printing's pages make, each with its writer if a person has named them."""
        assert pages[0].layout
        copy = Copy(pages[0].layout, sorted(pages, key=lambda page: page.number))
        by_student: dict[str, list[Page]] = defaultdict(list)
        for page in copy.pages:
            by_student[self.given.get(page.id, Given()).student].append(page)
        ungiven = by_student.pop("", [])
        if copy.is_unused and not by_student:
            self.unused.append(copy.name)
            self._account(pages, "ignored", "", f"Nothing is written on copy {copy.name}.")
            return []
        if not copy.repeated and len(by_student) <= 1:
            return [(copy, next(iter(by_student), ""))]
        shares = {student: copy.only(own) for student, own in by_student.items()}
        if not any(page.boxes for page in ungiven) and not any(share.repeated for share in shares.values()):
            self._account(ungiven, "ignored", "", "It is a page for rough work, of a copy that was split.")
            return [(share, student) for student, share in shares.items()]
        numbers = ", ".join(dict.fromkeys(str(page.number) for page in copy.repeated))
        what = f"has different images of page {numbers}" if numbers else "has pages of several students"
        reason = (
            f"Copy {copy.name} {what}. If it was scanned again, ignore the worse image. "
            "If two students used it, give each page to its student."
        )
        self._ask(PageCase("repeated", tuple(copy.pages), reason, self._printed_for(pages[0])))
        return []

    def _hand_in(self, copy: Copy, student: str) -> HandIn:
        readings, crops = {}, {}
        extras = self.extras.get(student, [])
        for part in self.release.sheet(copy.name).parts():
            label = part.label
            boxes = [box for box in copy.layout.boxes if box.part == label]
            reading = read_part(part, boxes, copy.marks[label])
            if copy.unread(label):
                reading = PenReading(doubt=_UNREAD)
            if lost := [number for number in copy.missing if any(box.page == number for box in boxes)]:
                reading = PenReading(
                    doubt=_NOT_SCANNED.format(replace(copy.layout.code, page=lost[0]).printed)
                )
            added = [page for page in extras if label in self.given[page.id].labels]
            self._account(added, "graded", student, f"It is an extra sheet for {label}.")
            sheets = tuple(page.scan.picture for page in added if page.scan.picture)
            readings[label] = replace(reading, doubt=f"{reading.doubt} {EXTRA_SHEET * bool(added)}".strip())
            crops[label] = copy.crops(label) + sheets
        self.lacking += [
            f"Page {n} of copy {copy.name} was not scanned: {copy.neighbours(n)}." for n in copy.missing
        ]
        digits = grid_digits(copy)
        for page in copy.pages:
            grid = f" Its id grid says {digits}." * bool(digits and page.number == 1)
            self._account([page], "graded", student, f"It is page {page.number} of copy {copy.name}.{grid}")
        return HandIn(
            f"scanned copy {copy.name}",
            digest=code(*(page.id for page in copy.pages), length=16),
            student=student,
            paper=copy.layout.paper,
            copy=copy.name,
            marked_late=False,
            answers={label: reading.text for label, reading in readings.items() if reading.text},
            doubts={label: reading.doubt for label, reading in readings.items() if reading.doubt},
            machine_read=tuple(label for label, reading in readings.items() if reading.is_handwritten),
            attachments={label: files for label, files in crops.items() if files},
            sheets=tuple(page.scan.picture for page in (*copy.pages, *extras) if page.scan.picture),
        )

    def _ask(self, case: PageCase) -> None:
        self.result.cases.append(case)
        self._account(case.pages, "review", case.student, case.reason)

    def _account(self, pages: Sequence[Page], outcome: FileOutcome, student: str, reason: str) -> None:
        self.accounts.update((page.id, Account(outcome, student, reason)) for page in pages)

    def _notes(self) -> list[str]:
        notes = list(self.lacking)
        if blank := [page.file.source for page in self.pages if page.file.ignored]:
            notes.append(f"{plural(len(blank), 'page is', 'pages are')} blank: {first_few(blank)}.")
        if self.unused:
            unused = plural(len(self.unused), "scanned copy is", "scanned copies are")
            notes.append(f"{unused} unused, and counted for nobody: {first_few(self.unused)}.")
        return notes
