"""The CPU that one student's pages cost, beside pdflatex and plain WeasyPrint on the same pages.

One process prints a class, as a worker of `generate` does, starting cold: its mean includes loading
WeasyPrint and filling every cache. The rivals take turns with it, on some of the same papers.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from benchmarks import latex
from benchmarks.results import Result, show
from ltgrade.bank.outcomes import WorkedPart
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.papers import draw_variants, freeze_paper
from ltgrade.release.sheet import Sheet
from ltgrade.render.paper_html import paper_html
from ltgrade.render.pdf import documents, paper_pdf, solutions_pdf
from ltgrade.render.pdf.typefaces import typefaces_for
from ltgrade.support.resources import data_folder

HOMEWORK = data_folder("submissions") / "hw1.yaml"
STUDENTS = 200  # one worker's share of a class of 400 on two cores
RIVAL_TURNS = 10


def student_sheet(number: int) -> tuple[Sheet, dict[str, WorkedPart]]:
    assignment, library = _homework()
    student = f"s{number:04d}"
    drawn = draw_variants(assignment, library, student)
    paper = freeze_paper(assignment, student, drawn)
    problems = tuple(question.shown for question in paper.questions)
    name = f"Example Student {number}"
    sheet = Sheet(assignment.id, assignment.title, assignment.course, student, name, paper.code, problems)
    worked = {
        part.label: variant.worked(part.name)
        for (_, variant), problem in zip(drawn, problems, strict=True)
        for part in problem.parts
    }
    return replace(sheet, instructions=assignment.instructions, hand_in=assignment.hand_in), worked


@cache
def _homework():
    return load_assignment(HOMEWORK)


@cache
def pdflatex_seconds() -> float:
    """The median CPU time of one pass of pdflatex over a paper of the example homework."""
    with tempfile.TemporaryDirectory() as folder:
        sources = (latex.latex_source(student_sheet(number)[0]) for number in range(-7, 0))
        return statistics.median(latex.one_pass(source, Path(folder)) for source in sources)


def plain_pdf(paper: documents.Document) -> bytes:
    from ltgrade.render.pdf.plain import Renderer  # loading WeasyPrint counts against the fast route

    return Renderer(paper.css, paper.course_css, typefaces_for(paper.html)).write_pdf(paper)


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(students: int = STUDENTS) -> list[Result]:
    names = ("pdf", "solutions", "html", "latex", "latex solutions", "plain")
    times: dict[str, list[float]] = {name: [] for name in names}
    with tempfile.TemporaryDirectory() as folder:
        for number in range(students):
            sheet, worked = student_sheet(number)
            times["pdf"].append(seconds(partial(paper_pdf, sheet)))
            times["solutions"].append(seconds(partial(solutions_pdf, sheet, worked)))
            times["html"].append(seconds(partial(paper_html, sheet)))
            if number % max(1, students // RIVAL_TURNS) == 0:
                paper = documents.paper(sheet, "file")
                times["plain"].append(seconds(partial(plain_pdf, paper)))
                times["latex"].append(latex.one_pass(latex.latex_source(sheet), Path(folder)))
                times["latex solutions"].append(
                    latex.one_pass(latex.latex_source(sheet, worked), Path(folder))
                )
    mean = {name: statistics.mean(measured) for name, measured in times.items()}

    def ratio(name: str, over: str, under: str, target: float, at_most: bool = True) -> Result:
        note = f"{1000 * mean[over]:.1f} ms against {1000 * mean[under]:.1f} ms, in a class of {students}"
        return Result(name, mean[over] / mean[under], target, at_most, note)

    return [
        ratio("a paper's PDF / a pass of pdflatex", "pdf", "latex", 1),
        ratio("plain WeasyPrint / a paper's PDF", "plain", "pdf", 5, at_most=False),
        ratio("a solutions PDF / a pass of pdflatex on the solutions", "solutions", "latex solutions", 1),
        ratio("a paper's HTML / a pass of pdflatex", "html", "latex", 0.028),
    ]


if __name__ == "__main__":
    show(measure())
