"""Graded facts, worked out from zero whenever they are read."""

from collections.abc import Iterator

from askttell.dialogue.stage import Context
from askttell.expressions.numbers import clamp
from askttell.story.lives import Inference
from askttell.story.names import NARRATOR
from askttell.story.values import Fact


def read_grade(context: Context, fact: Fact) -> float:
    reasoner = fact.owner or NARRATOR
    if context.reasoning and context.reasoning[0] == reasoner:
        return context.reasoning[1].get(fact.key, 0)
    cache = context.stage.cache()
    key = (reasoner, context.line, context.present_line)
    grades: dict[str, float] | None = cache.get(key)
    if grades is None:
        steps = reason(Context(context.stage, reasoner, context.line))
        grades = cache[key] = {entry.fact: result for entry, _, result in steps}
    return grades.get(fact.key, 0)


def reason(context: Context) -> Iterator[tuple[Inference, float, float]]:
    """Works through the owner's agenda, giving each entry as it fires, its amount and the result.

    From here on, the context reads the owner's grades as far as they have been worked out. A result
    takes effect when the next entry is asked for, so that `why` still sees what the entry saw.
    """
    grades: dict[str, float] = {}
    context.reasoning = (context.owner, grades)
    agenda = list(context.state.story.owners[context.owner].reasoning)
    while True:
        for index, entry in enumerate(agenda):  # noqa: B007
            context.site = entry.id
            if context.evaluate(entry.when):
                break
        else:
            return
        del agenda[index]
        amount = max(0, context.evaluate(entry.grade))
        result = clamp(grades.get(entry.fact, 0) + (-amount if entry.retracts else amount))
        yield entry, amount, result
        grades[entry.fact] = result
