"""In Hearsay a lie works, travels, changes in the telling and comes home with a name attached."""

import pytest
from support import STORIES

import askttell

HEARSAY = askttell.load(STORIES / "hearsay")
TRANSCRIPTS = sorted((STORIES / "hearsay/transcripts").glob("*.transcript"))
ISLANDERS = ["Mr Groat", "Mrs Flett", "Sandy", "Miss Rendall", "Mr Mowat", "Erlend"]
LONG = 160


def play(*lines):
    session = askttell.Session(HEARSAY)
    for line in lines:
        assert not session.say(line).problems
    return session


def find(session, name):
    """Goes after someone, who may be on the move."""
    for _ in range(10):
        if session.say(f"where is {name}").text.startswith(f"{name} is right here"):
            return
        session.say(f"go to {name}")
    pytest.fail(f"{name} was not found")


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_each_transcript_comes_to_the_ending_that_it_is_named_for(path):
    rows = path.read_text(encoding="utf-8").splitlines()
    *lines, last = [row[2:] for row in rows if row.startswith("> ")]
    assert play(*lines).say(last).ending == path.stem


def test_a_lie_works():
    session = play("north")
    assert "copper" not in session.say("what happens to the postal orders?").text.lower()
    session.say("I'm from the Pensions Office")
    assert "Copper nails" in session.say("what happens to the postal orders?").text


def test_a_lie_travels_to_a_man_who_would_not_take_it_from_you():
    session = play("go to the boat shed", "Davy is very ill")
    assert session.belief("erlend", "davy_now") is None
    find(session, "Sandy")
    session.say("Sandy, Davy is very ill")
    session.say("wait until 12:45")
    assert session.belief("erlend", "davy_now") == "davy_ill"
    assert session.sources("erlend", "davy_ill") == ("sandy", "player")


@pytest.mark.parametrize(
    ("line", "claim", "grown"),
    [
        ("I am here for the birds", "errand", "am_surveyor"),
        ("I am from the Pensions Office", "errand", "am_detective"),
        ("Davy is getting better", "davy_now", "davy_coming"),
        ("Davy is very ill", "davy_now", "davy_dead"),
    ],
)
def test_a_lie_changes_in_the_telling(line, claim, grown):
    session = play("north", line, "east", "wait until noon")
    assert session.belief("sandy", claim) == grown
    assert session.sources("sandy", grown) == ("flett",)


def test_a_lie_comes_home_with_a_name_attached():
    session = play("north", "I am here for the birds", "east", "wait until noon")
    assert "rocket range" in session.say("Miss Rendall, what have you heard about me?").text
    answer = session.say("who told you that?").text
    assert "I had it from Sandy, and it began with Mrs Flett." in answer


def test_a_player_with_two_stories_is_told_who_gave_each_away():
    session = play("hello", "I am here for the birds", "go to the kirkyard")
    session.say("Sandy, I am a friend of Davy's")
    session.say("go to the pier")
    challenge = session.say("wait until noon").text
    assert "Birds. I had that from you." in challenge
    assert "A friend of Davy's. I had that from Sandy." in challenge


def test_the_constable_comes_looking_for_a_player_who_keeps_away():
    session = play("hello", "I am here for the birds", "go to the kirkyard")
    session.say("Sandy, I am a friend of Davy's")
    session.say("go to the school")
    fired = [rule for _ in range(30) for rule in session.say("wait").rules]
    assert fired.index("groat.Seeks") < fired.index("groat.Challenge")


def test_a_player_with_one_story_is_not_blamed_for_what_mrs_flett_makes_of_it():
    session = play("hello", "I am here for the birds", "north", "I am here for the birds", "south")
    fired = [rule for _ in range(60) for rule in session.say("wait").rules]
    assert "groat.Rockets" in fired
    assert "groat.Challenge" not in fired


def test_the_minister_passes_nothing_on():
    session = play("go to the kirkyard", "wait until 11:00", "Mr Mowat, Davy is dead")
    session.say("wait until 17:00")
    assert session.belief("mowat", "davy_now") == "davy_dead"
    for other in ["groat", "flett", "sandy", "rendall", "erlend"]:
        assert session.belief(other, "davy_now") is None


@pytest.mark.parametrize(("answer", "belief"), [("yes", "davy_dead"), ("no", None)])
def test_sandy_holds_back_a_death_if_he_is_asked_to(answer, belief):
    session = play("go to the kirkyard", "Sandy, Davy is dead", answer, *["wait"] * 30)
    assert session.belief("erlend", "davy_now") == belief


def test_people_lie_back_and_can_be_caught():
    session = play("go to the school", "I am a friend of Davy's")
    assert "I write them." in session.say("who writes Jessie's letters?").text
    assert session.belief("rendall", "writer") == "by_erlend"
    assert '"Mother"' in session.say("what did Davy say when he came up?").text
    assert "rendall.Lessons" in session.say("he asked about the hat").rules


def test_the_constable_can_be_met_with_his_own_secret():
    session = play("go to the kirkyard", "ask Mr Mowat about the register", "go to the pier")
    assert "groat.Charge" in session.say("Mr Groat, Davy is dead").rules
    session.say("You never registered Jessie's death")
    session.say("board the steamer")
    assert session.say("1").ending == "no_wiser"


@pytest.mark.parametrize("name", ISLANDERS)
def test_no_neutral_question_gives_up_the_evidence(name):
    session = play()
    find(session, name)
    for line in ["who are you?", "what's the news?", "who wrote this letter?", "how is Davy?"]:
        session.say(f"{name}, {line}")
    for subject in ["Jessie", "Davy", "Erlend", "the money", "the paper", "the island"]:
        session.say(f"ask {name} about {subject}")
    for secret in ["lessons", "nails", "witness", "by_erlend"]:
        assert session.sources("player", secret) == ()


@pytest.mark.parametrize("name", ISLANDERS)
def test_no_long_speech_is_made_twice(name):
    start = play()
    find(start, name)
    saved = start.save()
    for topic in HEARSAY.topics:
        for verb in ["ask", "tell"]:
            session = askttell.Session.restore(HEARSAY, saved)
            line = f"{verb} {name} about {topic.replace('_', ' ')}"
            first, second = (session.say(line).text.splitlines() for _ in range(2))
            spoken = {row for row in first if row.startswith(name) and len(row) > LONG}
            assert not spoken & set(second), line
