"""Simulated animals and herds."""
