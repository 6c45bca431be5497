"""An interactive-fiction dialog engine with conversational memory.

What `__all__` does not list is private.
"""

from askttell.dialogue.output import Line
from askttell.loading.load import load
from askttell.play.session import Session
from askttell.play.turn import Turn
from askttell.story.model import Story
from askttell.story.problems import Problem, SaveError, StoryError
from askttell.understanding.reading import Reading

__all__ = [
    "Line",
    "Problem",
    "Reading",
    "SaveError",
    "Session",
    "Story",
    "StoryError",
    "Turn",
    "load",
]
