"""`check` and `explore` on a translation."""

import json
from pathlib import Path

import pytest
from front.driving import askttell as run
from translation.mill import GERMAN, PO, edit, translate

SPANISH = {
    "the flour\nwhat do you grind": "la harina\nqué mueles",
    "rat": "la rata",
    "call me {nickname}": "llámame {nickname}",
    "where is {who:character}": "dónde está {who:character}",
    "I want {count:number} sacks": "quiero {count:number} sacos",
    "Yard": "el patio",
    "Loft": "el desván",
    "north": "norte",
    "south": "sur",
    "east": "este",
    "rope": "la cuerda",
    "cord": "soga",
    "Call her": "Llámala",
}
ENDINGS = """\
rules:
  Late: {on: turn, when: "Turn == 3, not Asked(flour, anna)", do: end late}
  Off: {arrive: loft, when: Has(rope), do: end away}
messages:"""


def warnings(*options):
    return json.loads(run("check", "mill", "--json", *options).out)


def codes(*options):
    return {each["code"] for each in warnings(*options)}


def only(code):
    """The warning, with the line of the PO file that it points at."""
    (found,) = [each for each in warnings("--language", "de") if each["code"] == code]
    assert Path(found["file"]).name == PO.name
    return found["message"], PO.read_text(encoding="utf-8").splitlines()[found["line"] - 1]


@pytest.mark.parametrize(
    ("code", "words", "waiting", "going"),
    [("de", GERMAN, "warte", "geh Norden"), ("es", SPANISH, "esperar", "ir norte")],
)
def test_the_ways_are_typed_in_the_language_and_replay(code, words, waiting, going):
    edit("messages:", ENDINGS)
    translate(words, code)
    english = json.loads(run("explore", "mill", "--json").out)
    found = json.loads(run("explore", "mill", "--json", "--language", code, "--out", "ways").out)
    for kind, results in english.items():
        for name, each in results.items():
            assert len(found[kind][name]["inputs"]) == len(each["inputs"]), name
    assert found["endings"]["late"]["inputs"] == [waiting] * 3
    assert found["endings"]["away"]["inputs"][-1] == going
    assert run("test", "ways").status == 0


def test_each_language_keeps_its_own_walkthroughs():
    translate()
    for options in ((), ("--language", "de"), ()):
        run("explore", "mill", "--out", "ways", *options)
    names = sorted(file.name for file in Path("ways").glob("rule-anna.Rat*"))
    assert names == ["rule-anna.Rat.de.transcript", "rule-anna.Rat.transcript"]


def test_a_sound_translation_adds_no_warning():
    translate()
    assert codes("--language", "de") - {"untranslated"} == codes()


def test_a_phrasing_that_the_translator_gave_twice():
    translate(GERMAN | {"rat": "die Ratte\nwas mahlst du"})
    message, line = only("shared-phrasing")
    assert '"was mahlst du" is a phrasing of `flour` and `rat`' in message
    assert "was mahlst du" in line


def test_a_topic_that_the_translator_left_no_words_of_its_own():
    translate(GERMAN | {"rat": "das Mehl"})
    message, line = only("untypable-topic")
    assert "Give `rat` a phrasing of its own here." in message
    assert line == 'msgstr "das Mehl"'


def test_a_thing_is_mentioned_by_its_translated_name_and_not_by_its_id():
    edit("things:", "things:\n  gift: {at: yard}")
    present = {"gift": "das Geschenk", "Gift": "das Geschenk"}
    translate(GERMAN | present | {"Not now.": "Das Gift ist alle."})
    assert "undiscussed-mention" not in codes("--language", "de")
    translate(GERMAN | present | {"Not now.": "Nimm dieses Geschenk."})
    message, line = only("undiscussed-mention")
    assert 'Anna mentions "Geschenk"' in message
    assert "Nimm dieses Geschenk." in line
