"""What a player or a writer feels, measured on askttell alone."""

import json
import os
import random
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice, product
from pathlib import Path

import askttell
from askttell.loading.bundled import bundled_stories
from speed import quiz
from speed.engines import write_askttell
from speed.measuring import LONG_GAME, cpu_ms

Row = tuple[str, float]


def _median_ms(work: Callable[[], object], times: int = 9) -> float:
    return statistics.median(cpu_ms(work) for _ in range(times))


def _story(folder: Path, text: str) -> askttell.Story:
    (folder / "felt.yaml").write_text(text)
    return askttell.load(folder / "felt.yaml")


def importing(folder: Path) -> Iterator[Row]:
    code = "import time; t = time.process_time(); import askttell; print(time.process_time() - t)"
    command, env = [sys.executable, "-c", code], {**os.environ, **_compiled_in(folder)}
    seconds = [float(subprocess.check_output(command, env=env)) for _ in range(5)]
    yield "`import askttell`", statistics.median(seconds) * 1000


def _compiled_in(folder: Path) -> dict[str, str]:
    """The first run leaves compiled code, as installing does."""
    return {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}


def first_prompts(folder: Path) -> Iterator[Row]:
    import pexpect

    home = {"XDG_DATA_HOME": str(folder), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    home |= _compiled_in(folder)
    for name in bundled_stories():
        times = []
        for _ in range(5):
            command = ["-m", "askttell", "play", name]
            child = pexpect.spawn(sys.executable, command, env={**os.environ, **home})
            child.expect(r"\x1b\[\?2004h")
            times.append(int(Path(f"/proc/{child.pid}/schedstat").read_text().split()[0]) / 1e6)
            child.close(force=True)
        yield f"First prompt of `{name}` in a terminal", statistics.median(times)


def large_story(folder: Path, size: int) -> Iterator[Row]:
    topics = quiz.words(size)
    story = _story(folder, write_askttell(topics))
    yield "A new `Session`", _median_ms(lambda: askttell.Session(story), 99)
    session = askttell.Session(story)
    slips = (f"so what can you tell me of {word[:4] + word[5:]} then" for word in cycle(topics))
    yield "The first inexact line", cpu_ms(lambda: session.understand(next(slips)))
    yield "A line with a slip", _median_ms(lambda: session.understand(next(slips)), 99)
    strangers = (f"did you ever meet a sailor called {word}x{word}" for word in cycle(topics))
    yield "A line that matches nothing", _median_ms(lambda: session.understand(next(strangers)), 99)
    yield "`topics` in a new game", _median_ms(lambda: session.say("topics"))
    for line, _ in islice(quiz.conversation(topics), LONG_GAME):
        session.say(line)
    yield f"`topics` after {LONG_GAME:,} turns", _median_ms(lambda: session.say("topics"))
    yield f"`Session.save` after {LONG_GAME:,} turns", _median_ms(session.save, 3)


def rumours(folder: Path) -> Iterator[Row]:
    """200 characters keep hours among 20 places. Half of 50 rumours are versions of claims."""
    chance, places = random.Random(0), range(20)
    rows = ["clock: {minutes: 30}", "topics:"]
    rows += [f"  r{n}: {{spreads: true, gossip: Rumour {n}.}}" for n in range(50)]
    rows += [
        "claims:",
        *(f"  c{n}: [{', '.join(f'r{5 * n + v}' for v in range(5))}]" for n in range(5)),
    ]
    rows += [
        "places:",
        *(f"  p{n}: {{exits: {{on: p{(n + 1) % 20}, over: p{(n + 7) % 20}}}}}" for n in places),
    ]
    rows.append("characters:")
    for n in range(200):
        hours = ", ".join(
            f'"{h}:00": p{chance.choice(places)}' for h in chance.sample(range(24), 3)
        )
        first = f"{'believes' if n < 25 else 'knows'}: r{n}, " if n < 50 else ""
        trusts = f"trusts: {{n{chance.randrange(200)}: 0.9}}"
        rows.append(f"  n{n}: {{at: p{n % 20}, {first}{trusts}, schedule: {{{hours}}}}}")
    session = askttell.Session(_story(folder, "\n".join(rows)))
    times = [cpu_ms(session.wait) for _ in range(300)]
    yield "A turn with 200 characters spreading 50 rumours: the mean of 300", statistics.mean(times)
    yield (
        "The same, in the busiest ten turns running",
        max(statistics.mean(times[n : n + 10]) for n in range(290)),
    )
    yield "The slowest of those turns", max(times)
    for turns in (300, 600, 1_200):
        while json.loads(save := session.save())["now"]["turn"] < turns:
            for _ in range(300):
                session.wait()
        yield f"Its save after {turns:,} turns, in kB and not ms", len(save) / 1000


def checking(folder: Path) -> Iterator[Row]:
    for size in (10, 1_000, 10_000):
        (folder / "felt.yaml").write_text(write_askttell(quiz.words(size)))
        before = os.times()
        command = [sys.executable, "-m", "askttell", "check", str(folder / "felt.yaml")]
        subprocess.run(
            command, check=True, capture_output=True, env=os.environ | _compiled_in(folder)
        )
        spent = sum(os.times()[2:4]) - sum(before[2:4])
        if size > 10:  # That one only leaves compiled code.
            yield f"`askttell check`, {size:,} topics", spent * 1000


def crowds(folder: Path) -> Iterator[Row]:
    for size in (50, 200, 800):
        session = askttell.Session(_story(folder, _crowd(size)))
        yield f"A turn with {size} busy characters", _median_ms(session.wait, 99)


def towns(folder: Path) -> Iterator[Row]:
    for people, side in ((20, 10), (200, 32)):
        session = askttell.Session(_story(folder, _town(people, side)))
        what = f"{people} characters and offers among {side * side:,} places"
        yield f"The first turn with {what}", cpu_ms(session.wait)
        yield f"A later turn with {what}", statistics.mean(cpu_ms(session.wait) for _ in range(200))


def _town(people: int, side: int) -> str:
    """Everyone has two needs, and can choose from as many things as there are people."""
    ways = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
    rows = ["places:"]
    for x, y in product(range(side), repeat=2):
        near = {way: (x + dx, y + dy) for way, (dx, dy) in ways.items()}
        exits = [f"{way}: p{a}_{b}" for way, (a, b) in near.items() if {a, b} <= {*range(side)}]
        rows.append(f"  p{x}_{y}: {{exits: {{{', '.join(exits)}}}}}")
    chance = random.Random(people)
    spots = (f"p{chance.randrange(side)}_{chance.randrange(side)}" for _ in count())
    rows.append("things:")
    for n in range(people):
        amount = f"{('hunger', 'fun')[n % 2]}: {chance.uniform(0.3, 1):.3f}"
        offer = f"use{n}: {{satisfies: {{{amount}}}, turns: 2, cooldown: 30}}"
        rows.append(f"  t{n}: {{at: {next(spots)}, offers: {{{offer}}}}}")
    rows.append("characters:")
    needs = "hunger: {rate: 0.01}, fun: {initial: 0.3, rate: 0.005}"
    rows += [
        f"  c{n}: {{at: {next(spots)}, threshold: 0.4, needs: {{{needs}}}}}" for n in range(people)
    ]
    return "\n".join(rows)


def _crowd(size: int) -> str:
    """Each has needs, a state machine, graded facts and an initiative, in a ring of places."""
    rows = ["places:"]
    rows += [f"  p{n}: {{exits: {{east: p{(n + 1) % 8}, west: p{(n - 1) % 8}}}}}" for n in range(8)]
    rows.append("things:")
    for n, need in enumerate(("hunger", "sleep", "fun") * 2):
        offer = (
            f"{{satisfies: {{{need}: 0.7}}, turns: 3, during: {{narrate: '{{Name}} is busy.'}}}}"
        )
        rows.append(f"  t{n}: {{at: p{n}, offers: {{use{n}: {offer}}}}}")
    rows.append("characters:")
    for n in range(size):
        rows.append(f"""
  c{n}:
    at: p{n % 8}
    needs:
      hunger: {{initial: 0.{n % 10}, rate: 0.05, curve: quadratic}}
      sleep: {{rate: 0.03, curve: logistic}}
      fun: {{initial: 0.5, rate: 0.04}}
    reasoning:
      Near: {{assert: near, grade: 1 - Distance(player) / 5}}
      Cross: {{when: near > 0, assert: cross, grade: "min(near, hunger)"}}
    states:
      awake:
        states:
          calm: {{transitions: {{when: cross > 0.5, to: grumpy}}}}
          grumpy: {{during: {{narrate: Grr.}}, transitions: {{when: cross <= 0.5, to: calm}}}}
    rules:
      Mutter: {{on: turn, when: "In(grumpy), Chance(0.3)", say: Hmph.}}""")
    return "\n".join(rows)
