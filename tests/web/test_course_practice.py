"""Practice behind a course's link: what is offered, what is withheld, and whose progress it is."""

import re

import pytest

from ltgrade.support.resources import data_folder
from tests.course.small_term import DUE, PROBLEM
from tests.web.served_term import TIMED

SHARED, OTHER = "mle/coin-flips", "mle/which-coin"


def assign(term, name, problems, settings=""):
    due = f"due: {DUE[name]:%Y-%m-%d %H:%M} UTC\n"
    (term.folder / f"{name}.yaml").write_text(f"id: {name}\n{due}{settings}problems: [{problems}]\n")


@pytest.fixture
def studied(planned):
    """hw1 is over. hw2 shares one problem with it, and the quiz has a copy of one of the bank's."""
    bank = data_folder("problems") / "mle"
    (planned.folder / "problems/mine.yaml").write_text(
        (bank / "unseen-word.yaml").read_text(encoding="utf-8"), encoding="utf-8"
    )
    (planned.folder / "problems/draft.yaml").write_text(PROBLEM.replace("Multiples", "For the exam"))
    assign(planned, "hw1", f"multiples, {SHARED}")
    assign(planned, "hw2", SHARED, "same_for_all: true\n")
    assign(planned, "quiz", "mine")
    planned.generate()
    planned.put("hw1", "s001", 4)
    planned.put("hw1", "s002", 10)
    planned.publish("hw1")
    return planned.start()


def offered(term, *problems):
    paths = [f"{term.link()}/practice/problem/{name}/1" for name in problems]
    return [term.client.post(path, data={"solution": "show"}).status_code == 200 for path in paths]


def test_only_what_gives_away_no_key_is_offered(studied):
    assert offered(studied, "multiples", OTHER) == [True, True]
    assert not any(offered(studied, SHARED, "mine", "mle/unseen-word", "draft", "svm/max-margin"))
    assert SHARED not in studied.client.get(f"{studied.link()}/practice").text
    studied.do("publish", "hw1", "--undo")
    assert offered(studied, "multiples", OTHER) == [False, True]


def test_a_problem_is_withheld_as_soon_as_a_file_plans_it(studied):
    (studied.folder / "exam.yaml").write_text(f"id: exam\nproblems: [{OTHER}]\n")
    studied.file.write_text(TIMED + "  - file: exam.yaml\n    group: quizzes\n")
    assert offered(studied, "multiples", OTHER) == [True, False]
    (studied.folder / "exam.yaml").write_text("id: exam\nproblems: [misspelt]\n")
    assert offered(studied, "multiples", OTHER) == [True, False]
    assert offered(studied.start(), "multiples", OTHER) == [False, False]  # now nothing tells what it holds


def test_marks_and_then_practice_say_what_is_weakest_for_each_student(studied):
    def share(student):
        page = studied.client.get(studied.link(student)).text
        found = re.search(r'objective=multiply".*?class="share">(\d+)%', page, re.DOTALL)
        return found and int(found[1])

    assert (share("s001"), share("s002")) == (40, None)
    question = studied.client.get(f"{studied.link()}/practice/next?objective=multiply").location
    a = int(re.search(r"2 times (\d+)", studied.client.get(question).text)[1])
    assert "Right." in studied.client.post(question, data={"1a": 2 * a}).text
    studied.start()
    assert (share("s001"), share("s002")) == (round(100 * (1 / 4 + 0.7 * 0.4) / 1.7), None)  # of 4 parts
    assert "1 variant" in studied.page(path="/practice") and "1 variant" not in studied.page(
        "s002", path="/practice"
    )
