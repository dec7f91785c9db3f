"""How many naturally typed answers are judged as they are labelled, and which are not.

    python -m benchmarks.typed tests/data/typed/typed.jsonl [--problems FOLDER]

Each line has `assignment`, `problem`, `part`, `response`, and `should`: correct, incorrect or review. It is
the answer of the student s001 (or the line's `student`) under the seed blind-two (or the line's `seed`).
A `key` is checked against the paper's. `earlier` may hold that student's answers to other parts, by name.
The exit status is 1 if under 90% are judged as labelled, or if any is marked the wrong way.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ltgrade.bank.assess import assess
from ltgrade.bank.drawing import draw_variant
from ltgrade.bank.language.randomness import keyed_hash
from ltgrade.bank.library import Library
from ltgrade.bank.outcomes import Assessment
from ltgrade.bank.variant import Variant

TARGET = 0.9
_LABELS = {"partial": "incorrect", "invalid": "review", "manual": "review", "fault": "review"}


class Scored(NamedTuple):
    line: dict[str, Any]
    result: Assessment
    outcome: str  # as labelled, to review, the wrong way, or another paper


@cache
def variant_of(library: Library, problem: str, assignment: str, student: str, seed: str) -> Variant:
    return draw_variant(library.load(problem), keyed_hash(seed, assignment, student, problem, ""))


def score(file: Path, library: Library) -> Iterator[Scored]:
    for line in map(json.loads, filter(str.strip, file.read_text(encoding="utf-8").splitlines())):
        whose = line["assignment"], line.get("student", "s001"), line.get("seed", "blind-two")
        variant, part = variant_of(library, line["problem"], *whose), line["part"]
        result = assess(variant, {**line.get("earlier", {}), part: line["response"]})[part]
        got, should = (_LABELS.get(word, word) for word in (result.status, line["should"]))
        outcome = "as labelled" if got == should else "to review" if got == "review" else "the wrong way"
        is_theirs = line.get("key") in (None, variant.typed_key(part))
        yield Scored(line, result, outcome if is_theirs else "another paper")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--problems", type=Path, action="append", default=[], help="used before the bank")
    arguments = parser.parse_args()
    scored = list(score(arguments.file, Library(arguments.problems)))
    for line, result, outcome in sorted(scored, key=lambda each: each.outcome):
        if outcome != "as labelled":
            proposal = f" Proposed: {result.proposal}" if result.proposal else ""
            print(f"{outcome}: {line['problem']}:{line['part']} {line['response']!r}, {line['should']}")
            print(f"    {result.status}. {result.message}{proposal}")
    counts = Counter(each.outcome for each in scored)
    print("; ".join(f"{n} {outcome} ({n / len(scored):.1%})" for outcome, n in counts.most_common()))
    return int(counts["as labelled"] < TARGET * len(scored) or counts["the wrong way"] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
