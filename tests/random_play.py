"""Seeded random play: sensible lines, slips and nonsense, with a host joining in."""

import random
from functools import partial
from operator import methodcaller

from support import ROOT, STORIES

import askttell

TALES = [
    *sorted(path for path in STORIES.iterdir() if path.is_dir()),
    ROOT / "tests/format_1/story",
    ROOT / "tests/engine/frontier",
]

_FORMS = [
    *("ask {who} about {what}", "tell {who} about {what}", "{what}", "{who}, {what}", "a {what}"),
    *("show {thing} to {who}", "give {thing} to {who}", "ask {who} for {thing}", "talk to {who}"),
    *("take {thing}", "drop {thing}", "x {thing}", "go to {where}", "go to {where}", "go to {who}"),
    *("yes", "no", "bye", "wait", "wait", "again", "ask about it", "1", "look", "recap", "key"),
    *("I offer 11 crowns", "my name is {{{what}}} [b]", "qwzx vbnm", "", "“{what}?”", "\x1b[2J"),
]
_FORMS_WITH_A_CLOCK = [
    *("where is {who}", "I'll give you 9 for {thing}", "how about 12", "I accuse {who}", "1", "2"),
    *("wait 2 hours", "wait until noon", "you idiot", "the word is {what}", "go to sleep", "why"),
    *("tell {who} I was at the store", "tell {who} I was at my camp", "who told you that"),
]


def moves(story, seed):
    """Endless moves. Each is a function of the session, which gives a turn."""
    chance = random.Random(seed)
    forms = _FORMS + _FORMS_WITH_A_CLOCK * 2 * bool(story.clock)
    events = sorted(story.host_raises)
    while True:
        names = {
            "who": story.characters,
            "what": story.topics,
            "thing": story.things,
            "where": story.places,
        }
        words = {
            key: chance.choice([*ids] or ["nothing"]).replace("_", " ")
            for key, ids in names.items()
        }
        line, roll, pick = chance.choice(forms).format(**words), chance.random(), chance.random()
        if roll < 0.1:
            slip = chance.randrange(len(line) + 1)
            line = line[:slip] + line[slip + 1 :]
        if roll < 0.6:
            yield methodcaller("say", line)
        elif roll < 0.9:
            yield partial(_say_suggestion, pick, line)
        elif roll < 0.95 and events:
            yield methodcaller("event", chance.choice(events))
        else:
            yield methodcaller("say", line, chance.choice([*story.characters]))


def _say_suggestion(pick, otherwise, session):
    lines = session.suggestions() or [otherwise]
    return session.say(lines[int(pick * len(lines))])


def carry_on(session, move):
    turn = move(session)
    if turn.ended:
        session.say("restart")
    return turn


if __name__ == "__main__":
    for tale in TALES:
        session = askttell.Session(askttell.load(tale), seed=3)
        for _, move in zip(range(80), moves(session.story, 3), strict=False):
            print(ascii((carry_on(session, move), session.why(), session.save())))
