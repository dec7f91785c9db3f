"""How a student's answers will be read. No key is involved, so nothing here says what is right."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ltgrade.answers import phrasing
from ltgrade.answers.answer_file import AnswerFile
from ltgrade.answers.notation.plain import quoted
from ltgrade.answers.parts import kind_of, read
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Unreadable
from ltgrade.answers.wording import Wording
from ltgrade.support.wording import plural

_ONLY_LETTERS = re.compile(r"(?i)(?:\b(?:[a-z]|and|or)\b|[\s,;&/().?])*")
_BY_THE_PAPER = "This is read only if its words are the paper's own, and this file does not hold the paper."


@dataclass(frozen=True)
class CheckedPart:
    label: str
    # As `check --json` has them. fault: a format error. unchecked: only the paper can tell.
    status: Literal["read", "blank", "fault", "unchecked"]
    typed: str = ""
    reading: str = ""
    latex: str = ""
    message: str = ""


@dataclass(frozen=True)
class Check:
    parts: tuple[CheckedPart, ...]
    errors: tuple[str, ...]  # of the file as a whole

    @property
    def ok(self) -> bool:
        return not self.errors and all(part.status != "fault" for part in self.parts)


def check_answer(label: str, typed: str, spec: Spec) -> CheckedPart:
    if not typed.strip():
        return CheckedPart(label, "blank")
    try:
        reading = read(typed, spec)
    except Unreadable as error:
        return CheckedPart(label, "fault", typed, message=str(error))
    shown = (
        f"text of {plural(len(typed.split()), 'word')}, for a person to mark"
        if kind_of(spec).manual
        else reading.shown
    )
    status: Literal["read", "fault"] = "fault" if reading.objection else "read"
    return CheckedPart(label, status, typed, shown or reading.text, reading.latex, reading.objection)


def _check_without_paper(label: str, typed: str, spec: Spec) -> CheckedPart:
    """`Coin B` and `7 minutes` are read on a paper that has those words, so they are no format errors."""
    checked = check_answer(label, typed, spec)
    if checked.status != "fault" or checked.reading or not kind_of(spec).can_rephrase:
        return checked
    if kind_of(spec).has_options:
        wavers = phrasing.words.HEDGE.search(typed) and re.search(r"\b[A-Z]\b", typed)
        may_be_read = not (wavers or _ONLY_LETTERS.fullmatch(typed))
        cure = "To be sure, give the letter of each option."
    else:
        ask, words = spec.wording.ask, typed.replace("$", "")
        papers = (Wording(ask, ""), Wording(f"{ask} {words}", words))
        may_be_read = any(check_answer(label, typed, spec.worded(one)).status == "read" for one in papers)
        cure = "To be sure, write it more plainly."
    return replace(checked, status="unchecked", message=f"{_BY_THE_PAPER} {cure}") if may_be_read else checked


def check_answers(file: AnswerFile, specs: Mapping[str, Spec] | None = None) -> Check:
    """Pass the paper's own `specs` where they are at hand; otherwise the file's hints are used."""
    if file.unreadable:
        return Check((), (file.unreadable[0].upper() + file.unreadable[1:],))
    known = file.specs if specs is None else specs
    parts = []
    for label in dict.fromkeys([*known, *file.answers]):
        typed = file.answers.get(label, "")
        if label in file.doubts:
            parts.append(CheckedPart(label, "fault", typed, message=file.doubts[label]))
        elif label in known:
            check = _check_without_paper if specs is None else check_answer
            parts.append(check(label, typed, known[label]))
        elif typed and known:
            lost = "" if specs is not None else ", or its comment line was changed"
            parts.append(CheckedPart(label, "fault", typed, message=f"The paper has no part {label}{lost}."))
        elif not known:
            parts.append(CheckedPart(label, "unchecked" if typed else "blank", typed))
    errors = [
        f"{quoted(stray, 60)} belongs to no part. Put it after a label, or after a #."
        for stray in file.stray_lines
    ]
    if specs is None:
        missing = (name for name in ("student", "paper") if not getattr(file, name))
        errors += [
            f"The `{name}:` line is missing or empty. Copy it from your blank answer file."
            for name in missing
        ]
    return Check(tuple(parts), tuple(errors))
