"""The immutable model of a story, source positions and problems."""
