"""Each limit bites before memory runs out. How soon is measured by `benchmarks/limits.py`."""

import csv
import os
import resource
import subprocess
import sys

import mpmath
import pytest

from ltgrade import theory
from ltgrade.lms.downloads import find_hand_ins, find_submission
from tests.answers.documents import word
from tests.courses import grade_rows
from tests.lms.zips import zipped
from tests.oversized import LTGRADE, REFUSED, long_texts, long_zip

MEMORY = 300 * 2**20
RUNAWAY_SECONDS = 30  # of CPU; it only ends a process that a limit failed to stop

capping = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")


def capped(arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (RUNAWAY_SECONDS, RUNAWAY_SECONDS))

    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}  # it reserves memory for each core
    words = [*LTGRADE, *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, preexec_fn=cap, env=environment)


@capping
@pytest.mark.slow
@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_under_a_cap_on_memory(tmp_path, name):
    prepare, words = REFUSED[name]
    done = capped(prepare(tmp_path))
    assert done.returncode in (1, 2)
    assert words in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


@capping
@pytest.mark.slow
@pytest.mark.parametrize("is_canvas", [True, False])
def test_a_zip_of_long_texts_sends_its_sender_to_review_and_nobody_else(tmp_path, is_canvas):
    done = capped(long_zip(tmp_path, is_canvas))
    assert "Traceback" not in done.stderr
    rows = grade_rows(tmp_path / "grades")
    assert [row["status"] for row in rows.values()] == ["review", "graded", "graded"]
    assert (rows["s002"]["score"], rows["s003"]["score"]) == ("4", "4")
    with (tmp_path / "grades" / "review.csv").open(encoding="utf-8-sig") as stream:
        assert {row["student"] for row in csv.DictReader(stream)} == {"s001"}
    assert sum(path.stat().st_size for path in (tmp_path / "grades").rglob("*")) < 3_000_000


def test_loose_files_count_against_their_own_submission(tmp_path):
    files = {f"a_41001_77001{n:02}_{n}.docx": word(["1a: 1"]) for n in range(30)}
    (tmp_path / "d.zip").write_bytes(zipped(files | {"b_41002_7700200_b.docx": word(["1a: 1"])}))
    *theirs, other = find_hand_ins([tmp_path / "d.zip"])
    assert other.data
    assert all(file.data or file.unreadable or file.ignored for file in theirs)


def test_a_submission_that_gradescope_unzipped_has_the_same_limit(tmp_path):
    for name, text in list(long_texts().items())[:6]:
        (tmp_path / name).write_text(text)
    files = list(find_submission(tmp_path))
    assert [bool(file.data) for file in files] == [True, True, False, False, False, False]
    assert "more than 2 MB of text" in files[2].unreadable


@pytest.mark.parametrize("vc", [1_000_001, 175 * 10**9, 10**30])
def test_a_cheap_formula_takes_any_vc_dimension(vc):
    with mpmath.workdps(100):
        blumer = 10 * (4 * mpmath.log(40, 2) + 8 * vc * mpmath.log(130, 2))
        assert theory.blumer_samples(vc, "0.1", "0.05") == int(mpmath.ceil(blumer))
        gaps = {
            "vapnik": lambda m: (vc * (mpmath.log(2 * m / vc) + 1) + mpmath.log(80)) / m,
            "power": lambda m: 8 * mpmath.log(80 * (2 * m) ** vc) / m,
            "polynomial": lambda m: 8 * mpmath.log(80 * ((2 * m) ** vc + 1)) / m,
        }
        for form, squared in gaps.items():
            m = mpmath.mpf(theory.vc_samples(vc, "0.1", "0.05", form))
            assert squared(m) <= mpmath.mpf(1) / 100 < squared(m - 1)


def test_blumer_takes_a_huge_dimension_where_its_logarithms_are_whole():
    assert theory.blumer_samples(10**30, "13/16", "1/2") == -(-(8 + 32 * 10**30) * 16 // 13)
