"""Writers of the report, maps and tables."""
