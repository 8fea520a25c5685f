"""Visits, activity and abundance."""
