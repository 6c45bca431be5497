"""What players typed and the story had no answer for: gathered, grouped, and given a fix."""
