"""Readers and writers of generic file formats."""
