"""The answer file as it is handed out, or filled in as a key."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ltgrade.answers.answer_file.checksums import checksum_lines
from ltgrade.answers.answer_file.hints import beyond_prompt, hint
from ltgrade.answers.kinds import KINDS
from ltgrade.answers.spec import Spec

HOW_TO = (
    "# Type each answer after its colon, and save this as plain text. Keep the other lines as they are.",
    "# Write maths as 3/5, 2^10, 4.1e-9, sqrt(2), ln(2/delta) or 1/(2*m). A # starts a comment.",
    "# To see how your answers will be read, run: ltgrade check answers.txt",
)
_UNDER_A_BAR = "For a derivation, type | after the colon. Below it, give each step an indented line."
_PROMPT_WIDTH, _NOTE_WIDTH = 80, 96
_NEEDS_A_BLOCK = re.compile(r"""[\n\r#\x85\u2028\u2029]|^[|>][-+]?$|^["'“‘]|^(~|null)$""", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    label: str
    prompt: str  # plain text
    spec: Spec
    value: str = ""


def write_answer_file(
    assignment: str,
    student: str,
    paper: str,
    entries: Sequence[Entry],
    title: str = "",
    notes: Sequence[str] = (),
) -> str:
    lines = [f"# {' '.join(title.split())}"] if title.strip() else []
    comments = list(map(_comment, entries))
    notes = [*notes, *[_UNDER_A_BAR] * any(KINDS[entry.spec.kind].widget == "lines" for entry in entries)]
    noted = (f"# {line}" for note in notes for line in _wrapped(note))
    lines += [*HOW_TO, *noted, *checksum_lines(comments), ""]
    lines += [_line("assignment", assignment), _line("student", student), _line("paper", paper)]
    for entry, comment in zip(entries, comments, strict=True):
        lines += ["", comment, _line(entry.label, entry.value)]
    return "\n".join(lines) + "\n"


def _comment(entry: Entry) -> str:
    return "  ".join(filter(None, (f"# {entry.label}", _shortened(entry.prompt), hint(entry.spec))))


@lru_cache(maxsize=1024)
def _shortened(prompt: str) -> str:
    prompt = textwrap.shorten(prompt, _PROMPT_WIDTH, placeholder=" ...")
    return prompt + " ..." * bool(beyond_prompt(prompt))


@lru_cache(maxsize=256)
def _wrapped(note: str) -> tuple[str, ...]:
    return tuple(textwrap.wrap(note, _NOTE_WIDTH))


def _line(key: str, value: str) -> str:
    value = value.strip()
    if not _NEEDS_A_BLOCK.search(value):
        return f"{key}: {value}"
    return "\n".join([f"{key}: |", *(f"  {line}" for line in value.splitlines())])
