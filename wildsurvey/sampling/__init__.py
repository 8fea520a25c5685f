"""The sampling design: units, strata and flight plans."""
