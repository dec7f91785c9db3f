"""Mean CPU time per answer on the answer corpus, against math-verify.

    python -m benchmarks.judge

Both see each answer once, after a warm-up on answers outside the corpus. Both may keep a parsed reference,
as they would when grading a class. math-verify keeps its own time limit of 5 seconds.
"""

import json
import logging
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.results import Result, show
from ltgrade import judge

CORPUS = Path(__file__).parent.parent / "tests" / "data" / "answers.jsonl"
WARM_UP: list[dict[str, Any]] = [
    {"kind": "number", "reference": "7/9", "response": r"\frac{14}{18}"},
    {"kind": "expression", "reference": "ln(x^2)", "response": r"2\ln(x)", "variables": {"x": [1, 9]}},
]
_TIMED_OUT = 1.0  # seconds of CPU: the comparison is also given without answers this slow

Case = dict[str, Any]


def _ours(case: Case) -> bool:
    verdict = judge(
        case["response"], case["reference"], case["kind"], case.get("variables"), case.get("rtol")
    )
    return verdict.status == "correct"


def _math_verify() -> Callable[[Case], bool]:
    from math_verify import parse, verify

    logging.getLogger("math_verify").setLevel(logging.CRITICAL)
    gold = cache(lambda reference: parse(f"${reference}$"))
    return lambda case: bool(verify(gold(case["reference"]), parse(f"${case['response']}$")))


def _seconds(accepts: Callable[[Case], bool], cases: list[Case]) -> list[float]:
    for case in WARM_UP:
        accepts(case)
    seconds = []
    for case in cases:
        start = time.process_time()
        accepts(case)
        seconds.append(time.process_time() - start)
    return seconds


def measure() -> list[Result]:
    cases = [json.loads(line) for line in CORPUS.read_text(encoding="utf-8").splitlines()]
    ours, theirs = _seconds(_ours, cases), _seconds(_math_verify(), cases)
    quick = [pair for pair in zip(ours, theirs, strict=True) if pair[1] < _TIMED_OUT]
    note = (
        f"{1000 * sum(ours) / len(cases):.2f} ms against {1000 * sum(theirs) / len(cases):.1f} ms over "
        f"{len(cases)} answers; {sum(t for _, t in quick) / sum(o for o, _ in quick):.1f} times without the "
        f"{len(cases) - len(quick)} that took math-verify over {_TIMED_OUT:g} s"
    )
    return [
        Result("judge: times cheaper than math-verify", sum(theirs) / sum(ours), 15, at_most=False, note=note)
    ]


if __name__ == "__main__":
    show(measure())
