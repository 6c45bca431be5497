"""The clock, schedules, long waits, whole journeys, and facts that expire."""

import pytest
from support import converse, error, play, replies

import askttell

TOWN = """
clock: {start: "23:00", minutes: 30}
travel: whole
facts: {mood: 0, free: true}
topics: [time, nap, grudge, peace, menu]
places:
  jail: {exits: {out: street}}
  street: {exits: {in: jail, on: store}}
  store: {exits: {out: street}}
characters:
  cole:
    rules:
      Time: {ask: time, say: "{Day} {Hour} {Minute} {Time}"}
      Nap: {ask: nap, do: skip to 7:05, say: "{Time}"}
      Grudge: {ask: grudge, do: mood += 1 for 2 turns}
      Peace: {ask: peace, do: mood = 9}
      Menu: {ask: menu, say: Well?, replies: {Ale: {choice: Ale, say: Here.}}}
"""
HOURS = '    schedule: {"8:00": jail, "22:00": store}\n'
LEAVES = "Cole goes off to the street."


def test_the_clock_moves_as_a_turn_ends_and_can_be_skipped():
    heard = replies(play(TOWN), "time", "look", "time", "time", "nap", "time")
    assert [each[6:] for each in heard if each.startswith("Cole:")] == [
        "1 23 0 23:00",
        "1 23 30 23:30",
        "2 0 0 0:00",
        "7:05",
        "2 7 35 7:35",
    ]


def test_a_long_wait_is_one_undo_and_the_same_as_single_waits():
    long, short = play(TOWN + HOURS), play(TOWN + HOURS)
    before = long.save()
    assert long.say("wait until 9 am").text == f"{LEAVES}\nCole comes in from the street."
    assert "It took 20 turns" in long.why()
    replies(short, *["wait"] * 20)
    assert long.say("time").text == short.say("time").text == "Cole: 2 9 0 9:00"
    assert long.undo() and long.undo() and long.save() == before


def test_a_long_wait_can_be_repeated_but_not_go_on_for_ever():
    session = play(TOWN)
    assert replies(session, "wait 2 hours", "again", "wait 9000 hours", "time") == [
        "Time passes.",
        "Time passes.",
        "That is too long to wait in one go.",
        "Cole: 2 3 0 3:00",
    ]


@pytest.mark.parametrize(
    ("action", "time"),
    [
        ("say: Psst.", "1:30"),
        ("do: tell player about nap", "1:30"),
        ("narrate: He snores.", "4:00"),
        ("say: Psst., do: tell ann about nap", "4:00"),
    ],
)
def test_a_long_wait_stops_when_someone_addresses_the_player(action, time):
    session = play(
        TOWN + f"      Wake: {{on: turn, when: Hour == 1, once: true, {action}}}\n  ann: {{}}"
    )
    session.say("wait 5 hours")
    assert session.say("ask cole about time").text.endswith(time)


def test_a_journey_goes_all_the_way_as_one_undo():
    session = play(TOWN)
    before = session.save()
    assert [line.text for line in session.say("go to store").lines if line.kind == "heading"] == [
        "Street",
        "Store",
    ]
    assert session.undo() and session.save() == before


def test_a_journey_stops_when_someone_addresses_the_player():
    session = play(TOWN + "  ann: {at: street, rules: {Hey: {on: turn, once: true, say: Hey!}}}")
    assert session.say("go to store").text.endswith(
        "Ann: Hey!\nThat is one step toward the store. Type `again` for the next."
    )
    assert session.say("again").lines[0].text == "Store"


def test_a_character_stays_for_its_attention_and_then_keeps_its_hours():
    session = play(TOWN + HOURS)
    assert replies(session, "time", "wait", "wait", "wait")[1:] == ["Time passes."] * 2 + [LEAVES]
    assert "cole is due at store from 22:00, and walks to street" in session.why()


def test_it_stays_while_it_offers_choices_unless_the_player_walks_off():
    session = play(TOWN + HOURS)
    assert LEAVES not in replies(session, "menu", *["wait"] * 6)
    assert session.say("out").text.endswith("Cole comes in from the jail.")


def test_a_schedule_is_suspended_while_its_condition_fails():
    session = play(TOWN + HOURS + "    schedule_when: free\n")
    session.facts["free"] = False
    assert session.wait().text == ""
    session.facts["free"] = True
    assert session.wait().text == LEAVES


def test_an_activity_comes_before_the_schedule():
    busy = "    needs: {rest: {initial: 1}}\n    offers: {doze: {satisfies: {rest: 1}, turns: 2}}\n"
    assert replies(play(TOWN + HOURS + busy), *["wait"] * 3) == ["Time passes."] * 2 + [LEAVES]


@pytest.mark.parametrize(("anywhere", "mood"), [("true", 1), ("false", 0)])
def test_anywhere_fires_out_of_sight(anywhere, mood):
    rule = f"{{on: turn, anywhere: {anywhere}, do: mood += 1, say: Hm.}}"
    session = play(TOWN + f"  ann: {{at: store, rules: {{Tick: {rule}}}}}")
    assert (session.wait().text, session.facts["mood"]) == ("", mood)


@pytest.mark.parametrize(
    ("lines", "moods"),
    [
        ("grudge wait wait wait", [1, 1, 0, 0]),
        ("grudge grudge wait wait", [1, 2, 2, 0]),
        ("grudge peace wait wait", [1, 9, 9, 9]),
        ("peace grudge wait wait undo", [9, 10, 10, 9, 10]),
    ],
)
def test_a_fact_goes_back_at_the_end_of_the_nth_turn(lines, moods):
    session, seen = play(TOWN), []
    for line in lines.split():
        session.say(line)
        seen.append(session.facts["mood"])
        if "undo" not in lines:
            session = askttell.Session.restore(session.story, session.save())
    assert seen == moods


def test_times_need_no_quotes():
    session = play(TOWN.replace('"23:00"', "23:00") + HOURS.replace('"', ""))
    assert session.wait().text == LEAVES


def test_a_fact_whose_name_holds_for_is_not_a_length_of_time():
    session = play("""
        facts: {x: 0, price for ale: 3}
        characters: {bob: {rules: {R: {on: hello, do: x = price for ale, say: "{x}"}}}}
    """)
    converse(session, "> hello\nBob: 3")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"23:00"', "11pm", "`19:30`"),
        ("minutes: 30", "minutes: 0", "from 1 to 1440"),
        ("travel: whole", "travel: far", "`step` or `whole`"),
        ("skip to 7:05", "skip to dawn", "`7:00`"),
        ("for 2 turns", "for 2 hours", "for 12 turns"),
        ("mood += 1 for", "move self to store for", "Only a fact"),
        ("for 2 turns", "for 2", "for 12 turns"),
        ("ask: peace", "ask: peace, when: Time > 7:00", "`Hour >= 7`"),
        ('"8:00"', '"25:00"', "not a time"),
        ('"8:00"', '"22:00 "', "twice"),
        (": store}\n", ": nowhere}\n", "needs a place"),
    ],
)
def test_a_misuse_is_an_error(old, new, words):
    assert words in error((TOWN + HOURS).replace(old, new)).message


@pytest.mark.parametrize(
    "keys",
    [
        'schedule: {"7:00": inn}',
        "rules: {R: {on: hello, when: Hour > 1}}",
        "rules: {R: {on: hello, do: skip to 7:00}}",
    ],
)
def test_time_needs_a_clock(keys):
    assert (
        "Add `clock:`" in error(f"places: {{inn: {{}}}}\ncharacters: {{bob: {{{keys}}}}}").message
    )
