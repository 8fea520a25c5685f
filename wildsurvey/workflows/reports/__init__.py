"""Internal workflows that assemble the report, maps and working files."""
