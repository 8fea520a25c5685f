"""The survey database: its schema and queries."""
