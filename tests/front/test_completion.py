import pytest
from front.driving import write

from askttell.authoring.writer.controller import WriterController
from askttell.control.slots import MemorySlots
from askttell.loading.load import load
from askttell.play.game import Game
from askttell.terminal.completion import Completion

PLACES = """\
start: forge
places:
  forge:
    exits:
      north: square
  square:
    name: Market
things:
  tongs:
    at: forge
  turnip:
    at: square
characters:
  zoe:
    name: Zoë
  zack:
    at: square
"""


def offers(typed, *earlier):
    controller = WriterController(Game(load("story.yaml"), seed=0), MemorySlots())
    for line in earlier:
        controller.submit(line)
    replaced, found = Completion(controller, lambda with_games: ["lunch"]).offers(typed)
    return [typed[: len(typed) - replaced] + each for each in found]


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("rec", ["recap"]),
        ("ask M", ["ask mary"]),
        ("talk to ", ["talk to bob", "talk to mary"]),
        ("who", ["who are you"]),
        ("ask bob about id", ["ask bob about identity"]),
        ("talk to b", ["talk to bob"]),
        ("ask bob about the we", ["ask bob about the weather"]),
        ("bob, tell me about old m", ["bob, tell me about old mine"]),
        ("restore l", ["restore lunch"]),
        ("/set ni", ["/set nickname"]),
        ("/re", ["/redo", "/reload"]),
        ("ask bob about xyz", []),
    ],
)
def test_offers_fit_what_has_been_typed(typed, finished):
    assert offers(typed) == finished


def test_a_topic_is_not_given_away_before_its_time():
    assert offers("ask bob about mur") == offers("mur") == []
    assert offers("ask bob about mur", "/set gold 6") == ["ask bob about murder"]


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("ask z", ["ask zoë"]),
        ("ask zoe", ["ask zoë"]),
        ("take t", ["take tongs"]),
        ("go ", ["go north"]),
        ("go to ", ["go to market"]),
    ],
)
def test_only_what_is_here_is_offered(typed, finished):
    write("story.yaml", PLACES)
    assert offers(typed) == finished
