"""Stage 1: text becomes plain words, clauses and sentences. Nothing here knows the story."""
