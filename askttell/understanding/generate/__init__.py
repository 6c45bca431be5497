"""The other way about: a meaning becomes a line that a player could type."""
