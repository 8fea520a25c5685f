"""Internal workflows that summarise a survey."""
