"""What the matcher makes of some words, before the scene has its say."""

from collections.abc import Callable
from typing import NamedTuple

from askttell.understanding.captures import Captures
from askttell.understanding.phrasebook import Topics

Candidates = tuple[tuple[str, float], ...]
Among = Callable[[str], bool]
"""Limits a search to some of the topics."""


class Match(NamedTuple):
    topics: Topics = ()
    """Empty if the words are refused, and several if nothing in the words tells them apart."""
    how: str = "none"
    guessed: bool = False
    candidates: Candidates = ()
    captures: Captures = ()
    doubtful: bool = False
    """Close enough to ask about, but not to act on."""
    runners_up: Topics = ()
    """Nearly as good, so that the scene may prefer one."""
