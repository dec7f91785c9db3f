import json
import re
from dataclasses import replace
from datetime import datetime, timezone
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from ltgrade.grading.marks import Change, FileRecord, StudentMarks
from ltgrade.release.deadlines import Lateness
from ltgrade.render.report import report_html
from tests.grading.made_up_marks import copied, from_credits, grades_of, honest_papers, mark


def words(html):
    return " ".join(re.sub(r"<style>.*?</style>|<[^>]*>", " ", html, flags=re.DOTALL).split())


def test_the_figures_of_a_class_worked_by_hand_are_shown():
    html = report_html(from_credits([(1, 1, 1), (1, 1, 0), (1, 0, 0), (0, 0, 0)]))
    for shown in ("Mean 1.50 Standard deviation 1.29", "over 3 problems 0.75", "4 0 0 50% 0.71"):
        assert shown in words(html)
    histogram = ElementTree.fromstring(re.search("<svg.*?</svg>", html, re.DOTALL)[0])
    assert [bar.get("x") for bar in histogram.iter("rect")] == ["0.5%", "30.5%", "60.5%", "90.5%"]


@pytest.mark.parametrize(
    ("count", "shown"),
    [(0, "Nobody has a score"), (1, "1 paper, no correlation"), (2, "cannot be estimated")],
)
def test_tiny_classes(count, shown):
    grades = grades_of(honest_papers(count))
    absent = StudentMarks("s9", "Absent Example", "", "missing", None, Fraction(10))
    for students in (grades.students, (*grades.students, absent)):
        text = words(report_html(replace(grades, students=students)))
        assert shown in text
        assert not re.search(r"\b(nan|None|inf)\b", text)


def test_papers_worth_nothing_or_wholly_in_review():
    assert "Mean 0.00" in words(report_html(grades_of([[mark("p:a", "1a", worth=0)]] * 3)))
    assert "Mean so far" in words(report_html(grades_of([[mark("p:a", "1a", 0, status="manual")]] * 3)))


def test_a_likeness_is_evidence_with_its_chance():
    papers = honest_papers(60, seed=1)
    papers[3] = copied(papers[3], papers[9])
    text = words(report_html(grades_of(papers)))
    assert re.search(r"Chance, any pair Example s3 s3 1a .*? Example s9 s9 (under )?1 in", text)
    assert "It changes no score" in text


def test_a_part_that_strong_students_miss_is_flagged():
    text = words(report_html(from_credits([(1, 1, 1, 0), (0, 0, 0, 1)] * 10)))
    assert re.findall(r"Check the key of (\w+)", text) == ["4a"]


def test_the_plot_names_every_part_and_rings_the_one_that_strong_students_miss():
    html = report_html(from_credits([(1, 1, 1, 0), (0, 0, 0, 1)] * 10))
    plot = ElementTree.fromstring(re.search("<figure>(<svg xmlns.*?</svg>)", html, re.DOTALL)[1])
    places = json.loads(plot.get("data-names"))
    assert set(places) == {"1a, 2a, 3a", "4a"} <= set(plot.itertext())
    assert places["4a"][1] > places["1a, 2a, 3a"][1]
    ring, _in_the_key = plot.findall("{*}circle[@fill='none']")
    assert [float(ring.get("cx")), float(ring.get("cy"))] == places["4a"]


def test_a_harder_draw_is_named():
    papers = [[mark("p:a", "1a", n % 2, variant=str(n))] for n in range(30)]
    draws = {str(n): {"family": ("discs", "rays")[n % 2]} for n in range(30)}
    text = words(report_html(grades_of(papers), draws))
    assert "P, by family The hardest first Students Mean credit discs 15 0% rays 15 100%" in text


def test_unknown_times_are_said_to_be_unknown():
    grades = from_credits([(1,), (0,)])
    students = tuple(replace(student, lateness=Lateness("unknown")) for student in grades.students)
    grades = replace(grades, students=students, due=datetime(2026, 1, 5, tzinfo=timezone.utc))
    assert "No submission time is known for 2 students" in words(report_html(grades))


def test_what_students_supply_stays_text_and_nothing_is_fetched():
    markup = "<script>alert(1)</script>"
    papers = [[mark("p:a", "1a", 0, reading=markup, key=key)] for key in ("1", "2", markup)]
    grades = grades_of(papers)
    html = report_html(
        replace(
            grades,
            students=tuple(replace(student, name=markup) for student in grades.students),
            files=(FileRecord(markup, "f", "review", reason=markup),),
            changes=(Change("s0", None, Fraction(1), "missing", "graded", (markup,)),),
            notes=(markup,),
        )
    )
    assert html.count("&lt;script&gt;") >= 7
    assert not re.search(r"<script|<link|src=|url\(|href=\"[^#]", html)
