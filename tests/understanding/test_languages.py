"""German and Spanish lines of every kind are read as their English counterparts are.

Each file of lines has rows such as `give coin to hans: LINE / LINE`, where the first part is the
reading. `not TOPIC` is any reading but telling or reaching that topic. `> LINE` is played before
the rows that follow it.
"""

import re
from functools import cache
from pathlib import Path

import pytest

import askttell

FOLDER = Path(__file__).parent / "languages"
STORIES = {"de": "hafen.yaml", "es": "puerto.yaml"}


def rows(code):
    before = ""
    text = (FOLDER / f"{code}.lines").read_text(encoding="utf-8")
    for row in re.sub(r"\n  ", " / ", text.replace(":\n  ", ": ")).splitlines():
        if row.startswith(">"):
            before = row[2:]
        elif row and not row.startswith("#"):
            wanted, lines = row.split(": ", 1)
            yield from ((code, before, line, wanted) for line in lines.split(" / "))


@cache
def story(code):
    return askttell.load(FOLDER / STORIES[code])


def described(reading):
    """In the words of the files, most particular first: with the listener, and without."""
    if reading.choice:
        return [f"choice {reading.choice.rule.rpartition('.')[2]}"]
    if wait := reading.wait:
        times = [f"wait until {each // 60}:{each % 60:02}" for each in wait.until]
        return times or [f"wait {wait.minutes}"]
    values = [f"{name}={value}" for name, value in (*reading.slots.items(), *reading.captures)]
    what = reading.topic or (reading.words if reading.verb == "go" else "")
    said = " ".join(filter(None, [reading.verb, what, *values]))
    return [f"{said} to {reading.listener}", said]


def misread(code, before, line, wanted):
    session = askttell.Session(story(code))
    if before:
        session.say(before)
    reading = session.understand(line)
    found = described(reading)
    if wanted.startswith("not "):
        is_right = wanted[4:] not in found[0].split()
    else:
        is_right = wanted in found and (" to " in wanted or not reading.rest)
    return None if is_right else found[0]


@pytest.mark.parametrize(("code", "before", "line", "wanted"), [*rows("de"), *rows("es")])
def test_a_line_is_read(code, before, line, wanted):
    assert misread(code, before, line, wanted) is None


@pytest.mark.parametrize(
    ("code", "line", "held"),
    [
        ("de", "nimm das Seil und den Anker", ["seil", "anker"]),
        ("de", "Seil und Anker nehmen", ["seil", "anker"]),
        ("de", "heb das Seil und den Anker auf", ["seil", "anker"]),
        ("de", "Seil nehmen und dann den Anker aufheben", ["seil", "anker"]),
        ("de", "heb das Seil auf, geh nach Norden und nimm den Anker", ["seil"]),
        ("es", "coge la cuerda y el remo", ["cuerda", "remo"]),
        ("es", "examina el remo y luego cógelo", ["remo"]),
        ("es", "coge la cuerda, ve al norte y coge el remo", ["cuerda"]),
    ],
)
def test_several_commands_in_a_line(code, line, held):
    session = askttell.Session(story(code))
    session.say(line)
    carried = session.say("i").text.lower()
    assert [thing for thing in ("seil", "anker", "cuerda", "remo") if thing in carried] == held


@pytest.mark.parametrize(
    ("code", "first", "correction", "reply"),
    [
        ("de", "frag Greta nach den Schmugglern", "nein, ich meinte den Sturm", "drei Boote"),
        ("de", "frag Greta nach den Schmugglern", "nee ich mein das Unwetter", "drei Boote"),
        ("de", "nimm den Anker", "nein, ich meinte die Flasche", "nimmst die grüne Flasche"),
        ("es", "pregunta a Inés por el faro", "no, quería decir la tormenta", "tres barcas"),
        ("es", "pregunta a Inés por el faro", "no me refería al temporal", "tres barcas"),
        ("es", "coge el remo", "perdón, quise decir la botella", "la botella verde"),
    ],
)
def test_a_correction(code, first, correction, reply):
    session = askttell.Session(story(code))
    session.say(first)
    assert reply in session.say(correction).text


@pytest.mark.parametrize(
    ("code", "first", "answer", "name"),
    [
        ("de", "frag nach dem Sturm", "die erste", "Greta"),
        ("de", "frag nach dem Sturm", "ich meine die Händlerin", "Greta"),
        ("es", "pregunta por la tormenta", "a Inés", "Inés"),
        ("es", "pregunta por la tormenta", "la primera", "Inés"),
    ],
)
def test_saying_whom_a_line_was_for(code, first, answer, name):
    session = askttell.Session(story(code))
    session.say(first)
    assert session.say(answer).text.startswith(f"{name}: ")


@pytest.mark.parametrize("line", ["heb Seil und " * 70 + "auf", "no, " * 200 + "nehmen"], ids=len)
def test_a_very_long_list_of_commands_is_read_to_an_end(line):
    assert askttell.Session(story("de")).say(line).text


def test_a_standard_phrasing_reaches_the_writers_own_topic(tmp_path):
    (tmp_path / "story.yaml").write_text(
        """\
language: de
topics:
  person: [wer bist du]
characters:
  ida:
    rules:
      Vorstellung: {ask: person, say: Ich bin Ida.}
""",
        encoding="utf-8",
    )
    session = askttell.Session(askttell.load(tmp_path / "story.yaml"))
    assert "Ich bin Ida." in session.say("Ein kalter Tag. Mit wem habe ich die Ehre?").text
