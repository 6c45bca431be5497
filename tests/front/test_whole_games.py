"""Choices, slots, changing names and the clock, in the terminal and the writer's tools."""

import re

import pytest
from explore.test_gossip import TOWN
from front.driving import askttell, read, replies, write
from front.test_completion import offers

STORE = """\
clock: {start: "7:00", minutes: 10}
groups: {wares: [lamp, rope, key]}
facts:
  known_as: Stranger
  accused: {holds: character}
  cross: false
topics:
  whereabouts: ["where is {who:character}"]
  offer: ["I offer {bid:number} for {item:wares}"]
  key: {suggest: cross}
  verdict: [the verdict]
  identity: [who are you]
  sure: [I am certain]
places:
  store: {exits: {west: street}}
  street: {exits: {east: store}}
things:
  lamp: {at: hattie}
  rope: {at: hattie}
  key: {at: hattie}
characters:
  hattie:
    schedule: {"7:00": store, "19:00": street}
    rules:
      Where: {ask: whereabouts, when: who != self, say: Out.}
      Deal: {tell: offer, when: bid > 2, do: give item to player, say: Done.}
      Verdict:
        ask: verdict
        say: So who hangs?
        replies:
          Arrest:
            choice: Arrest him, at once
            say: You're sure?
            replies:
              Sure: {choice: Quite sure, answer: sure, do: end justice, say: So be it.}
          Nobody: {choice: Nobody, do: cross = true for 3 turns, say: Hm., goto: Verdict}
  ruby: {at: street}
  doc:
    name: "{known_as}"
    rules:
      Name: {ask: identity, do: known_as = "Holliday", say: Call me Holliday.}
"""
VERDICT = "ask hattie about the verdict"
UP, DOWN = "\x1b[A", "\x1b[B"


@pytest.fixture(autouse=True)
def store(forge):
    write("story.yaml", STORE)


def writing(*typed):
    return replies(*typed, options=["--write"])


def test_choices_stand_apart_and_the_arrows_pick_one(terminal):
    game = terminal("play", "story.yaml").say(VERDICT).shows("Down arrow picks a choice")
    assert "So who hangs?\n\n  1. Arrest him, at once\n  2. Nobody\n" in game.text
    game.press(DOWN + DOWN).at_prompt("2. Nobody").until(lambda: game.look_of("2. Nobody").reverse)
    game.press(UP).at_prompt("1. Arrest him, at once").press("\r").shows("You're sure?")


def test_the_history_and_one_s_own_words_are_still_there(terminal):
    game = terminal("play", "story.yaml").say(VERDICT)
    game.press(DOWN).at_prompt("1. Arrest him, at once").press(UP).at_prompt()
    game.press(UP).at_prompt(VERDICT).press(DOWN).at_prompt()
    game.say("arrest him").shows("You're sure?")


def test_the_toolbar_gives_the_time_and_present_names(terminal):
    game = terminal("play", "story.yaml").shows("7:00 · Here: Hattie, Stranger")
    game.say("stranger, who are you").shows("7:10 · Talking to Holliday")


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("wher", ["where is"]),
        ("hattie, where is ", ["hattie, where is ruby", "hattie, where is stranger"]),
        ("I offer 3 for the r", ["I offer 3 for the rope"]),
        ("I offer 3 for k", []),
        ("talk to s", ["talk to stranger"]),
        ("/set accused = ha", ["/set accused = hattie"]),
    ],
)
def test_tab_fills_slots_and_spoils_nothing(typed, finished):
    assert offers(typed) == finished


def test_tab_completes_a_choice_only_while_it_is_on_offer():
    assert offers("arr") == []
    assert offers("arr", VERDICT) == ["Arrest him, at once"]


def test_a_fact_that_holds_an_id_is_shown_and_set():
    shown = writing("/facts acc", "/set accused Doc", "/set accused lamp", "/set accused nothing")
    assert shown[:2] == ["accused = nothing", "accused = doc"]
    assert "`lamp` is not" in shown[2]
    assert shown[3] == "accused = nothing"


def test_a_fact_that_will_expire_says_when():
    assert writing(VERDICT, "2", "wait", "/facts cross")[-1] == (
        "cross = true  (for 2 more turns, then false)"
    )


def test_the_writer_can_move_the_clock_and_redo_a_line_then():
    shown = writing("wait", "/time", "/time 6:00", "/time teatime", "/redo", "/time")
    assert shown[1:3] == ["It is 7:10.", "It is 6:00 on day 2."]
    assert "not a time" in shown[3]
    assert shown[5] == "It is 6:10 on day 2."


def test_replies_go_flat_to_a_spreadsheet_and_play_the_same():
    lines = (VERDICT, "2", "1", "1")
    nested = replies(*lines)
    assert askttell("table", "story.yaml", "hattie", "--csv", "hattie.csv").status == 0
    assert "replies" not in read("hattie.csv")
    start, end = STORE.index("    rules:\n      Where"), STORE.index("  ruby:")
    write("story.yaml", f"{STORE[:start]}    rules: hattie.csv\n{STORE[end:]}")
    assert replies(*lines) == nested
    assert "So be it." in nested[-1]


def test_the_table_shows_each_choice_with_its_question():
    shown = askttell("table", "story.yaml", "hattie").out
    assert 'choice "Quite sure"' in shown
    assert "after Arrest" in shown


def test_the_map_draws_choices_gotos_and_hours():
    chart = askttell("map", "story.yaml").out
    assert all(label in chart for label in ("choice#58; Quite sure", '"goto"', '"19#58;00"'))


def test_misses_names_the_choices_that_were_on_offer_and_teach_offers_their_topics():
    typed = (VERDICT, "1", "zorbly quux")
    askttell("play", "story.yaml", "--record", "test.transcript", typed=typed)
    assert "On offer: `hattie.Sure`" in askttell("misses", "test.transcript").out
    askttell("teach", "story.yaml", "test.transcript", typed=["1"])
    assert "So be it." in replies(*typed)[-1]


def test_a_line_taught_for_a_topic_with_slots_serves_for_other_values():
    writing("hattie, any sign of the stranger lately", "/teach whereabouts")
    assert replies("hattie, any sign of ruby lately")[0].endswith("Out.")


def test_memory_shows_how_a_belief_arrived_link_by_link():
    write("story.yaml", TOWN.replace("gossips: not Here(player)", "") % "ask: prize")
    lines = (
        "east",
        "hattie, I was at my camp",
        "west",
        "north",
        "wait until 14:00",
        "/memory cole",
    )
    rows = writing(*lines)[-1].split("\n")
    assert all("cole" in row for row in rows)
    (belief,) = [row for row in rows if row.startswith("cole believes camp")]
    assert re.search(r"player told hattie on turn 2, then hattie told cole on turn \d+", belief)
