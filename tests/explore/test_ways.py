"""explore finds the shortest way past each kind of condition."""

import textwrap

import pytest
from explore.exploring import explored, not_reached
from explore.vaults import Vault
from support import STORIES

import askttell
from askttell.authoring.explore.shortening import Shortening

VILLAGE = """
topics:
  prize: [the prize]
  news: [the news]
  weather: [the weather]
  bid: ["I offer {{offer}} crowns"]
  password: ["the password is {{word}}"]
facts:
  gold: 0
  offer: 0
  word: none
  open: false
places:
  forge:
    exits:
      north: square
  square:
    exits:
      south: forge
      east: inn
  inn:
    exits:
      west: square
  island:
things:
  ring:
    at: square
{top}
characters:
  mary:
    at: inn
{mary}
  bob:
    rules:
      Prize:
        say: Yours.
{prize}
{bob}
"""


def village(prize, bob="", mary="", top=""):
    parts = {"prize": (prize, 8), "bob": (bob, 6), "mary": (mary, 4), "top": (top, 0)}
    blocks = {name: textwrap.indent(text, " " * depth) for name, (text, depth) in parts.items()}
    return VILLAGE.format(**blocks)


def asked(when):
    return f"ask: prize\nwhen: {when}"


def rule(name="Other", **keys):
    return f"{name}:\n" + "".join(f"  {key.rstrip('_')}: {value}\n" for key, value in keys.items())


def rules(*each):
    return "rules:\n" + textwrap.indent("".join(each), "  ")


MOODS = """
states:
  calm:
    transitions:
      - when: Knows(news)
        to: worried
  worried:
    transitions:
      - when: TurnsInState >= 4
        to: frantic
  frantic:
"""
HUNGRY = """
needs:
  hunger:
    rate: 0.1
threshold: 0.6
offers:
  eat:
    satisfies:
      hunger: 1
    finish:
      do: open = true
"""
SUSPICION = """
reasoning:
  Rich:
    assert: doubt
    grade: gold / 10
"""

CASES = {
    "nothing": (1, village("ask: prize")),
    "a count": (7, village(asked("TimesAsked >= 7"))),
    "a streak": (4, village(asked("TimesInARow == 4"))),
    "visits": (3, village(asked("Visits >= 3"))),
    "the last topic": (2, village(asked("LastTopic == news"))),
    "a long wait": (300, village(asked("Turn >= 300"))),
    "a large sum": (41, village(asked("gold >= 120"), rule(ask="news", do="gold += 3"))),
    "an exact sum": (
        5,
        village(
            asked("gold == 4"),
            rule(ask="news", do="gold += 5") + rule("Less", ask="weather", do="gold -= 3"),
        ),
    ),
    "a typed number": (1, village("tell: bid\nwhen: offer > 731, offer < 733")),
    "a typed word": (1, village('tell: password\nwhen: word == "swordfish"')),
    "a thing from elsewhere": (4, village("give: ring")),
    "a thing left elsewhere": (7, village(asked("Has(ring, inn)"))),
    "a thing that someone puts down": (
        5,
        village(
            "give: ring\nwhen: Said(Other), Where(ring) == forge, Turn > 2",
            rule(ask="news", do="drop ring", when="Turn > 2"),
        ),
    ),
    "a look at something": (4, village(asked("Examined(ring)"))),
    "another's memory": (6, village(asked("Told(news, mary)"))),
    "a clue": (
        6,
        village(asked("Knows(news, player)"), mary=rules(rule(ask="weather", reveals="news"))),
    ),
    "gossip": (
        3,
        village(
            "tell: news\nfrom: mary",
            mary=rules(rule(tell="news", do="move self to bob, tell bob about news")),
        ),
    ),
    "overhearing": (
        5,
        village(asked("Overheard(news)"), rule(ask="weather", do="move self to inn")),
    ),
    "an event": (3, village("on: alarm", mary=rules(rule(ask="news", do="raise alarm")))),
    "a question": (2, village("answer: no\nafter: Other", rule(ask="news", say="Sure?"))),
    "a question that is pressed": (
        3,
        village(
            asked("AskedBefore"),
            rule(on="hello", insist="Well?", say="Sure?", once="true")
            + rule("Yes", answer="yes", after="Other"),
        ),
    ),
    "a rival to use up": (2, village("ask: prize", rule(ask="prize", once="true"))),
    "a rival to outlast": (4, village("ask: prize", rule(ask="prize", when="TimesAsked < 4"))),
    "any topic at all": (1, village("ask: any", rule(ask="[prize, news, weather]"))),
    "the last reply": (2, village(asked("JustSaid(Other)"), rule(ask="news"))),
    "a state": (8, village(asked("In(frantic, mary)"), mary=MOODS)),
    "an activity": (7, village(asked("open"), mary=HUNGRY)),
    "a grade": (5, village(asked("mary.doubt > 0.7"), rule(ask="news", do="gold += 2"), SUSPICION)),
    "a barred door": (
        7,
        village(
            asked("Asked(news, mary)"),
            top=rules(rule(arrive="inn", when="not Has(ring)", do="move player to square")),
        ),
    ),
    "a place with no road": (
        3,
        village(
            asked("At(island)"),
            rule(ask="news", do="move self to island"),
            top=rules(rule(command="weather", do="move player to island")),
        ),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_shortest_way(case):
    turns, text = CASES[case]
    results = explored(text)
    assert not_reached(results) == {}
    assert len(results["bob.Prize"]["inputs"]) == turns, results["bob.Prize"]


def test_luck_on_the_first_turn_takes_another_seed():
    found = explored(village(asked("Turn == 1, Chance(0.2)")))["bob.Prize"]
    assert (len(found["inputs"]), found["seed"] > 0) == (1, True)


def test_a_rule_of_the_opening_needs_no_input():
    mary = "states:\n  calm:\n    enter:\n      do: raise dawn"
    assert explored(village("on: dawn", mary=mary))["bob.Prize"]["inputs"] == []


def test_endings_are_found_in_beats_and_states_and_without_a_name():
    prize = "ask: prize\nthen:\n  - when: AskedRepeatedly\n    do: end pestered"
    mary = MOODS + "    enter:\n      do: end panic"
    results = explored(village(prize, rule(ask="weather", do="end"), mary))
    lengths = {name: len(results[name]["inputs"]) for name in ("pestered", "panic", "(unnamed)")}
    assert lengths == {"pestered": 3, "panic": 7, "(unnamed)": 1}


@pytest.fixture
def no_shortening(monkeypatch):
    monkeypatch.setattr(Shortening, "run", lambda self: None)


@pytest.mark.parametrize("seed", range(3))
def test_a_hundred_rules_of_locks_and_traps(seed, no_shortening):
    results = explored(Vault(seed, rules=100).text())
    assert not_reached(results) == {}
    assert len(results["won"]["inputs"]) > 100


@pytest.mark.parametrize("name", ["boberton", "guard", "pet"])
def test_all_of_a_bundled_story_can_be_heard(name, no_shortening):
    assert not_reached(explored(askttell.load(STORIES / name))) == {}


def test_every_ending_and_nearly_every_rule_of_the_inquest(no_shortening):
    tale = askttell.load(STORIES / "inquest")
    missed = not_reached(explored(tale))
    assert missed.keys() <= tale.rules.keys()
    assert len(missed) <= 0.05 * len(tale.rules)
