"""Simulated flights, cameras and their files."""
