import re
from contextlib import closing
from fractions import Fraction
from types import SimpleNamespace

import pytest

from ltgrade.web.progress import Progress
from tests.web.school import JSON

TYPED = "/problem/kinds/typed/1"


@pytest.fixture
def client(practice):
    return practice.app.test_client()


def check(practice, client, path=TYPED, **answers):
    form = {name.lstrip("_"): text for name, text in answers.items()}
    return client.post(path, data={"secret": practice.progress.secret, **form}).text


def n_on(client, path=TYPED):
    return int(re.search(r"<mi>n</mi><mo>=</mo><mn>(\d+)", client.get(path).text)[1])


def scores(practice):
    return {one.objective: one.scores for one in practice.progress.mastery(practice.problems) if one.scores}


def test_a_mistake_is_named_and_the_solution_waits_to_be_asked_for(practice, client):
    page = check(practice, client, _1a=f"2^{n_on(client)}")
    assert "Wrong." in page and "The base is three." in page and "SOLUTION-MARK" not in page
    assert "SOLUTION-MARK" in check(practice, client, solution="show")


def test_only_the_first_readable_try_counts(practice, client):
    check(practice, client, _1a="3^(")
    assert scores(practice) == {}
    check(practice, client, _1a="5")
    assert "Right." in check(practice, client, _1a=f"3^{n_on(client)}")
    other = "/problem/kinds/typed/2"
    check(practice, client, other, _1a=f"3^{n_on(client, other)}")
    assert scores(practice) == {"typing": (0, pytest.approx(1 / 7))}


def test_a_skipped_part_is_not_right_but_can_still_be_earned(practice, client):
    check(practice, client, _1a=f"3^{n_on(client)}")
    assert '<span class="share">14%</span>' in client.get("/").text  # one part of seven
    practice.progress.record("kinds/typed", "1", {"another": Fraction(1)})
    assert '<span class="share">29%</span>' in client.get("/").text


def test_looking_at_the_solution_counts_the_open_parts_as_wrong(practice, client):
    check(practice, client, _1a=f"3^{n_on(client)}", solution="show")
    assert scores(practice) == {"typing": (pytest.approx(1 / 7),)}


def test_the_weakest_objective_comes_next_and_is_remembered(practice, client):
    def next_problem():
        return client.get("/next").location.split("/")[-2]

    for problem in practice.problems:
        if problem.id != "kinds/built":
            practice.progress.record(problem.id, "1", {part.name: Fraction(1) for part in problem.parts})
    assert next_problem() == "built"
    practice.progress.record("kinds/chosen", "2", {"even": Fraction(0)})
    assert next_problem() == "chosen"
    with closing(Progress(practice.progress.database.path)) as reopened:
        assert [one.objective for one in reopened.mastery(practice.problems)] == [
            "choosing",
            "building",
            "typing",
        ]


def test_within_an_objective_problems_take_turns(practice):
    problems = [SimpleNamespace(id=level, difficulty=level) for level in ("hard", "easy", "medium")]
    offered = []
    for turn in range(4):
        offered.append(practice.progress.next_problem(problems).id)
        practice.progress.record(offered[-1], str(turn), {"part": Fraction(1)})
    assert offered == ["easy", "medium", "hard", "easy"]


def test_each_visit_draws_a_fresh_variant(client):
    assert len({client.get("/next?problem=kinds/typed").location for _ in range(5)}) == 5


@pytest.mark.parametrize(
    "path", ["/next?topic=x", "/next?objective=x", "/problem/../pyproject/1", "/problem/x/1"]
)
def test_unknown_things_are_not_found(client, path):
    assert client.get(path).status_code == 404


def test_other_sites_can_neither_post_nor_read(practice, client):
    for path in (TYPED, "/read/kinds/typed/1"):
        for form in ({}, {"secret": "guess"}, {"secret": "é"}):
            assert client.post(path, data={"1a": "5", "label": "1a", **form}).status_code == 403
    assert scores(practice) == {}
    rebound = client.get(TYPED, headers={"Host": "attacker.example"})
    assert rebound.status_code == 400 and practice.progress.secret not in rebound.text
    embedded = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"}
    assert client.get("/", headers=embedded | JSON).status_code == 403
    assert client.get("/", headers=embedded | {"Sec-Fetch-Dest": "document"}).status_code == 200


def test_an_unknown_topic_is_explained(run):
    result = run("practice", "svn")
    assert result.status == 2 and "Did you mean `svm`?" in result.err
