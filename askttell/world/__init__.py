"""Places, state machines, graded reasoning and needs."""
