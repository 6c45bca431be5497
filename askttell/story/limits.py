"""Limits, all well above real use. docs/limits.md states them for writers."""

STORY_FORMAT = 1

FILE_BYTES = 32 * 1024 * 1024
STORY_FILES = 2_000
NESTING = 100
ALIAS_EXPANSION = 200_000
"""Values that YAML aliases may stand for, in all."""

EXPRESSION_DEPTH = 64
EXPRESSION_PARTS = 5_000
"""Names, numbers and operators in one expression, named conditions written out."""
RANGE_PARTS = 200_000
"""The same, with each range written out for every member."""
LARGEST_NUMBER = 10**15

INPUT_CHARACTERS = 1_000
SAVE_CHARACTERS = 64 * 1024 * 1024

CHAIN_DEPTH = 32
CHAIN_FIRINGS = 1_000
"""Firings that other firings set off in one turn; each character adds one more."""
WAITED_TURNS = 2_000
"""Those that one long wait may take."""
UNDO_TURNS = 1_000
LOGGED_LINES = 500
"""Conditions read counters that cover the whole game, so the log keeps only recent lines."""
RECENT_TURNS = 6
RECENT_CHARACTERS = 1_000
ROUTED_TOPICS = 500
CHAINED_COMMANDS = 20
