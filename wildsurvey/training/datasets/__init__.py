"""Readers and writers of labelled data sets."""
