"""Drawing and checking the papers that a release still lacks, before anything is written."""

from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.library import Library
from ltgrade.release.enrolment import edited_problems
from ltgrade.release.paper_store import paper_to_line
from ltgrade.release.papers import draw_variants, freeze_paper
from ltgrade.release.release import Release
from ltgrade.support.parallel import parallel_map, usable_cores
from ltgrade.support.progress import with_progress
from ltgrade.verify.typesetting import check_maths

_PAPERS_PER_WORKER = 25


def check_edited_problems(release: Release, library: Library) -> None:
    """The release keeps its own versions, but a file that is now broken should not pass in silence."""
    for problem in (library.load(problem_id) for problem_id in edited_problems(release, library)):
        check_maths(draw_variant(problem, "1"))


def draw_missing_papers(release: Release, jobs: int | None = None, progress: bool = False) -> int:
    """Returns how many were drawn."""
    missing = [student.id for student in release.roster.students if student.id not in release.papers]
    # The first is drawn here, where an error can name the problem's own file.
    for student_id in missing[:1]:
        release.papers.put_line(*_draw(release, student_id))
    workers = min(jobs or usable_cores(), len(missing) // _PAPERS_PER_WORKER)
    drawn = parallel_map(_draw, release.without_class() if workers > 1 else release, missing[1:], workers)
    for student_id, code, line in with_progress(drawn, len(missing[1:]), "Drawing", progress):
        release.papers.put_line(student_id, code, line)
    return len(missing)


def _draw(release: Release, student_id: str) -> tuple[str, str, bytes]:
    drawn = draw_variants(release.assignment, release, student_id)
    for _, variant in drawn:
        check_maths(variant)
    paper = freeze_paper(release.assignment, student_id, drawn)
    return student_id, paper.code, paper_to_line(paper)
