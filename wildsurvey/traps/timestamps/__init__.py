"""Recognition of the date and time that a trap camera prints on its frames."""
