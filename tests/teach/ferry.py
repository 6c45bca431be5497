"""The story that is taught. Its made-up words are ones that no matcher could guess."""

from front.driving import askttell, write

FERRY = """\
title: The Ferry
facts:
  nickname: stranger
topics:
  fare: [how much, the price of a crossing]
  dog: [the hound, your terrier]
  weather: [will it rain, the forecast]
  bridge: [the old bridge]
  river:
  naming: ["call me {nickname}"]
characters:
  nan:
    rules:
      Fare:
        about: fare
        say: Two pence.
      Dog:
        about: dog
        say: He bites.
      Weather:
        about: weather
        say: Rain by noon.
      Bridge:
        about: bridge
        say: Washed away.
      Naming:
        tell: naming
        say: "{nickname} it is."
"""


def playtest(*lines, name="kim.transcript", story="ferry"):
    assert askttell("play", "--record", name, story, typed=lines).status == 0
    return name


def teach(*keys, arguments=("ferry", "kim.transcript")):
    result = askttell("teach", *arguments, typed=keys)
    assert result.status == 0, result.err
    return result.out


def unwrapped(text):
    return " ".join(text.split())


def write_ferry():
    return write("ferry/story.yaml", FERRY)
