"""All that changes in play: facts, memory, the journal and saves."""
