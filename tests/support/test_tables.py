import csv
import io
import random
import zipfile

import pytest
from openpyxl import Workbook

from ltgrade.support import workbooks
from ltgrade.support.errors import InputError
from ltgrade.support.tables import Row, csv_text, guard, parse_table, read_rows, unguard

PEOPLE = [("name", "id"), ("Example, Ada", "007"), ("Zoë; Jr", "008")]


def cells(data, **options):
    return [row.cells for row in parse_table(data, "t.csv", **options).rows]


def saved(book):
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_separator_encoding_and_line_end(encoding, separator, line_end):
    csv.writer(stream := io.StringIO(), delimiter=separator, lineterminator=line_end).writerows(PEOPLE)
    assert cells(stream.getvalue().encode(encoding)) == PEOPLE


def test_rows_keep_their_lines(tmp_path):
    (path := tmp_path / "t.csv").write_text('sep=;\na; b\n\n;\n"x\ny";1\nc;2')
    assert read_rows(path) == [Row(2, ("a", "b")), Row(5, ("x\ny", "1")), Row(7, ("c", "2"))]


def test_known_headings_settle_the_separator():
    data = b"Roster, autumn\nname;id\nExample, Ada;1\n1,5\n"
    assert cells(data, is_heading={"name", "id"}.__contains__)[2] == ("Example, Ada", "1")
    assert cells(b"name:id\nAda:1\n", is_heading={"name", "id"}.__contains__)[1] == ("Ada", "1")
    assert cells(b"at 10:30\nat 11:30\n") == [("at 10:30",), ("at 11:30",)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'a,b\n1,2\n"3,4\n5,6\n', "t.csv:3: a quotation mark is never closed"),
        (b"a,b\n" + b"x" * 200_000 + b",1", "t.csv:2: a cell is over the limit"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Excel file"),
        (b"PK\x03\x04 cut short", "not a readable Excel workbook"),
        (b"%PDF-1.7\n", "not a table"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table"),
    ],
    ids=range(6),
)
def test_what_is_no_table_says_why(data, message):
    with pytest.raises(InputError, match=message):
        cells(data)


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (7, "General", "7"),
        (900100001.0, "0.00E+00", "900100001"),
        (1234, "000000", "001234"),
        (1234567, "0000", "1234567"),
        (42, '"S"0000', "S0042"),
        (12345, "000\\-000", "012-345"),
        (900100001, "#,##0", "900100001"),
        (0.1 + 0.2, "General", "0.3"),
        (1234567890123456789, "0", "1.23456789012346E+18"),
        ("007", "@", "007"),
    ],
)
def test_workbook_numbers_read_as_the_ids_they_show(value, pattern, shown):
    book = Workbook()
    book.active.cell(3, 1, value).number_format = pattern
    assert parse_table(saved(book), "t.xlsx").rows == [Row(3, (shown,))]


def test_the_sheet_with_the_headings_is_chosen_but_never_a_hidden_one():
    book = Workbook()
    book.active.append(["Read me first"])
    for title, identifier in (("Old", "1"), ("Class", "2")):
        sheet = book.create_sheet(title)
        sheet.append(["name", "id"])
        sheet.append(["Ada", identifier])
    book["Old"].sheet_state = "hidden"
    assert cells(saved(book), is_heading={"name", "id"}.__contains__)[1] == ("Ada", "2")


def test_a_workbook_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_BYTES", 1000)
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 2000)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        cells(stream.getvalue())


def test_only_what_could_run_is_guarded():
    row = ["=1+1", "+1", "-1+1", "@x", "\tx", " =1", -1.5, "-2", "a=b", None, "O'Sample"]
    expected = ["'=1+1", "'+1", "'-1+1", "'@x", "'\tx", "' =1", "-1.5", "-2", "a=b", "", "O'Sample"]
    assert next(csv.reader(io.StringIO(csv_text([row])))) == expected


def test_unguard_undoes_guard():
    draw = random.Random(1)
    for _ in range(3000):
        text = "".join(draw.choices("'=-+@1a. \t\"", k=draw.randrange(6)))
        assert unguard(guard(text)) == text
    assert unguard('="007"') == "007"
