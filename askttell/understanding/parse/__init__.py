"""Stage 2: each parser proposes a way to take the line, and decides nothing."""
