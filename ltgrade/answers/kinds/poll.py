"""A choice that may have no key. What the toxic option costs is the problem's business."""

from typing import Any

from ltgrade.answers.kinds.choice import SingleChoice
from ltgrade.answers.spec import Spec
from ltgrade.answers.verdicts import Reading, Verdict, correct


class Poll(SingleChoice):
    name = "poll"
    noun = "one letter as your vote"
    is_vote = True

    def compare(self, reading: Reading, reference: Any, spec: Spec) -> Verdict:
        return correct(reading) if reference is None else super().compare(reading, reference, spec)

    def write(self, reference: Any, spec: Spec) -> str:
        return str(reference or "A")
