"""Which stock reactions `topics` offers."""

import pytest
from support import play


def bob(rule, topics=""):
    return play(f"""
        facts: {{cross: true}}
        topics: {{secret: [], {topics}}}
        characters:
          bob:
            rules:
              Job: {{ask: job, say: "Smith. Impressed?"}}
              React: {{{rule}, say: Hm.}}
        """)


def suggested(session):
    return [session.understand(line).topic for line in session.suggestions()]


@pytest.mark.parametrize("trigger", ["about", "tell"])
def test_an_insult_is_not_suggested_out_of_the_blue(trigger):
    session = bob(f"{trigger}: insult")
    assert suggested(session) == ["job"]
    assert session.say("you idiot").text == "Bob: Hm."


@pytest.mark.parametrize("reason", ["when: cross", "reveals: secret"])
def test_a_reaction_that_the_story_calls_for_is_suggested_unless_it_is_an_insult(reason):
    assert suggested(bob(f"about: sorry, {reason}")) == ["sorry", "job"]
    assert suggested(bob(f"about: insult, {reason}")) == ["job"]


@pytest.mark.parametrize("entry", ["{suggest: true}", "[you fight like a cow]"])
def test_a_writer_can_have_an_insult_suggested(entry):
    assert "insult" in suggested(bob("about: insult", f"insult: {entry}"))


@pytest.mark.parametrize("topic", ["yes", "dont_know", "insult"])
def test_a_reaction_is_suggested_as_an_answer(topic):
    session = bob(f"answer: {topic}, after: Job")
    session.say("ask bob about job")
    assert suggested(session) == [topic]
