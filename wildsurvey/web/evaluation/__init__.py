"""Page components for scoring detectors and profiling data sets."""
