"""A choice is picked by its number, by its words, or in the player's own."""

import pytest
from support import play

JAIL = """
    topics: [verdict, mine, weather]
    characters:
      cole:
        rules:
          Finale:
            ask: verdict
            say: So who hangs?
            replies:
              Arrest: {choice: Arrest Doc, say: Arrested.}
              Pardon: {choice: Let the prisoner go, say: Freed.}
              Delay: {choice: I need more time, say: Noon.}
              Dig: {choice: Ask about the silver, say: Stolen.}
              Quit: {choice: Hand in your badge and leave town, say: So long., do: end quit}
          Mine: {ask: mine, say: Dry.}
          Doc: {ask: doc, say: A quack.}
          Other: {about: any, say: Eh?}
      doc: {at: nowhere}
"""


def reply_to(line):
    session = play(JAIL)
    session.say("ask cole about the verdict")
    return session.say(line)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("1", "Arrested."),
        ("2.", "Freed."),
        ("three", "Noon."),
        ("the second one", "Freed."),
        ("option 3 please", "Noon."),
        ("arrest doc", "Arrested."),
        ("1. Arrest Doc", "Arrested."),
        ("arrest", "Arrested."),
        ("arest doc", "Arrested."),
        ("I think we should arrest Doc", "Arrested."),
        ("let him go", "Freed."),
        ("release the prisoner", "Freed."),
        ("give me a bit more time", "Noon."),
        ("what about the silver?", "Stolen."),
    ],
)
def test_picking(line, reply):
    assert reply_to(line).lines[0].text == reply


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("ask about the mine", "Dry."),
        ("ask about doc", "A quack."),
        ("don't arrest Doc", "A quack."),
        ("do you like cheese", "Eh?"),
        ("9", "Eh?"),
    ],
)
def test_anything_else_may_still_be_typed(line, reply):
    assert reply_to(line).lines[0].text == reply


def test_a_loose_pick_is_shown_and_an_ending_needs_a_close_one():
    assert reply_to("release the prisoner").understood == "Let the prisoner go"
    assert not reply_to("nice town").ended
    assert reply_to("I hand in my badge and leave town").ended


def test_the_narrators_choice_of_a_person_is_picked_by_any_of_their_names():
    session = play("""
        rules:
          Form:
            command: fill in the form
            narrate: Who did it?
            replies:
              Him: {choice: Dr Frayne, narrate: You write his name.}
              Nobody: {choice: Nobody at all, narrate: You leave it blank.}
        characters:
          dorcas:
            rules:
              Doctor: {ask: frayne, say: A gentleman.}
          frayne: {name: Dr Frayne, aliases: [the doctor], at: nowhere}
    """)
    session.say("fill in the form")
    assert session.understand("ask dorcas about the doctor").topic == "frayne"
    assert session.say("the doctor").text == "You write his name."


def test_n_is_north_beside_a_menu_that_takes_no_no():
    session = play(JAIL + "    places: {jail: {exits: {north: street}}, street: {}}")
    session.say("ask cole about the verdict")
    assert session.say("n").verb == "go"
