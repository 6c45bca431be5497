"""What exploring looks for, and what it has to say of each goal."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from askttell.authoring.index import Index, Step
from askttell.story import aspects

RULES, ENDINGS = "rules", "endings"
REACHED, UNREACHABLE, UNKNOWN = "reached", "unreachable", "unknown"
UNNAMED = "(unnamed)"
"""Stands for a bare `end`. No ending's name can hold a bracket."""


class Goal(NamedTuple):
    kind: str
    name: str


def goals_of(index: Index) -> list[Goal]:
    endings = dict.fromkeys(each.subject[0] or UNNAMED for each in index.changing(aspects.ENDING))
    return [*(Goal(RULES, id) for id in index.story.rules), *(Goal(ENDINGS, id) for id in endings)]


def steps_to(index: Index, goal: Goal) -> list[Step]:
    """The steps whose running meets the goal."""
    if goal.kind == RULES:
        return [index.step_of(index.story.rules[goal.name].action)]
    return [each.step for each in index.changing(aspects.ENDING, goal.name.replace(UNNAMED, ""))]


class GoalResult(NamedTuple):
    status: str
    inputs: tuple[str, ...] = ()
    seed: int = 0
    reason: str = ""

    def as_json(self) -> dict[str, Any]:
        if self.status == REACHED:
            return {"status": REACHED, "inputs": list(self.inputs), "seed": self.seed}
        if self.status == UNREACHABLE:
            return {"status": UNREACHABLE, "reason": self.reason}
        return {"status": UNKNOWN}


Findings = Mapping[Goal, GoalResult]


def as_json(findings: Findings) -> dict[str, dict[str, Any]]:
    return {
        kind: {goal.name: found.as_json() for goal, found in findings.items() if goal.kind == kind}
        for kind in (RULES, ENDINGS)
    }
