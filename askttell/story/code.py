"""The old name of `values.py`."""

from askttell.story.values import NUMBER, TRUTH, Fact, Value

__all__ = ["NUMBER", "TRUTH", "Fact", "Value"]
