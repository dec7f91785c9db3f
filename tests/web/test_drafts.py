"""Drafts and stale pages, as a browser without scripts or a page's script meets them."""

import io
import json
import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html.parser import HTMLParser

import pytest

from ltgrade.handins.drafts import MAX_DRAFT_LENGTH
from ltgrade.handins.store import read_hand_ins
from ltgrade.web import limits
from ltgrade.web.classroom import Classroom
from ltgrade.web.handin_app import handin_app
from tests.web.school import DAY, DUE, JSON


class Form(HTMLParser):
    """What a page's last form would post as it stands."""

    def __init__(self, reply):
        super().__init__()
        self.fields = {}
        self.feed(reply.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.fields = {}
        elif (
            tag == "input" and "name" in given and (given["type"] in ("hidden", "text") or "checked" in given)
        ):
            self.fields.setdefault(given["name"], []).append(given["value"])


def load(school):
    return Form(school.client.get(school.link())).fields


def post(school, form, changes=None):
    return school.client.post(school.link(), data=form | (changes or {}))


def test_a_draft_is_shown_but_is_no_hand_in(school, run):
    school.save_draft({"1a": school.key()["1a"], "2a": "yes"})
    assert (load(school)["1a"], load(school)["2a"]) == ([school.key()["1a"]], ["yes"])
    assert "Not handed in yet" in school.client.get(school.link()).text
    assert "0 of 3" in school.client.get(school.staff_link(), follow_redirects=True).text
    assert school.draft("s002") == {}
    assert school.grade(run)["s001"]["status"] == "missing"


def test_a_draft_does_not_change_the_grade_of_a_hand_in_and_the_student_is_told(school, run):
    right = school.key()["1a"]
    receipt = school.hand_in({"1a": "5"}).json["receipt"]
    school.save_draft({"1a": right}, {"1a": "5"})
    assert "differs from that hand-in in 1a." in school.client.get(school.link()).text
    assert "last hand-in in 1a." in school.client.get(f"{school.link()}/receipts/{receipt}").text
    assert school.grade(run)["s001"]["score"] == "0"


def test_an_edit_replaces_only_what_its_page_has_seen(school):
    school.save_draft({"1a": "1", "1b": "2"})
    reply = school.save_draft({"1a": "", "1b": "7", "1c": "x"}, {"1a": "0", "1b": "2"}).json
    assert reply["conflicts"] == ["1a"]
    assert school.draft() == {"1a": "1", "1b": "7", "1c": "x"}


def test_an_answer_cleared_on_purpose_stays_cleared(school):
    post(school, load(school), {"1a": "5", "1b": "0.5"})
    post(school, load(school), {"1a": ""})
    assert school.draft() == {"1b": "0.5"}


@pytest.mark.parametrize("seed", range(3))
def test_every_part_shows_its_last_word_from_any_device(school, seed):
    chance, labels, expected = random.Random(seed), ("1a", "1b", "1c"), {}
    pages = [dict.fromkeys(labels, "") for _ in range(3)]
    for step in range(1, 41):
        label, seen = chance.choice(labels), chance.choice(pages)
        if step % 5 == 0:
            school.hand_in({label: str(step)})
            expected[label] = str(step)
            continue
        text = chance.choice(["", str(step), str(step)])
        if seen[label] == expected.get(label, ""):
            expected[label] = text
        seen.update(school.save_draft({label: text}, seen).json["answers"])
        assert [seen[label] for label in labels] == [expected.get(label, "") for label in labels]


def test_a_stale_form_is_asked_and_proposes_the_merge(school):
    school.configure(attempts=3)
    post(school, load(school), {"1a": "1", "1b": "0.1", "1c": "x"})
    stale = load(school)
    school.hand_in({"1a": "2", "1b": "0.2", "1c": "x", "2a": "true"})
    asked = post(school, stale, {"1b": "0.3", "1d": "O(d)"})
    assert asked.status_code == 409 and "you have 1 left" in asked.text
    assert len(school.receipts()) == 2
    assert post(school, Form(asked).fields).status_code == 303
    assert school.receipts()[-1].answers == {"1a": "2", "1b": "0.3", "1c": "x", "1d": "O(d)", "2a": "yes"}


def test_a_stale_form_is_asked_even_if_it_only_adds_and_again_if_overtaken_again(school):
    stale = load(school)
    school.hand_in({"1a": "2"})
    asked = post(school, stale, {"1a": "2", "1b": "0.3"})
    school.hand_in({"1a": "3"})
    assert (asked.status_code, post(school, Form(asked).fields).status_code) == (409, 409)
    assert school.draft() == {"1a": "3", "1b": "0.3"}


def test_handing_in_without_a_newer_draft_does_not_erase_it(school):
    phone = load(school)
    school.save_draft({"1b": "0.5"})
    asked = post(school, phone, {"1a": "5"})
    assert (asked.status_code, school.receipts()) == (409, [])
    post(school, Form(asked).fields, {"1b": ""})
    assert (school.receipts()[-1].answers, school.draft()) == ({"1a": "5"}, {"1a": "5", "1b": "0.5"})


def test_a_stale_page_is_asked_about_an_upload_too(school):
    def upload(form):
        return post(school, {"seen": form["seen"], "file": (io.BytesIO(b"1a: 9\n"), "a.txt")})

    stale = load(school)
    school.hand_in({"1b": "0.5"})
    asked = upload(stale)
    assert (asked.status_code, len(school.receipts())) == (409, 1)
    assert upload(Form(asked).fields).status_code == 303


@pytest.mark.parametrize("text", ["5", "(5"])
def test_a_double_click_is_not_stale(school, text):
    form = load(school)
    first, second = (post(school, form, {"1a": text}) for _ in range(2))
    assert (second.status_code, second.location) == (303, first.location)


def test_of_pages_that_hand_in_at_one_moment_all_but_one_are_asked(school):
    form, together = load(school), threading.Barrier(6)

    def send(number):
        together.wait()
        return school.app.test_client().post(school.link(), data=form | {"1a": str(number)}).status_code

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(send, range(6))) == [303] + [409] * 5
    assert len(school.receipts()) == 1


def test_a_form_refused_after_closing_keeps_its_answers_as_a_draft(school):
    form = load(school)
    school.now = DUE + DAY
    assert post(school, form, {"1a": "5"}).status_code == 403
    assert school.draft() == {"1a": "5"}


def test_a_redraw_drops_only_its_own_problem_and_an_old_page_cannot_bring_it_back(school, run):
    school.hand_in({"1a": "5", "2a": "yes"})
    school.save_draft({"1b": "0.5", "3c": "Because."})
    old = load(school)
    assert run("amend", school.out, "redraw", "s001", "kinds/typed", "--why", "seen").status == 0
    reply = school.save_draft({"1c": "x", "2b": "B"}, paper=old["paper"][0]).json
    assert "1c" not in reply["answers"] and reply["paper"] != old["paper"][0]
    assert school.draft() == {"2a": "yes", "2b": "B", "3c": "Because."}
    school.hand_in(f"paper: {reply['paper']}\n1a: 6\n".encode())
    post(school, Form(post(school, old, {"3c": "Because."})).fields)
    assert school.receipts()[-1].answers == {"1a": "6", "2a": "yes", "2b": "B", "3c": "Because."}


def test_a_draft_outlives_a_restart(school):
    school.save_draft({"1a": "5"})
    with closing(Classroom(school.out)) as restarted:
        assert Form(handin_app(restarted).test_client().get(school.link())).fields["1a"] == ["5"]


def test_a_classmates_paper_code_saves_nothing(school):
    school.save_draft({"1a": "5"}, paper=school.classroom.snapshot().sheet("s002").paper)
    assert school.draft() == school.draft("s002") == {}


def test_drafts_have_limits_of_their_own_which_stop_no_hand_in(school):
    school.save_draft({"3c": "x" * (MAX_DRAFT_LENGTH + 1), "1c": "x" * MAX_DRAFT_LENGTH, "9z": "1"})
    assert list(school.draft()) == ["1c"]
    assert school.save_draft({"3c": "x" * limits.MAX_FORM_BYTES}).status_code == 413
    link = f"{school.link()}/draft"
    assert 429 in (
        school.client.post(link, headers=JSON).status_code for _ in range(3 * limits.DRAFTS_A_MINUTE)
    )
    assert school.client.get(school.link()).status_code == 200
    assert school.hand_in({"1a": "5"}).json["accepted"]


@pytest.mark.parametrize(
    "body",
    [
        "",
        "[]",
        "[" * 9999,
        '{"paper": 1, "edits": {}}',
        '{"paper": "", "edits": {"1a": {"text": "", "over": "x"}}}',
    ],
    ids=range(5),
)
def test_what_is_no_draft_is_refused_in_words(school, body):
    assert (
        "not a draft" in school.client.post(f"{school.link()}/draft", data=body, headers=JSON).json["error"]
    )
    assert post(school, load(school), {"1a": "5", "seen": body}).status_code == 400


def test_a_draft_stays_text(school):
    markup = "'\"><img src=x>\ud83d"
    assert school.save_draft({"1a": markup, "3c": markup}).status_code == 200
    page = school.client.get(school.link())
    assert "<img" not in page.text and json.loads(load(school)["seen"][0])["answers"]["1a"] == [
        markup[:-1] + "?"
    ]
    asked = post(school, load(school), {"seen": '{"paper": "", "handin": 9, "answers": {}}', "2a": "yes"})
    assert asked.status_code == 409 and "<img" not in asked.text


def test_a_draft_does_not_wait_for_a_locked_database(school):
    with closing(sqlite3.connect(school.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert school.save_draft({"1a": "5"}).status_code == 503
    assert school.hand_in({"1a": "6"}).json["accepted"]
    assert [file.data for file in read_hand_ins(school.database)] == [b"1a: 6\n"]
    with school.classroom.store.database.transaction(urgent=False):
        pass
    with school.classroom.store.database.transaction():
        assert school.classroom.store.database.rows("PRAGMA synchronous") == [(2,)]  # FULL
