"""Short files, which give a detector the least to go on, must come back character for character."""

import gzip

import pytest

from ltgrade.support.text import decode

SIGNS = [
    "3×10^4", "2 × 3", "m²", "2³", "2¹", "±2", "½", "¼", "¾", "1½", "m² ± ½", "6÷2", "2·m", "5µ", "90°",
    "¬x1", "1\xa0000", "“A”", "‘B’", "don’t", "–3", "1 – delta", "—1", "1,2,…", "• 3",
]  # fmt: skip
NAMES = [
    "José García", "Zoë Müller", "Iñaki Peña", "Núñez", "François", "Søren Ågård", "João Conceição",
    "Seán O’Brien", "Jürgen Weiß", "André", "RENÉ", "Élodie", "Anaïs", "Niccolò", "Hämäläinen", "Þór",
    "Guðrún", "Šimon Žák",
]  # fmt: skip
HEADER = "# Type each answer after its colon.\nassignment: hw1\nstudent: s001\npaper: S5RZ-WSRM\n"


def roster(*names):
    return "id,name,email\n" + "".join(f"s{n},{name},s{n}@example.edu\n" for n, name in enumerate(names))


WESTERN = [
    *(f"{header}1a: {sign}\n" for sign in SIGNS for header in ("", HEADER)),
    *(f"{HEADER}1a: {first}\n1b: {second}\n" for first in SIGNS for second in SIGNS),
    *(f"name\n{name}\n" for name in NAMES),
    *(roster(*["Ada Example"] * others, name) for name in NAMES for others in (0, 20)),
    roster(*NAMES),
]
BEYOND_WESTERN = [
    *(f"1a: {answer}\n" for answer in ("−3", "ε²", "√2", "δ ≤ ½", "𝑚")),
    *(roster(name) for name in ("王伟", "Иван Петров", "محمد علي", "Łukasz Wałęsa")),
]
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def misread(texts, encoding, mark=""):
    return {text: read for text in texts if (read := decode((mark + text).encode(encoding))) != text}


def test_windows_1252_and_so_latin_1():
    assert not misread(WESTERN, "cp1252")


def test_turkish_windows():
    assert not misread([roster("Ayşe Yılmaz"), roster("Ayşe Yılmaz", "Çağrı Öztürk")], "cp1254")


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "BOM"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_unicode(encoding, mark):
    assert not misread([*WESTERN, *BEYOND_WESTERN, "1a: 12\n"], encoding, mark)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_long_file(encoding):
    assert not misread([roster(*["Ada Example"] * 20_000, "José")], encoding)


@pytest.mark.parametrize("encoding", ["cp932", "gbk", "cp949", "cp1251", "cp1253", "mac_roman"])
def test_plain_answers_survive_in_a_code_page_that_is_not_known(encoding):
    text = f"{HEADER}# 1a  Is δ ≤ 0.1 for the labels + − +? Иван\n1a: 3/5\n"
    assert decode(text.encode(encoding, "replace")).endswith("\n1a: 3/5\n")


def test_an_unreadable_byte_is_marked_and_not_dropped():
    assert decode(b"1a: 2\x81\n") == "1a: 2\ufffd\n"


def test_line_ends_and_empty_files():
    assert decode(b"a\r\nb\rc\n") == "a\nb\nc\n"
    assert decode(b"") == decode(b"\xef\xbb\xbf") == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"%PDF-1.7\n", gzip.compress(b"1a: 3", mtime=0), bytes(64)]
)
def test_what_is_not_text(data):
    assert decode(data) is None
