"""Builds and installs with what the test environment already has, so it needs no network."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from front.driving import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    for folder in ("askttell", "stories"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def assert_installs_and_plays(requirement, source):
    site = Path("site").resolve()
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, requirement)
    shutil.rmtree(source / "stories")
    command = shutil.which("askttell", path=site / "bin")
    env = {**os.environ, "PYTHONPATH": str(site)}
    play = [command, "play", "--record", "a.transcript", "boberton"]
    assert "Bob: I'm Bob\n" in run(*play, input="who are you?", env=env)
    # The paths that this prints show whose copy of the stories was found.
    coverage = run(command, "test", "--coverage", "a.transcript", env=env)
    assert str(site / "askttell" / "stories") in coverage


def test_a_wheel_plays_a_bundled_story_from_any_folder(source):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", "dist", source)
    (wheel,) = Path("dist").glob("askttell-*-py3-none-any.whl")
    assert_installs_and_plays(wheel, source)


def test_a_wheel_carries_its_licences_and_needs_no_c_parser(source):
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", "dist", source)
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        notices = "".join(wheel.read(n).decode() for n in wheel.namelist() if "/licenses/" in n)
        (metadata,) = (wheel.read(n).decode() for n in wheel.namelist() if n.endswith("/METADATA"))
    for words in ("the askttell authors", "END OF TERMS AND CONDITIONS", "Kevin Atkinson", "UKACD"):
        assert words in notices
    rows = metadata.splitlines()
    assert "License-Expression: MIT" in rows
    always = [row for row in rows if row.startswith("Requires-Dist") and "extra ==" not in row]
    assert [row for row in always if "yaml" in row.lower()] == [
        "Requires-Dist: ruamel-yaml<0.20,>=0.19.0"
    ]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_an_install_from_git_plays_a_bundled_story_from_any_folder(source):
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *command)
    assert_installs_and_plays(f"git+{source.as_uri()}", source)
