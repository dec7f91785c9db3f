"""Live polls behind a course's links, and in its totals."""

from contextlib import closing
from datetime import datetime, timezone

import pytest

from tests.web.school import JSON
from tests.web.served_term import ServedTerm, words

COURSE = "roster: roster.csv\nstaff: [Ann]\nlate_days: 3\nassignments:\n  - file: polls.yaml\n"
POLLS = "id: polls\nlive: true\nproblems: [mle/coin-poll, vc-dimension/vc-poll, mle/prior-poll]\n"


def start(folder, run, settings=""):
    term = ServedTerm(folder, run, COURSE)
    (folder / "polls.yaml").write_text(POLLS + settings)
    term.generate()
    return closing(term.start())


def ask(term, number, **letters):
    classroom = term.served.classroom(term.served.book().course.entry("polls"))
    for state in ("open", "closed"):
        scene = classroom.lecture.scene()
        step = {"question": list(scene.questions)[number - 1], "state": state, "seen": scene.hall.number}
        assert term.staff().post("/polls/staff/polls/step", json=step, headers=JSON).status_code == 200
        for student, letter in letters.items() if state == "open" else ():
            vote = {"round": scene.hall.number + 1, "letter": letter}
            assert term.client.post(f"{term.link(student, 'polls')}/poll/vote", data=vote).status_code == 303
    return classroom


def test_votes_are_graded_with_the_course_and_publishing_ends_the_voting(tmp_path, run):
    with start(tmp_path, run) as term:
        term.now = datetime.now(timezone.utc)
        assert "No question is open" in term.page("s001", "polls")
        assert "press Join" in words(term.staff().get("/polls/staff/polls"))
        assert "Join" in term.page()
        ask(term, 1, s001="A", s002="B")
        assert "No due date closes it, so publish it" in term.do("grade").out
        assert "2 of 3 took part" in words(term.staff().get("/staff"))
        assert [row["polls"] for row in term.grade().values()] == ["100", "100", "not due"]
        classroom = ask(term, 2, s001="A")
        assert [row["polls"] for row in term.grade().values()] == ["100", "50", "not due"]
        assert classroom.store.database.rows("SELECT DISTINCT staff FROM poll_steps") == [("Ann",)]
        assert term.client.post(term.link(), data="assignment: polls\n3a: A\n").status_code == 422

        scene = classroom.lecture.scene()
        step = {"question": scene.question.id, "state": "open", "seen": scene.hall.number}
        assert term.staff().post("/polls/staff/polls/step", json=step).status_code == 200
        term.publish("polls")
        late = term.client.post(f"{term.link('s002', 'polls')}/poll/vote", data={"round": 5, "letter": "A"})
        assert late.status_code == 409
        assert [row["total"] for row in term.grade().values()] == ["100", "50", "0"]
        assert "Your votes and points" in term.page("s002", "polls")
        voter, absent = (term.page(student, "polls", "/feedback") for student in ("s002", "s003"))
        assert "1 of 2 points" in voter and "sqlite" not in voter and "Back to your paper" not in voter
        assert "You did not vote" in absent and "No file" not in absent
        regrades = term.page("s002", "polls", "/regrades")
        regrades = regrades.replace(term.link("s002", "polls"), "")  # a random link may hold either label
        assert "2a" in regrades and "3a" not in regrades


@pytest.mark.parametrize("opened", [False, True])
def test_a_lecture_in_which_nobody_voted_counts_for_nothing(tmp_path, run, opened):
    with start(tmp_path, run, "due: 2024-03-01 12:00 UTC\n") as term:
        term.page()
        if opened:
            ask(term, 1)
        assert {(row["status"], row["total"]) for row in term.grade().values()} == {("final", "")}
