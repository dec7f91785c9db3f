"""How a student's answers will be read. No key is involved, so nothing here says what is right."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ltgrade.answers.answer_file import AnswerFile
from ltgrade.answers.notation.plain import quoted
from ltgrade.answers.parts import kind_of, read
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Unreadable
from ltgrade.support.wording import plural


@dataclass(frozen=True)
class CheckedPart:
    label: str
    # As `check --json` has them. fault: a format error. unchecked: the part's kind is not known.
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
            parts.append(check_answer(label, typed, known[label]))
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
