"""From a story's files on disk to one tree of nodes."""
