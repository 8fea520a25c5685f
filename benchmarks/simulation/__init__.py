"""Simulated scenes, flights and trap studies with known truth, for tests and benchmarks."""
