"""Reviewers' annotations, the audit sample, and the correction that it gives."""
