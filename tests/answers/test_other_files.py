"""Files that cannot be read, and answers typed into a prompt."""

import io
import random

import pytest
from PIL import Image

from ltgrade.answers.answer_file import read_answer_file
from tests.answers.documents import SAMPLES, printed, word_of
from tests.answers.test_answer_file import BLANK, FILLED, rtf
from tests.lms.zips import zipped


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WebP", "TIFF", "BMP"])
def test_a_picture_is_called_one(kind):
    Image.new("RGB", (9, 9)).save(stream := io.BytesIO(), kind)
    message = read_answer_file(stream.getvalue(), "answers.txt").unreadable
    assert f"photo or picture ({kind})" in message
    assert "Type your answers" in message


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ((SAMPLES / "photo.HEIC").read_bytes() + bytes(3_000_000), "photo or picture (HEIC)"),
        ((SAMPLES / "answers.pages").read_bytes(), "In Pages, choose File > Export To"),
        (zipped({"META-INF/manifest.xml": ""}), "OpenDocument"),
        (zipped({"xl/workbook.xml": ""}), "Excel"),
        (zipped({"answers.txt": "1a: 3"}), "zip archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (b"\0\0\0\x14ftypqt  ", "video"),
        (b'{"doc_id": "1", "email": ""}', "link to a Google document"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_is_called_what_it_is(data, words):
    assert words in read_answer_file(data).unreadable


def test_an_answer_typed_anywhere_in_a_comment_goes_to_review():
    draw = random.Random(4)
    comment = next(line for line in BLANK.splitlines() if line.startswith("# 1a"))
    for place in range(len("# 1a "), len(comment) + 1):
        answer = draw.choice(["143", " B ", "yes", " + - + ", "0.5"])
        found = read_answer_file(BLANK.replace(comment, comment[:place] + answer + comment[place:]).encode())
        assert list(found.doubts) == ["1a"]
        assert answer.strip() in found.doubts["1a"]


def test_a_changed_comment_does_not_matter_once_the_part_is_answered():
    assert read_answer_file(FILLED.replace("How many", "How 143 many").encode()).doubts == {}


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("cp1252", "replace"),
        lambda text: rtf(text).encode(),
        lambda text: word_of(text.replace("...", "…").replace("'", "’").replace(" - ", " – ")),
        printed,
    ],
    ids=["Windows-1252", "RTF", "autocorrected", "printed"],
)
def test_saving_an_untouched_file_raises_no_alarm(save):
    text = (SAMPLES / "printed.txt").read_text(encoding="utf-8").replace("−", "-")
    blank = "\n".join(line[:3] if line[:1].isdigit() else line for line in text.splitlines())
    found = read_answer_file(save(blank))
    assert (len(found.answers), any(found.answers.values()), found.doubts) == (14, False, {})


def test_a_file_from_before_the_checksums_raises_no_alarm():
    earlier = "".join(line for line in BLANK.splitlines(True) if not line.startswith("# Checksums"))
    assert read_answer_file(earlier.encode()) == read_answer_file(BLANK.encode())
