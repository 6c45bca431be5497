"""Feeds damaged stories, expressions, lines, transcripts, translations and saves to askttell.

Anything but a refusal in words is a fault. Each kind is printed once, with its input kept in a
file, so that a small case can become a test.
"""

import argparse
import json
import random
import re
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from hashlib import sha256
from io import StringIO
from os import environ
from pathlib import Path
from typing import Any

import polib

import askttell
from askttell.cli import main as command
from askttell.world.library import LIBRARY

ROOT = Path(__file__).resolve().parent.parent
FERRY = ROOT / "tests/format_1"
STORY_TEXT = (FERRY / "story/story.yaml").read_text(encoding="utf-8")
STORY = askttell.load(FERRY / "story")
SECONDS_A_CASE = 10

SIGNS = [
    *"\"'{}[]():,-#&*!|>%@`?=+/.\\ \n\t\r\x00\x1b\ufeff\u2028\ud800é字٣²",
    ": ",
    "\n  ",
    "[...]",
]
NAMES = sorted({*re.findall(r"\w+", STORY_TEXT), *LIBRARY.conditions, *LIBRARY.effects})
NAMES += ["self", "narrator", "nowhere", "1e9", "9" * 400, "-0", "oda.trust", "oda.Fare", "and"]
LINES = "ask tell about to for give show go take drop x say hello yes no it me him again undo save"
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    10**30,
    1.5,
    "",
    "oda",
    "player",
    "narrator",
    "jetty",
    [],
    {},
    [[]],
]


def mangle(chance: random.Random, text: str) -> str:
    for _ in range(chance.choice((1, 1, 2, 5))):
        pieces = re.split(chance.choice((r"(\w+)", r"(\n)", r"(: )", r"(?<=.)")), text)
        at, other = chance.randrange(len(pieces)), chance.choice(pieces)
        pieces[at] = chance.choice(("", other, other, chance.choice(NAMES), chance.choice(SIGNS)))
        text = "".join(pieces)
    return text


def line(chance: random.Random) -> str:
    pool = chance.choice((LINES.split() + list(STORY.topics), LINES.split() * 9 + NAMES + SIGNS))
    return " ".join(chance.choices(pool, k=chance.randint(1, 6)))


def exercise(chance: random.Random, session: askttell.Session, turns: int = 12) -> None:
    for _ in range(turns):
        typed = chance.choice([*session.suggestions(), "wait", "n", "s", line(chance)])
        turn = session.say(typed)
        if "\x1b" in turn.text + session.why() + "".join(map(str, turn.problems)):
            raise AssertionError("an escape code got through")
    askttell.Session.restore(session.story, session.save())


def play_story(chance: random.Random, text: str, file: Path) -> None:
    file.write_bytes(text.encode(errors="surrogatepass"))
    try:
        story = askttell.load(file)
    except askttell.StoryError as error:
        if not error.problems or "\x1b" in str(error):
            raise
        return
    exercise(chance, askttell.Session(story))
    exercise(chance, askttell.Session.restore(STORY, askttell.Session(STORY).save()), 1)
    with suppress(askttell.SaveError):
        exercise(chance, askttell.Session.restore(story, (FERRY / "save.json").read_text()), 4)
    run(chance.choice(("check", "map", "table")), str(file))


def run(*arguments: str) -> None:
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        command(list(arguments))


def fuzz_story(chance: random.Random, file: Path) -> None:
    play_story(chance, mangle(chance, STORY_TEXT), file)


def fuzz_expression(chance: random.Random, file: Path) -> None:
    found = chance.choice(list(re.finditer(r"(?:when|do|grade|rate|until): (.*)", STORY_TEXT)))
    call = f"{chance.choice(list(LIBRARY.conditions))}({chance.choice(('Topic', *NAMES))})"
    slots = re.sub(
        "<[^>]+>",
        lambda _: chance.choice(
            ("Topic", "self", "Speaker", "LastTopic", "nowhere", *STORY.topics)
        ),
        chance.choice(list(LIBRARY.effects)),
    )
    written = chance.choice((mangle(chance, found[1]), call, f"{call} > 1", slots, slots))
    text = STORY_TEXT[: found.start(1)] + json.dumps(written) + STORY_TEXT[found.end(1) :]
    play_story(chance, text, file)


def fuzz_line(chance: random.Random, file: Path) -> None:
    session, typed = askttell.Session(STORY), [mangle(chance, line(chance)) for _ in range(40)]
    typed += [line(chance) for _ in range(40)]
    chance.shuffle(typed)
    file.write_text(json.dumps(typed))
    for each in typed:
        session.say(each, chance.choice(("player",) * 5 + ("tam",)))
        session = askttell.Session.restore(STORY, session.save())


def fuzz_transcript(chance: random.Random, file: Path) -> None:
    text = (FERRY / "crossing.transcript").read_text().replace("story/", f"{FERRY}/story/")
    file.write_bytes(mangle(chance, text).encode(errors="surrogatepass"))
    run(*chance.choice((["test"], ["test", "--update"], ["misses"])), str(file))


def fuzz_save(chance: random.Random, file: Path) -> None:
    """The checksum is made good again, or it alone would refuse every case."""
    save = json.loads((FERRY / "save.json").read_text())
    header = {key: save.pop(key) for key in ("kind", "format", "checksum")}
    parent: Any = save[chance.choice(("now", "tables", "tables", "tables"))]
    while True:
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key]) or chance.random() < 0.1:
            break
        parent = parent[key]
    parent[key] = chance.choice([*ODD_VALUES, chance.choice(NAMES), chance.choice([*STORY.topics])])
    body = json.dumps(save, sort_keys=True, separators=(",", ":"))
    text = json.dumps(header | save | {"checksum": sha256(body.encode()).hexdigest()})
    file.write_text(text)
    try:
        session = askttell.Session.restore(STORY, text)
    except askttell.SaveError:
        return
    session.say(chance.choice(("again", "1", "yes", "oda", "recap", "wait")))
    exercise(chance, session, 6)


def fuzz_translation(chance: random.Random, file: Path) -> None:
    """A translation that repeats the story, so that its phrasings still lead somewhere."""
    code, story = chance.choice(("de", "es", "fi")), file.with_name("ferry") / "story.yaml"
    po_file = story.with_name("languages") / f"{code}.po"
    story.parent.mkdir(exist_ok=True)
    story.write_text(STORY_TEXT, encoding="utf-8")
    po_file.unlink(missing_ok=True)
    run("translate", str(story), code)
    po = polib.pofile(str(po_file))
    for entry in po:
        entry.msgstr = mangle(chance, entry.msgid) if chance.random() < 0.05 else entry.msgid
    text = mangle(chance, str(po)) if chance.random() < 0.3 else str(po)
    for each in (file, po_file):
        each.write_bytes(text.encode(errors="surrogatepass"))
    with suppress(askttell.StoryError):
        exercise(chance, askttell.Session(askttell.load(story, language=code)))
    run(*chance.choice((["check", "--language", code], ["lines", "--language", code])), str(story))
    run("translate", str(story), code)


TARGETS: dict[str, tuple[Callable[[random.Random, Path], None], str]] = {
    "story": (fuzz_story, ".yaml"),
    "expression": (fuzz_expression, ".yaml"),
    "line": (fuzz_line, ".json"),
    "transcript": (fuzz_transcript, ".transcript"),
    "translation": (fuzz_translation, ".po"),
    "save": (fuzz_save, ".json"),
}


class TooSlow(BaseException):
    """Not an `Exception`, so that nothing on the way out can swallow it."""


def give_up(*_: object) -> None:
    raise TooSlow


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--targets", nargs="+", choices=list(TARGETS), default=list(TARGETS))
    args = parser.parse_args()
    environ["ASKTTELL_DEBUG"] = "1"
    signal.signal(signal.SIGALRM, give_up)
    folder = Path(tempfile.mkdtemp(prefix="askttell-fuzz-"))
    cases, faults = Counter[str](), set()
    for name in args.targets:
        target, suffix = TARGETS[name]
        deadline = time.monotonic() + args.seconds / len(args.targets)
        while time.monotonic() < deadline:
            cases[name] += 1
            file = folder / f"case{suffix}"
            signal.alarm(SECONDS_A_CASE)
            try:
                target(random.Random(f"{args.seed} {name} {cases[name]}"), file)
            except (Exception, TooSlow) as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (frame.filename, frame.lineno) not in faults:
                    faults.add((frame.filename, frame.lineno))
                    kept = file.rename(folder / f"{name}-{cases[name]}{suffix}")
                    print(f"{kept}:\n{''.join(traceback.format_exception(error, limit=-3))}")
    signal.alarm(0)
    print(f"{len(faults)} kinds of fault in {dict(cases)}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
