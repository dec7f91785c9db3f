"""What the server and a paper's page tell each other about the draft."""

import json
from dataclasses import dataclass
from typing import Any

from flask import abort, g, request

from ltgrade.handins.drafts import MAX_DRAFT_LENGTH, Draft, Edit
from ltgrade.handins.hand_in import HandIn
from ltgrade.handins.inputs import as_input
from ltgrade.handins.receiving import Standing
from ltgrade.release.deadlines import closes_for
from ltgrade.release.sheet import Sheet
from ltgrade.web.limits import MAX_FORM_BYTES
from ltgrade.web.pages import GRADER, typed_answer

_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
_LONGEST_CODE = 40


@dataclass(frozen=True)
class Origin:
    """The page that a hand-in came from."""

    paper: str
    handin: int  # the number of the last hand-in when it was loaded
    edits: dict[str, Edit]
    is_upload: bool
    is_confirmation: bool

    @property
    def worth_saving(self) -> dict[str, Edit]:
        """To hand in without a newer answer is not to erase it."""
        if self.is_upload:
            return {}
        return {label: edit for label, edit in self.edits.items() if edit.text or not self.is_confirmation}


def draft_state(draft: Draft, paper: str, standing: Standing) -> dict[str, Any]:
    """For the script of a page that shows `paper`."""
    unchanged = draft.standing(paper)
    closes = None if standing.closed else closes_for(g.snapshot.assignment, draft.sheet.student)
    return {
        "paper": draft.sheet.paper,
        "handin": draft.handin,
        "answers": {label: text for label, text in draft.answers.items() if label in unchanged},
        "unsent": draft.unsent,
        "locked": "" if standing.may_hand_in else "closed" if standing.closed else "spent",
        # In seconds, since the browser's clock may be wrong. It says only when to ask again.
        "closes_in": closes.timestamp() - g.time.timestamp() if closes else None,
    }


def draft_context(draft: Draft, standing: Standing) -> dict[str, Any]:
    """What `web/paper.html` needs. `keys` say where the browser holds an edit until the server has it."""
    sheet = draft.sheet
    keys = {
        label: f"ltgrade edit {sheet.assignment} {sheet.student} {label} {paper}"
        for label, paper in draft.first_papers().items()
    }
    state = draft_state(draft, sheet.paper, standing) | {"keys": keys, "limit": MAX_DRAFT_LENGTH}
    return {"draft": state, "seen": _seen(draft)}


def _seen(draft: Draft) -> dict[str, Any]:
    """Each form carries this back, so that the server can tell a stale page without any script."""
    answers = {label: [text] for label, text in draft.answers.items() if text}
    return {"paper": draft.sheet.paper, "handin": draft.handin, "answers": answers}


def confirmation(draft: Draft, origin: Origin) -> dict[str, Any]:
    """What `web/confirm.html` needs. It proposes the newer answer, unless this page changed the part too."""
    choices = []
    for label in draft.conflicts(origin.paper, origin.edits):
        edit = origin.edits[label]
        is_changed = bool(edit.text) and edit.text not in (text.strip() for text in edit.over)
        choices.append({"label": label, "own": edit.text, "newer": draft.answers[label], "keep": is_changed})
    standing = draft.standing(origin.paper)
    own = {label: edit.text for label, edit in origin.edits.items() if label in standing}
    disputed = {choice["label"] for choice in choices}
    return {
        "is_upload": origin.is_upload,
        "missed_hand_in": origin.handin != draft.handin,
        "choices": choices,
        "agreed": {label: text for label, text in (draft.answers | own).items() if label not in disputed},
        "redrawn": [label for label in draft.answers if label not in standing],
        "seen": _seen(draft),
    }


def sent_edits() -> tuple[str, dict[str, Edit]]:
    """The paper's code and the edits in a request to save the draft."""
    request.max_content_length = MAX_FORM_BYTES
    try:
        sent = json.loads(request.get_data())
        edits = {label: Edit(_text(one["text"]), _texts(one["over"])) for label, one in sent["edits"].items()}
        return _text(sent["paper"])[:_LONGEST_CODE], edits
    except _MALFORMED:
        abort(400, "That is not a draft. Load your paper again.")


def sent_origin(sheet: Sheet, file: HandIn) -> Origin | None:
    """None for a program, which says nothing of what it has seen."""
    if "seen" not in request.form:
        return None
    is_upload = "file" in request.files
    if is_upload:
        with GRADER:
            parts = (part for part in sheet.parts() if part.label in file.answers)
            texts = {part.label: as_input(part, file.answers[part.label].strip()) for part in parts}
    else:
        texts = {part.label: typed_answer(part) for part in sheet.parts()}
    try:
        seen = json.loads(request.form["seen"])
        edits = {label: Edit(text, _texts(seen["answers"].get(label, [""]))) for label, text in texts.items()}
        paper = _text(seen["paper"])[:_LONGEST_CODE]
        return Origin(paper, int(str(seen["handin"])), edits, is_upload, "confirmed" in request.form)
    except _MALFORMED:
        abort(400, "It was not stored: the form was damaged on its way. Load your paper again.")


def _text(value: str) -> str:
    """JSON can hold half of a surrogate pair, which cannot be stored."""
    return value.encode(errors="replace").decode()


def _texts(values: object) -> list[str]:
    if not isinstance(values, list):
        raise TypeError("expected a list")
    return [_text(value) for value in values]
