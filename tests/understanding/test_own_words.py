"""The player is never made to say what they did not, and can put a guess right."""

import pytest
from support import converse, play

TRIAL = """
    topics:
      confession: [I robbed the mine, I stole the silver]
      verdict: [Mary is the thief, arrest Mary for the theft]
      letter: []
      ladder: []
    facts: {asked: 0}
    characters:
      judge:
        rules:
          Confessed: {tell: confession, say: Take him down., do: end guilty}
          Verdict: {tell: verdict, say: So be it., do: end blamed}
          Letter: {ask: letter, say: Unsigned.}
          Ladder: {ask: ladder, say: Broken., do: asked += 1}
          Other: {about: any, say: Order!}
      mary: {at: nowhere}
"""


@pytest.mark.parametrize(
    "line",
    [
        "who robbed the mine?",
        "was the mine robbed",
        "did I steal the silver?",
        "I never robbed the mine",
        "I didn't steal any silver",
        "Mary robbed the mine",
        "you stole the silver",
        "somebody stole the silver",
        "they say that the mine was robbed",
        "I was told somebody robbed the mine",
        "I think he stole the silver",
    ],
)
def test_a_question_a_denial_or_a_remark_about_others_is_no_confession(line):
    assert play(TRIAL).say(line).ending != "guilty"


@pytest.mark.parametrize(
    "line",
    [
        "I robbed the mine",
        "well, I did rob the mine",
        "I suppose I robbed the mine",
        "I robbed the mine, didn't I",
    ],
)
def test_the_players_own_statement_is(line):
    assert play(TRIAL).say(line).ending == "guilty"


def test_a_loose_line_that_would_end_the_story_is_asked_about_first():
    session = play(TRIAL)
    turn = session.say("perhaps Mary had a hand in the theft")
    assert not turn.ended and "mean" in turn.text
    assert session.say("yes").ending == "blamed"


@pytest.mark.parametrize("line", ["no, I meant the letter", "sorry i meant letter"])
def test_a_correction_takes_the_turn_back_and_plays_what_was_meant(line):
    session, plain = play(TRIAL), play(TRIAL)
    assert session.say("what about the lader").understood == "ask Judge about ladder"
    assert session.say(line).text == plain.say("what about the letter").text
    assert session.facts["asked"] == 0
    assert [session.undo(), session.undo()] == [True, False]


def test_a_correction_that_names_nothing_takes_nothing_back():
    session = converse(play(TRIAL), "> ladder\nJudge: Broken.\n> no, I meant xyzzy\nJudge: Order!")
    assert session.facts["asked"] == 1
