"""Installed outside the checkout, on the oldest Python, from a wheel and from a git URL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.courses import grade_rows
from tests.manual import follow_tutorial
from tests.oldest_python import find_python310
from tests.test_dependencies import FONTS

ROOT = Path(__file__).parent.parent
SHIPPED = (
    "ltgrade",
    "problems",
    "templates",
    "submissions",
    "scripts",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
)


# Without bytecode, every command would compile WeasyPrint anew. PYTHONPATH could lead to the checkout.
UNSET = ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH")
USUAL = {name: value for name, value in os.environ.items() if name not in UNSET}


def call(*command, cwd=None, status=0, **variables):
    result = subprocess.run(
        [str(word) for word in command], cwd=cwd, capture_output=True, text=True, env=USUAL | variables
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout + result.stderr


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


@pytest.mark.slow
def test_the_tutorial_works_from_a_wheel_and_from_a_git_url(repository, tmp_path):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path / "dist", repository)
    call(find_python310(), "-m", "venv", tmp_path / "venv")
    pip, ltgrade = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/ltgrade"
    for number, origin in enumerate([*(tmp_path / "dist").glob("*.whl"), f"git+{repository.as_uri()}"]):
        call(pip, "install", "--no-compile", origin)
        (folder := tmp_path / f"reader{number}").mkdir()
        course = follow_tutorial([ltgrade], folder, USUAL)
        assert (course / ".gitignore").exists()
        call(pip, "uninstall", "--yes", "ltgrade")
    assert number == 1


@pytest.mark.slow
def test_grading_is_installed_though_every_font_package_is_withdrawn(repository, tmp_path):
    (tmp_path / "withdrawn.txt").write_text("".join(f"{font}<0\n" for font in FONTS))
    withdrawn = {"PIP_CONSTRAINT": str(tmp_path / "withdrawn.txt")}
    call(sys.executable, "-m", "venv", tmp_path / "venv")
    python, ltgrade, course = tmp_path / "venv/bin/python", tmp_path / "venv/bin/ltgrade", tmp_path / "course"
    installed = call(python, repository / "scripts/install.py", **withdrawn).partition("Installed ltgrade")[2]
    assert {font for font in FONTS if font not in installed} == {"noto-cjk-sans-jp-regular"}  # an extra

    call(ltgrade, "init", course, cwd=tmp_path)
    generate = (ltgrade, "generate", "hw1.yaml", "--roster", "roster.csv", "--out", "out")
    assert "pip install --upgrade ziamath" in call(*generate, cwd=course, status=2)
    call(*generate, "--format", "html", cwd=course)
    call(ltgrade, "grade", "out", "out/instructor/keys", "--out", "grades", cwd=course)
    assert [row["score"] == row["max"] for row in grade_rows(course / "grades").values()] == [True] * 3
    for page in (course / "out/students/s001/hw1.html", *(course / "grades").rglob("s001*.html")):
        assert "<math" in page.read_text(encoding="utf-8")
        assert "@font-face" not in page.read_text(encoding="utf-8")
