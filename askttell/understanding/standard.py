"""The standard topics, which a story has as soon as a rule names them."""

from collections.abc import Mapping

from askttell.understanding.wordlists import lists

YES, NO = "yes", "no"


def standard_topics() -> Mapping[str, tuple[str, ...]]:
    """Each standard topic's phrasings, by id."""
    return lists("standard_topics")
