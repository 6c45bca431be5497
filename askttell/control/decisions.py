"""A router's decisions: kept as they are made, and given again in a replay."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from askttell.play.game import Game
from askttell.play.routing import Question, Router
from askttell.play.turn import Turn


class Decision(NamedTuple):
    line: str
    """One input may hold several lines that are routed."""
    topic: str | None


def say_routed(game: Game, line: str, router: Router, decisions: list[Decision]) -> Turn:
    """Plays a line, adding to `decisions`. A router that raises has merely made none."""
    asked: list[Question] = []
    earlier = len(decisions)

    def route(question: Question) -> str | None:
        asked.append(question)
        decisions.append(Decision(question.line, router(question)))
        return decisions[-1].topic

    game.router = route
    try:
        turn = game.say(line)
    finally:
        game.router = None
    if len(asked) == len(decisions) - earlier:
        return turn
    return replace(turn, problems=tuple(p for p in turn.problems if p.code != "router-failed"))


def replaying(decisions: Iterable[Decision]) -> Router | None:
    """A router that makes each of these decisions once more, and no others."""
    left = list(decisions)

    def route(question: Question) -> str | None:
        return left.pop([each.line for each in left].index(question.line)).topic

    return route if left else None
