"""A rule that is called impossible never fires, however a story is played."""

from random import Random

import pytest
from check.random_games import 
from check.random_stories import (
    PEOPLE,
    CloseSlotTeller,
    CloseTeller,
    GameTeller,
    GossipTeller,
    Teller,
)
from support import story

import askttell
from askttell.authoring.check import check_story, impossible_rules
from askttell.authoring.check.proving.reachability import Reachability


def fired_in_random_play(tale, teller, driven, games=4, turns=60):
    fired = set()
    for seed in range(games):
        functions = {"Raining": lambda: teller.maybe(0.5)}
        session = askttell.Session(tale, seed=seed, functions=functions)
        fired.update(session.opening.rules)
        for _ in range(turns):
            if teller.maybe(0.05):
                session.facts["lamp"] = teller.maybe(0.5)
                turn = session.event("dawn")
            elif driven and teller.maybe(0.25):
                turn = session.say(teller.line(), speaker=teller.pick(*PEOPLE))
            else:
                turn = session.say(teller.line())
            fired.update(turn.rules)
    return fired


def try_story(kind, seed):
    teller = kind(Random(seed))
    text = teller.story()
    tale = story(text)
    impossible = impossible_rules(tale)
    wrong = {id: impossible[id] for id in fired_in_random_play(tale, teller, True) & {*impossible}}
    alone = Reachability(tale, driven=False)
    unhosted = fired_in_random_play(tale, teller, False, games=2)
    wrong |= {id: "without a host" for id in unhosted if not alone.can_fire(id)}
    assert not wrong, f"seed {seed}: {wrong}\n{text}"
    assert all(problem.mend for problem in check_story(tale))
    return len(impossible)


@pytest.mark.parametrize(
    ("kind", "stories"),
    [(Teller, 60), (CloseTeller, 100), (CloseSlotTeller, 60), (GameTeller, 40), (GossipTeller, 40)],
)
def test_no_rule_that_is_called_impossible_fires(kind, stories):
    proofs = sum(try_story(kind, seed) for seed in range(stories))
    assert proofs > stories / 10, "the stories should put the proofs to work"
