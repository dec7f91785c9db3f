"""Drawing and checking the papers that a release still lacks, before anything is written."""

from itertools import chain

from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.library import Library
from ltgrade.release.enrolment import edited_problems
from ltgrade.release.paper_store import paper_to_line
from ltgrade.release.papers import Paper, Pick, Question, draw_pick, freeze_pick, paper_of, picks
from ltgrade.release.release import Release
from ltgrade.release.versions import Shared, share_out, shared_on, shared_questions
from ltgrade.support.errors import InputError
from ltgrade.support.parallel import parallel_map, usable_cores
from ltgrade.support.progress import with_progress
from ltgrade.verify.typesetting import check_maths, maths_findings

_PAPERS_PER_WORKER = 25


def check_edited_problems(release: Release, library: Library) -> None:
    """The release keeps its own versions, but a file that is now broken should not pass in silence."""
    for problem in (library.load(problem_id) for problem_id in edited_problems(release, library)):
        check_maths(draw_variant(problem, "1"))


def draw_missing_papers(release: Release, jobs: int | None = None, progress: bool = False) -> int:
    """Returns how many were drawn."""
    missing = [student.id for student in release.roster.students if student.id not in release.papers]
    issued = list(release.papers)
    try:
        _draw_papers(release, missing, jobs, progress, checks=True)
    except InputError:
        if not _was_issued_garbled(release, issued):
            raise
        rest = [student_id for student_id in missing if student_id not in release.papers]
        _draw_papers(release, rest, jobs, progress, checks=False)
    return len(missing)


def _draw_papers(
    release: Release, missing: list[str], jobs: int | None, progress: bool, checks: bool
) -> None:
    tasks, shared = list(share_out(release, missing).items()), shared_questions(release) if missing else {}
    # The first of each version is drawn here, where an error can name the problem's own file.
    firsts = {version: (student_id, version) for student_id, version in reversed(tasks)}
    lines = {}
    for task in sorted(firsts.values(), key=tasks.index):
        paper = _draw_paper(release, shared, checks, *task)
        shared |= shared_on(release, paper)
        lines[paper.student] = paper.student, paper.code, paper_to_line(paper)
    rest = [task for task in tasks if task[0] not in lines]
    workers = min(jobs or usable_cores(), len(missing) // _PAPERS_PER_WORKER)
    context = release.without_class() if workers > 1 else release, shared, checks
    drawn = with_progress(parallel_map(_draw, context, rest, workers), len(rest), "Drawing", progress)
    for student_id, code, line in chain(lines.values(), drawn):
        release.papers.put_line(student_id, code, line)


def _was_issued_garbled(release: Release, student_ids: list[str]) -> bool:
    """An earlier ltgrade checked less. A late student must still get what the class got."""
    issued = {
        question.source: question for name in student_ids for question in release.papers[name].questions
    }
    return any(
        any(maths_findings(release.variant(question), only_certain=True)) for question in issued.values()
    )


def _draw(context: tuple[Release, Shared, bool], task: tuple[str, str]) -> tuple[str, str, bytes]:
    paper = _draw_paper(*context, *task)
    return paper.student, paper.code, paper_to_line(paper)


def _draw_paper(release: Release, shared: Shared, checks: bool, student_id: str, version: str) -> Paper:
    questions = [
        shared.get((pick.drawn_for, pick.name)) or _draw_question(release, pick, checks)
        for pick in picks(release.assignment, student_id, version)
    ]
    return paper_of(release.assignment, student_id, questions, version)


def _draw_question(release: Release, pick: Pick, checks: bool) -> Question:
    variant = draw_pick(release.assignment, release, pick)
    if checks:
        check_maths(variant)
    return freeze_pick(pick, variant)
