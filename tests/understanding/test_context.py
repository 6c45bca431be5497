"""What has just been said is evidence of what the next line means."""

import pytest
from support import converse, play, story

import askttell

HARBOUR = """
    topics:
      harbour: []
      ferry_owner: [who owns the ferry]
      mill_owner: [who owns the mill]
      ferry: []
      mill: []
      lamp: [the green lamp]
      weather: []
    characters:
      ida:
        pronouns: she/her
        rules:
          Harbour: {ask: harbour, say: Quiet. Only Tom comes down here now.}
          Weather: {ask: weather, say: Foul. Somebody was waving a green lamp in it.}
          Ferry: {ask: ferry, say: It leaks.}
          Mill: {ask: mill, say: It creaks.}
          Tom: {ask: tom, say: A fisherman.}
          Nan: {ask: nan, say: My aunt.}
          FerryOwner: {ask: ferry_owner, say: The parish.}
          MillOwner: {ask: mill_owner, say: The squire.}
          Lamp: {ask: lamp, say: A signal to smugglers.}
      tom: {pronouns: he/him, at: nowhere}
      nan: {pronouns: she/her, at: nowhere}
"""


@pytest.mark.parametrize("subject", ["ferry", "mill"])
def test_what_a_line_leaves_out_is_what_was_just_said(subject):
    session = play(HARBOUR)
    session.say(f"ask ida about the {subject}")
    assert session.understand("who owns it?").topic == f"{subject}_owner"


def test_a_pronoun_is_whoever_the_reply_named():
    session = play(HARBOUR)
    session.say("ask ida about nan")
    session.say("ask ida about the harbour")
    assert session.understand("who is he?").topic == "tom"
    assert session.understand("tell me about her").topic == "nan"


def test_a_word_echoed_from_the_reply_takes_up_its_hook():
    session = play(HARBOUR)
    session.say("ask ida about the weather")
    assert session.say("who was waving it?").topic == "lamp"


def test_context_survives_a_save_and_follows_undo():
    harbour = story(HARBOUR)
    session = askttell.Session(harbour)
    session.say("ask ida about the ferry")
    saved = session.save()
    session.say("ask ida about the mill")
    assert session.understand("who owns it?").topic == "mill_owner"
    session.undo()
    restored = askttell.Session.restore(harbour, saved)
    assert session.understand("who owns it?") == restored.understand("who owns it?")
    assert restored.understand("who owns it?").topic == "ferry_owner"


def test_why_shows_the_confidence_and_the_evidence():
    session = play(HARBOUR)
    session.say("ask ida about the ferry")
    turn = session.say("who owns it?")
    assert turn.understood == "Ida, who owns the ferry"
    assert "ferry_owner is " in session.why() and "% likely" in session.why()
    assert "for what has just been said" in session.why()


FOLLOW_UPS = """
    topics: [sea, bread]
    characters:
      ida:
        rules:
          Sea: {ask: sea, say: I never go out on it.}
          Reason: {ask: why, after: Sea, say: It took my brother.}
          Year: {ask: when, after: Reason, say: Ten years ago.}
          Bread: {ask: bread, say: [I bake it., With rye.]}
"""


def test_a_writer_answers_a_follow_up_with_after():
    converse(
        play(FOLLOW_UPS),
        """
        > ask ida about the sea
        Ida: I never go out on it.
        > why not?
        Ida: It took my brother.
        > oh no. when was that?
        Ida: Ten years ago.
        """,
    )


@pytest.mark.parametrize("line", ["how?", "go on", "go on then", "really?", "why?"])
def test_a_follow_up_with_no_rule_stays_on_the_subject(line):
    session = play(FOLLOW_UPS)
    session.say("ask ida about bread")
    assert session.say(line).text == "Ida: With rye."


SOURCE = """
    characters:
      ida:
        rules:
          Source: {ask: source, say: Up in the hills.}
          Other: {about: any, say: Eh?}
"""


def test_source_asks_who_said_so_unless_the_story_declares_its_own():
    assert "Ida, who told you that" in play(SOURCE).suggestions()
    assert play(SOURCE).say("who's been talking?").topic == "source"
    assert play(SOURCE + "    topics: [source]").suggestions() == ["ask Ida about source"]
