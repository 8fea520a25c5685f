"""The species list, and classification from a few labelled crops."""
