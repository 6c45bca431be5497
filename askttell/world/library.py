"""The whole language: conversation's conditions and effects, and the world's."""

from askttell.dialogue import claims, guards, kinds
from askttell.dialogue import conditions as dialogue_conditions
from askttell.dialogue import effects as dialogue_effects
from askttell.expressions.library import Library
from askttell.expressions.program import Program
from askttell.story.model import Story
from askttell.world import clock, conditions, effects, wording
from askttell.world.reasoning import read_grade

LIBRARY = Library(
    (
        *dialogue_conditions.CONDITIONS,
        *conditions.CONDITIONS,
        *clock.CONDITIONS,
        *kinds.CONDITIONS,
        *wording.CONDITIONS,
        *claims.CONDITIONS,
    ),
    (*guards.HIDDEN, *kinds.HIDDEN, *wording.HIDDEN),
    (*dialogue_effects.EFFECTS, *effects.EFFECTS, *clock.EFFECTS, *claims.EFFECTS),
    read_grade,
)


def program_of(story: Story) -> Program:
    """Get it with `story.derived(program_of)`."""
    return Program(story, LIBRARY)
