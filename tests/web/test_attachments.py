"""A picture and a data file, on the server and in practice."""

from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from ltgrade.bank.library import Library
from ltgrade.web.practice_app import practice_app
from ltgrade.web.progress import Progress
from tests.browser import assert_accessible
from tests.release.making import course, rows_of  # noqa: F401
from tests.web.school import School, serving

PROBLEM = """\
title: Both
draw:
  xs: list(integer(1, 9999) for _ in range(20))
figures:
  photo: {file: photo.png, alt: A red square.}
tables:
  sample:
    header: ["x"]
    rows: list([x] for x in xs)
text: |
  << photo >>

  << sample >>
parts:
  total: {ask: Add up x., kind: integer, answer: sum(xs)}
"""


@pytest.fixture(autouse=True)
def both(course):  # noqa: F811
    course.write("problems/both.yaml", PROBLEM)
    Image.new("RGB", (900, 300), "red").save("problems/photo.png")
    course.assign("both")
    course.generate()


def total_from(page):
    assert page.get_by_alt_text("A red square.").evaluate("image => image.naturalWidth") == 900
    assert_accessible(page)
    with page.expect_download() as started:
        page.get_by_role("link", name="Download sample").click()
    return str(sum(int(row["x"]) for row in rows_of(started.value.path())))


def test_on_the_server(open_page, tmp_path):
    with closing(School("out", tmp_path / "served")) as school:
        school.serve()
        assert total_from(open_page(school.link("s01"), "phone")) == school.key("s01")["1a"]


def test_in_practice(open_page, tmp_path):
    problems = [Library([Path("problems")]).load("both")]
    with closing(Progress(tmp_path / "p.sqlite")) as kept, serving(practice_app(problems, kept)) as address:
        page = open_page(f"{address}/problem/both/1", "phone")
        page.fill("[name='1a']", total_from(page))
        page.get_by_role("button", name="Check", exact=True).click()
        page.get_by_text("1 of 1 right").wait_for()
