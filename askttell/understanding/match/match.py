"""What is made of some words, before ties are broken."""

from collections.abc import Callable
from typing import NamedTuple

from askttell.story.values import Value
from askttell.understanding.match.captures import Captures
from askttell.understanding.match.phrasebook import Topics
from askttell.understanding.reading import Guess

Candidates = tuple[tuple[str, float], ...]
Among = Callable[[str], bool]
"""Limits a search to some of the topics."""
SlotOptions = dict[str, tuple[Value, ...]]
"""What the words in each slot could stand for."""


class Match(NamedTuple):
    topics: Topics = ()
    """Empty if the words are refused, and several if nothing in the words tells them apart."""
    how: str = "none"
    """The stage, for `why`."""
    guessed: bool = False
    candidates: Candidates = ()
    captures: Captures = ()
    verbatim: bool = False
    """Whether the words are one of the writer's phrasings as it stands."""
    picked: bool = False
    inexact: bool = False
    """Whether some of the words were passed over, though the rest were sure."""
    doubtful: bool = False
    """Close enough to ask about, but not to act on."""
    guess: Guess | None = None
    only_named: bool = False
    """Whether the line names the topic, and may be saying anything about it."""
    slots: SlotOptions | None = None
    """None unless the line fits a phrasing with slots word for word."""
