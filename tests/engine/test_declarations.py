"""What each built-in says that it reads and writes is set against what it does."""

import re
from itertools import product
from math import inf
from random import Random

import pytest
from support import story

from askttell.authoring.explore.fingerprint import FINGERPRINTS, fingerprint
from askttell.authoring.index import Index
from askttell.dialogue.context import Scope
from askttell.expressions.library import Builtin, anything
from askttell.play.game import Game
from askttell.state.memory import Utterance
from askttell.story import aspects
from askttell.story.keys import SECTIONS
from askttell.story.names import ANY
from askttell.world.library import LIBRARY

TALE = story("""
    clock: {minutes: 200}
    topics: [news]
    claims: {matter: [news, ring]}
    places: {forge: {exits: {out: yard}}, yard: {exits: {back: forge}}}
    things:
      ring: {at: forge, offers: {polish: {satisfies: {pride: 1}, turns: 4}}}
    characters:
      mary:
        rules: {Roam: {ask: ring, do: move self to yard}, Home: {tell: ring, do: move self to forge}}
      bob:
        needs: {pride: {rate: 0.05}}
        attention: 1
        states:
          calm: {transitions: {when: Chance(0.3), to: cross}}
          cross: {transitions: {when: Chance(0.3), to: calm}}
        rules: {Hm: {ask: news, say: Hm.}, Eh: {tell: any, say: Eh?}}
""")
INDEX = TALE.derived(Index)
PEOPLE, TOPICS = ["bob", "mary", "player"], ["news", "ring"]
VALUES = {
    "topic": TOPICS,
    "character": PEOPLE,
    "thing": ["ring"],
    "place": list(TALE.places),
    "rule": ["bob.Hm"],
    "state": ["cross"],
    "activity": ["polish"],
    "number": [0.5],
    "name": ["alarm"],
    "values": [1],
    "kind": ["character"],
    "truth": [True, False],
    "claim": ["matter"],
    "version": TOPICS,
    "time": [420],
}
LINES = [
    *map(" ".join, product(("ask bob about", "tell bob about", "ask mary about"), TOPICS)),
    *("tell mary about ring", "show ring to bob", "give ring to bob", "examine ring", "bye"),
    *("take ring", "drop ring", "go out", "go back", "go back", *["wait"] * 6),
]


def values_of(kinds):
    return [value for kind in re.split(", | or ", kinds) for value in VALUES[kind]]


def moments():
    """A scope for bob, after each turn of some random games."""
    for seed in range(12):
        game, chance = Game(TALE, seed % 2), Random(seed)
        for _ in range(25):
            game.say(chance.choice(LINES))
            yield Scope(game.context, "bob", Utterance("player", "bob", "ask", "news"))


BUILTINS = [each for each in LIBRARY.conditions.values() if isinstance(each, Builtin)]


def test_everything_that_ships_says_what_it_does():
    assert [each.name for each in BUILTINS if each.reads is anything] == []
    assert [each.form for each in LIBRARY.effects.values() if each.writes is anything] == []
    assert [n for keys in SECTIONS.values() for n, key in keys.items() if not key.modelled] == []


@pytest.fixture(scope="module")
def states():
    return [scope.state.copy() for scope in moments()]


def scopes(states):
    for state in states:
        game = Game(TALE, state.seed)
        game.state.become_like(state)
        scope = Scope(game.context, "bob", Utterance("player", "bob", "ask", "news"))
        scope.site = "bob.Hm"
        yield scope


@pytest.mark.parametrize("builtin", BUILTINS, ids=lambda builtin: builtin.name)
def test_a_condition_has_one_value_wherever_what_it_reads_is_the_same(builtin, states):
    calls = list(product(*(values_of(param.type) for param in builtin.params)))
    seen = {}
    for scope, args in product(scopes(states), calls + [()] * bool(builtin.bare)):
        reads = builtin.reads("bob", *args)
        keys = [
            (r.aspect, *(r.subject and aspects.filled(r.subject, "ask", "news"))) for r in reads
        ]
        keys = [each for key in keys for each in (matching(key) if ANY in key else [key])]
        # A thing is wherever its holder is.
        keys += [(aspects.POSITION, id) for id in PEOPLE if (aspects.POSITION, "ring") in keys]
        luck = scope.state.seed if (aspects.LUCK,) in keys else None
        same = args, luck, fingerprint(INDEX, dict.fromkeys(keys, inf))(scope.state)
        run = builtin.run if args or not builtin.bare else builtin.bare
        value = run(scope, *["salt"] * builtin.salted, *args)
        assert seen.setdefault(same, value) == value, (args, same)


SUBJECTS = {
    aspects.FACT: [("bob.pride",)],
    aspects.POSITION: [(id,) for id in TALE.positions],
    **dict.fromkeys((aspects.SAID, aspects.SINCE_SAID, aspects.JUST_SAID), [("bob.Hm",)]),
    **dict.fromkeys((aspects.LINES, aspects.VISIT_LINES, aspects.SLOT_LINES), list(product(PEOPLE, ("ask", "tell"), TOPICS))),
    **dict.fromkeys((aspects.STREAK, aspects.SINCE_RAISED, aspects.KNOWS, aspects.OVERHEARD, aspects.TESTIMONY, aspects.BELIEF), list(product(PEOPLE, TOPICS))),
    **dict.fromkeys((aspects.TALKING, aspects.TURN, aspects.CLOCK, aspects.DAY), [()]),
}  # fmt: skip
KEYS = [(each, *of) for each in FINGERPRINTS for of in SUBJECTS.get(each, [(id,) for id in PEOPLE])]
VIEWS = {key: fingerprint(INDEX, {key: inf}) for key in KEYS}
MEMORY = {
    aspects.LINES,
    aspects.SLOT_LINES,
    aspects.VISIT_LINES,
    aspects.STREAK,
    aspects.SINCE_RAISED,
}
BY_THE_ENGINE = {
    aspects.POSITION: {aspects.TALKING, aspects.ACTIVITY},
    aspects.TALKING: {aspects.ACTIVITY},
    aspects.BELIEF: {aspects.BELIEF},  # Its fingerprint takes in all of a character's beliefs.
    aspects.CLOCK: {aspects.DAY},
    aspects.LINES: {aspects.SLOT_LINES},
    aspects.STATE: {aspects.STATE_AGE},
    aspects.SPEECH: {
        *MEMORY,
        aspects.LAST_TOPIC,
        aspects.KNOWS,
        aspects.OVERHEARD,
        aspects.TESTIMONY,
        aspects.BELIEF,
        aspects.LAST_TOLD,
    },
}
"""What the engine goes on to change when an aspect is written."""


def matching(key):
    return [each for each in KEYS if all(a in (b, ANY) for a, b in zip(key, each, strict=False))]


def is_covered(key, write):
    pairs = zip(key[1:], write.subject, strict=False)
    is_named = key[0] == write.aspect and all(named in (each, ANY) for each, named in pairs)
    return is_named or key[0] in BY_THE_ENGINE.get(write.aspect, ())


@pytest.mark.parametrize("form", LIBRARY.effects)
def test_an_effect_changes_only_what_it_says_that_it_writes(form, states):
    effect = LIBRARY.effects[form]
    calls = list(product(*map(values_of, re.findall("<(.*?)>", form))))
    for scope in scopes(states[::5]):
        before = {key: view(scope.state) for key, view in VIEWS.items()}
        for args in calls:
            with scope.state.trial():
                effect.run(scope, *args)
                changed = [key for key, view in VIEWS.items() if view(scope.state) != before[key]]
            writes = effect.writes("bob", *args)
            assert writes
            assert [key for key in changed if not any(is_covered(key, w) for w in writes)] == [], (
                args
            )
