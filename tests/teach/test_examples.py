"""The `examples` key."""

import pytest
from front.driving import write
from support import play, problems
from teach.ferry import FERRY

import askttell
from askttell.control.controller import PlayController
from askttell.control.slots import MemorySlots
from askttell.play.game import Game
from askttell.terminal.completion import Completion


def ferry_with(examples, **options):
    return play(f"{FERRY}examples:\n{examples}", **options)


def test_an_example_means_its_topic_in_any_form_of_speech():
    assert play(FERRY).say("zorbly quux").topic is None
    session = ferry_with("  fare: [zorbly quux]")
    lines = ["Zorbly quux?", "ask nan about zorbly quux", "Nan, zorbly quux"]
    assert [session.say(line).text for line in lines] == ["Nan: Two pence."] * 3


def test_an_example_is_evidence_for_lines_that_are_like_it():
    line = "how many zorbly quuxes do you charge"
    session = ferry_with("  dog: [how many zorbly quuxes do you charge for one]")
    assert play(FERRY).understand(line).topic != "dog"
    assert session.understand(line).candidates[0][0] == "dog"


def test_several_files_add_to_the_same_topic():
    write("ferry/a.yaml", "examples:\n  fare: [zorbly]\n  dog: grimble")
    write("ferry/b.yaml", "examples:\n  Fare: [quux]")
    session = askttell.Session(askttell.load("ferry"))
    topics = [session.say(line).topic for line in ("zorbly", "quux", "grimble", "how much")]
    assert topics == ["fare", "fare", "dog", "fare"]


@pytest.mark.parametrize("topic", ["dog", "no_topic"])
@pytest.mark.parametrize("line", ["how much", "ask nan about the price of a crossing", "fare"])
def test_an_example_never_beats_a_phrasing(topic, line):
    session = ferry_with(f"  {topic}: [how much, the price of a crossing, fare]")
    assert session.say(line).topic == "fare"


def test_an_example_is_never_shown_suggested_or_offered_to_a_router():
    session = ferry_with("  fare: [zorbly quux]\n  river: [zorbly grimble]")
    turns = [session.say(line) for line in ("topics", "help", "zorbly quux", "zorbly", "recap")]
    shown = [*session.suggestions(), *(f"{turn.text} {turn.understood}" for turn in turns)]
    assert "Two pence." in turns[2].text
    assert "zorbly" not in " ".join(shown)
    asked = []
    ferry_with("  fare: [zorbly quux]", router=asked.append).say("plugh")
    assert "zorbly" not in str(asked[0].topics)


def test_an_example_is_never_completed():
    story = ferry_with("  fare: [zorbly quux]").story
    offers = Completion(PlayController(Game(story), MemorySlots()), lambda _: []).offers
    assert offers("ask nan about how m")[1] == ["how much"]
    assert offers("ask nan about zor")[1] == offers("zor")[1] == []


@pytest.mark.parametrize("rule", ["Dog", "nan.Dog", "[Bridge, Dog]"])
def test_an_example_may_count_only_after_a_reply(rule):
    session = ferry_with(f"  fare:\n    - line: zorbly\n      after: {rule}\n  weather: [zorbly]")
    lines = ("zorbly", "the hound", "zorbly", "zorbly")
    assert [session.say(line).topic for line in lines] == ["weather", "dog", "fare", "weather"]


def test_an_example_of_no_topic_stops_a_guess():
    line = "the price of a crossing to the moon"
    assert play(FERRY).understand(line).candidates[0][0] == "fare"
    assert ferry_with(f"  no_topic: [{line}]").say(line).topic is None


def test_many_examples_do_not_make_a_topic_catch_unrelated_lines():
    things = ["ticket", "trip", "ride", "return", "seat", "passage", "single", "boat"]
    forms = ["what do you charge for a {}", "can you tell me what a {} costs", "is a {} dear"]
    many = "  fare:\n" + "".join(f"    - {form.format(t)}\n" for form in forms for t in things)
    unrelated = [
        *("can you tell me what a volcano is", "what do you think of the king"),
        *("is a spider an insect", "what do you eat for breakfast", "can you sing"),
    ]

    def caught(session):
        return sum(session.understand(line).topic == "fare" for line in unrelated)

    assert caught(ferry_with(many)) <= caught(play(FERRY))


@pytest.mark.parametrize(
    ("examples", "code", "words"),
    [
        ("  faer: [zorbly]", "unknown-name", "Did you mean `fare`?"),
        ("  fare:\n    - line: zorbly\n      after: Dgo", "unknown-name", "no rule `Dgo`"),
        ("  fare:\n    - after: Dog", "missing-key", "no `line`"),
    ],
)
def test_a_faulty_example_is_explained(examples, code, words):
    [problem] = problems(f"{FERRY}examples:\n{examples}")
    assert (problem.code, words in problem.message) == (code, True)
