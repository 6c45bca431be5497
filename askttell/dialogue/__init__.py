"""Choosing a rule, running an action, and the built-in conditions and effects."""
