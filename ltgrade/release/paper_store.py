"""A class's papers, kept small in memory and decoded one at a time."""

import json
import zlib
from collections.abc import Iterator, MutableMapping
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from ltgrade.bank import values
from ltgrade.bank.shown import SHOWN
from ltgrade.release.papers import Paper, Question
from ltgrade.support.errors import InputError
from ltgrade.support.records import Codec, record

_DICTIONARY_BYTES = 32_768

_DRAWS = Codec(dict, lambda draws: {name: values.decode(value) for name, value in draws.items()})
_QUESTION = record(
    Question,
    "name slot source draws lets order references shown",
    complete=True,
    draws=_DRAWS,
    shown=SHOWN,
)


def paper_to_line(paper: Paper) -> bytes:
    questions = list(map(_question_to_json, paper.questions))
    version = {"version": paper.version} if paper.version else {}
    return json_line({"student": paper.student, "code": paper.code, **version, "questions": questions})


def _question_to_json(question: Question) -> dict[str, Any]:
    # The draws are encoded here, where an error can name the problem.
    draws = {name: _encoded_draw(question, name) for name in question.draws}
    reworded = {"first_shown": SHOWN.write(question.first_shown)} if question.first_shown else {}
    return {**_QUESTION.write(question), "draws": draws, **reworded}


def _question_from_json(data: dict[str, Any]) -> Question:
    question: Question = _QUESTION.read(data)
    return (
        replace(question, first_shown=SHOWN.read(data["first_shown"])) if "first_shown" in data else question
    )


def json_line(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _encoded_draw(question: Question, name: str) -> Any:
    try:
        return values.encode(question.draws[name])
    except TypeError as error:
        raise InputError(
            f"the draw `{name}`: {error}", question.problem_id, cure="Move it under `let`."
        ) from None


def paper_from_line(line: bytes) -> Paper:
    data = json.loads(line)
    questions = tuple(map(_question_from_json, data["questions"]))
    return Paper(data["student"], data["code"], questions, data.get("version", ""))


class PaperStore(MutableMapping[str, Paper]):
    """Papers share most of their words, so each is compressed against the first."""

    def __init__(self) -> None:
        self._packed: dict[str, tuple[str, bytes]] = {}
        self._dictionary = b""
        self._latest: Paper | None = None

    def put_line(self, student_id: str, code: str, line: bytes) -> None:
        self._dictionary = self._dictionary or line[:_DICTIONARY_BYTES]
        packer = zlib.compressobj(level=1, zdict=self._dictionary)
        self._packed[student_id] = code, packer.compress(line) + packer.flush()
        self._latest = None

    def line(self, student_id: str) -> bytes:
        return zlib.decompressobj(zdict=self._dictionary).decompress(self._packed[student_id][1])

    def code(self, student_id: str) -> str:
        return self._packed[student_id][0]

    def digest(self) -> str:
        found = blake2b(self._dictionary)
        for _, packed in self._packed.values():
            found.update(packed)
        return found.hexdigest()

    def draws(self, student_id: str) -> dict[str, dict[str, Any]]:
        """By question. It is quicker than the whole paper."""
        return {q["name"]: _DRAWS.read(q["draws"]) for q in json.loads(self.line(student_id))["questions"]}

    def __getitem__(self, student_id: str) -> Paper:
        paper = self._latest
        if paper is None or paper.student != student_id:
            line = self.line(student_id)
            try:
                paper = self._latest = paper_from_line(line)
            except (KeyError, TypeError, ValueError) as error:
                what = f"the paper of {student_id} is damaged ({type(error).__name__}: {error})"
                raise InputError(what, "release.json", cure="Restore the file from a backup.") from None
        return paper

    def __setitem__(self, student_id: str, paper: Paper) -> None:
        self.put_line(student_id, paper.code, paper_to_line(paper))

    def __delitem__(self, student_id: str) -> None:
        del self._packed[student_id]
        self._latest = None

    def __contains__(self, student_id: object) -> bool:
        return student_id in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)
