"""Conditions, effects and text templates: parsed, type-checked and compiled."""
