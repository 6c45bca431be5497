"""Past each limit the refusal is in words, and comes within caps on memory and CPU time."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

BOB = "characters:\n  bob:\n    rules:\n      R:\n        on: line\n        say: Hm.\n"


def doubling(first, later):
    return "".join(
        [
            f"  a0: &a0 {first}\n",
            *(f"  a{n + 1}: &a{n + 1} {later.replace('#', str(n))}\n" for n in range(40)),
        ]
    )


STORIES = {
    "file size": (lambda: BOB + "# " + "x" * 33 * 2**20, "unreadable-file|too-big"),
    "nesting": (lambda: BOB + "intro: " + "[" * 50_000 + "]" * 50_000, "too-deep"),
    "aliases": (lambda: "topics:\n" + doubling("[x, x]", "[*a#, *a#]") + BOB, "too-big"),
    # Merged keys do not multiply, so this one gets as far as having its keys read.
    "merge keys": (
        lambda: "topics:\n" + doubling("{x: y}", "{<<: [*a#, *a#]}") + BOB,
        "unknown-key",
    ),
    "brackets": (
        lambda: BOB + "        when: " + "(" * 10**6 + "true" + ")" * 10**6,
        "too-complex",
    ),
    "negations": (lambda: BOB + "        when: " + "not " * 3000 + "true", "too-complex"),
    "named conditions": (
        lambda: (
            BOB
            + "conditions:\n"
            + "".join(f"  C{n}: C{n + 1}\n" for n in range(2000))
            + "  C2000: true"
        ),
        "too-complex",
    ),
}


def capped(*arguments, typed=""):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    command = [sys.executable, "-m", "askttell", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, preexec_fn=cap)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("limit", STORIES)
def test_a_story_past_a_limit_is_refused(limit, tmp_path):
    text, codes = STORIES[limit]
    (tmp_path / "tale.yaml").write_text(text())
    status, output = capped("check", tmp_path / "tale.yaml")
    assert status == 1
    assert any(f"error {code}:" in output for code in codes.split("|"))


def test_an_enormous_line_is_refused_and_play_goes_on():
    status, output = capped("play", "boberton", typed="who " * 10**7 + "\nwho are you?\n")
    assert status == 0
    assert "shorter line" in output and "Bob: I'm Bob\n" in output


def test_an_enormous_save_is_refused(tmp_path):
    (tmp_path / "save.json").write_text("[" * 70 * 2**20)
    status, output = capped("play", "--load", tmp_path / "save.json", "boberton")
    assert status == 1
    assert "save" in output
