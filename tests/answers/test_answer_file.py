import io
import json

import pytest
import yaml
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from ltgrade import answers
from ltgrade.answers import Spec
from ltgrade.answers.answer_file import Entry, read_answer_file, write_answer_file
from tests.answers.examples import EXAMPLES, M

HEADINGS = {"assignment": "hw1", "student": "007", "paper": "7F3K-9QXA"}
ENTRIES = [
    Entry("1a", "How many (at most)?", Spec("integer"), "010"),
    Entry("1b", "The error?", Spec("number", digits=3), "0.10"),
    Entry("1c", "A bound?", Spec("expression", variables=(M,)), r"\frac{π}{2m}"),
    Entry("2a", "Is it?", Spec("boolean"), "no"),
    Entry("2b", "Where?", Spec("points"), "(0,1), (2,3)"),
    Entry("2c", "Why?", Spec("text"), "The # of points is small."),
    Entry("10a", "Signs?", Spec("labelling", size=3), "- + -"),
]
TYPED = {entry.label: entry.value for entry in ENTRIES}
BLANK = write_answer_file(
    *HEADINGS.values(), [Entry(e.label, e.prompt, e.spec) for e in ENTRIES], "Homework 1"
)
FILLED = BLANK
for label, value in TYPED.items():
    FILLED = FILLED.replace(f"\n{label}: ", f"\n{label}: {value}")
BARE = "".join(f"{key}: {value}\n" for key, value in (HEADINGS | TYPED).items())


def read(text, name="answers.txt"):
    return read_answer_file(text if isinstance(text, bytes) else text.encode(), name)


def rtf(text):
    """As TextEdit writes it."""
    body = text.replace("\\", "\\\\").replace("{", "\\{").replace("}", "\\}").replace("\n", "\\\n")
    body = "".join(c if c.isascii() else f"\\uc0\\u{ord(c)} " for c in body)
    return (
        "{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n{\\fonttbl\\f0\\fswiss Helvetica;}\n\\f0\\fs24 \\cf0 "
        + body
        + "}"
    )


def rekeyed(text, form):
    for label in TYPED:
        text = text.replace(
            f"\n{label}: ", "\n" + form.format(label, n=label[:-1], a=label[-1], A=label[-1].upper())
        )
    return text


KEY_FORMS = ["{n}{A}) ", "{} = ", "{}：", "{}:", "{} : ", "{n}({a}): ", "({}) ", "{n}.{a}. ", "Q{}: ",
             "{}:\n", "{}:\n\n  ", "  {}:\t", "- {}: ", "**{}:** ", "{}:\u00a0", "\u200b{}: "]  # fmt: skip
SAVINGS = {
    "as written": FILLED,
    "written with values": write_answer_file(*HEADINGS.values(), ENTRIES),
    "without comments": BARE,
    **{encoding: FILLED.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")},
    "CRLF": FILLED.replace("\n", "\r\n"),
    "CR": FILLED.replace("\n", "\r"),
    "double spaced": FILLED.replace("\n", "\n\n"),
    "title": "Homework 1 answers, 2 Feb\nName: Ada Example\n\n" + FILLED,
    "short title": "HW1: learning theory\n" + FILLED,
    "code fence": f"```\n{FILLED}```\n",
    "trailing comments": FILLED.replace("010", "010  # I think")
    .replace("0.10", "0.10# sure")
    .replace("007", "007 # me"),
    "smart quotes": FILLED.replace("010", "“010”").replace("0.10", "‘0.10’").replace("007", "“007”"),
    "capitalised": FILLED.replace("assignment:", "Assignment:")
    .replace("student:", "Student:")
    .replace("paper:", "PAPER:"),
    "repeated alike": FILLED + "1a: 010\n1b:\n",
    "RTF": rtf(FILLED.replace("student:", "Student:")),
    **{f"keys as {form!r}": rekeyed(FILLED, form) for form in KEY_FORMS},
    **{f"bare keys as {form!r}": rekeyed(BARE, form) for form in KEY_FORMS},
    "JSON": json.dumps(HEADINGS | TYPED),
    "nested JSON": json.dumps({**HEADINGS, "answers": TYPED}, indent=2, ensure_ascii=False),
    "JSON with a final comma": json.dumps(HEADINGS | TYPED, indent=2).replace('"\n}', '",\n}'),
    "JSON with a comma missing": json.dumps(HEADINGS | TYPED, indent=2).replace('"010",', '"010"'),
    "JSON with LaTeX unescaped": json.dumps(HEADINGS | TYPED).replace("\\\\", "\\"),
    "YAML": yaml.safe_dump(HEADINGS | TYPED, explicit_start=True),
    "nested YAML": yaml.safe_dump({**HEADINGS, "answers": TYPED}, allow_unicode=True),
    "quoted YAML": yaml.safe_dump(HEADINGS | TYPED, default_style='"', width=20),
    "flow YAML": yaml.safe_dump(HEADINGS | TYPED, default_flow_style=True),
}


@pytest.mark.parametrize("how", SAVINGS)
def test_a_file_reads_the_same_however_it_is_saved(how):
    found = read(SAVINGS[how])
    assert (found.assignment, found.student, found.paper) == tuple(HEADINGS.values())
    assert (found.answers, found.doubts, found.stray_lines, found.unreadable) == (TYPED, {}, (), "")


def test_a_blank_file_has_blank_answers_and_nothing_to_review():
    found = read(BLANK)
    assert (found.answers, found.doubts, found.stray_lines, found.unreadable) == (
        dict.fromkeys(TYPED, ""),
        {},
        (),
        "",
    )


@pytest.mark.parametrize("save", [str, rtf, lambda text: text.replace("  ", " ").replace("\n", " \r\n")])
def test_every_spec_and_key_comes_back(save):
    entries = [
        Entry(f"{n}a", "Is it (a number) or not?", spec, answers.write(answers.as_reference(key, spec), spec))
        for n, (spec, key) in enumerate(EXAMPLES, 1)
    ]
    found = read(save(write_answer_file("hw1", "s1", "P", entries)))
    assert found.specs == {entry.label: entry.spec for entry in entries}
    assert found.answers == {entry.label: entry.value for entry in entries}


@pytest.mark.parametrize(
    "value", ["one\n\n2a: x\nstudent: y\n# z", "a # b", "|", '"quoted"', "null", "it's", "---"]
)
def test_any_written_value_comes_back(value):
    entries = [Entry("1a", "", Spec("text"), value), Entry("2a", "", Spec("integer"), "1")]
    assert read(write_answer_file("hw1", "s1", "P", entries)).answers == {"1a": value, "2a": "1"}


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        (
            '{"1a": 0.10, "1b": 18446744073709551617, "1c": true, "1d": null}',
            "a.json",
            ["0.10", str(2**64 + 1), "true", ""],
        ),
        ('{"1a": [[0, 1], [2, 3]], "1b": ["A", "C"], "1c": []}', "a.json", ["(0, 1), (2, 3)", "A, C", "[]"]),
        (r'{"1a": "a\tmore\nuse", "1b": "\theta\right)"}', "a.json", ["a\tmore\nuse", r"\theta\right)"]),
        ('{"1": {"a": 1, "b": 2}}', "a.json", ["1", "2"]),
        ("1a: 010\n1b: 1:30\n1c: 1e3\n1d: ~\n", "a.yaml", ["010", "1:30", "1e3", ""]),
        (
            "1a:\n- - 0\n  - 1\n- [2, 3]\n1b:\n- 3\n1c: ['1/2', 3]\n",
            "a.yaml",
            ["(0, 1), (2, 3)", "3", "1/2, 3"],
        ),
        ("1:\n  a: 5\n  b: >\n    one\n    two\n", "a.yaml", ["5", "one two"]),
        ("1a:\n2d + 1\n1b:\n2m = 4\n1c:\n1e-3", "a.txt", ["2d + 1", "2m = 4", "1e-3"]),
        ("1a:\n143. \n1b:\n2d.\n", "a.txt", ["143.", "2d."]),
        ("1a: 3\n4\n1b 7", "a.txt", ["3\n4", "7"]),
    ],
)
def test_values_stay_as_typed(text, name, expected):
    assert list(read(text, name).answers.values()) == expected


def test_prose_runs_over_lines_and_paragraphs():
    prose = "First: it is small.\n\nname: a word\n1) one\n# 2 is even"
    assert read(BLANK.replace("2c: ", f"2c: {prose}")).answers["2c"] == prose


@pytest.mark.parametrize(
    "text",
    [
        BLANK.replace("(an integer)", "(an integer) 143"),
        BLANK.replace("(an integer)", "(an integer)\n143"),
        BLANK.replace("How many (at most)?  (an integer)", "143"),
        BLANK.replace("(at most)?", "(at most)? 143"),
        BLANK.replace("(at most)?", "(at most)?143."),
        BLANK.replace("# 1a  How", "# 1a: 143 How"),
        BLANK.replace("# 1a  How", "143 # 1a  How"),
        BLANK.replace("1a: ", "143:"),
        BLANK.replace("1a: ", "1a:\n1. 143"),
        BLANK.replace("1a: ", "1a:\nanswers: 143"),
        BLANK.replace("1b: ", "1b: 5 1a: 143"),
        BLANK + "1a 143",
        BLANK.replace("1a: ", "1a: # 143"),
        BLANK.replace("1a: ", "# 1a: 143"),
        BLANK.replace("1a: ", "1a:\n# 143"),
        BLANK.replace("1a: ", "1a: 143") + "1A = 144",
        BLANK.replace("1a: ", "1a - 143"),
        '{"1a": 143, "1a": 144}',
    ],
)
def test_an_answer_in_the_wrong_place_goes_to_review(text):
    found = read(text)
    assert list(found.doubts) == ["1a"]
    assert "143" in found.doubts["1a"] + found.answers["1a"]


@pytest.mark.parametrize(
    "prompt",
    ["Find m", "Find m.", "Why? Say so.", "Give a, ..., z.", "Use i.i.d. data", "Go on:", "word " * 40, ""],
)
def test_only_what_is_typed_after_a_prompt_is_doubted(prompt):
    blank = write_answer_file("hw1", "s1", "P", [Entry("1a", prompt, Spec("integer"))])
    assert read(blank).doubts == {}
    assert "`-0.5`" in read(blank.replace("(an integer)", "-0.5 (an integer)")).doubts["1a"]


def test_a_bracket_under_an_empty_key_is_its_answer():
    found = read(BLANK.replace("1c: ", "1c:\n(2m)/3"))
    assert found.answers == dict.fromkeys(TYPED, "") | {"1c": "(2m)/3"}


def test_a_comment_joined_to_the_line_above_keeps_its_hint():
    found = read(FILLED.replace("010\n\n", "010 "))
    assert (found.answers, found.specs) == (TYPED, read(FILLED).specs)


def test_no_tolerance_is_called_exact():
    spec = Spec("list", rtol=0)
    blank = write_answer_file("hw1", "s1", "P", [Entry("1a", "", spec)])
    assert "(a list; exact)" in blank
    assert read(blank).specs == read(blank.replace("; exact", "; within 0%")).specs == {"1a": spec}


def test_rich_text_may_hold_a_picture():
    assert read("{\\rtf1 {\\pict " + "0f" * 300_000 + "}1a: 3}").answers == {"1a": "3"}


def test_prose_does_not_swallow_a_part_whose_comment_was_deleted():
    assert read(FILLED[: FILLED.index("# 10a")] + "10a: - + -").answers == TYPED


def test_what_belongs_to_no_part_is_kept():
    found = read(FILLED + "\n7z: 5\nextra: 6\n3: 7\nstudent: s2\n")
    assert (found.answers["7z"], found.student) == ("5", "007")
    assert found.stray_lines == ("extra: 6", "3: 7", "student: s2")


def test_raised_and_crossed_out_rich_text_keep_their_meaning():
    found = read(
        "{\\rtf1\\ansi 1a: 2\\super 10\\nosupersub \\\n1b: 2{\\super 3}\\par 1c: \\strike 4\\strike0 5}"
    )
    assert [answers.read(found.answers[label], Spec("integer")).value for label in ("1a", "1b")] == [1024, 8]
    assert "crossed out" in found.answers["1c"]


def pdf(fields):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    listed = ArrayObject()
    for name, value in fields.items():
        kind, content = (
            ("/Btn", NameObject(value)) if value.startswith("/") else ("/Tx", TextStringObject(value))
        )
        entries = {
            "/T": TextStringObject(name),
            "/FT": NameObject(kind),
            "/V": content,
            "/Subtype": NameObject("/Widget"),
        }
        listed.append(writer._add_object(DictionaryObject({NameObject(k): v for k, v in entries.items()})))
    writer.pages[0][NameObject("/Annots")] = listed
    saved = io.BytesIO()
    writer.write(saved)
    return saved.getvalue()


def test_a_filled_pdf():
    specs = json.dumps({"1a": answers.spec_to_json(Spec("number", digits=2))})
    fields = {
        "1a": "2ε",
        "1b": "/B",
        "1c.A": "/Yes",
        "1c.B": "/Off",
        "1c.D": "/Yes",
        "1d": "/Off",
        "specs": specs,
    }
    found = read(pdf(HEADINGS | fields))
    assert (found.student, found.specs) == ("007", {"1a": Spec("number", digits=2)})
    assert found.answers == {"1a": "2ε", "1b": "B", "1c": "A, D", "1d": ""}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"PK\x03\x04word/document.xml", "damaged or incomplete Word file"),
        (b"\x89PNG\r\n", "picture"),
        (bytes(range(256)) * 4, "not a text file"),
        (b"<!DOCTYPE html><p>1a: 3", "web page"),
        (b"Dear TA, see my other mail.", "no answer lines"),
        (b"%PDF-1.7 cut short", "damaged"),
        (pdf({}), "flattened"),
        (pdf(HEADINGS | {"1a": ""}), "every field"),
        (b"1a: " + b"9" * 1_000_000, "larger than 1 MB"),
        (b"1a: 1\n" * 3_000, "more than 1,000 parts"),
        (b"1a: " + b"1," * 50_000, "commas"),
        (b"{\\rtf1 " + b"z" * 300_000 + b"}", "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, words):
    found = read(data)
    assert words in found.unreadable
    assert not found.answers
