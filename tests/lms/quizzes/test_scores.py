"""Every problem of the bank, and one of every kind, marked from the exported files and by ltgrade."""

import io
import itertools
import re
import warnings
import zipfile
from decimal import Decimal
from fractions import Fraction
from functools import cache

import pytest

from ltgrade import answers
from ltgrade.answers.kinds.base import NAMES
from ltgrade.answers.numeric.tolerance import DECIMALS, DIGITS
from ltgrade.answers.spec import Spec
from ltgrade.bank.assess import assess
from ltgrade.bank.library import Library
from ltgrade.lms.quizzes.gaps import CannotMark
from ltgrade.lms.quizzes.moodle_xml import write_moodle
from ltgrade.lms.quizzes.qti import write_qti
from ltgrade.lms.quizzes.quiz import Settings, build_quiz
from ltgrade.lms.quizzes.spans import decimal, span_of
from ltgrade.lms.quizzes.systems import CANVAS, MOODLE
from ltgrade.release.assignment import Assignment, Slot
from ltgrade.theory import ln, sqrt
from tests.courses import EVERY_KIND
from tests.lms.quizzes.canvas_reader import read_canvas
from tests.lms.quizzes.moodle_reader import read_moodle

LIBRARY = Library([EVERY_KIND / "problems"])
both = pytest.mark.parametrize("system", [MOODLE, CANVAS], ids=lambda system: system.name)


@cache
def exported(system):
    slots = tuple(Slot((problem_id,)) for problem_id in LIBRARY.ids())
    assignment = Assignment("all", "The whole bank", seed="tests", slots=slots)
    quiz = build_quiz(assignment, LIBRARY, Settings(system, 1, approximate=True))
    (write_moodle if system is MOODLE else write_qti)(quiz, stream := io.BytesIO())
    return quiz, stream.getvalue()


def boxes(system):
    """Each part that the system marks: its variant, its name, and its boxes as read from the file."""
    quiz, data = exported(system)
    read = read_moodle(data) if system is MOODLE else read_canvas(data)[0]
    found = {}
    for question in (group.pools[0][0] for group in quiz.groups):
        in_file = read[f"{question.title}, version 1"]
        assert ("essay" in in_file.kind) == question.is_for_ta
        gaps = iter(in_file.gaps if system is MOODLE else [in_file])
        for name, marking in () if question.is_for_ta else question.asked.items():
            entry = found.setdefault((question.drawn.name, name), (question.drawn.variant, []))
            entry[1].extend(next(gaps) for _ in marking.gaps)
    return found


def as_decimal(value, spec):
    """What a student types who has this value in mind, rounded as the question asks."""
    if isinstance(value, int):
        return str(value)
    if spec[DECIMALS] is not None:
        return f"{float(value):.{spec[DECIMALS]}f}"
    return f"{Decimal(f'{float(value):.{(spec[DIGITS] or 6) - 1}e}'):f}"


def responses(variant, name):
    """Pairs of what ltgrade is given and what goes into each box. The first is the key."""
    spec, key = variant.spec(name), variant.reference(name)
    values = [key, *(mistake.value for mistake in variant.mistakes(name))]
    options = list(variant.options(name) or spec[NAMES])
    if spec.kind == "boolean":
        return [(answers.write(value, spec), [[int(not value)]]) for value in (key, not key)]
    if spec.kind in ("choice", "poll"):
        return [(letter, [[options.index(letter)]]) for letter in (key, *options)]
    if spec.kind in ("choices", "set"):
        values += [picked for size in (1, 2, 3) for picked in itertools.combinations(options, size)]
        return [(", ".join(picked), [[options.index(item) for item in picked]]) for picked in values]
    if spec.kind == "labelling":
        return [(answers.write(value, spec), [answers.write(value, spec)]) for value in values]
    if spec.kind == "integer":
        values += [int(value) + step for value in values if abs(value) < 10**13 for step in (-1, 0, 1, 2)]
    elif spec.kind == "number":
        values += [float(key) * factor for factor in (0.99, 0.999, 1.001, 1.01, -1)]
    lists = values if spec.kind == "list" else [[value] for value in values]
    texts = ([as_decimal(item, spec) for item in items] for items in lists if len(items) == len(lists[0]))
    return [(", ".join(typed), typed) for typed in texts]


@pytest.mark.slow
@both
def test_each_answer_earns_what_ltgrade_gives_or_the_export_has_said_why_not(system):
    quiz, _ = exported(system)
    found, compared, with_credit = boxes(system), 0, 0
    parts = {(i, part.name) for i in LIBRARY.ids() for part in LIBRARY.load(i).parts}
    assert {(outcome.problem, outcome.part) for outcome in quiz.outcomes} == parts
    for outcome in quiz.outcomes:
        assert bool(outcome.reasons) == (outcome.fate != "marked")
        assert ((outcome.problem, outcome.part) in found) == (outcome.fate != "ta")
        if outcome.fate == "ta":
            continue
        variant, gaps = found[outcome.problem, outcome.part]
        for index, (typed, entries) in enumerate(responses(variant, outcome.part)):
            ours = assess(variant, {outcome.part: typed})[outcome.part].credit
            theirs = sum(gap.mark(entry) for gap, entry in zip(gaps, entries, strict=True)) / len(gaps)
            assert index or ours == 1, (outcome, typed)
            assert (theirs == pytest.approx(1)) == (ours == 1), (outcome, typed)
            if outcome.fate == "marked":
                assert theirs == pytest.approx(float(ours), abs=1e-6), (outcome, typed)
                compared, with_credit = compared + 1, with_credit + (0 < ours < 1)
    assert compared > 300
    assert with_credit > 20 or system is CANVAS


def test_moodle_gives_each_named_mistake_its_feedback():
    told = 0
    for (_, name), (variant, gaps) in boxes(MOODLE).items():
        spec = variant.spec(name)
        for mistake in variant.mistakes(name) if spec.kind in ("integer", "number") else ():
            typed = as_decimal(mistake.value, spec) if abs(mistake.value) < 10**13 else "0"
            feedback = assess(variant, {name: typed})[name].feedback
            if feedback == mistake.feedback and 1e-9 < abs(mistake.value) < 10**13:
                words = re.findall(r"[a-z]{4,}", feedback)
                assert all(word in gaps[0].matching(typed).feedback for word in words), (name, typed)
                told += 1
    assert told > 50


@both
def test_the_points_add_up(system):
    quiz, data = exported(system)
    total = sum(LIBRARY.load(problem_id).points for problem_id in LIBRARY.ids())
    if system is CANVAS:
        items, settings = read_canvas(data)
        assert float(settings["points_possible"]) == total
        assert sum(item.points for item in items.values()) == pytest.approx(total, abs=0.01)
        return
    read = read_moodle(data)
    assert sum(float(re.search(r"mark (.*)\)", q.category[3])[1]) for q in read.values()) == total
    for question in (group.pools[0][0] for group in quiz.groups if not group.pools[0][0].is_for_ta):
        in_file, problem = read[f"{question.title}, version 1"], question.drawn.variant.problem
        weights = iter(gap.weight for gap in in_file.gaps)
        for name, marking in question.asked.items():
            share = Fraction(sum(next(weights) for _ in marking.gaps), in_file.mark)
            assert share * question.points == problem.part(name).points


KEYS = [
    Fraction(n, 10**5) for n in (12345, 12350, 99949, 99950, 99996, 100000, 100049, 100400, -12350, 40, 0)
]
KEYS += [Fraction(-2, 3), Fraction(999999), sqrt(2), -ln(3) / 1000]


@pytest.mark.parametrize(
    "spec",
    [Spec("number"), Spec("number", digits=1), Spec("number", digits=3), Spec("number", decimals=2)],
    ids=answers.describe,
)
def test_a_range_ends_where_ltgrade_stops_accepting(spec):
    for key in KEYS:
        span = span_of(key, spec, MOODLE)
        beyond = (span.high - span.low) / 10**5 or Fraction(1, 10**20)
        inside = [span.typical, *(span.low + (span.high - span.low) * step / 10 for step in range(11))]
        for value in (*inside, span.low - beyond, span.high + beyond):
            verdict = answers.compare(answers.read(decimal(value), spec), key, spec)
            assert (verdict.status == "correct") == (value in inside), (key, decimal(value))


@pytest.mark.parametrize(
    ("system", "key", "spec", "reason"),
    [
        (MOODLE, 10**13, Spec("integer"), "over 13 digits"),
        (CANVAS, 2**53 + 1, Spec("integer"), "over 15 digits"),
        (MOODLE, 2**5000, Spec("integer"), "beyond the numbers"),
        (MOODLE, float("inf"), Spec("integer"), "infinite"),
        (MOODLE, Fraction(1, 10**15), Spec("number"), "smaller or more precise"),
        (MOODLE, Fraction(1, 3), Spec("number", rtol=Fraction(0)), "must be exact"),
        (CANVAS, Fraction(385, 10**5), Spec("number", digits=3), "4 decimals"),
    ],
    ids=range(7),
)
def test_numbers_that_a_system_would_misjudge_are_refused(system, key, spec, reason):
    with pytest.raises(CannotMark, match=reason):
        span_of(key, spec, system)


@pytest.mark.slow
def test_pyslet_reads_the_qti():
    _, data = exported(CANVAS)
    with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it was written for an older Python
        from pyslet.qtiv1.xml import QTIDocument

        document = QTIDocument()
        name = next(name for name in archive.namelist() if re.fullmatch(r"(\w+)/\1\.xml", name))
        document.read(src=io.BytesIO(archive.read(name)))
    groups = document.root.Assessment.SectionMixin[0].SectionItemMixin
    assert [item.title for group in groups for item in group.SectionItemMixin] == list(read_canvas(data)[0])


def test_moodle_xml_parser_reads_the_cloze_questions():
    from moodle_xml_parser.parser import parse_bytes

    _, data = exported(MOODLE)
    ours = [name for name, question in read_moodle(data).items() if question.kind == "cloze"]
    assert [question.name for question in parse_bytes(data)["cloze"]] == ours
