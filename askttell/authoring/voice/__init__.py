"""Recorded voices: the files in a story's `voice` folder, and the script that actors read."""
