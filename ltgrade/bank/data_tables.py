"""Tables of a student's own numbers, which they get as CSV files."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ltgrade.bank.figures import fenced, figures_in
from ltgrade.bank.language import display
from ltgrade.bank.language.compiler import Scope
from ltgrade.bank.language.expression import EvaluationError, Expression, Names, parse_expression
from ltgrade.bank.shown import ShownProblem
from ltgrade.support.tables import csv_text
from ltgrade.support.wording import plural
from ltgrade.support.yaml_nodes import Node

TABLE_KEYS = ("header", "rows")
MAX_CHARACTERS = 100_000
MAX_PLACES = 12
ROWS_SHOWN = 4


@dataclass(frozen=True)
class DataTable:
    name: str
    header: Expression
    rows: Expression

    @property
    def uses(self) -> frozenset[str]:
        return self.header.uses | self.rows.uses

    def place_in(self, scope: Scope) -> str:
        """Its first rows as a Markdown table, and all of it in a fenced block."""
        header, rows = self._header(scope), self.rows(scope)
        if not (_is_list(rows) and rows and all(_is_list(row) and len(row) == len(header) for row in rows)):
            raise self._error(
                f"needs a list of rows, each with {plural(len(header), 'cell')}", "Check `rows`."
            )
        cells = [[self._cell(value) for value in row] for row in rows]
        csv = csv_text([header, *cells])
        if len(csv) > MAX_CHARACTERS:
            raise self._error(f"has over {MAX_CHARACTERS:,} characters", "Give it fewer rows or digits.")
        name = f"{self.name}-{content_code(csv.encode())}.csv"
        start = cells if len(cells) <= ROWS_SHOWN + 1 else [*cells[:ROWS_SHOWN], ["…"] * len(header)]
        preview = display.table(start, [f"`{title}`" for title in header])
        block = fenced({"alt": f"{name}, {plural(len(cells), 'row')}", "download": name, "csv": csv})
        return f"\n\n{preview}{block}"

    def _header(self, scope: Scope) -> list[str]:
        header = self.header(scope)
        if not (_is_list(header) and header and all(isinstance(title, str) and title for title in header)):
            raise self.header.failure("a header is a list of strings")
        if len(set(header)) < len(header):
            raise self.header.failure("two columns have the same name")
        return [str(title) for title in header]

    def _cell(self, value: Any) -> str:
        """A number is written in full, so that the file gives exactly the key."""
        if isinstance(value, str):
            return str(getattr(value, "latex", value) if getattr(value, "is_number", False) else value)
        if isinstance(value, int) and abs(value) < 10**15:  # more digits are lost in a spreadsheet
            return str(int(value))
        if isinstance(value, Fraction) and 10**MAX_PLACES % value.denominator == 0 and abs(value) < 10**15:
            return display.fixed(value, MAX_PLACES).latex.rstrip("0").rstrip(".")
        cure = (
            "Round it where it is drawn, with `round(x, 4)`, so that the key comes from the file's numbers."
        )
        raise self._error(f"cannot hold {display.displayed(value, nested=True)[:40]} exactly", cure)

    def _error(self, what: str, cure: str) -> EvaluationError:
        return EvaluationError.at(self.rows.place, f"the table `{self.name}` {what}", cure)


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple)


def content_code(csv: bytes) -> str:
    """Part of the file's name, so that two tables, or an old and a new one, are never mixed up."""
    return hashlib.sha256(csv).hexdigest()[:6]


def read_tables(node: Node, names: Names) -> dict[str, DataTable]:
    tables = {}
    for name, table in node.entries().items():
        fields = table.fields("a table", TABLE_KEYS)
        header, rows = (
            parse_expression(fields[key].source(), fields[key].text_place, names) for key in TABLE_KEYS
        )
        tables[name] = DataTable(name, header, rows)
    return tables


def tables_on(problem: ShownProblem) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file that the student needs."""
    for part in problem.parts:
        for markdown in (problem.text, part.ask, *(option.text for option in part.options)):
            yield from ((f["download"], f["csv"].encode()) for f in figures_in(markdown) if "csv" in f)
