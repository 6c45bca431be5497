"""Typed words and a view of the scene become a verb, a listener and a topic."""
