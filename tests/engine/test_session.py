import json
import subprocess
import sys

import pytest
from support import converse, play, story

import askttell

SHOP = """
    facts: {gold: 3, who: nobody}
    traits: {trust: 0}
    host: {IsRaining: false, Price: 1}
    topics:
      sword: []
      weather: []
      intro: ["my name is {who}"]
      secret: {suggest: Said(Sword)}
      password: {suggest: false}
      iron_key: []
      brass_key: []
    characters:
      bob:
        rules:
          Sword: {ask: sword, say: ["Sharp, {Price(sword, 2)}.", Still sharp.]}
          Wet: {ask: weather, when: IsRaining, say: Wet.}
          Secret: {ask: [secret, password], say: Hush.}
          Intro: {tell: intro, say: "Hello, {who}."}
          Key: {ask: [iron_key, brass_key], when: gold > 5, say: "That {Topic}."}
          Shrug: {ask: any, say: Eh?}
"""


def test_a_turn_says_how_the_line_was_read_and_what_came_of_it():
    turn = play(SHOP).say("ask bob about sword")
    assert (turn.verb, turn.topic, turn.listener) == ("ask", "sword", "bob")
    assert [(line.speaker, line.text, line.rule) for line in turn.lines] == [
        ("bob", "Sharp, 1.", "bob.Sword")
    ]
    assert (turn.ended, turn.ending, turn.request, turn.slot) == (False, None, None, None)


def test_sessions_that_share_a_story_share_nothing_else():
    shared = story(SHOP)
    one, other = askttell.Session(shared), askttell.Session(shared)
    one.say("sword")
    one.facts["gold"] = 9
    assert (other.say("sword").text, other.facts["gold"]) == ("Bob: Sharp, 1.", 3)


def test_looking_changes_nothing():
    session = play(SHOP)
    session.say("sword")
    before = session.save()
    session.understand("my name is Ann"), session.suggestions(), session.why()
    for line in ("topics", "help", "recap", "look", "i", "", "save", "quit"):
        session.say(line)
    assert session.save() == before


def test_save_restore_and_quit_are_requests_for_the_front_end():
    session = play(SHOP)
    turns = [session.say(line) for line in ("save Before Tea", "restore", "quit")]
    assert [(turn.request, turn.slot) for turn in turns] == [
        ("save", "Before Tea"),
        ("restore", None),
        ("quit", None),
    ]


def test_facts_check_names_and_types():
    facts = play(SHOP).facts
    facts["Bob.Trust"] = 0.1 + 0.2
    assert facts["bob.trust"] == 0.3
    with pytest.raises(KeyError, match="gold"):
        facts["glod"] = 1
    for wrong in ("three", True, None):
        with pytest.raises(TypeError):
            facts["gold"] = wrong
    with pytest.raises(ValueError):
        facts["gold"] = float("nan")


def test_a_host_function_replaces_its_stand_in():
    functions = {"israining": lambda: True, "Price": lambda what, count: len(what) * count}
    session = play(SHOP, functions=functions)
    assert [session.say(line).text for line in ("weather", "sword")] == [
        "Bob: Wet.",
        "Bob: Sharp, 10.",
    ]
    with pytest.raises(ValueError, match="IsRaining"):
        play(SHOP, functions={"IsRainig": bool})


@pytest.mark.parametrize("function", [lambda: 1 / 0, lambda: "yes", lambda: None])
def test_a_host_function_that_fails_costs_the_player_nothing(function):
    session = play(SHOP, functions={"IsRaining": function})
    before = session.save()
    assert [each.code for each in session.say("weather").problems] == ["host-failed"]
    assert session.save() == before


def test_an_interrupt_in_mid_turn_leaves_the_game_whole():
    def interrupt():
        raise KeyboardInterrupt

    session = play(SHOP, functions={"IsRaining": interrupt})
    before = session.save()
    with pytest.raises(KeyboardInterrupt):
        session.say("weather")
    assert session.save() == before


def test_why_does_not_ask_the_host_again():
    answers = iter([True])
    session = play(SHOP, functions={"IsRaining": lambda: next(answers)})
    session.say("weather")
    assert "bob.Wet: WINS" in session.why()


def test_suggestions_are_new_unspoiled_and_reach_their_topics():
    session = play(SHOP)

    def suggested():
        return [session.understand(line).topic for line in session.suggestions()]

    assert suggested() == ["sword"]
    session.say("sword")
    assert suggested() == ["secret", "sword"]
    session.say("sword")
    assert suggested() == ["secret"]


def test_again_undo_recap_and_restart():
    converse(
        play(SHOP),
        """
        > g
        You have not said anything yet.
        > sword
        Bob: Sharp, 1.
        > again
        Bob: Still sharp.
        > undo
        You take back your last turn.
        > ask bob about xylophones
        Bob: Eh?
        > recap
        Bob has told you:
          - Sharp, 1.
        > restart
        The story starts again.
        > recap
        Nobody has told you anything yet.
        > undo
        You take back your last turn.
        > sword
        Bob: Still sharp.
        """,
    )


def test_undo_goes_back_a_thousand_turns():
    session = play(SHOP)
    before = session.save()
    for _ in range(1000):
        session.say("sword")
    assert all(session.undo() for _ in range(1000))
    assert (session.save(), session.undo()) == (before, False)


def test_what_a_player_types_stays_text():
    assert play(SHOP).say("my name is {gold} [b]McAnn").text == "Bob: Hello, {gold} [b]McAnn."


def test_a_save_holds_again_it_and_a_clarifying_question():
    def restored(session):
        return askttell.Session.restore(session.story, session.save())

    session = play(SHOP)
    session.facts["gold"] = 9
    session.say("sword")
    assert restored(session).say("again").topic == "sword"
    assert restored(session).say("ask bob about it").topic == "sword"
    assert session.say("ask bob about key").topic is None
    assert restored(session).say("brass").text == "Bob: That brass key."


def test_importing_the_library_imports_no_terminal():
    code = "import askttell, json, sys; print(json.dumps(list(sys.modules)))"
    modules = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert not {"rich", "prompt_toolkit", "numpy"} & set(modules)


def test_a_save_may_be_called_a():
    session = play("characters: {bob: }")
    for verb in ("save", "restore"):
        turn = session.say(f"{verb} a")
        assert (turn.request, turn.slot) == (verb, "a")
    assert [session.say(line).request for line in ("save a life", "save me")] == [None, None]


def test_a_second_command_is_played_even_if_it_has_no_answer():
    session = play("""
        topics: [swords]
        characters: {bob: {rules: {Swords: {ask: swords, say: Sharp.}}}}
    """)
    turn = session.say("ask bob about swords then ask bob about cheese")
    assert [line.text for line in turn.lines] == [
        "Sharp.",
        session.say("ask bob about cheese").text,
    ]
