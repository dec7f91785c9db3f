"""Installed outside the checkout, on the oldest Python, from a wheel and from a git URL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.courses import grade_rows
from tests.oldest_python import find_python310

ROOT = Path(__file__).parent.parent
SHIPPED = (
    "ltgrade",
    "problems",
    "templates",
    "submissions",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
)


# Without bytecode, every command would compile WeasyPrint anew.
USUAL = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def call(*command, cwd=None):
    result = subprocess.run(
        [str(word) for word in command], cwd=cwd, capture_output=True, text=True, env=USUAL
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def repository(tmp_path):
    """The work tree as a commit, so that what is tested is what is on disk."""
    folder = tmp_path / "repository"
    folder.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    call("git", "init", "--quiet", cwd=folder)
    call("git", "add", ".", cwd=folder)
    call(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.edu",
        "commit",
        "-qm",
        "Test",
        cwd=folder,
    )
    return folder


def test_a_wheel_and_a_git_url_both_work(repository, tmp_path):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path / "dist", repository)
    call(find_python310(), "-m", "venv", tmp_path / "venv")
    pip, ltgrade = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/ltgrade"
    for number, origin in enumerate([*(tmp_path / "dist").glob("*.whl"), f"git+{repository.as_uri()}"]):
        call(pip, "install", "--no-compile", origin)
        course = tmp_path / f"course{number}"
        call(ltgrade, "init", course, cwd=tmp_path)
        call(ltgrade, "generate", "hw1.yaml", "--roster", "roster.csv", "--out", "out", cwd=course)
        call(ltgrade, "grade", "out", "out/instructor/keys", "--out", "grades", cwd=course)
        assert [row["score"] == row["max"] for row in grade_rows(course / "grades").values()] == [True] * 3
        assert (course / "out/students/s001/hw1.pdf").read_bytes().startswith(b"%PDF")
        assert (course / ".gitignore").exists()
        call(pip, "uninstall", "--yes", "ltgrade")
    assert number == 1
