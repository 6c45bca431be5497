"""The parts of scripts/train_vectors.py."""
