"""The whole language: conversation's conditions and effects, and the world's."""

from askttell.dialogue import conditions as dialogue_conditions
from askttell.dialogue import effects as dialogue_effects
from askttell.expressions.language import Language
from askttell.world import conditions, effects
from askttell.world.reasoning import read_grade

LANGUAGE = Language(
    (*dialogue_conditions.CONDITIONS, *conditions.CONDITIONS),
    (*dialogue_effects.EFFECTS, *effects.EFFECTS),
    read_grade,
)
