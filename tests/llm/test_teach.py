"""`askttell teach --llm`: a model's proposals, and its score."""

import re
import threading

import pytest
from front.driving import askttell, write
from llm.mock_server import KEY, says
from teach.ferry import playtest, teach, unwrapped

from askttell import load

FOR_THE_DOG = ("--llm", "--topic", "dog", "ferry")


def examples():
    return [(topic, example.line) for topic, example in load("ferry").examples]


def test_the_model_sees_the_storys_text_and_the_writer_chooses(server):
    server.answer = says({"lines": ["zorbly", "grimble", "ask nan about plugh"]})
    shown = teach("2", "1", "1", "y", arguments=FOR_THE_DOG)
    assert examples() == [("dog", "zorbly"), ("dog", "plugh")]
    assert server.address in shown
    data = server.received[0].data
    assert (data["phrasings"][0], data["replies"]) == ("the hound", ["Nan: He bites."])


@pytest.mark.parametrize("keys", [[], ["s"], [""], ["q"], ["1", "y"]])
def test_nothing_is_taught_unless_it_is_accepted(server, keys):
    server.answer = says({"lines": ["zorbly"]})
    teach(*keys, arguments=FOR_THE_DOG)
    assert examples() == []


def test_lines_that_fit_another_topic_or_add_nothing_are_dropped(server):
    write("ferry/more.yaml", "examples:\n  weather: [plugh]")
    lines = [
        "How much?",
        "the price of a crosing",
        "plugh",
        "the hound",
        "undo",
        "",
        7,
        "zorbly",
        "Zorbly!",
    ]
    server.answer = says({"lines": lines})
    shown = teach("y", arguments=FOR_THE_DOG)
    assert examples() == [("weather", "plugh"), ("dog", "zorbly")]
    assert re.findall(r"dropped: it fits (\w+)", shown) == ["fare", "fare", "weather"]


def test_each_topic_is_offered_until_it_has_enough_and_answers_can_be_taken_back(server):
    write("ferry/more.yaml", f"examples:\n  fare: {[f'zorb{letter}' for letter in 'abcdefghij']}")
    made_up = {"dog": ["grimble", "xyzzy"], "weather": ["xyzzy"], "bridge": ["plugh"]}
    server.answer = lambda asked: says({"lines": made_up[asked.data["topic"]]})
    teach("y", "u", "2", "y", "y", arguments=("--llm", "ferry"))
    assert examples()[10:] == [("dog", "grimble"), ("bridge", "plugh")]
    assert [each.data["topic"] for each in server.received] == list(made_up)


def test_playtests_come_first_and_a_failing_server_loses_nothing(server):
    playtest("zorbly")
    server.answer = (429, "")
    result = askttell("teach", "--llm", "ferry", "kim.transcript", typed=["t fare"])
    assert (result.status, examples()) == (1, [("fare", "zorbly")])
    assert "limiting requests" in result.err and "Added 1 example" in result.out


@pytest.mark.parametrize("content", ["Certainly! Here are some:", {"lines": [f"zorbly {KEY}"]}])
def test_a_babbling_model_is_given_up(server, content):
    server.answer = says(content)
    result = askttell("teach", "--llm", "ferry", typed=["y"] * 4)
    assert (result.status, len(server.received), examples()) == (1, 3, [])
    assert KEY not in result.out + result.err


def test_in_a_terminal_a_slow_model_can_be_left_and_early_keys_accept_nothing(terminal, server):
    ready = threading.Event()

    def answer(asked):
        (ready if asked.data["topic"] == "dog" else server.closing).wait(30)
        return says({"lines": ["zorbly", "grimble"]})

    server.answer = answer
    screen = terminal("teach", "--topic", "dog", "--topic", "fare", "--llm", "ferry")
    screen.shows("Waiting for the model")
    sent = len(screen.sent)
    screen.press("y").until(lambda: b"Waiting" in screen.sent[sent:])
    ready.set()
    screen.shows("2 grimble").press("1").shows("Out: zorbly").press("y").shows("2 of 2")
    screen.until(lambda: "Waiting" in screen.cursor_row).press("\x03")
    assert (screen.exit_status(), examples()) == (0, [("dog", "grimble")])


def test_a_models_text_cannot_steer_the_terminal(server):
    server.answer = says({"lines": ["zorbly \x1b[2J\nquux"]})
    assert "\x1b" not in teach("y", arguments=FOR_THE_DOG)
    assert examples() == [("dog", "zorbly [2J quux")]


MADE_UP = {
    "fare": ["zorbly", "quuxen", "flarp"],
    "dog": ["grimble", "xyzzy", "wugga"],
    "weather": ["plugh", "snerk"],
}
SLIPS = {
    "fare": ["the price of a crosing", "the prcie of a crossing"],
    "dog": ["your terier", "your terrrier"],
    "bridge": ["the old bridg", "the old birdge", "the old brigde"],
}


def check(lines, *options):
    write(
        "ferry/more.yaml",
        "examples:\n" + "".join(f"  {id}: {each}\n" for id, each in lines.items()),
    )
    return unwrapped(teach(arguments=("--llm", "--check", *options, "ferry")))


def test_a_model_that_knows_more_is_recommended_and_never_sees_the_answer(server):
    known = dict(MADE_UP)
    for topic in load("ferry").topics.values():
        known[topic.id] = [*known.get(topic.id, ()), *topic.phrases]
    server.answer = lambda asked: says(next(id for id in known if asked.data["line"] in known[id]))
    shown = check(MADE_UP)
    assert "The model 100% 0% 0%" in shown and "Use the model" in shown
    lines = [each.data["line"] for each in server.received]
    assert {"zorbly", "your terrier"} <= set(lines)
    assert not any(
        each.data["line"] in each.body["messages"][0]["content"] for each in server.received
    )


@pytest.mark.parametrize(("content", "score"), [("river", "0% 100% 0%"), ("Arr!", "0% 0% 100%")])
def test_a_weak_model_is_advised_against(server, content, score):
    server.answer = says(content)
    shown = check(SLIPS)
    assert f"The model {score}" in shown and "this model makes the story worse" in shown


def test_too_few_lines_prove_nothing(server):
    server.answer = lambda asked: says(
        next(id for id in MADE_UP if asked.data["line"] in MADE_UP[id])
    )
    assert "not clearly better" in check(MADE_UP, "--lines", "2")
    assert len(server.received) == 2


def test_a_failing_server_gets_no_score(server):
    server.answer = (500, "")
    result = askttell("teach", "--llm", "--check", "ferry")
    assert (result.status, "%" in result.out, len(server.received)) == (1, False, 1)


def test_a_story_with_no_lines_to_spare_is_told_so(server):
    write("bare.yaml", "topics: [moon]\ncharacters:\n  nan:")
    result = askttell("teach", "--llm", "--check", "bare.yaml")
    assert (result.status, "to spare" in result.err, server.received) == (1, True, [])
