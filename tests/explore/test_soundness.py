"""What explore claims is set against blind play, on stories made by chance."""

from itertools import count

import pytest
from explore.tangles import GameTangle, GossipTangle, Knot, Tangle
from explore.test_ways import asked, rule, village
from support import story

from askttell.authoring.explore.driver import Driver
from askttell.authoring.explore.findings import RULES, Goal, goals_of
from askttell.authoring.explore.fingerprint import fingerprint
from askttell.authoring.explore.logbook import goals_met
from askttell.authoring.explore.moves import pick_of
from askttell.authoring.explore.proofs import Exhaustion, evident
from askttell.authoring.explore.relevance import Relevance
from askttell.authoring.explore.sweep import Sweeps
from askttell.authoring.index import Index
from askttell.play.game import Game


def live_goals(tale):
    settled = evident(tale)
    return [goal for goal in goals_of(tale.derived(Index)) if goal not in settled]


def merges_checked(kind, seed):
    """Two states that are merged must still be alike after any one move."""
    tangle = kind(seed)
    tale = tangle.tale
    relevances = {goal: Relevance(tale, [goal], thorough=True) for goal in live_goals(tale)}
    views = {
        goal: fingerprint(each.index, each.read)
        for goal, each in relevances.items()
        if each.is_finite
    }
    probe, lines, outcomes, checked = Game(tale), tangle.lines(), {}, 0
    readings = [probe.understand(line) for line in tangle.random.sample(lines, 12)]
    # A long wait or journey is only several moves.
    readings = [
        each for each in readings if not each.wait and (each.verb, each.topic) != ("go", "cellar")
    ]
    picks = {id: pick_of(rule).reading() for id, rule in tale.rules.items() if rule.choice}
    for _, game in tangle.random_play(games=3, turns=25):
        if game.ended:
            continue
        before = {goal: view(game.state) for goal, view in views.items()}
        offered = [each for id in tale.owners for each in game.scene().choices(id)]
        for reading in (*readings, *(picks[each.rule] for each in offered)):
            probe.state.become_like(game.state)
            probe.state.seed = game.seed
            turn = probe.perform(reading)
            if turn.ended or turn.problems or probe.turn_number == game.turn_number:
                continue
            for goal, view in views.items():
                after = view(probe.state), goal in goals_met(turn)
                key = goal, before[goal], id(reading)
                checked += key in outcomes
                assert outcomes.setdefault(key, after) == after, (seed, goal, reading, tangle.text)
    return checked


@pytest.mark.parametrize("kind", [Tangle, GameTangle, Knot])
def test_merged_states_cannot_be_told_apart(kind):
    assert sum(merges_checked(kind, seed) for seed in range(12)) > 3_000


def proofs_checked(kind, seed):
    """How many goals were proved unreachable by search, and how many without."""
    tangle = kind(seed)
    tale = tangle.tale
    sweeps = Sweeps(Driver(tale, lambda: None))
    proved = set()
    for goal in live_goals(tale):
        exhaustion = Exhaustion(sweeps, goal, Relevance(tale, [goal]))
        if any(exhaustion.run(400) for _ in range(3)):
            proved.add(goal)
    met = {goal for turn, _ in tangle.random_play(games=4, turns=60) for goal in goals_met(turn)}
    assert not met & {*proved, *evident(tale)}, (seed, tangle.text)
    return len([goal for goal in proved if goal.kind == RULES]), len(evident(tale))


@pytest.mark.parametrize(("kind", "stories"), [(Tangle, 40), (Knot, 100)])
def test_nothing_that_is_called_unreachable_happens(kind, stories):
    assert sum(proofs_checked(kind, seed)[0] for seed in range(stories)) > 0


@pytest.mark.parametrize("kind", [GameTangle, GossipTangle])
def test_nor_in_stories_that_are_mostly_too_large_to_search(kind):
    assert sum(sum(proofs_checked(kind, seed)) for seed in range(15)) > 100


def test_a_sweep_that_is_stopped_misses_nothing_when_it_carries_on():
    tale = story(village(asked("gold == 4"), rule(ask="news", do="gold += 2")))
    goal, ticks = Goal(RULES, "bob.Prize"), count()

    def tick():
        if next(ticks) == 0:
            raise TimeoutError

    sweep = Sweeps(Driver(tale, tick)).over(Relevance(tale, [goal], thorough=True))
    with pytest.raises(TimeoutError):
        sweep.run(goal, 10_000)
    sweep.run(goal, 10_000)
    assert goal in sweep.met
