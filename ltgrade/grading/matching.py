"""Whose file is this? The system, the file's name, its header and its paper code must all agree."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from ltgrade.answers.answer_file import read_answer_file
from ltgrade.grading.decisions import code
from ltgrade.grading.directory import Directory, plain_code
from ltgrade.handins.submission import Submission
from ltgrade.handins.upload import Upload
from ltgrade.people.students import folded
from ltgrade.release.release import Release
from ltgrade.support.wording import shortened


@dataclass(frozen=True, slots=True)
class Match:
    file: Submission
    id: str
    owners: tuple[str, ...] = ()  # who handed it in; several if that cannot be told
    named: tuple[str, ...] = ()  # the others whose id or paper code it carries
    problem: str = ""  # why it cannot be marked without a person's word
    is_handout: bool = False  # the paper itself, untouched
    is_sent: bool = False  # the system itself names the owner


def read_submission(upload: Upload) -> Submission:
    file = Submission(
        source=upload.source,
        digest=_digest(upload.data),
        fault=upload.fault,
        ignored=upload.ignored,
        owner_ids=upload.owner_ids,
        owner_name=upload.owner_name,
        hints=upload.hints,
        time=upload.time,
        marked_late=upload.marked_late,
        sequence=upload.sequence,
        doubt=upload.doubt,
    )
    if upload.fault or upload.ignored:
        return file
    found = read_answer_file(upload.data, upload.source)
    return replace(
        file,
        assignment=found.assignment,
        student=found.student,
        paper=found.paper,
        answers={sys.intern(label): text for label, text in found.answers.items() if text.strip()},
        doubts=found.doubts,
        strays=found.strays,
        fault=found.fault or ("" if found.answers or found.doubts else "it has no answer lines"),
    )


def match_all(files: Sequence[Submission], directory: Directory) -> list[Match]:
    matches = [Match(file, "") if file.ignored else match(file, directory) for file in files]
    # A roster may lack the system's kind of id. Only if it has most senders is an unknown one a stranger.
    with_ids = [file for file in files if file.owner_ids and not file.ignored]
    known = sum(bool(directory.by_any_id(file.owner_ids)) for file in with_ids)
    return [_held_if_a_strangers(found) for found in matches] if 2 * known > len(with_ids) else matches


def match(file: Submission, directory: Directory) -> Match:
    senders = _senders(file, directory)
    written = directory.by_header(file.student) if file.student else set()
    coded = directory.by_code(file.paper, written | senders)
    inside = written or ({coded} if coded else set())
    if coded in written:
        inside = {coded}
    titled, is_loose = (set(), False) if senders else _titled(file, inside, directory)
    outside = senders or titled
    # A stranger's id above a classmate's paper code does not make it the classmate's file.
    owners = (outside & inside or outside) if outside else written & inside if file.student else inside
    problem = _problem(file, directory, owners, written, coded, "sent by" if senders else "named for")
    if not problem and is_loose and not inside:
        problem = "It has no `student` or `paper` line, and only part of its name says whose it is."
    return Match(
        file,
        # Without the path, so that decisions outlive a new download or a moved folder.
        f"f{code(file.digest, file.owner_ids, file.owner_name, sorted(titled), file.time, file.sequence)}",
        tuple(sorted(owners)),
        tuple(sorted(({coded} | written | outside) - owners - {""})),
        problem or file.doubt,
        bool(file.fault) and len(owners) == 1 and _is_handout(file, directory.release, min(owners)),
        bool(senders),
    )


def redrawn_since(file: Submission, student_id: str, release: Release) -> dict[str, str]:
    """The questions that were drawn anew after the paper that the file answers, each with the reason."""
    redraws = [r for r in release.amendments if student_id in r.get("redrawn", ())]
    if not redraws or plain_code(file.paper) == plain_code(release.code(student_id)):
        return {}
    codes = [plain_code(record["redrawn"][student_id]["paper"]) for record in redraws]
    first = codes.index(plain_code(file.paper)) if plain_code(file.paper) in codes else 0
    answers = (
        f"answers the earlier paper {file.paper}" if file.paper else "does not say which paper it answers"
    )
    return {
        name: f"This problem was drawn anew on {record['when'][:10]}, and the file {answers}."
        for record in redraws[first:]
        for name in record["redrawn"][student_id]["questions"]
    }


def loose_ends(file: Submission, labels: set[str]) -> str:
    """What the file holds that was not marked, and so may be a misplaced answer."""
    unknown = [label for label in {**file.answers, **file.doubts} if label not in labels]
    reasons = []
    if unknown:
        reasons.append(f"It answers parts that are not on the paper: {shortened(', '.join(unknown))}.")
    if file.strays:
        more = f" and {len(file.strays) - 1} more" if len(file.strays) > 1 else ""
        reasons.append(f"It has text that belongs to no part: `{shortened(file.strays[0])}`{more}.")
    return " ".join(reasons)


def _senders(file: Submission, directory: Directory) -> set[str]:
    """The system's number for one student may be another's id on the roster, so the name has a say too."""
    by_id = directory.by_any_id(file.owner_ids)
    by_name = directory.by_name(file.owner_name) if file.owner_name else set()
    return by_id & by_name or by_id | by_name


def _held_if_a_strangers(found: Match) -> Match:
    if found.is_sent or found.problem or found.file.ignored or not found.file.owner_ids:
        return found
    return replace(found, problem=_unknown_sender(found.file))


def _unknown_sender(file: Submission) -> str:
    sender = ", ".join(filter(None, (file.owner_name, *file.owner_ids)))
    return f"Its sender, {shortened(sender)}, is not on the roster." if sender else ""


def _titled(file: Submission, inside: set[str], directory: Directory) -> tuple[set[str], bool]:
    """Whom the file's name and folders point to, and whether only a piece of them does."""
    exact = [found for hint in file.hints if (found := directory.by_id(hint) or directory.by_name(hint))]
    candidates = exact or [found for hint in file.hints if (found := directory.within(hint))]
    differing = [found for found in candidates if not found & inside]
    if inside:
        return (differing or candidates or [set()])[0], False
    return set().union(*candidates), not exact


def _problem(
    file: Submission, directory: Directory, owners: set[str], written: set[str], coded: str, link: str
) -> str:
    assignment = directory.release.assignment.id
    if file.fault:
        return f"It cannot be read: {file.fault.rstrip('.')}."
    if file.assignment and folded(file.assignment) != folded(assignment):
        return f"It is for the assignment `{shortened(file.assignment)}`, not {assignment}."
    owner = " or ".join(map(directory.describe, sorted(owners)))
    if file.student and not written:
        paper = f" The paper code is that of {directory.describe(coded)}." if coded else ""
        return f"It says `student: {shortened(file.student)}`, who is not on the roster.{paper}"
    if written and not written & owners:
        return f"It was {link} {owner}, but its header says {directory.describe(min(written))}."
    if coded and coded not in owners:
        other = directory.describe(coded)
        return f"It comes from {owner}, but answers another student's paper: {file.paper} is that of {other}."
    if not owners:
        return _unknown_sender(file) or "Nothing says whose it is."
    if len(owners) > 1:
        return f"It could be from {owner}."
    if file.paper and not coded:
        own = directory.release.code(min(owners))
        return f"Its paper code `{shortened(file.paper)}` is not in this release; {owner} has paper {own}."
    return ""


def _is_handout(file: Submission, release: Release, student_id: str) -> bool:
    folder = release.folder / "students" / student_id
    papers = (folder / f"{release.assignment.id}{suffix}" for suffix in (".pdf", ".html"))
    return any(path.is_file() and _digest(path.read_bytes()) == file.digest for path in papers)


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()
