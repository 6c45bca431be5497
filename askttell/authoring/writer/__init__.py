"""Playing as the writer: the commands that start with `/`, and live reload."""
