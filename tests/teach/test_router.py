"""`Session(story, router=...)`"""

import pytest
from support import play, story
from teach.ferry import FERRY

import askttell


class Router:
    def __init__(self, answer):
        self.answer, self.questions = answer, []

    def __call__(self, question):
        self.questions.append(question)
        return self.answer


def test_the_router_is_asked_once_and_the_story_replies():
    router = Router("dog")
    turn = play(FERRY, router=router).say("Nan, zorbly quux")
    assert (turn.text, turn.topic, turn.problems) == ("Nan: He bites.", "dog", ())
    assert [(each.line, each.listener) for each in router.questions] == [
        ("Nan, zorbly quux", "nan")
    ]


def test_it_overrules_a_guess_and_none_means_no_topic():
    line = "so what might the price of one crossing be today"
    assert play(FERRY, router=Router("dog")).say(line).topic == "dog"
    turn = play(FERRY, router=Router(None)).say(line)
    assert (turn.topic, turn.rules, turn.problems) == (None, (), ())


def test_the_question_has_the_last_exchanges_and_every_topic_the_likeliest_first():
    router = Router(None)
    session = play(FERRY, router=router)
    for line in ("how much", "the hound", "is the forecast for much rain later on"):
        session.say(line)
    [question] = router.questions
    recent = [(each.line, each.listener, each.topic, each.reply) for each in question.recent]
    assert recent[-2:] == [
        ("how much", "nan", "fare", "Two pence."),
        ("the hound", "nan", "dog", "He bites."),
    ]
    assert next(iter(question.topics)) == "weather"
    assert set(question.topics) == set(session.story.topics) - {"naming"}
    assert question.topics["dog"] == ("the hound", "your terrier", "dog")


def test_topics_are_cut_only_past_the_limit_and_the_likeliest_stay():
    topics = "".join(f"  filler{number}:\n" for number in range(600))
    router = Router(None)
    play(FERRY.replace("topics:\n", f"topics:\n{topics}"), router=router).say(
        "is the old bridge safe at night"
    )
    assert (len(router.questions[0].topics), next(iter(router.questions[0].topics))) == (
        500,
        "bridge",
    )


@pytest.mark.parametrize(
    "line",
    ["how much", "ask nan about the dog", "call me Kim", "hello", "look", "wait", "undo", ""],
)
def test_what_is_read_exactly_is_not_routed(line):
    router = Router("weather")
    assert play(FERRY, router=router).say(line).text == play(FERRY).say(line).text
    assert router.questions == []


@pytest.mark.parametrize(
    "answer", ["dragon", "Dog", "naming", "", 3, False, ["dog"], OSError("down")]
)
def test_any_other_answer_leaves_the_engines_reading_and_adds_a_problem(answer):
    def router(question):
        if isinstance(answer, Exception):
            raise answer
        return answer

    line = "the price of a crosing"
    turn = play(FERRY, router=router).say(line)
    assert (turn.text, [each.code for each in turn.problems]) == (
        "Nan: Two pence.",
        ["router-failed"],
    )


def test_a_router_cannot_use_its_session():
    session = play(FERRY, router=lambda question: session.say("the hound").topic)
    turn = session.say("zorbly")
    assert (turn.rules, "called back" in turn.problems[0].message) == ((), True)


def test_nothing_but_a_line_calls_it():
    router = Router("dog")
    session = play(FERRY, router=router)
    session.say("zorbly")
    assert "nan.Dog" in session.why()
    assert session.say("again").text == "Nan: He bites."
    assert session.suggestions() and session.save() and session.undo()
    for line in ("topics", "help", "recap", "undo"):
        session.say(line)
    assert len(router.questions) == 1


def test_a_restored_session_takes_one_and_remembers_the_exchanges():
    ferry, router = story(FERRY), Router("weather")
    first = askttell.Session(ferry)
    first.say("the hound")
    session = askttell.Session.restore(ferry, first.save(), router=router)
    assert session.say("zorbly").text == "Nan: Rain by noon."
    assert router.questions[0].recent[-1].reply == "He bites."


def test_a_router_must_be_callable():
    with pytest.raises(TypeError, match="router"):
        play(FERRY, router="dog")
