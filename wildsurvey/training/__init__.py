"""Labelled data sets, model training and evaluation."""
