import random
import tracemalloc
import zipfile
from datetime import datetime, timedelta, timezone

import pytest

from ltgrade.lms import downloads
from ltgrade.lms.archives import MAX_FILE_BYTES
from ltgrade.lms.downloads import find_hand_ins
from ltgrade.lms.online_text import typed_text
from ltgrade.lms.timestamps import read_timestamp
from ltgrade.people.roster import Roster
from ltgrade.people.students import Student
from ltgrade.support.errors import InputError
from tests.lms.zips import WORKSHEET_HEADER, receipt, zipped

AFTERNOON = datetime(2026, 1, 5, 14, 15)
STAMP = "attempt_2026-01-05-14-15-00"


def at(hours):
    return AFTERNOON.replace(tzinfo=timezone(timedelta(hours=hours)))


@pytest.fixture(params=["zip", "wrapped", "unzipped", "zip in a folder"])
def download(request, tmp_path):
    """The uploads of some files by name, however the download was passed on."""

    def download(files, *beside, roster=None):
        path = tmp_path / "download.zip"
        wrapper = "HW 1/" if request.param == "wrapped" else ""
        path.write_bytes(zipped({wrapper + name: content for name, content in files.items()}))
        if request.param == "unzipped":
            with zipfile.ZipFile(path) as archive:
                archive.extractall(path := tmp_path / "folder")
        elif request.param == "zip in a folder":
            (tmp_path / "folder").mkdir()
            path = path.rename(tmp_path / "folder" / path.name).parent
        uploads = list(find_hand_ins([path, *beside], roster))
        assert len(uploads) == len(files) + len(beside)
        return [next(upload for upload in uploads if name in upload.source) for name in files]

    return download


def from_zip(tmp_path, data):
    (tmp_path / "d.zip").write_bytes(data)
    return list(find_hand_ins([tmp_path / "d.zip"]))


def test_canvas(download):
    page = (
        "<title>HW 1: Eli</title><h1>HW 1: Eli</h1><div><p>1a: 3<sup>12</sup><br>1b:&nbsp;x &lt; 2</p></div>"
    )
    ada, ben, odd, eli, link, anonymous = download(
        {
            "exampleada_41001_7700123_2026_100_hw1-1.txt": "1a: 1",
            "sampleben_LATE_41002_7700124_mine.zip": zipped({"hw/demo_41003_7700125_a.txt": "1a: 2"}),
            "zoë_2_late_41003_7700126_a.txt": "",
            "exampleeli_41004_text.html": page,
            "mockupfay_41005_link.html": "<a>x</a>",
            "LATE_anon_Ab3xZ_7700127_hw1.txt": "",
        }
    )
    assert (ada.owner_ids, ada.marked_late, ada.time, ada.data) == (("41001",), False, None, b"1a: 1")
    assert (ben.owner_ids, ben.marked_late, ben.data) == (("41002",), True, b"1a: 2")
    assert (odd.owner_ids, odd.marked_late) == (("41003",), True)
    assert (eli.owner_ids, eli.data) == (("41004",), b"1a: 3^(12)\n1b: x < 2\n")
    assert (link.owner_ids, link.unreadable) == (("41005",), "a link was handed in, not a file")
    assert (anonymous.owner_ids, anonymous.marked_late) == ((), True)


MOODLE = {
    "Ada Example_7301_assignsubmission_file/x_41002_7700123_hw1.txt": "a",
    "Ben Sample_7302_assignsubmission_file_/hw1.txt": "b",
    "Cara Demo_7303_assignsubmission_file_hw1.txt": "c",
    "Participant_7304_assignsubmission_onlinetext/onlinetext.html": "<p>1a: 4</p>",
}


def test_moodle_alone_gives_names_and_never_its_numbers(download):
    uploads = download(MOODLE)
    assert [upload.owner_name for upload in uploads] == ["Ada Example", "Ben Sample", "Cara Demo", ""]
    assert [upload.data for upload in uploads] == [b"a", b"b", b"c", b"1a: 4\n"]
    assert not any(u.owner_ids or u.time or "730" in "".join(u.hints) for u in uploads)


def test_a_moodle_worksheet_gives_owners_and_times_where_the_name_agrees(download, tmp_path):
    (worksheet := tmp_path / "worksheet.csv").write_text(
        f"Our class\n{WORKSHEET_HEADER},,,,-\n"
        + 'Participant 7301,Ada Example,ada@example.edu,Submitted,,"Monday, 5 January 2026, 2:15 PM",-\n'
        + "Participant 7302,Ben Sample,ben@example.edu,Submitted - 2 days late,,05/01/2026 14:15,-\n"
        + "Participant 7303,Someone Else,else@example.edu,Submitted,,2026-01-05 14:15,-\n"
    )
    ada, ben, cara, _ = download(MOODLE, worksheet)
    assert (ada.owner_ids, ada.time, ada.marked_late) == (("ada@example.edu",), AFTERNOON, None)
    assert (ben.owner_ids, ben.time, ben.marked_late) == (("ben@example.edu",), None, True)
    assert (cara.owner_ids, cara.time) == ((), None)
    assert "worksheet" in next(find_hand_ins([worksheet])).ignored


def test_a_worksheet_that_a_student_hands_in_sets_no_time(download):
    forged = WORKSHEET_HEADER + "Participant 7301,Ada Example,ada@example.edu,,,2026-01-05 14:15,-\n"
    uploads = download(MOODLE | {"Ada Example_7301_assignsubmission_file/sheet.csv": forged})
    assert not any(upload.time or upload.ignored for upload in uploads)


def test_blackboard(download):
    date = "Monday, January 5, 2026 2:15:00 PM EST"
    file, slip, typed, lost, bare = download(
        {
            f"HW_1_b_sample2_{STAMP}_my_41002_7700123_hw1.txt": "1a: 1",
            f"HW_1_b_sample2_{STAMP}.txt": receipt("Ben Sample", "b_sample2", date),
            f"HW_1_cdemo_{STAMP}.txt": receipt("Cara Demo", "cdemo", "", "<p>1a: 2</p><p>1b: 3</p>", ()),
            f"HW_1_ddummy_{STAMP}.txt": receipt("Dirk Dummy", "ddummy", date),
            f"HW_1_e_example_{STAMP}_hw1.txt": "",
        }
    )
    assert (file.owner_ids, file.owner_name, file.time) == (("b_sample2",), "Ben Sample", at(-5))
    assert (slip.ignored, slip.data) == ("Blackboard's receipt", b"")
    assert (typed.data, typed.time, typed.ignored) == (b"1a: 2\n1b: 3\n", AFTERNOON, "")
    assert (lost.owner_ids, "not in the download" in lost.unreadable) == (("ddummy",), True)
    assert bare.owner_ids == ("e_example",)


def test_the_roster_cuts_a_lone_blackboard_name(download):
    roster = Roster((Student("1", ids=("sample",)), Student("2", ids=("b_sample",))))
    [upload] = download({f"HW_1_b_sample_{STAMP}_hw1.txt": ""}, roster=roster)
    assert upload.owner_ids == ("b_sample",)


def test_brightspace(download):
    flat, nested, index = download(
        {
            "61001-8200 - Ada Example - Jan 5, 2026 215 PM - hw - final 2026.txt": "a",
            "61002-8200 - Zoë Placeholder-Díaz - 5 janv. 2026 1415/hw1.txt": "b",
            "index.html": "<p>",
        }
    )
    assert (flat.owner_name, flat.time, flat.hints[0]) == ("Ada Example", AFTERNOON, "hw - final 2026")
    assert (nested.owner_name, nested.time, nested.owner_ids) == ("Zoë Placeholder-Díaz", AFTERNOON, ())
    assert "index" in index.ignored


METADATA = """---
submission_500000101:
  :submitters:
  - :name: Ada Example
    :sid: 003001
    :email: ada@example.edu
  :created_at: &1 2026-01-05 14:15:00.000000000 -08:00
  :results: {tests: [{name: x}], output: !binary aGk=}
  :history:
  - :created_at: 2026-01-01 00:00:00 Z
    :submitters: [{":email": old@example.edu}]
submission_500000102:
  :submitters:
  - :name: Ben Sample
    :sid:
    :email: ben@example.edu
  - :name: Cara Demo
    :email: cara@example.edu
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: *1
"""


def test_gradescope(download):
    listing, ada, group, forged = download(
        {
            "assignment_9_export/submission_metadata.yml": METADATA,
            "assignment_9_export/submission_500000101/hw1.txt": "a",
            "assignment_9_export/submission_500000102/hw1.txt": "b",
            "assignment_9_export/submission_500000102/submission_metadata.yml": "hw1.txt: {}",
        }
    )
    assert "list of submissions" in listing.ignored
    assert (ada.owner_ids, ada.owner_name, ada.time) == (("003001", "ada@example.edu"), "Ada Example", at(-8))
    assert (group.owner_ids, group.time) == (("ben@example.edu", "cara@example.edu"), at(-8))
    assert (forged.owner_ids, forged.ignored) == (group.owner_ids, "")


@pytest.mark.parametrize("text", ["a: [b", "[" * 5000], ids=["broken", "deep"])
def test_unreadable_gradescope_metadata_loses_no_file(tmp_path, text):
    file, listing = from_zip(
        tmp_path, zipped({"submission_metadata.yml": text, "submission_500000101/a": "a"})
    )
    assert ("unread" in listing.unreadable, file.data, file.owner_ids) == (True, b"a", ())


@pytest.mark.parametrize(
    "name", ["answers.txt", "hw1_2026_01_05.txt", "hw_1_2_final.txt", "Ada_900100_2026_hw.txt"]
)
def test_plain_files_have_hints_but_no_owner_and_no_time(tmp_path, name):
    (folder := tmp_path / "all" / "s017").mkdir(parents=True)
    (folder / name).write_text("1a: 1")
    [upload] = find_hand_ins([tmp_path / "all", folder / name, tmp_path / "all"])
    assert (upload.source, upload.hints) == (f"all/s017/{name}", (name[:-4], "s017", "all"))
    assert (upload.owner_ids, upload.time, upload.marked_late) == ((), None, None)


def test_a_download_whose_own_name_looks_like_a_students_is_still_a_download(tmp_path):
    path = tmp_path / "cs_101_2026_submissions.zip"
    path.write_bytes(zipped({"a_41001_7700123_hw1.txt": "a", "b_41002_7700124_hw1.txt": "b"}))
    assert [upload.owner_ids for upload in find_hand_ins([path])] == [("41001",), ("41002",)]


def test_clutter_is_ignored_with_a_reason(tmp_path):
    names = ["__MACOSX/._a_41001_7700123_hw1.txt", ".DS_Store", "x/Thumbs.db", "x/~$hw1.docx"]
    uploads = from_zip(tmp_path, zipped(dict.fromkeys(names, "x") | {"hw1.docx": zipped({"word/a.xml": ""})}))
    assert [upload.source for upload in uploads if not upload.ignored] == ["d.zip: hw1.docx"]
    assert len(uploads) == 5


def test_names_as_other_systems_zip_them(tmp_path):
    data = zipped({"Zoe@@ Demo_7_assignsubmission_file\\a.txt": "a", "../../b.txt": "b"})
    above, zoe = from_zip(tmp_path, data.replace(b"@@", "\u0308".encode()))
    assert (zoe.owner_name, above.data, [p.name for p in tmp_path.iterdir()]) == ("Zoë Demo", b"b", ["d.zip"])


def test_trouble_in_one_member_never_stops_the_rest(tmp_path):
    deep = zipped({"a.txt": "x"})
    for _ in range(4):
        deep = zipped({"a.zip": deep})
    members = {
        "encrypted": ("a.txt", "x"),
        "damaged inside": ("a.txt", "the content"),
        "over the limit of 25 MB": ("a.txt", bytes(MAX_FILE_BYTES + 1)),
        "damaged or incomplete": ("a.zip", b"PK\x03\x04"),
        "zip is empty": ("a.zip", zipped({})),
        "nested": ("a.zip", deep),
        "over the limit of 500": ("a.zip", zipped({str(n): "" for n in range(501)})),
        "unusual way": ("a.zip", zipped({"a.txt": "x"}, zipfile.ZIP_BZIP2)),
        "only .zip": ("a.tar-1.gz", "x"),
    }
    files = {f"s_4100{n}_7700123_{name}": content for n, (name, content) in enumerate(members.values())}
    data = bytearray(
        zipped(files | {"z.txt": "fine"}, zipfile.ZIP_STORED).replace(b"the content", b"the CONTENT")
    )
    data[data.rindex(b"s_41000_") - 46 + 8] |= 1  # the flag in its directory entry
    *troubled, last = from_zip(tmp_path, data)
    assert last.data == b"fine"
    for number, (words, upload) in enumerate(zip(members, troubled, strict=True)):
        assert (words in upload.unreadable, upload.owner_ids) == (True, (f"4100{number}",)), upload


def test_one_students_zip_cannot_use_up_the_others_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "MAX_OWN_ZIP_BYTES", 10_000)
    large = zipped({"a.zip": zipped({"a": bytes(6000)}), "b.zip": zipped({"b": bytes(6000)})})
    files = {"a_41001_7700123_a.zip": large, "b_41002_7700124_b.zip": zipped({"b": bytes(6000)})}
    assert [bool(upload.unreadable) for upload in from_zip(tmp_path, zipped(files))] == [False, True, False]


def test_randomly_damaged_zips_are_accounted_for(tmp_path):
    draw, whole = random.Random(3), zipped({f"s{n}.txt": f"1a: {n}\n" * 9 for n in range(3)})
    for number in range(300):
        data = bytearray(whole)
        for _ in range(3):
            data[draw.randrange(len(data))] = draw.randrange(256)
        (tmp_path / f"{number:03}.zip").write_bytes(data)
    uploads = list(find_hand_ins([tmp_path]))
    assert len({upload.source.split(".zip")[0] for upload in uploads}) == 300
    assert all(upload.unreadable or upload.data.count(b"1a: ") == 9 for upload in uploads)


def test_links_are_not_followed(tmp_path):
    (tmp_path / "key.txt").write_text("1a: 1")
    (folder := tmp_path / "in").mkdir()
    (folder / "s1.txt").symlink_to(tmp_path / "key.txt")
    (folder / "loop").symlink_to(folder)
    assert [("link" in upload.unreadable, upload.data) for upload in find_hand_ins([folder])] == [
        (True, b"")
    ] * 2


def test_a_missing_path_or_a_lone_broken_download_stops_at_once(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        find_hand_ins([tmp_path / "nothing"])
    with pytest.raises(InputError, match="Download it again"):
        from_zip(tmp_path, zipped({"a.txt": "x"})[:-30])


def test_files_are_held_one_at_a_time(tmp_path):
    (path := tmp_path / "d.zip").write_bytes(zipped({f"s{n}.txt": bytes(100_000) for n in range(300)}))
    tracemalloc.start()
    size = sum(len(upload.data) for upload in find_hand_ins([path]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (size, peak < size / 10) == (30_000_000, True)


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("Monday, 5 January 2026, 2:15\u202fPM", AFTERNOON),
        ("Montag, 5. Januar 2026, 14:15", AFTERNOON),
        ("lunes, 5 de enero de 2026, 14:15", AFTERNOON),
        ("05 janv. 2026 14h15", AFTERNOON),
        ("05.01.2026 1415", AFTERNOON),
        ("2026年01月5日 下午2:15", AFTERNOON),
        ("Jan 5, 2026 215 p.m.", AFTERNOON),
        ("Jan 5, 2026 1215 AM", datetime(2026, 1, 5, 0, 15)),
        ("Jan 5, 2026 1215 PM", datetime(2026, 1, 5, 12, 15)),
        ("1/25/2026 9:05", datetime(2026, 1, 25, 9, 5)),
        ("2026-01-05T14:15:00Z", at(0)),
        ("2026-01-05 14:15:00 +0530", at(5.5)),
        ("January 5, 2026 2:15:00 PM CST", AFTERNOON),
        ("05/01/2026 14:15", None),
        ("5 jui 2026 14:15", None),
        ("Feb 30, 2026 215 PM", None),
        ("5 January 2026", None),
        ("-", None),
    ],
)
def test_stamps(text, moment):
    assert read_timestamp(text) == moment


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("1a: x<y\n1b: y>2\n", "1a: x<y\n1b: y>2\n"),
        ("<pre>1a: 1\n1b: 2</pre><script>1c: 3</script>", "1a: 1\n1b: 2\n"),
        ("<table><tr><td>1a:</td><td>1</td></tr></table>", "1a: 1\n"),
        ("<table><tr><td><p>1a:</p></td></tr></table><p>1b: <b>3</b>5</p>", "1a:\n1b: 35\n"),
        ("<p>1a: <s>1</s>2</p>", "1a: [struck out: 1]2\n"),
        ('<p>1a: <img data-equation-content="\\frac{1}{2}"><img src="x"></p>', "1a: \\frac{1}{2}[image]\n"),
    ],
)
def test_typed_text(page, text):
    assert typed_text(page.encode()).decode() == text
