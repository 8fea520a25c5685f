"""Procedural ground and water."""
