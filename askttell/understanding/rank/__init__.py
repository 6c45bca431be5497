"""Stage 4: for words that no look-up finds, every kind of evidence is weighed at once."""
