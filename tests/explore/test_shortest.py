"""In small stories no way is shorter than the one that explore gives."""

from explore.exploring import AMPLE
from explore.tangles import Tangle

from askttell.authoring.explore.explorer import explore
from askttell.authoring.explore.logbook import goals_met
from askttell.authoring.explore.relevance import Relevance
from askttell.play.game import Game


def blind_search(tangle, wide, walks, deep):
    """How soon each goal is met: by every pair of lines, and then by short walks at random."""
    game, lines, soonest = Game(tangle.tale), tangle.lines(), {}

    def visit(choices, depth):
        for line in choices(depth):
            began = game.turn_number
            turn = game.say(line)
            if game.turn_number > began:
                for goal in goals_met(turn):
                    soonest[goal] = min(soonest.get(goal, depth), depth)
                if not game.ended:
                    visit(choices, depth + 1)
                game.undo()

    visit(lambda depth: lines * (depth <= wide), 1)
    for _ in range(walks):
        visit(lambda depth: [tangle.pick(*lines)] * (depth <= deep), 1)
    return soonest


def lengths_checked(seed):
    tangle = Tangle(seed)
    if any(found.status == "unknown" for found in explore(tangle.tale, 0.3).values()):
        return 0  # It would use up all the time that it was given.
    findings = explore(tangle.tale, AMPLE)
    soonest = blind_search(tangle, wide=2, walks=100, deep=5)
    # Luck and typed values can always be tried in one more way.
    exact = [goal for goal in soonest if Relevance(tangle.tale, [goal]).is_finite]
    for goal in exact:
        found = findings[goal]
        assert found.status == "reached", (seed, goal, found, tangle.text)
        assert len(found.inputs) <= soonest[goal], (seed, goal, soonest[goal], found, tangle.text)
    return len(exact)


def test_blind_search_finds_nothing_shorter():
    assert sum(map(lengths_checked, range(8, 15))) > 5
