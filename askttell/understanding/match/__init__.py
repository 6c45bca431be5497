"""Stage 3: words are looked up among the story's names and phrasings."""
