"""What every front end needs around a `Game`: save slots, restoring, and recording transcripts.

The terminal, a pipe and a replayed transcript all put their lines through a `PlayController`, so
they agree. Nothing here touches a file or a terminal: the front end supplies the storage.
"""
