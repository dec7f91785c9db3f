"""The manual's tables of example answers and late hand-ins hold for the product."""

import re
from datetime import datetime
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from ltgrade import answers, judge
from ltgrade.answers.wording import Wording
from ltgrade.release.assignment_file import load_assignment
from ltgrade.release.deadlines import lateness

DOCS = Path(__file__).parent.parent / "docs"
CODE = re.compile(r"`([^`]+)`")
OUTCOMES = {"Right": "correct", "Wrong": "incorrect", "Goes to review": "invalid"}
RANGES = {
    **{name: [1, 20, "integer"] for name in ("m", "d", "k")},
    **{name: [2, 100] for name in ("n", "H", "x", "y")},
    **{name: [0.01, 0.5] for name in ("epsilon", "delta")},
}


def rows_with(page, heading):
    """The rows, by heading, of each table on the page that has this heading."""
    rows = []
    for table in re.findall(r"(?:^\|.*\n)+", (DOCS / page).read_text(encoding="utf-8"), re.MULTILINE):
        head, _, *body = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
        rows += [dict(zip(head, cells, strict=True)) for cells in body if heading in head]
    assert rows
    return rows


def status(typed, row):
    kind, key = row["Kind"].strip("`"), row["Key"].strip("`")
    settings = yaml.safe_load("{" + row.get("Setting", "").strip("`") + "}")
    ranges = {name: RANGES[name] for name in re.findall(r"[A-Za-z]\w*", key) if name in RANGES}
    if "Question" not in row and settings.keys() <= {"digits", "decimals", "rtol", "names"}:
        return judge(typed, key, kind, ranges, **settings).status
    # `judge` takes neither a question nor the other settings.
    stored = {name: str(value) if isinstance(value, float) else value for name, value in settings.items()}
    spec = answers.spec_from_json({"kind": kind, **stored})
    if ranges:
        variables = (answers.Variable(name, *map(Fraction, ends[:2])) for name, ends in ranges.items())
        spec = spec.replace(variables=tuple(variables))
    spec = spec.worded(Wording(row.get("Question", ""), ""))
    try:
        reading = answers.read(typed, spec)
    except answers.Unreadable:
        return "invalid"
    if answers.kind_of(spec).formula_key:
        return answers.compare(reading, answers.as_reference(key, spec), spec).status
    return answers.compare(
        reading, answers.kind_of(spec).key_from(answers.read(key, spec), spec), spec
    ).status


@pytest.mark.parametrize("row", rows_with("answers.md", "Key"), ids=lambda row: row["Key"])
def test_example_answers_get_the_outcome_of_their_column(row):
    shown = {typed: OUTCOMES[column] for column in OUTCOMES for typed in CODE.findall(row.get(column, ""))}
    assert shown
    assert {typed: status(typed, row) for typed in shown} == shown


@pytest.mark.parametrize("row", rows_with("derivations.md", "Credit"), ids=lambda row: row["Why"])
def test_example_derivations_earn_the_credit_shown(row):
    route, ranges = "(1-x)^m <= e^(-m x) <= 1/(1 + m x)", {"x": [0, 1], "m": [1, 100, "integer"]}
    verdict = judge(row["The student writes"].strip("`"), route, "derivation", ranges)
    assert ("review" if verdict.status == "invalid" else str(verdict.credit)) == row["Credit"]


def test_late_work_scores_as_shown(tmp_path):
    policy = re.search(r"## Lateness\s+```yaml\n([^`]*)", (DOCS / "grading.md").read_text(encoding="utf-8"))[
        1
    ]
    (tmp_path / "hw.yaml").write_text(f"id: hw\ntitle: Late\nproblems: [sample-complexity/scaling]\n{policy}")
    assignment, _ = load_assignment(tmp_path / "hw.yaml")
    for row in rows_with("grading.md", "Score"):
        time = datetime.fromisoformat(row["It is handed in on"]).replace(tzinfo=assignment.due.tzinfo)
        assert 20 * (1 - lateness(assignment, "s001", time).share) == int(row["Score"]), row
