"""Graded facts, worked out from zero whenever they are read."""

from collections.abc import Iterator

from askttell.dialogue.context import Scope
from askttell.expressions.numbers import clamp
from askttell.story.behaviour import Inference
from askttell.story.names import NARRATOR
from askttell.story.values import Fact


def read_grade(scope: Scope, fact: Fact) -> float:
    reasoner = fact.owner or NARRATOR
    if scope.reasoning and scope.reasoning[0] == reasoner:
        return scope.reasoning[1].get(fact.key, 0)
    cache = scope.context.cache()
    key = (reasoner, scope.line, scope.present_line)
    grades: dict[str, float] | None = cache.get(key)
    if grades is None:
        steps = reason(Scope(scope.context, reasoner, scope.line))
        grades = cache[key] = {entry.fact: result for entry, _, result in steps}
    return grades.get(fact.key, 0)


def reason(scope: Scope) -> Iterator[tuple[Inference, float, float]]:
    """Works through the owner's agenda, giving each entry as it fires, its amount and the result.

    From here on, the scope reads the owner's grades as far as they have been worked out. A result
    takes effect when the next entry is asked for, so that `why` still sees what the entry saw.
    """
    grades: dict[str, float] = {}
    scope.reasoning = (scope.owner, grades)
    agenda = list(scope.state.story.owners[scope.owner].reasoning)
    program = scope.context.program
    while True:
        for index, entry in enumerate(agenda):  # noqa: B007
            scope.site = entry.id
            if not entry.when.terms or program[entry.when](scope):
                break
        else:
            return
        del agenda[index]
        amount = max(0, program[entry.grade](scope))
        result = clamp(grades.get(entry.fact, 0) + (-amount if entry.retracts else amount))
        yield entry, amount, result
        grades[entry.fact] = result
