"""The turn, the players' commands and the session."""
