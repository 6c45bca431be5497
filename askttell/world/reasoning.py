"""Graded facts, worked out from zero whenever they are read."""

from collections.abc import Iterator

from askttell.dialogue.stage import Context
from askttell.expressions.numbers import clamp
from askttell.story.code import Fact
from askttell.story.lives import Inference
from askttell.story.names import NARRATOR


def read_grade(context: Context, fact: Fact) -> float:
    reasoner = fact.owner or NARRATOR
    key = (reasoner, context.line)
    worked_out = context.state.worked_out
    if key not in worked_out:
        try:
            for _ in reason(Context(context.stage, reasoner, context.line)):
                pass
        except BaseException:
            worked_out.clear()
            raise
    grade: float = worked_out[key].get(fact.key, 0)
    return grade


def reason(context: Context) -> Iterator[tuple[Inference, float, float]]:
    """Works through the owner's agenda, giving each entry as it fires, its amount and the result.

    The grades so far are what the agenda's own conditions read. The result takes effect when
    the next entry is asked for, so that an explanation still sees what the entry saw.
    """
    grades: dict[str, float] = {}
    context.state.worked_out[context.owner, context.line] = grades
    agenda = list(context.state.story.owners[context.owner].reasoning)
    while True:
        for index, entry in enumerate(agenda):  # noqa: B007
            context.site = entry.id
            if entry.when.holds(context):
                break
        else:
            return
        del agenda[index]
        amount = max(0, entry.grade.evaluate(context))
        result = clamp(grades.get(entry.fact, 0) + (-amount if entry.retracts else amount))
        yield entry, amount, result
        grades[entry.fact] = result
