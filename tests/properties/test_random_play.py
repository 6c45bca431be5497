import json
import os
import subprocess
import sys
from functools import cache
from itertools import islice

import pytest
from random_play import TALES, carry_on, moves
from support import ROOT

import askttell

load = cache(askttell.load)
every_tale = pytest.mark.parametrize("tale", TALES, ids=lambda path: path.name)
seeds = pytest.mark.parametrize("seed", range(3))


def turn_number(save):
    return json.loads(save)["now"]["turn"]


@every_tale
@seeds
def test_random_play_never_raises_or_meets_a_problem_and_why_changes_nothing(tale, seed):
    session = askttell.Session(load(tale), seed=seed)
    for move in islice(moves(session.story, seed), 150):
        assert carry_on(session, move).problems == ()
        before = session.save()
        assert session.why()
        assert session.save() == before


@every_tale
@seeds
def test_undo_returns_exactly_to_each_earlier_state_and_rerolls_nothing(tale, seed):
    session = askttell.Session(load(tale), seed=seed)
    taken = []
    for move in islice(moves(session.story, 10 + seed), 120):
        before = session.save()
        turn = move(session)
        if turn_number(session.save()) > turn_number(before):
            taken.append((before, move, turn))
    assert taken
    for before, move, turn in reversed(taken):
        assert session.undo()
        assert session.save() == before
        assert move(session) == turn
        assert session.undo()
    assert not session.undo()


@every_tale
@seeds
def test_restoring_at_any_turn_gives_the_same_continuation(tale, seed):
    story = load(tale)
    steady, restored = askttell.Session(story, seed=seed), askttell.Session(story, seed=seed)
    for move in islice(moves(story, 20 + seed), 120):
        restored = askttell.Session.restore(story, restored.save())
        assert restored.problems == ()
        assert carry_on(restored, move) == carry_on(steady, move)
    assert restored.save() == steady.save()


@every_tale
def test_every_suggestion_typed_back_fires_a_rule_that_names_its_topic(tale):
    session = askttell.Session(load(tale))
    for move in islice(moves(session.story, 30), 25):
        carry_on(session, move)
        for line in session.suggestions()[:30]:
            is_choice = session.understand(line).choice
            turn = session.say(line)
            named = {topic for id in turn.rules for _, topic in session.story.rules[id].triggers}
            assert is_choice.rule in turn.rules if is_choice else turn.topic in named, line
            session.undo()


def test_output_is_the_same_under_any_hash_seed():
    players = [
        subprocess.Popen(
            [sys.executable, ROOT / "tests/random_play.py"],
            env=os.environ | {"PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
        )
        for seed in ("0", "1", "4242")
    ]
    outputs = {player.communicate()[0] for player in players}
    assert [player.returncode for player in players] == [0, 0, 0]
    assert len(outputs) == 1
