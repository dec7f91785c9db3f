"""Ways through the product, which between them come to every page."""

import re
import threading
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime, timezone
from fractions import Fraction
from pathlib import Path

from playwright.sync_api import expect
from werkzeug.serving import make_server

from ltgrade.bank.library import Library
from ltgrade.grading.marks import Change, FileRecord
from ltgrade.release.deadlines import Lateness
from ltgrade.render.report import report_html
from ltgrade.web.marking.app import local_app
from ltgrade.web.practice_app import practice_app
from ltgrade.web.progress import Progress
from tests.grading.made_up_marks import copied, grades_of, honest_papers
from tests.marking.proofs import proofs
from tests.paper import hall as paper_quiz
from tests.release.making import Course
from tests.web.hall import Hall, generate_polls
from tests.web.school import DAY, School, generate_every_kind, serving
from tests.web.served_term import ServedTerm
from tests.written_work import photo

LONG_WORD = "a_file_name_with_no_place_to_break_" * 3
LONG_SUM = "+".join(f"1/{n}" for n in range(101, 120))
LONG_PROOF = "Each mistake halves it, so $" + "".join(f"x_{{{n}}}" for n in range(40)) + f"$. {LONG_WORD}"
TOKEN = "a" * 32


def the_bank(reader, folder, run):
    """One paper with every problem, and its feedback."""
    course = Course(run)
    course.assign(*Library([]).ids())
    course.ok("generate", "hw.yaml", "--copies", 1, "--format", "html", "--no-solutions", "--out", "out")
    course.grade("out/instructor/keys")
    reader.visit("the bank's paper", folder / "out/students/s001/hw.html", with_axe=False)
    reader.visit("the bank's feedback", folder / "grades/feedback/s001.html", with_axe=False)


def gallery(reader, folder, run):
    (folder / "problems").mkdir()
    (folder / "problems/unreadable.yaml").write_text(f"title: [{LONG_WORD}")
    run("list", "problems", "svm/max-margin", "vc-dimension/vc-poll", "--out", "gallery.html")
    reader.visit("gallery", folder / "gallery.html")


def files(reader, folder, run):
    course = Course(run)
    course.assign("vc-dimension/vc-poll", "version-spaces/noisy-interval", "svm/add-a-point")
    key = course.generate(students=1).papers["s00"].key
    course.hand_in("s00", {**key, "2a": LONG_SUM, "2b": LONG_WORD, "3a": ""})
    course.grade()
    reader.visit("paper", folder / "out/students/s00/hw.html")
    reader.visit("solutions", folder / "out/instructor/solutions/s00.html")
    reader.visit("feedback", folder / "grades/feedback/s00.html")


def report(reader, folder, run):
    for problems in (4, 12):  # a plot that fits a phone, and one that scrolls
        papers = honest_papers(30, seed=1, problems=problems)
        papers[3] = copied(papers[3], papers[9])
        grades, due = grades_of(papers), datetime(2026, 1, 5, tzinfo=timezone.utc)
        late = replace(grades.students[0], lateness=Lateness("late", 1, Fraction(1, 10), due + DAY))
        grades = replace(
            grades,
            due=due,
            columns=tuple(replace(column, objectives=("sample-complexity",)) for column in grades.columns),
            students=(late, replace(grades.students[1], status="review"), *grades.students[2:]),
            files=(FileRecord(LONG_WORD, "f", "review", reason="It names no student of this class."),),
            changes=(Change("s0", None, Fraction(1), "missing", "graded", ("a new file was found",)),),
        )
        (folder / "report.html").write_text(report_html(grades), encoding="utf-8")
        reader.visit(f"report of {problems} problems", folder / "report.html")


def one_assignment(reader, folder, run):
    with closing(School(generate_every_kind(folder / "release"), folder / "out")) as school:
        school.serve()
        link, parts = school.link(), list(school.classroom.snapshot().sheet("s001").parts())
        written = next(part.label for part in parts if part.spec.kind == "text")
        formula = next(part.label for part in parts if part.spec.kind == "number")
        sent = school.client.post(f"{link}/files?part={written}&name={LONG_WORD}.jpg", data=photo())
        school.save_draft({**school.key(), written: LONG_PROOF, formula: LONG_SUM, "1a": "2 +* 2"})
        reader.visit("served paper", link)
        reader.follow("receipt", "button", re.compile("^Hand in$"))
        reader.visit("own file", f"{link}/files/{sent.json['file']['digest']}")
        reader.page.goto(link)
        school.hand_in({"1a": "7", written: LONG_WORD})
        reader.follow("confirmation", "button", re.compile("^Hand in$"))
        reader.visit("staff's hand-ins", school.staff_link())
        reader.follow("staff's polls", "link", "Polls")
        school.now += 30 * DAY
        reader.visit("results", f"{link}/solutions")
        reader.visit("error", f"{link}/nothing")


def a_course(reader, folder, run):
    with closing(ServedTerm(folder, run)) as term:
        term.generate()
        term.start().serve()
        term.hand_in("hw1", "s001", 6, days_late=1)
        term.publish("hw1")
        term.ask("1c", LONG_WORD)
        reader.visit("course's home", term.link())
        reader.follow("published marks", "link", "Feedback on hw1")
        reader.follow("regrades", "link", "Ask for a regrade")
        reader.visit("staff's home", term.staff_link())
        reader.follow("late hand-ins", "link", "Hand-ins of hw1")
        reader.page.go_back()
        reader.follow("publishing", "link", "Publish the marks of hw2")


def practice(reader, folder, run):
    problems = [Library([]).load("version-spaces/noisy-interval")]
    with closing(Progress(folder / "db")) as progress, serving(practice_app(problems, progress)) as address:
        reader.page.goto(f"{address}/next")
        reader.page.get_by_role("textbox").first.fill("1")
        reader.follow("checked practice", "button", "Check")
        reader.follow("practice's solution", "button", "Solution")
        reader.visit("practice's home", address)


def polls(reader, folder, run):
    with closing(Hall(generate_polls(folder), folder / "served")) as hall:
        hall.serve()
        reader.visit("waiting screen", hall.staff_link())
        screen = reader.page.url
        hall.steps(1, "open")
        hall.vote("A")
        reader.visit("open vote", hall.link())
        hall.steps(1, "closed")
        hall.ask(1, *hall.letters(1))
        hall.steps(1, "tally", "answer")
        expect(reader.page.get_by_text("✓ Right")).to_be_visible()
        reader.read("answered vote")
        reader.visit("answered screen", screen)


@contextmanager
def _marking(grades, release):
    app = local_app(grades, release, "Ann", TOKEN)
    with closing(app.config["MARKING"]), make_server("127.0.0.1", 0, app, threaded=True) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.port}/staff/{TOKEN}"
        finally:
            server.shutdown()


def marking(reader, folder, run):
    sent = {"s001/1b.jpg": photo(), "s002/1b.jpg": photo(), f"{LONG_WORD}.bin": b"\0\1"}
    course, page = proofs(folder, run, [LONG_PROOF, LONG_PROOF + "."], files=sent), reader.page
    with _marking(course.out, course.release) as link:
        reader.visit("marking's home", link)
        reader.follow("a file to settle", "button", "A file that is nobody's")
        page.goto(link)
        page.get_by_role("link", name="Mark 1b").click()
        page.get_by_role("checkbox", name="Says that").check()
        page.locator(".written-page img").click()
        page.get_by_role("textbox", name="A comment for the student").fill("Why is $M$ finite?")
        reader.read("an answer")
        page.get_by_role("button", name="Save and go on").click()
        reader.follow("a part's answers", "link", "1 marked")
        reader.follow("rubric", "link", "Rubric")
        page.get_by_role("textbox", name="Points").first.fill("3")
        reader.follow("rubric's preview", "button", "See who moves")
        assert run(*course.grade).status == 0
        pages = sorted((course.out / "feedback").glob("*.html"))
        reader.visit("marked feedback", next(file for file in pages if b"finite?" in file.read_bytes()))
        course.overrides.write_text("student,part,decision\ns001,1b,no such decision\n")
        reader.visit("broken marking", link)


def scans(reader, folder, run):
    hall = paper_quiz.Hall(Course(run))
    hall.grade([hall.page("1001", 1, ("1a", "number", 0, "7")), *hall.paper("2345", "", True)])
    with _marking(Path("grades").resolve(), Path("out").resolve()) as link:
        reader.page.goto(link)
        reader.follow("readings", "link", "Read as wrong")
        reader.page.goto(link)
        reader.follow("a scan to settle", "button", "Scan 1")
