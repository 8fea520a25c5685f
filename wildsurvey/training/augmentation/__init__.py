"""Random, augmented training examples."""
