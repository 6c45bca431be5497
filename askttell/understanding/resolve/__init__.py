"""Stage 5: one proposal wins, and gets its listener, topic and verb."""
