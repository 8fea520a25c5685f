"""Readers of camera-trap cards, tables and packages."""
