"""Adaptation of a detector to one survey's review."""
