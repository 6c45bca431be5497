"""One spell of play, whatever shows it.

The terminal, a pipe and a replayed transcript all put their lines through a `Sitting`, so they
agree on saving, restoring and the writer's commands.
"""
