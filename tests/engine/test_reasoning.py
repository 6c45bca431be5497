import pytest
from support import play, problems

BOT = """
    topics: [plan]
    facts: {range: 4, anger: 0.9, health: 5}
    reasoning:
      Danger: {assert: danger, grade: bot.hunt / 2}
    characters:
      bot:
        reasoning:
          Wounded: {when: health < 3, retract: hunt, grade: 0.5}
          Hunt: {when: near > 0, assert: hunt, grade: "min(near, anger)"}
          Near: {assert: near, grade: 1 - range / 10, salience: -1}
        rules:
          Plan: {ask: plan, do: range += 1, say: "{hunt} {danger}"}
"""


def test_entries_chain_whatever_their_order_and_are_never_stale():
    session = play(BOT)
    assert session.facts["bot.hunt"] == 0.6
    assert session.say("plan").text == "Bot: 0.5 0.25"
    session.facts["range"] = 30
    assert (session.facts["bot.near"], session.facts["bot.hunt"]) == (0, 0)
    session.undo()
    assert session.facts["danger"] == 0.3


@pytest.mark.parametrize(
    ("entries", "grade"),
    [
        ("A: {retract: g, grade: 0.3}, B: {assert: g}", 0.7),
        ("A: {retract: g, grade: 0.3, salience: 1}, B: {assert: g}", 1),
        (
            "A: {assert: g, grade: 0.8}, B: {assert: g, grade: 0.8}, C: {retract: g, grade: 0.5}",
            0.5,
        ),
        ("A: {assert: g, grade: 0.4}, B: {assert: g, grade: -3}", 0.4),
        ("A: {assert: g, grade: 0.1}, B: {assert: g, grade: 0.2}", 0.3),
    ],
)
def test_the_agenda_goes_by_salience_then_asserts_and_clamps_each_time(entries, grade):
    assert play(f"characters: {{bot: {{reasoning: {{{entries}}}}}}}").facts["bot.g"] == grade


def test_a_grade_cannot_be_set():
    with pytest.raises(TypeError, match="grade"):
        play(BOT).facts["bot.hunt"] = 1
    assert problems(BOT.replace("range += 1", "hunt = 1"))[0].code == "bad-effect"


def test_why_shows_each_grade_and_what_built_it():
    why = play(BOT).why()
    assert (
        "bot.hunt = 0.6\n  bot.Hunt asserts 0.6: `near > 0`, `min(near, anger)` (near is 0.6" in why
    )
    assert "bot.Wounded: fails on `health < 3` (health is 5)" in why


def test_a_cycle_between_characters_is_an_error():
    [problem] = problems("""
        characters:
          a: {reasoning: {Fear: {assert: fear, grade: b.fear}}}
          b: {reasoning: {Fear: {assert: fear, grade: a.fear}}}
    """)
    assert problem.code == "reasoning-loop"
    assert "a.Fear" in problem.message and "b.Fear" in problem.message
