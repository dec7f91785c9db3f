"""Reading and judging what a student typed."""

from ltgrade.answers.doubts import other_readings as other_readings, proposals as proposals
from ltgrade.answers.formula import Formula as Formula
from ltgrade.answers.judging import judge as judge
from ltgrade.answers.kinds import KINDS as KINDS, Kind as Kind
from ltgrade.answers.parts import (
    as_reference as as_reference,
    checked_spec as checked_spec,
    compare as compare,
    describe as describe,
    kind_of as kind_of,
    read as read,
    spec_from_json as spec_from_json,
    spec_to_json as spec_to_json,
    typeset as typeset,
    write as write,
)
from ltgrade.answers.spec import Spec as Spec, Variable as Variable
from ltgrade.answers.verdicts import (
    BadReference as BadReference,
    Reading as Reading,
    Unreadable as Unreadable,
    Verdict as Verdict,
)
