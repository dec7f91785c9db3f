"""Reading and judging what a student typed."""

from ltgrade.answers.formula import Formula
from ltgrade.answers.judging import judge
from ltgrade.answers.kinds import KINDS, Kind
from ltgrade.answers.parts import (
    as_reference,
    checked_spec,
    compare,
    describe,
    kind_of,
    read,
    spec_from_json,
    spec_to_json,
    typeset,
    write,
)
from ltgrade.answers.spec import Spec, Variable
from ltgrade.answers.verdicts import BadReference, Reading, Unreadable, Verdict

__all__ = [
    "KINDS",
    "BadReference",
    "Formula",
    "Kind",
    "Reading",
    "Spec",
    "Unreadable",
    "Variable",
    "Verdict",
    "as_reference",
    "checked_spec",
    "compare",
    "describe",
    "judge",
    "kind_of",
    "read",
    "spec_from_json",
    "spec_to_json",
    "typeset",
    "write",
]
