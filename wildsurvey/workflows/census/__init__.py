"""Keep each survey to the imagery of one census."""
